"""Breaks the generator in each of the ways of mutants.py, and requires a test to notice.

The target layerc_mutant is the program with one more source file, $MUTANT_SOURCE. The linker takes
that in place of the library's file of the same functions, so a mutant costs one small compile.
"""

import os
import subprocess
import sys
import unittest
from pathlib import Path

from robustness.reliability.mutants import MUTANTS, Mutant
from support import harness


def original(mutant: Mutant) -> str:
    return (harness.ROOT / "gen" / mutant.file).read_text(encoding="utf-8")


class Sources(unittest.TestCase):
    def test_each_mutant_fits_its_file(self) -> None:
        for mutant in MUTANTS:
            with self.subTest(mutant.fault):
                self.assertEqual(original(mutant).count(mutant.right), 1,
                                 f"gen/{mutant.file} has changed: update mutants.py")


class Noticed(unittest.TestCase):
    def build(self, source: str) -> None:
        Path(os.environ["MUTANT_SOURCE"]).write_text(source, encoding="utf-8")
        harness.run("cmake", "--build", harness.BUILD_DIR, "--target", "layerc_mutant")

    def run_test(self, test: str) -> harness.Result:
        script, *names = test.split()
        command = [sys.executable, str(harness.ROOT / "tests" / script), "--failfast", *names]
        return subprocess.run(command, env=dict(os.environ, LAYERC=os.environ["MUTANT"]),
                              check=False, capture_output=True, encoding="utf-8", errors="replace")

    def test_each_mutant_fails_its_test(self) -> None:
        """One test is run unbroken, to try this set-up. The rest pass as a part of the suite."""
        self.build(original(MUTANTS[0]))
        control = self.run_test(MUTANTS[0].test)
        self.assertEqual(control.returncode, 0, control.stderr)
        for mutant in MUTANTS:
            with self.subTest(mutant.fault):
                self.build(original(mutant).replace(mutant.right, mutant.wrong))
                # A test that cannot be loaded has an error, and no failure.
                self.assertIn("\nFAILED (failures=", self.run_test(mutant.test).stderr)


if __name__ == "__main__":
    harness.main()
