"""Each fix that a diagnostic offers removes that diagnostic."""

import json
import re
import shutil
from pathlib import Path
from typing import Any

from support import harness

START = "layer a, b\n"
# Each slip, and what its first fix makes of it. Every result compiles.
MENDED = {
    "layer c\uff0cd": "layer c,d", "layer c\u3001d": "layer c,d", "layer\u2003c": "layer c",
    "layer c\u200b": "layer c", "layer c \u201cC c\u201d": 'layer c "C c"',
    "layer c 'C'": 'layer c "C"', 'layer c "C\u201d': 'layer c "C"',
    'layer c "C\\D"': 'layer c "C\\\\D"', 'include ".\\more.layers"': 'include "./more.layers"',
    "layer c-d": "layer c_d", "layer c.d": "layer c_d",
    'layer c = 3 sensor "C"': 'layer c "C" = 3 sensor',
    "layer c = 0x10000": "layer c bits 0x10000", "layer c=65536": "layer c bits 65536",
    "trigger coin": "layer coin sensor", "fluid water": "layer water fluid",
    "ignore a => b": "ignore a -> b", "ignore a<->b": "ignore a with b",
    "ignore a b": "ignore a with b", "ignore a b with b": "ignore a, b with b",
    "shape s = a": "shape s : a", "shape s a": "shape s : a",
    "layer c }": "layer c ", "body k {\n    shape s : a": "body k {\n    shape s : a\n}",
    "layer c,\nlayer d": "layer c\nlayer d",
    "expect collide a with b apart": "expect collide a with b ",
    "ignore a with b if hard": "ignore a with b if hard\noption hard\n",
    "layer c in things\n": "layer c in things\nset things\n",
    "body x { shape s : a }; body y { shape s : a }; expect collide s with b":
        "body x { shape s : a }; body y { shape s : a }; expect collide x.s with b",
}


def fixed(text: str, fix: Any) -> str:
    starts = [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", text))]
    start, end = (starts[at["line"] - 1] + at["column"] - 1
                  for at in (fix["range"]["start"], fix["range"]["end"]))
    return text[:start] + str(fix["replacement"]) + text[end:]


class Fixes(harness.TestCase):
    def diagnostics(self, path: Path) -> Any:
        try:
            result = self.layerc("check", "--json", path, status=1)
        except AssertionError:
            result = self.layerc("check", "--json", path)
        return json.loads(result.stdout)["diagnostics"]

    def test_common_slips_are_mended(self) -> None:
        self.write("more.layers", "layer more\n")
        for slip, wanted in MENDED.items():
            with self.subTest(slip):
                first = self.diagnostics(self.write("game.layers", START + slip))[0]
                self.assertEqual(fixed(START + slip, first["fixes"][0]), START + wanted)
                self.layerc("check", self.write("game.layers", START + wanted))

    def test_every_fix_in_the_diagnostics_tests(self) -> None:
        cases = shutil.copytree(harness.ROOT / "tests/language/diagnostics", self.folder / "cases")
        tried = 0
        for path in sorted(cases.glob("*/*.layers")):
            before = self.diagnostics(path)
            for diagnostic in before:
                for fix in diagnostic["fixes"]:
                    with self.subTest(path.name, fix=fix):
                        self.assertLess(self.count_after(path, fix, diagnostic),
                                        self.count(before, diagnostic))
                    tried += 1
        self.assertGreater(tried, 40)

    def count(self, diagnostics: Any, wanted: Any) -> int:
        """Those that say the same about the same line."""
        def gist(item: Any) -> Any:
            return item["message"], item["range"] and item["range"]["start"]["line"]
        return sum(gist(item) == gist(wanted) for item in diagnostics)

    def count_after(self, path: Path, fix: Any, diagnostic: Any) -> int:
        file = Path(fix["range"]["file"])
        saved = file.read_bytes()
        text = saved.decode("utf-16" if saved[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig",
                            "surrogateescape")
        file.write_bytes(fixed(text, fix).encode("utf-8", "surrogateescape"))
        after = self.diagnostics(path)
        file.write_bytes(saved)
        return self.count(after, diagnostic)


if __name__ == "__main__":
    harness.main()
