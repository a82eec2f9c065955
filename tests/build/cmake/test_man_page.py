"""The man page says what --help says, and its example works."""

import re
import shlex
from typing import Dict, Set

from build.cmake import project
from support import harness
from support.harness import ROOT, run

PAGE = ROOT / "gen/cli/layerc.1"
TEXT = PAGE.read_text(encoding="ascii").replace("\\-", "-")


def sections() -> Dict[str, str]:
    parts = re.split(r"(?m)^\.S[HS] (.*)\n", TEXT)
    return dict(zip(parts[1::2], parts[2::2]))


def options_in(pattern: str, text: str) -> Set[str]:
    return set(re.findall(r"(?<![\w-])--?\w[\w-]*", " ".join(re.findall(pattern, text))))


class Contents(project.ProjectTest):
    def usages(self) -> Set[str]:
        return set(re.findall(r"(?m)^  (\w.*?)  ", self.layerc("--help").stdout))

    def test_commands(self) -> None:
        self.assertIn("build FILE -o DIR", self.usages())
        self.assertEqual({title for title in sections() if title.startswith("layerc ")},
                         {f"layerc {usage}" for usage in self.usages()})
        self.assertIn("--version", sections()["SYNOPSIS"])

    def test_options(self) -> None:
        for usage in self.usages():
            with self.subTest(usage):
                command = re.split(" [^a-z]", usage)[0].split()
                helped = self.layerc(*command, "--help").stdout
                section = sections()[f"layerc {usage}"] + sections()["OPTIONS"]
                self.assertEqual(options_in(r"\.TP\n(.*)", section),
                                 options_in(r"(?m)^ +((?:-\w, )?--\S+)", helped))

    def test_example(self) -> None:
        rules, commands, cmake = re.findall(r"(?s)\.EX\n(.*?)\.EE", TEXT)
        self.add("game.layers", rules)
        self.add("main.c", project.MAIN)
        prefix = project.install(self.folder / "prefix")
        search = shlex.quote(str(prefix))
        run("sh", "-ec", f"PATH={search}/bin:$PATH; export PKG_CONFIG_PATH={search}/share/pkgconfig"
            f"\n{commands}", cwd=self.source)
        run(self.source / "a.out", status=project.COLLISION)
        self.add_project(cmake, route="add_executable(my_game main.c)")
        self.configure(f"-DCMAKE_PREFIX_PATH={prefix}")


class Format(harness.TestCase):
    def test_groff_has_no_warning(self) -> None:
        harness.require("groff")
        result = run("groff", "-man", "-ww", "-Tascii", "-P-cbou", PAGE)
        self.assertEqual(result.stderr, "")
        self.assertIn("layerc - compile collision rules", result.stdout)


if __name__ == "__main__":
    harness.main()
