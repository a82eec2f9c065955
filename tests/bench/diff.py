"""Measures `layerc diff` against `layerc check`: `python3 tests/bench/diff.py LAYERC [LAYERC...]`.

Each cell is the least CPU time of a few runs of `diff`, over that of `check` on the old file. The
target is 8. Give a Release build, or several to see them side by side.
"""

import random
import re
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Callable, NamedTuple

sys.dont_write_bytecode = True

from figures import judged, table  # noqa: E402

TARGET = 8
ROUNDS = 3
SHAPES_PER_PREFAB = 15


class Size(NamedTuple):
    layers: int
    groups: int
    shapes: int
    options: int = 0  # with teams, one-way rules and an event


SIZES = (Size(100, 230, 1200), Size(4096, 1, 0), Size(1, 4095, 0), Size(200, 120, 24000),
         Size(256, 256, 65520), Size(4096, 4095, 65520), Size(100, 230, 1200, 8),
         Size(256, 256, 65520, 8))


def scene(size: Size) -> str:
    """No two shapes have the same layer and group, and hardly two of those have the same rules."""
    rng = random.Random(1)
    lines = [f"layer l{n} {'sensor' * (n % 20 == 19)}" for n in range(size.layers)]
    lines += [f"ignore l{rng.randrange(size.layers)} with l{rng.randrange(size.layers)}"
              for _ in range(3 * size.layers)]
    lines += ["group g0 "] + [f"group g{n} {'ignore' * (n % 2)} in g{rng.randrange(n)}"
                              for n in range(1, size.groups)]
    if size.options:
        lines = [re.sub(r"^group (g\d+) (.*) in g0$", r"team \1 \2 in g0", line) for line in lines]
        lines += [f"ignore l{rng.randrange(size.layers)} {rng.choice(['with', '->'])} * if "
                  f"{rng.choice(['same', 'other'])} team and option{n % size.options}"
                  for n in range(size.layers // 2)]
        lines.append("event hit = l0 with *")
    lines += [f"option option{n} {'on' * (n % 2)}" for n in range(max(size.options, 1))]
    pairs = rng.sample(range(size.layers * size.groups), size.shapes)
    for first in range(0, size.shapes, SHAPES_PER_PREFAB):
        lines.append(f"compound c{first} {{")
        lines += [f"body b{n} {{ shape s : l{pair % size.layers} in g{pair // size.layers} }}"
                  for n, pair in enumerate(pairs[first:first + SHAPES_PER_PREFAB])]
        lines += ["ignore b0 with b1", "}"]
    return "\n".join(lines) + "\n"


EDITS: dict[str, Callable[[str], str]] = {
    "unchanged": lambda text: text,
    "a shape's flag": lambda text: text.replace(" }", " sensor }", 1),
    "a layer's flag": lambda text: text.replace("layer l0 ", "layer l0 fluid ", 1),
    "the root group's flag": lambda text: text.replace("group g0 ", "group g0 ignore ", 1),
    "a rule": lambda text: text + "ignore l0 with *\n",
    "a joint": lambda text: text.replace("b0 with b1", "b0 with b2", 1),
    "a new first group and shape": lambda text: "group first\nshape early : l0\n" + text,
    "a rule for team mates": lambda text: text + "ignore l0 with * if same team and not option0\n",
    "every pair of layers": lambda text: text + "ignore * with *\n",
}


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_seconds(*command: object) -> float:
    times = []
    for _ in range(ROUNDS):
        start = children_seconds()
        result = subprocess.run([str(word) for word in command], stdout=subprocess.DEVNULL,
                                stderr=subprocess.PIPE, text=True, check=False)
        if result.returncode not in (0, 1) or "error:" in result.stderr:
            sys.exit(f"{command} failed:\n{result.stderr[-4000:]}")
        times.append(children_seconds() - start)
    return min(times)


def column(layerc: str, size: Size, folder: Path) -> list[str]:
    old, new = folder / "old.layers", folder / "new.layers"
    text = scene(size)
    old.write_text(text)
    check = cpu_seconds(layerc, "check", old)
    cells = [f"{check:.3f} s"]
    for edit in EDITS.values():
        new.write_text(edit(text))
        ratio = cpu_seconds(layerc, "diff", old, new) / check
        cells.append(judged(f"{ratio:.1f}", ratio <= TARGET))
    return cells


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for layerc in sys.argv[1:]:
        with tempfile.TemporaryDirectory(prefix="layerc-bench-") as folder:
            columns = [column(layerc, size, Path(folder)) for size in SIZES]
        head = ["Layers, groups, shapes, options", *(", ".join(map(str, size)) for size in SIZES)]
        print(table(head, list(zip(["`check`", *EDITS], *columns))))


if __name__ == "__main__":
    main()
