"""Under --stable-header, a changed rule changes the fingerprint and not the header."""

from support import harness
from support.harness import run

PRINT_FINGERPRINT = """#include "game.h"
#include <inttypes.h>
#include <stdio.h>
int main(void) { return printf("%" PRIx64, GAME_FINGERPRINT) < 0; }
"""


class StableHeader(harness.TestCase):
    def build(self, rules: str, *options: str) -> tuple[str, str]:
        """The header, and the fingerprint that a program sees."""
        self.write("game.layers", rules)
        self.layerc("build", "game.layers", "-o", ".", *options)
        program = self.compile_c(self.write("main.c", PRINT_FINGERPRINT), "game.c")
        return (self.folder / "game.h").read_text(encoding="utf-8"), run(program).stdout

    def test_a_changed_rule(self) -> None:
        before = "layer a, b\nteam red, blue\nshape s : a\nignore a with a if same team\n"
        after = before + "ignore a with b\n"
        header, fingerprint = self.build(before, "--stable-header")
        later_header, later_fingerprint = self.build(after, "--stable-header")
        self.assertEqual(later_header, header)
        self.assertNotEqual(later_fingerprint, fingerprint)
        self.assertEqual(later_fingerprint, self.build(after)[1])


if __name__ == "__main__":
    harness.main()
