"""Measures `layerc build`, and the compilers on what it writes.

`generator.py BUILD OLDER [PATTERN]` compares it with an older layerc instead, on the scenes whose
names match. BUILD is a Release build of the targets layerc and bench_measure."""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from figures import judged, table
from scenes import GENERATOR_SCENES, LARGE_GAME, Scene

RUNTIME = Path(__file__).resolve().parents[2] / "runtime"
COMPILE_SECONDS = 10
# A command is run again while it has had less than this, up to MAX_RUNS times.
REPEAT_SECONDS = 1
MAX_RUNS = 9
COMPARED_ROUNDS = 2
# How much more time or memory than an older layerc is still fine.
ALLOWED_RATIO = 1.1


class Usage(NamedTuple):
    wall: float
    cpu: float
    mib: float
    output: str

    def __str__(self) -> str:
        digits = 3 if self.wall < 0.1 else 2
        return f"{self.wall:.{digits}f} / {self.cpu:.{digits}f} s, {self.mib:.0f} MiB"


def measure(build: Path, *command: object) -> Usage:
    """The quickest of a few runs."""
    runs: list[Usage] = []
    while len(runs) < MAX_RUNS and sum(run.wall for run in runs) < REPEAT_SECONDS:
        result = subprocess.run([build / "tests/bench/bench_measure", *map(str, command)],
                                capture_output=True, text=True)
        if result.returncode != 0:
            sys.exit(f"{command[0]} failed:\n{result.stderr[-4000:]}")
        wall, cpu, kib = map(float, result.stdout.split()[-3:])
        runs.append(Usage(wall, cpu, kib / 1024, result.stdout))
    return min(runs)


def stated_bytes(stats: str) -> int:
    """The total in the output of --stats."""
    return int(re.findall(r"^total +(\d+)", stats, re.MULTILINE)[0])


def scene_row(build: Path, compilers: list[str], scene: Scene, folder: Path) -> list[str]:
    rules = folder / "game.layers"
    rules.write_text("\n".join(scene.lines()) + "\n")
    usage = measure(build, build / "layerc", "build", rules, "-o", folder, "--stats")
    kib = stated_bytes(usage.output) / 1024
    limits = scene.limits
    row = [scene.name, judged(str(usage), usage.wall < limits.seconds and usage.mib < limits.mib),
           judged(f"{kib:,.0f} KiB", kib < limits.table_kib)]
    for compiler in compilers:
        usage = measure(build, compiler, "-O2", "-I", RUNTIME, "-c", folder / "game.c",
                        "-o", folder / "game.o")
        row.append(judged(str(usage), usage.wall < COMPILE_SECONDS and usage.mib < 1024))
    return row


def generator_table(build: Path, compilers: list[str], smoke: bool) -> str:
    with tempfile.TemporaryDirectory(prefix="layerc-bench-") as folder:
        rows = [scene_row(build, compilers, scene, Path(folder)) for scene in GENERATOR_SCENES
                if not smoke or scene.limits == LARGE_GAME]
    return table(["Rule file", "`layerc build`", "Tables", *compilers], rows)


def compared_row(build: Path, older: Path, scene: Scene, folder: Path) -> list[str]:
    """The two take turns, so that a busy spell on the machine slows both."""
    rules = folder / "game.layers"
    rules.write_text("\n".join(scene.lines()) + "\n")
    if subprocess.run([older, "check", rules], capture_output=True).returncode != 0:
        return [scene.name, "refused", str(measure(build, build / "layerc", "build", rules, "-o",
                                                   folder / "new")), "", ""]
    rounds = [[measure(build, program, "build", rules, "-o", folder / name)
               for name, program in (("old", older), ("new", build / "layerc"))]
              for _ in range(COMPARED_ROUNDS)]
    old, new = (min(runs, key=lambda run: run.cpu) for runs in zip(*rounds))
    return [scene.name, str(old), str(new),
            *(judged(f"{ratio:.2f}", ratio <= ALLOWED_RATIO)
              for ratio in (new.cpu / old.cpu, new.mib / old.mib))]


def comparison_table(build: Path, older: Path, pattern: str = "") -> str:
    with tempfile.TemporaryDirectory(prefix="layerc-bench-") as folder:
        rows = [compared_row(build, older, scene, Path(folder)) for scene in GENERATOR_SCENES
                if re.search(pattern, scene.name)]
    return table(["Rule file", "Older", "This one", "CPU time ×", "Memory ×"], rows)


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    print(comparison_table(Path(sys.argv[1]), Path(sys.argv[2]), *sys.argv[3:]))
