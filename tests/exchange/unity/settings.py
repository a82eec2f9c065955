"""Writes and reads Unity's settings files, with none of layerc's code."""

import csv
import re
import struct
from pathlib import Path
from typing import Dict, Iterable, List, Sequence, Tuple, Union

from support import harness

TAGS = "TagManager.asset"
PHYSICS = {False: "DynamicsManager.asset", True: "Physics2DSettings.asset"}
BUILT_IN = {0: "Default", 1: "TransparentFX", 2: "Ignore Raycast", 4: "Water", 5: "UI"}
ALL = 0xFFFFFFFF

Names = Dict[int, str]
Rows = Sequence[int]
Contents = Union[str, bytes]


def heading(class_id: int, top_key: str) -> str:
    return f"%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!{class_id} &1\n{top_key}:\n"


def tags_text(names: Names, entries: int = 32, old: bool = False) -> str:
    """Each name is written as it is given, so it must be YAML."""
    if old:
        layers = "".join(f"  {'Builtin' if slot < 8 else 'User'} Layer {slot}: "
                         f"{names.get(slot, '')}\n" for slot in range(entries))
    else:
        layers = "  layers:\n" + "".join(f"  - {names.get(slot, '')}\n" for slot in range(entries))
    return (heading(78, "TagManager") + "  tags:\n  - Pickup\n  - Türen 门\n" + layers
            + "  m_SortingLayers:\n  - name: Back\n    layers: 3\n  m_RenderingLayers:\n  - Lit\n")


def digits_of(rows: Rows) -> str:
    return struct.pack("<32I", *rows).hex()


def physics_text(digits: str, is_2d: bool = False) -> str:
    return (heading(*((19, "Physics2DSettings") if is_2d else (55, "PhysicsManager")))
            + f"  m_Gravity: {{x: 0, y: -9.81}}\n  m_LayerCollisionMatrix: {digits}\n  m_Last: 1\n")


def rows_without(pairs: Iterable[Tuple[int, int]]) -> List[int]:
    rows = [ALL] * 32
    for a, b in pairs:
        rows[a] &= ~(1 << b)
        rows[b] &= ~(1 << a)
    return rows


def read_rows(path: Path) -> List[int]:
    match = re.search(rb"m_LayerCollisionMatrix: ['\"]?(\w{256})", path.read_bytes())
    assert match, path
    return list(struct.unpack("<32I", bytes.fromhex(match[1].decode())))


def named_slots(tags: str) -> List[int]:
    text = "\n".join(re.split(r"\r\n?|\n", tags)) + "\n"
    listed = re.search(r"(?m)^  layers:\n((?:  [- ].*\n)+)", text)
    names = re.findall(r"(?m)^  -(.*)" if listed else r"Layer \d+:(.*)", (listed or [text])[0])
    return [slot for slot, name in enumerate(names) if name.strip() not in ("", "''")]


def count_rules(text: str) -> int:
    return len(re.findall(r"(?m)^(?:ignore|allow) ", text))


def flags(is_2d: bool) -> List[str]:
    return ["--2d"] if is_2d else ["--3d"]


class ProjectTest(harness.TestCase):
    """A test with a project in the folder `game`."""

    def asset(self, name: str) -> Path:
        return self.folder / "game/ProjectSettings" / name

    def put(self, name: str, contents: Contents) -> None:
        self.write(f"game/ProjectSettings/{name}", contents)

    def get(self, name: str) -> str:
        return self.asset(name).read_bytes().decode()

    def project(self, names: Names, rows: Rows = (ALL,) * 32, rows_2d: Rows = (ALL,) * 32) -> None:
        self.put(TAGS, tags_text(names))
        self.put(PHYSICS[False], physics_text(digits_of(rows)))
        self.put(PHYSICS[True], physics_text(digits_of(rows_2d), True))

    def snapshot(self) -> Dict[Path, Tuple[bytes, int, int]]:
        """Changes if a file of the project is so much as touched."""
        return {path: (path.read_bytes(), path.stat().st_ino, path.stat().st_mtime_ns)
                for path in (self.folder / "game").rglob("*") if path.is_file()}

    def export(self, rules: str, *options: str, status: int = 0) -> harness.Result:
        self.write("game.layers", rules)
        return self.layerc("export", "unity", "game.layers", "game", *options, status=status)

    def round_trip(self, is_2d: bool = False) -> str:
        """Imports, checks every promise that holds for all projects, and returns the rules."""
        before = self.snapshot()
        text = self.layerc("import", "unity", "game", "--werror", *flags(is_2d)).stdout
        self.export(text, "--werror", *flags(is_2d))
        self.assertEqual(self.snapshot(), before)
        slots = [int(slot) for slot in re.findall(r"(?m)^layer .* = (\d+)$", text)]
        self.assertEqual(slots, named_slots(self.get(TAGS)))
        self.assertLessEqual(count_rules(text), len(slots))
        rows = read_rows(self.asset(PHYSICS[is_2d]))
        table = self.layerc("table", "game.layers", "--format", "csv", "--werror").stdout
        self.assertEqual([row[1:] for row in csv.reader(table.splitlines()[1:])],
                         [["collision" if rows[a] >> b & 1 else "none" for b in slots]
                          for a in slots])
        return text
