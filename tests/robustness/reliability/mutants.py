"""Breaks the solver on purpose, one way at a time, and requires the tests to notice each.

Run it as `python3 tests/robustness/reliability/mutants.py`. It works on a copy of the sources.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[3]
# Those that need only the program, quickest first, as the first to fail ends a mutant's run.
TESTS = ["cases", "diagnostics", "fingerprint", "rule_short_cuts", "property_small_files"]


class Mutant(NamedTuple):
    fault: str
    file: str
    right: str
    wrong: str


MUTANTS = [
    Mutant("the first rule wins, not the last", "solve/relations.c",
           "const Rule *rule = &syntax->rules.items[i];",
           "const Rule *rule = &syntax->rules.items[syntax->rules.count - 1 - i];"),
    Mutant("a rule is not symmetric", "solve/pairs.c",
           "bits_add(matrix_row(*into, b), a);", ""),
    Mutant("a '.' in a matrix counts as N", "solve/relations.c", "letter != '.'", "letter != '?'"),
    Mutant("'allow' says that solid is meant", "solve/relations.c",
           "holds ? relations == 1U << RELATION_COLLIDE :", "holds ? true :"),
    Mutant("a clear rectangle hides too much", "solve/rectangles.c",
           "slot->sides[1 - i % 2]", "b"),
    Mutant("only one layer's flags count", "solve/solution.c",
           " | solution->model->layers[b].flags", ""),
    Mutant("only one shape's flags count", "solve/solution.c",
           "first->flags | second->flags", "first->flags"),
    Mutant("shapes of one body collide", "solve/solution.c",
           "first->body == second->body ||", ""),
    Mutant("joints reach across instances", "solve/solution.c",
           "(!apart && shapes_joined", "(first->prefab == second->prefab && shapes_joined"),
    Mutant("instances share local groups", "solve/ancestry.c",
           "search_row(&search, position, true);", ""),
    Mutant("a second parent is lost", "solve/ancestry.c",
           "merge_parents(search, b);\n", "continue;"),
    Mutant("disagreeing MRCAs pass", "solve/ancestry.c", "if (other != NO_BIT)", "if (other == 0)"),
    Mutant("'except' takes nothing out of a joint", "model/selection.c",
           "range.end - all.first,\n                       i < selection.included",
           "range.end - all.first, true"),
    Mutant("a shape meets itself in one instance", "solve/shape_rows.c",
           "bits_remove(rows->siblings, shape);", ""),
    Mutant("'expect' reads joints from the wrong word", "solve/shape_rows.c",
           "joined[i - first]", "joined[0]"),
    Mutant("the fingerprint misses ignore flags", "solve/fingerprint.c",
           "model->groups[i].ignore", "0"),
]


def succeeds(*command: object) -> bool:
    return subprocess.run([str(word) for word in command], capture_output=True).returncode == 0


def first_failing_test(build: Path) -> str:
    if not succeeds("cmake", "--build", build, "--parallel", 2, "--target", "layerc"):
        sys.exit("the sources do not build")
    for test in TESTS:
        if not succeeds("ctest", "--test-dir", build, "--no-tests=error", "-R", f"^{test}$"):
            return test
    return ""


def is_noticed(mutant: Mutant, sources: Path, build: Path) -> bool:
    path = sources / "gen" / mutant.file
    original = path.read_text(encoding="utf-8")
    if original.count(mutant.right) != 1:
        sys.exit(f"gen/{mutant.file} has changed: update the mutant \"{mutant.fault}\"")
    path.write_text(original.replace(mutant.right, mutant.wrong), encoding="utf-8")
    test = first_failing_test(build)
    path.write_text(original, encoding="utf-8")
    print(f"{mutant.fault}: {f'noticed by {test}' if test else 'NOT NOTICED'}", flush=True)
    return test != ""


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        sources, build = Path(folder) / "sources", Path(folder) / "build"
        shutil.copytree(ROOT, sources, ignore=lambda parent, names: [
            name for name in names if Path(parent) == ROOT and name.startswith((".git", "build"))])
        if not succeeds("cmake", "-S", sources, "-B", build) or first_failing_test(build):
            sys.exit("the tests must pass before anything is broken")
        noticed = sum(is_noticed(mutant, sources, build) for mutant in MUTANTS)
    print(f"{noticed} of {len(MUTANTS)} mutants were noticed")
    return 0 if noticed == len(MUTANTS) else 1


if __name__ == "__main__":
    sys.exit(main())
