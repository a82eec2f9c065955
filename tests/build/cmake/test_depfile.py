"""Names that mean something to Make or Ninja, in a depfile that they read directly."""

import os

from support import harness
from support.harness import run

NINJA_FILE = """
rule layerc
  command = "$$LAYERC" build game.layers -o . --depfile game.d
  depfile = game.d
build game.h game.c: layerc game.layers
"""


class Depfile(harness.TestCase):
    def include(self, name: str) -> None:
        self.write(name, "layer a\n")
        self.write("game.layers", 'include "' + name.replace("\\", "\\\\") + '"\n')

    def make_newer(self, name: str) -> None:
        later = (self.folder / "game.h").stat().st_mtime + 1
        os.utime(self.folder / name, (later, later))

    def test_make(self) -> None:
        harness.require("make")
        self.write("Makefile", "game.h:\n\t@exit $(STATUS) 3\ninclude game.d\n")
        for name in ("a:b", "a b#$", "STATUS=0", ".IGNORE", "./.IGNORE", "a%", "a\\b"):
            with self.subTest(name):
                self.include(name)
                self.layerc("build", "game.layers", "-o", ".", "--depfile", "game.d")
                run("make", "game.h", cwd=self.folder)
                self.make_newer(name)
                self.assertIn("Error 3", run("make", "game.h", cwd=self.folder, status=2,
                                             env={"PATH": os.environ["PATH"]}).stderr)

    def test_ninja(self) -> None:
        harness.require("ninja")
        self.write("build.ninja", NINJA_FILE)
        options = {"cwd": self.folder, "env": {**os.environ, "LAYERC": harness.LAYERC}}
        for name in ("a:b", "a b#$", "a=b", "a%"):
            with self.subTest(name):
                self.include(name)
                run("ninja", **options)
                self.assertIn("no work to do", run("ninja", **options).stdout)
                self.make_newer(name)
                self.assertNotIn("no work to do", run("ninja", **options).stdout)

    def test_an_empty_rule_suits_cmake_3_21(self) -> None:
        """Its reader needs a space after every colon."""
        self.include("part.layers")
        self.layerc("build", "game.layers", "-o", ".", "--depfile", "game.d")
        self.assertIn("\npart.layers: \n", (self.folder / "game.d").read_text())

    def test_names_that_have_no_escape_are_refused(self) -> None:
        for name in ("a;b", "a|b", "a\\", "a\\ b", "a\tb"):
            with self.subTest(name):
                self.write(name, "layer a\n")
                result = self.layerc("build", name, "-o", "out", "--prefix", "game", "--depfile",
                                     "game.d", status=1)
                self.assertIn("a depfile cannot hold", result.stderr)
                self.assertFalse((self.folder / "out").exists())


if __name__ == "__main__":
    harness.main()
