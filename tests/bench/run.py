"""Runs layerc's benchmarks, and prints the tables that README.md quotes from."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.dont_write_bytecode = True

from generator import generator_table  # noqa: E402
from races import Times, batch_tables, lookup_tables  # noqa: E402

ROOT = Path(__file__).resolve().parents[2]
COMPILERS = {"gcc": "g++", "clang": "clang++"}
PARTS = ("lookups", "batch", "generator")
ROUNDS = {"lookups": 400, "batch": 150}


def read_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", action="append", choices=PARTS, help="run only this part")
    parser.add_argument("--compiler", action="append", choices=COMPILERS, help="use only this one")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the builds, for another run")
    parser.add_argument("--smoke", action="store_true",
                        help="one round and the small scenes: checks answers, not speed")
    return parser.parse_args()


def output_of(*command: object) -> str:
    result = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if result.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{result.stdout[-4000:]}{result.stderr[-4000:]}")
    return result.stdout


def build(work: Path, compiler: str, *targets: str) -> Path:
    print(f"Building {' and '.join(targets)} with {compiler}...", file=sys.stderr)
    folder = work / compiler
    output_of("cmake", "-S", ROOT, "-B", folder, "-DCMAKE_BUILD_TYPE=Release",
              f"-DCMAKE_C_COMPILER={compiler}", f"-DCMAKE_CXX_COMPILER={COMPILERS[compiler]}")
    if not (folder / "tests" / "bench").is_dir():
        sys.exit("The benchmarks need what the tests need; `sh tests/run.sh` sets that up.")
    output_of("cmake", "--build", folder, "--parallel", os.cpu_count() or 1, "--target", *targets)
    return folder


def race(programs: dict[str, Path], part: str, passes: int, rounds: int) -> Times:
    """Several passes, so that a busy spell on the machine cannot spoil all of a race's rounds."""
    times: Times = {compiler: {} for compiler in programs}
    for compiler in list(programs) * passes:
        for line in output_of(programs[compiler], part, max(1, rounds // passes)).splitlines():
            title, name, time = line.split("\t")
            best = times[compiler].setdefault(title, {})
            best[name] = min(float(time), best.get(name, float("inf")))
    return times


def run_parts(work: Path, compilers: list[str], parts: list[str], smoke: bool) -> None:
    races = [part for part in parts if part in ROUNDS]
    programs = {compiler: build(work, compiler, "bench_race") / "tests/bench/bench_race"
                for compiler in compilers if races}
    for part in races:
        times = race(programs, part, 1, 1) if smoke else race(programs, part, 5, ROUNDS[part])
        print((lookup_tables if part == "lookups" else batch_tables)(times), flush=True)
    if "generator" in parts:
        print(generator_table(build(work, compilers[0], "layerc", "bench_measure"), compilers,
                              smoke))


def main() -> None:
    arguments = read_arguments()
    compilers = []
    for compiler in arguments.compiler or COMPILERS:
        if shutil.which(compiler) and shutil.which(COMPILERS[compiler]):
            compilers.append(compiler)
            print(output_of(compiler, "--version").splitlines()[0], file=sys.stderr)
        else:
            print(f"SKIPPED: {compiler} or {COMPILERS[compiler]} is not installed", file=sys.stderr)
    if not compilers:
        sys.exit("There is no compiler to measure.")
    with tempfile.TemporaryDirectory(prefix="layerc-bench-") as scratch:
        work = (arguments.keep or Path(scratch)).resolve()
        run_parts(work, compilers, arguments.part or list(PARTS), arguments.smoke)


if __name__ == "__main__":
    main()
