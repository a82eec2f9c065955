"""The benchmark builds, its contenders agree, and it prints the rows that its page holds.

The argument is the CMAKE_PREFIX_PATH of the build under test."""

import os
import sys
from pathlib import Path

from support.harness import TestCase, main, require, run

HERE = Path(__file__).parent
PREFIXES = sys.argv.pop(1).split(";") if len(sys.argv) > 1 else []


def row_labels(text: str) -> list[str]:
    return [line.split(" | ")[0] for line in text.splitlines() if line.startswith("| ")]


class Run(TestCase):
    def test_one_round(self) -> None:
        require("cmake", "gcc", "g++")
        prefixes = os.pathsep.join([*PREFIXES, os.environ.get("CMAKE_PREFIX_PATH", "")])
        printed = run(sys.executable, HERE / "run.py", "--smoke", "--compiler", "gcc",
                      env={**os.environ, "CMAKE_PREFIX_PATH": prefixes}, cwd=self.folder).stdout
        labels = row_labels(printed)
        self.assertIn("| large game, all groups shared", labels)
        # A smoke run leaves out the generator's larger scenes, which the page has last.
        on_page = row_labels((HERE / "README.md").read_text("utf-8"))
        small = on_page[:on_page.index("| large game, all groups shared")]
        self.assertEqual([label for label in small if label not in labels], [])
        if "skipped" in printed:
            self.skipTest("Jolt or Box2D is not installed; the other contenders agreed")


if __name__ == "__main__":
    main()
