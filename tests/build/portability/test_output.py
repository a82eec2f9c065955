"""The output does not depend on where, when or in what locale layerc runs."""

import os
import unittest
from pathlib import Path
from typing import Dict

from build.portability.scenes import SMALL, differences, everything_written
from support import harness
from support.harness import LAYERC, run


class Output(harness.TestCase):
    def written(self, folder: str, **variables: str) -> Dict[str, bytes]:
        return everything_written(SMALL, self.folder / folder, [LAYERC],
                                  {**os.environ, **variables})


class Paths(Output):
    def test_another_folder_and_environment(self) -> None:
        first = self.written("a", LC_ALL="C", TZ="UTC")
        second = self.written("b/é 水", LC_ALL="C.UTF-8", TZ="XYZ-14", COLUMNS="20", USER="b")
        self.assertEqual(differences(first, second), [])

    def test_any_spelling_of_the_paths(self) -> None:
        rules = self.write("水/game.layers", 'include "more/part.layers"\n')
        self.write("水/more/part.layers", SMALL.text)
        spellings = [(self.folder, rules), (rules.parent, Path("game.layers")),
                     (rules.parent / "more", Path("../more/../game.layers"))]
        results = set()
        for number, (cwd, path) in enumerate(spellings):
            out = self.folder / str(number)
            run(LAYERC, "build", path, "-o", out, "--engine", "ode", cwd=cwd)
            results.add(tuple((file.name, file.read_bytes()) for file in sorted(out.iterdir())))
        self.assertEqual(len(results), 1)


class Locales(Output):
    def test_turkish(self) -> None:
        """There, the upper case of 'i' is not 'I', and the decimal mark is a comma."""
        harness.require("localedef", "locale")
        if not Path("/usr/share/i18n/locales/tr_TR").exists():
            raise unittest.SkipTest("not installed: locales")
        run("localedef", "-i", "tr_TR", "-f", "ISO-8859-9", self.folder / "tr_TR")
        turkish = {"LOCPATH": str(self.folder), "LC_ALL": "tr_TR"}
        mark = run("locale", "decimal_point", env={**os.environ, **turkish}).stdout
        self.assertEqual(mark, ",\n")
        self.assertEqual(differences(self.written("c", LC_ALL="C"), self.written("tr", **turkish)),
                         [])


if __name__ == "__main__":
    harness.main()
