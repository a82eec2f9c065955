"""Rule files that between them reach every layout of the tables, and what is asked of each."""

import csv
import random
import shutil
import subprocess
import zlib
from pathlib import Path
from typing import Dict, List, NamedTuple, Sequence

from support import harness
from support.harness import Argument, run

HERE = Path(__file__).resolve().parent
PROBE = [HERE / "probe.c", HERE / "print_probe.c"]
OUTCOMES = {"none": 0, "collision": 1, "fluid": 2, "sensor": 3}


class Scene(NamedTuple):
    name: str
    text: str
    layout: str  # as `build --stats` words it
    paged: Sequence[str] = ()  # the tables that are written as strings


def random_rules(layers: int, groups: int, bodies: int, lone_shapes: int) -> str:
    dice = random.Random(layers)
    names = [f"l{i}" for i in range(layers)]
    lines = [f"layer {name} {dice.choice(['', '', '', 'sensor', 'fluid'])}" for name in names]
    lines.append(f"query sight = {', '.join(dice.sample(names, layers // 2))}")
    lines += [f"ignore {name} with {', '.join(dice.sample(names, layers // 3))}" for name in names]
    for i in range(groups):
        parent = f"in g{dice.randrange(i)}" if i else ""
        lines.append(f"group g{i} {dice.choice(['', 'ignore'])} {parent}")
    for i in range(lone_shapes):
        lines.append(f"shape lone{i} : {dice.choice(names)} in g{dice.randrange(groups)}")
    lines.append("compound rig {\ngroup arm ignore\ngroup hand in arm")
    for i in range(bodies):
        group = dice.choice(["arm", "hand", f"g{dice.randrange(groups)}"])
        flag = dice.choice(["", "", "sensor", "fluid"])
        lines.append(f"body b{i} in {group} {{ shape s{i} : {dice.choice(names)} {flag} }}")
    lines += [f"ignore b{i} with b{dice.randrange(i)}" for i in range(1, bodies)]
    return "\n".join(lines) + "\n}\n"


SMALL = Scene("small", (HERE / "small.layers").read_text(encoding="utf-8"), "one table")
SCENES = [
    SMALL,
    Scene("split", random_rules(60, 40, 30, 400), "two tables"),
    Scene("paged", random_rules(400, 600, 400, 100), "two tables",
          ["layer_cells", "shared_mrcas", "keyed_cells"]),
    Scene("objects", random_rules(12, 5, 1460, 5), "the object lookup", ["shape_blocks"]),
]


def generate(scene: Scene, parent: Path) -> Path:
    """Builds the scene in a folder of its own, and checks that it has the layout it stands for."""
    folder = parent / scene.name
    folder.mkdir()
    (folder / "game.layers").write_text(scene.text, encoding="utf-8")
    stats = run(harness.LAYERC, "build", "game.layers", "-o", ".", "--stats", cwd=folder).stdout
    assert f"uses {scene.layout}" in stats, stats
    header = (folder / "game.h").read_text(encoding="utf-8")
    for table in scene.paged:
        assert f"layerc_impl_paged(game_impl_{table}," in header, f"{table} is not paged"
    return folder


def probe(folder: Path, compiler: Sequence[Argument], runner: Sequence[str] = (),
          **options: object) -> List[int]:
    run(*compiler, "-O2", *harness.STRICT, "-I", harness.ROOT / "runtime", "-I.", *PROBE, "game.c",
        "-o", "probe.exe", cwd=folder)
    return [int(line) for line in run(*runner, folder / "probe.exe", **options).stdout.split()]


def sums_by_the_solver(folder: Path) -> List[int]:
    """The probe's first four sums, from a path through layerc that uses no generated table."""
    sums = []
    for options in ([], ["--shapes"], ["--shapes", "--apart"], ["--groups"]):
        text = run(harness.LAYERC, "table", "game.layers", "--format=csv", *options, cwd=folder)
        cells = [cell for row in list(csv.reader(text.stdout.splitlines()))[1:] for cell in row[1:]]
        is_names = options == ["--groups"]
        sums.append(zlib.adler32("".join(cells).encode() if is_names
                                 else bytes(map(OUTCOMES.__getitem__, cells))))
    return sums


def commands_for(scene: Scene) -> List[str]:
    commands = ["build game.layers -o out --stats --depfile out/game.d"]
    if not scene.paged:
        commands += ["json game.layers", "table game.layers --shapes", "table game.layers --groups",
                     "pack game.layers --json", "pack game.layers --rule or",
                     "report game.layers -o out/report.html", "diff game.layers other.layers"]
    if scene == SMALL:
        engines = ("box2d2", "box2d3", "chipmunk", "bullet", "ode", "jolt")
        commands += ["build game.layers -o out --prefix all --engine " + " --engine ".join(engines),
                     "build game.layers -o out --lang js --lang csharp --lang rust --lang lua "
                     "--engine rapier --engine love --bits 64",
                     "explain game.layers beam tip", "check wrong.layers", "--help",
                     "import godot godot", "export godot godot.layers godot --script out/a.gd"]
    return commands


def everything_written(scene: Scene, folder: Path, tool: Sequence[Argument],
                       env: Dict[str, str]) -> Dict[str, bytes]:
    """The streams, the status and the files of each command, as `tool` gives them."""
    folder.mkdir(parents=True)
    for name, text in {"game.layers": scene.text, "other.layers": SMALL.text + "allow ui with *",
                       "wrong.layers": 'layer a "水"， b\nignore a with bb\n'}.items():
        (folder / name).write_text(text, encoding="utf-8")
    shutil.copytree(harness.ROOT / "tests/exchange/godot/sample", folder / "godot")
    (folder / "godot/关卡").mkdir()
    (folder / "godot/level.tscn").rename(folder / "godot/关卡/level.tscn")
    (folder / "godot.layers").write_text("layer Player", encoding="utf-8")
    written = {}
    for command in commands_for(scene):
        result = subprocess.run([*map(str, tool), *command.split()], cwd=folder, env=env,
                                capture_output=True, check=False)
        assert result.returncode == int(command.startswith(("check", "diff"))), (command, result)
        written[f"{command} >"], written[f"{command} 2>"] = result.stdout, result.stderr
    written.update({path.name: path.read_bytes() for path in (folder / "out").iterdir()})
    return written


def differences(ours: Dict[str, bytes], theirs: Dict[str, bytes]) -> List[str]:
    return sorted(name for name in {*ours, *theirs} if ours.get(name) != theirs.get(name))
