"""Labels, documentation and file names stay text in C, JSON, CSV and depfiles."""

import csv
import json
import os
import re
from typing import List

from support import harness

NASTY = ["*/ #error injected /*", "ends in a backslash \\", "ends in a trigraph ??/", "*\\",
         "/* /*", "*??/", '"}, {"id": 9', "a,b", "=1+1", "${game} %s %n", "</script><!--",
         "\u202eevil\u2028", "\x1b[31m\x7f\x0c\x1a", "水 🌊", "**//", "???/", "\\ \t"]
FILE_NAMES = ["a b", "a#b", "a$b", "a$(shell touch injected).x", "a*b", "é水", 'a"b', "a??"]
UNPRINTABLE_NAMES = ["a\n#error injected\n", "a\rb", "a\u202eb", "a\x1b[31m", os.fsdecode(b"a\xff")]


def quoted(label: str) -> str:
    return '"' + label.replace("\\", "\\\\").replace('"', '\\"') + '"'


class Injection(harness.TestCase):
    def setUp(self) -> None:
        super().setUp()
        layers = "".join(f"## {text}\n## /{text}\nlayer l{i} {quoted(text)}\n"
                         for i, text in enumerate(NASTY))
        parts = "".join(f"## {text}\nbody b{i} {quoted(text)} {{\n## {text}\n"
                        f"shape s {quoted(text)} : l0 }}\n" for i, text in enumerate(NASTY))
        others = "".join(f"## {text}\nteam t{i} {quoted(text)}\n"
                         f"## {text}\nevent e{i} {quoted(text)} = l{i} with l0\n"
                         for i, text in enumerate(NASTY))
        options = "".join(f"## {text}\noption o{i} {quoted(text)}\n"
                          for i, text in enumerate(NASTY[:8]))
        self.write("game.layers", (layers + parts + others + options).encode()
                   + b"## \xff\x00 */\nlayer last\n")

    def test_c(self) -> None:
        self.layerc("build", "game.layers", "-o", ".")
        uses = " + ".join(f"GAME_LAYER_L{i} + GAME_SHAPE_B{i}_S" for i in range(len(NASTY)))
        main = self.write("main.c", '#include "game.h"\n#include <stdio.h>\n'
                          f'int main(void) {{ printf("%d", {uses} + GAME_LAYER_LAST); }}\n')
        program = self.compile_c(main, "game.c")
        self.assertEqual(int(harness.run(program).stdout), len(NASTY) ** 2 + len(NASTY))
        header = (self.folder / "game.h").read_bytes().decode("utf-8")
        self.assertIn("水 🌊", header)
        self.assertNotRegex(header, r"ends in a backslash \\\s*\n")
        self.assertEqual([line for line in header.split("\n")
                          if not line.replace("\t", " ").isprintable()], [])

    def test_json(self) -> None:
        try:
            result = json.loads(self.layerc("json", "game.layers").stdout)
        except json.JSONDecodeError as error:
            self.fail(f"the output is not JSON: {error}")
        for kind in ("layers", "prefabs", "bodies", "shapes", "groups"):
            records = result[kind][:len(NASTY)]
            self.assertEqual([record["label"] for record in records], NASTY)
            self.assertEqual([record["doc"].split("\n")[0] for record in records],
                             [text.rstrip(" \t") for text in NASTY])

    def test_csv(self) -> None:
        rows = list(csv.reader(self.layerc("table", "game.layers", "--format=csv").stdout.split()))
        names = [f"l{i}" for i in range(len(NASTY))] + ["last"]
        self.assertEqual(rows, [[""] + names] + [[n] + ["collision"] * len(names) for n in names])

    def generated_lines(self, name: str) -> List[str]:
        """Of all the C that is written for a rule file of this name. It must be valid UTF-8."""
        self.layerc("build", self.write(name, "layer a\n"), "-o", "out", "--prefix", "game",
                    "--engine", "ode")
        return [line for path in sorted(self.folder.glob("out/*.[ch]"))
                for line in path.read_bytes().decode("utf-8").split("\n")]

    def test_file_names_in_c(self) -> None:
        """A name cannot hold the slash that ends a comment, so compiling alone shows little. It
        can add lines, and bytes that make a compiler warn or a reader see other code."""
        plain = self.generated_lines("PLAIN")
        self.assertTrue(any("PLAIN" in line for line in plain))
        for name in FILE_NAMES + UNPRINTABLE_NAMES + ["a\\"]:
            with self.subTest(ascii(name)):
                lines = self.generated_lines(name)
                self.assertEqual(len(lines), len(plain))
                for line, plain_line in zip(lines, plain):
                    self.assertRegex(line, f"^{re.escape(plain_line).replace('PLAIN', '.+')}$")
                    self.assertTrue(line.isprintable(), ascii(line))
                self.compile_c("-c", "out/game.c")

    def test_file_names_in_a_depfile(self) -> None:
        harness.require("make")
        self.write("Makefile", "game.h:\n\t@true\ninclude game.d\n")
        for name in FILE_NAMES:
            with self.subTest(name):
                included = self.write(name, "layer a\n")
                self.write("game.layers", f"include {quoted(name)}\n")
                self.layerc("build", "game.layers", "-o", ".", "--depfile", "game.d")
                harness.run("make", "-q", "game.h", cwd=self.folder)
                later = (self.folder / "game.h").stat().st_mtime + 1
                os.utime(included, (later, later))
                harness.run("make", "-q", "game.h", cwd=self.folder, status=1)
                included.unlink()
                self.assertFalse((self.folder / "injected").exists())

    def test_a_line_end_is_refused_in_a_depfile(self) -> None:
        path = self.write("a\nb: c", "layer a\n")
        result = self.layerc("build", path, "-o", "out", "--depfile", "game.d", status=1)
        self.assertIn("depfile", result.stderr)
        self.assertFalse((self.folder / "out").exists())


if __name__ == "__main__":
    harness.main()
