"""Prints, as Markdown, the bits, time and memory that `layerc pack` takes. It checks every answer,
and exits with 1 if one is wider than the best known."""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple, Optional

import matrices

ROUNDS = 3
RULES = ("and", "or")
ENGINES = ("box2d2", "box2d3", "chipmunk", "bullet", "ode", "jolt")

# A child's peak memory starts at its parent's, so a small fresh process does the measuring.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=sys.stderr)
"""


class Case(NamedTuple):
    path: Path
    rule: str
    known: Optional[int]
    is_proven: bool = False


def made_up_cases(folder: Path) -> list[Case]:
    cases = []

    def add(name: str, rules: str, rule: str, known: Optional[int], proven: bool = False) -> None:
        path = folder / f"{name}.layers"
        path.write_text(rules, encoding="utf-8")
        cases.append(Case(path, rule, known, proven))

    for count, bits in ((1000, (13, 10)), (4096, (15, 12))):
        for rule, known in zip(RULES, bits):
            add(f"teams-{count}", matrices.teams(count), rule, known, proven=True)
    for rule, known in zip(RULES, (7, 6)):
        add("shots-of-16-teams", matrices.shots(16), rule, known)
    for count, width in ((70, 10), (500, 16)):
        for rule in RULES:
            add(f"planted-{rule}-{count}", matrices.planted(count, width, rule), rule, width)
    for count in (32, 70, 1000, 4096):
        rules = matrices.coin_tosses(count) if count < 4096 else matrices.largest()
        for rule in RULES:
            add(f"random-{count}", rules, rule, None)
    return cases


def measure(*arguments: str) -> tuple[str, float, int]:
    """The output, the least CPU seconds of a few runs, and the peak memory in MiB."""
    command = [sys.executable, "-S", "-c", MEASURE, *arguments]
    runs = [subprocess.run(command, check=True, capture_output=True, encoding="utf-8")
            for _ in range(ROUNDS)]
    seconds = min(float(run.stderr.split()[-2]) for run in runs)
    peak = int(runs[0].stderr.split()[-1])
    return runs[0].stdout, seconds, peak >> (20 if sys.platform == "darwin" else 10)


def report(layerc: str, cases: list[Case]) -> bool:
    """Returns whether every case met the best known."""
    print("| Rules | Layers | Rule | Best known | Bits | Lower bound | Seconds | MiB |")
    print("| --- | --: | --- | --: | --: | --: | --: | --: |")
    all_met = True
    for case in cases:
        output, seconds, memory = measure(layerc, "pack", str(case.path), "--json",
                                          "--rule", case.rule)
        packing = json.loads(output)
        matrices.check_packing(layerc, case.path, packing)
        all_met &= case.known is None or packing["bits"] <= case.known
        known = f"{case.known or ''}{'*' * case.is_proven}"
        print(f"| {case.path.stem} | {len(packing['layers'])} | {case.rule} | {known} "
              f"| {packing['bits']} | {packing['lower_bound']} | {seconds:.2f} | {memory} |",
              flush=True)
    print()
    return all_met


def report_engines(layerc: str, folder: Path) -> None:
    print("| Rules | Engines | Seconds |\n| --- | --- | --: |")
    path = folder / "game.layers"
    for count, more, engines in ((60, "", ENGINES[:1]), (600, "", ENGINES),
                                 (600, "no collide l1 with l2, l3, l4, l5, l6\n", ENGINES)):
        path.write_text(matrices.coin_tosses(count) + more, encoding="utf-8")
        _, seconds, _ = measure(layerc, "build", str(path), "-o", str(folder),
                                *(f"--engine={engine}" for engine in engines))
        print(f"| random-{count}{', with a `no collide` rule' * bool(more)} "
              f"| {'all six' if engines == ENGINES else engines[0]} | {seconds:.2f} |", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("layerc", help="the program to measure")
    parser.add_argument("--data", type=Path, help="a folder with packing/best.tsv in it")
    arguments = parser.parse_args()
    all_met = True
    if arguments.data:
        real = matrices.best_known(arguments.data / "packing")
        all_met = report(arguments.layerc, [Case(*case) for case in real])
    else:
        print("SKIPPED: real matrices, as --data was not given", file=sys.stderr)
    with tempfile.TemporaryDirectory() as folder:
        all_met &= report(arguments.layerc, made_up_cases(Path(folder)))
        report_engines(arguments.layerc, Path(folder))
    return 0 if all_met else 1


if __name__ == "__main__":
    sys.exit(main())
