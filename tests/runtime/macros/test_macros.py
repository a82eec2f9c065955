"""No header of ours uses a name that a game's framework defines as a macro."""

import re
from pathlib import Path
from typing import Iterable

from support.harness import CC, ROOT, TestCase, main, require, run

ENGINES = ("box2d2", "box2d3", "chipmunk", "bullet", "ode", "jolt")


def names_in(source: str) -> set[str]:
    """Each name in the code, and again with "(" if it is called."""
    code = re.sub(r'/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])\'|#\s*include[^\n]*',
                  " ", source, flags=re.S)
    found = re.findall(r"\b([A-Za-z_]\w*)\s*(\(?)", code)
    return {name for name, _ in found} | {name + call for name, call in found}


def macros_of(compiler: str, headers: Iterable[str]) -> set[str]:
    source = "".join(f"#include <{header}>\n" for header in headers)
    printed = run(compiler, "-dM", "-E", "-xc", "-", input=source).stdout
    return set(re.findall(r"^#define ([A-Za-z]\w*\(?)", printed, re.M))


class Macros(TestCase):
    def headers(self) -> list[Path]:
        """The runtime's, and those of rule files that reach each layout of the tables."""
        shapes = "".join(f"body b{i} {{ shape s : l{i} }}\n" for i in range(300))
        groups = "".join(f"group g{i}\n" for i in range(300))
        layers = ", ".join(f"l{i}" for i in range(300))
        large = self.write("large.layers", f"layer {layers}\n{groups}compound c {{\n{shapes}}}\n")
        self.layerc("build", large, "-o", "large")
        examples = [path for path in sorted((ROOT / "examples").rglob("*.layers"))
                    if "build" not in path.relative_to(ROOT).parts]
        for number, rules in enumerate(examples):
            self.layerc("build", rules, "-o", f"example{number}", "--prefix", "game")
        self.layerc("build", ROOT / "examples" / "platformer" / "platformer.layers", "-o", "all",
                    *(f"--engine={engine}" for engine in ENGINES))
        return [*(ROOT / "runtime").rglob("*.h"), *self.folder.rglob("*.[hc]")]

    def check_against(self, macros: set[str]) -> None:
        self.assertGreater(len(macros), 100)
        clashes = {(path.name, name) for path in self.headers()
                   for name in names_in(path.read_text()) & macros}
        self.assertEqual(sorted(clashes), [])

    def test_the_search_finds_code_and_only_code(self) -> None:
        names = names_in('/* near */ int slots = check (min, "far");')
        self.assertEqual(names & {"near", "slots", "check(", "min(", "far"}, {"slots", "check("})

    def test_listed_frameworks(self) -> None:
        lines = Path(__file__).with_name("macros.txt").read_text().splitlines()
        self.check_against({name for line in lines if line[0] != "#" for name in line.split()[1:]})


class RealHeaders(Macros):
    """The same against every macro of the real headers, but for the C library's own."""

    def check_headers(self, compiler: str, *headers: str) -> None:
        require(compiler)
        standard = macros_of(compiler, ("stddef.h", "stdint.h", "stdbool.h", "limits.h"))
        self.check_against(macros_of(compiler, headers) - standard)

    def test_windows(self) -> None:
        self.check_headers("x86_64-w64-mingw32-gcc", "windows.h", "windowsx.h")

    def test_posix(self) -> None:
        self.check_headers(CC, "termios.h", "signal.h", "sys/param.h", "sys/stat.h", "netdb.h")


if __name__ == "__main__":
    main()
