"""The includes of gen/ run one way, and each source file says what it is for."""

import functools
import graphlib
import re
import unittest
from pathlib import Path
from typing import Dict, List, Optional, Set

from support import harness

GEN, RUNTIME = harness.ROOT / "gen", harness.ROOT / "runtime"
LEXER = harness.ROOT / "grammar/lexer.h"
FOLDERS = re.findall(r"set\(folders\s([^)]*)\)", (GEN / "CMakeLists.txt").read_text())[0].split()
COMMENTS = {".c": "/*", ".h": "/*", ".css": "/*", ".js": ("/*", "//"), ".cmake": "#"}


def name(path: Path) -> str:
    return path.relative_to(harness.ROOT).as_posix()


def sources(top: Path, *suffixes: str) -> List[Path]:
    """Templates are left out: they read like their output."""
    return sorted(path for path in top.rglob("*")
                  if path.suffix in suffixes and "templates" not in path.relative_to(top).parts)


def position(path: Path) -> Optional[int]:
    """That of the innermost listed folder that holds the file."""
    return next((FOLDERS.index(folder.relative_to(GEN).as_posix()) for folder in path.parents
                 if GEN in folder.parents and folder.relative_to(GEN).as_posix() in FOLDERS), None)


@functools.lru_cache(maxsize=None)
def includes(path: Path) -> List[Path]:
    """The project's files that this one names. Those that the build generates include none."""
    found = []
    for target in re.findall(r'(?m)^\s*#\s*include\s*["<](.*?)[">]', path.read_text("utf-8")):
        places = [folder / target for folder in (path.parent, GEN, RUNTIME, LEXER.parent)]
        found += [place.resolve() for place in places if place.is_file()][:1]
    return found


def way_to_syntax(path: Path, seen: Set[Path]) -> List[str]:
    """A chain of includes that ends in syntax/ or the lexer, or else nothing."""
    if path == LEXER or GEN / "syntax" in path.parents:
        return [name(path)]
    seen.add(path)
    for included in includes(path):
        rest = [] if included in seen else way_to_syntax(included, seen)
        if rest:
            return [name(path), *rest]
    return []


class Architecture(unittest.TestCase):
    def setUp(self) -> None:
        self.positions = {path: position(path) for path in sources(GEN, ".c", ".h")}
        self.listed = {path: at for path, at in self.positions.items() if at is not None}

    def assert_none(self, faults: List[str]) -> None:
        if faults:
            self.fail("".join(f"\n{fault}" for fault in faults))

    def test_the_includes_are_found(self) -> None:
        """Otherwise the tests below would pass on nothing."""
        self.assertGreater(sum(len(includes(path)) for path in self.listed), len(self.listed))
        self.assertTrue(any(way_to_syntax(path, set()) for path in sources(GEN / "model", ".c")))

    def test_every_folder_is_listed(self) -> None:
        self.assert_none([name(path) for path in self.positions if path not in self.listed])

    def test_a_folder_includes_only_those_before_it(self) -> None:
        self.assert_none([f"{name(path)} includes {name(included)}"
                          for path, at in self.listed.items() for included in includes(path)
                          if self.listed.get(included, at) > at])

    def test_the_runtime_includes_nothing_of_the_generator(self) -> None:
        self.assert_none([f"{name(path)} includes {name(included)}"
                          for path in sources(RUNTIME, ".h") for included in includes(path)
                          if RUNTIME not in included.parents])

    def test_nothing_after_the_model_sees_syntax(self) -> None:
        ways = [way_to_syntax(path, set()) for path, at in self.listed.items()
                if at > FOLDERS.index("model")]
        self.assert_none([" -> ".join(way) for way in ways if way])

    def test_no_includes_run_in_a_circle(self) -> None:
        """x.c and x.h count as one module."""
        needs: Dict[str, Set[str]] = {}
        for path in [*self.listed, *sources(RUNTIME, ".h")]:
            module = name(path.with_suffix(""))
            needs.setdefault(module, set()).update(
                {name(included.with_suffix("")) for included in includes(path)} - {module})
        circles = []
        while True:
            try:
                graphlib.TopologicalSorter(needs).prepare()
                break
            except graphlib.CycleError as error:
                circle = error.args[1][::-1]
                circles.append(" -> ".join(circle))
                needs[circle[0]].remove(circle[1])
        self.assert_none(circles)

    def test_each_file_opens_with_a_comment(self) -> None:
        self.assert_none([name(path) for top in (GEN, RUNTIME) for path in sources(top, *COMMENTS)
                          if not path.read_text("utf-8").startswith(COMMENTS[path.suffix])])


if __name__ == "__main__":
    harness.main()
