"""How generated files behave inside a user's program."""

import re

from support import harness

RUNTIME = harness.ROOT / "runtime"
RULES = """\
layer world, player
set everything = *
group team ignore
body hero in team { shape feet : player }
ignore player with player
"""

TWO_FILES = """\
#define GAME_H /* the user's own */
#include "game.h"
#include "menu.h"
#include "game.h"
int main(void) {
    return !(game_layer_pair(GAME_LAYER_PLAYER, GAME_LAYER_PLAYER) == LAYERC_NONE &&
             menu_layer_pair(MENU_LAYER_PLAYER, MENU_LAYER_PLAYER) == LAYERC_SENSOR &&
             game_ignored(GAME_GROUP_TEAM, GAME_GROUP_TEAM) && !menu_ignore_flags[0] &&
             GAME_FINGERPRINT != MENU_FINGERPRINT);
}
"""

# The assertion leaves at once, before the id can be used.
ASSERTING = """\
#include <stdlib.h>
#define LAYERC_ASSERT(condition) ((condition) ? (void)0 : exit(9))
#include "game.h"
int main(int argc, char **argv) {
    unsigned past = (unsigned)atoi(argv[argc - 1]);
    uint16_t layer = (uint16_t)(1 + past), group = layer, shape = layer, set = (uint16_t)past;
    layerc_object plain = {0}, edited = {0};
    switch (atoi(argv[1])) {
    CASES
    }
    return 0;
}
"""

CALLS = [
    "game_layer_pair(layer, 0)", "game_layer_pair(0, layer)", "game_layer_name(layer)",
    "game_layer_filter(layer)", "game_in_set(set, 0)", "game_in_set(0, layer)",
    "game_mrca(group, 0)", "game_mrca(0, group)", "game_ignored(group, 0)",
    "game_ignored(0, group)", "game_group_name(group)", "game_shape_pair(shape, 1, 0, 1)",
    "game_shape_pair(0, 1, shape, 1)", "game_shape_object(shape, 1)", "game_shape_name(shape)",
    *(f"(edited.{field} = {field}, game_object_pair({pair}, game_ignore_flags))"
      for field in ("layer", "group", "shape") for pair in ("&plain, &edited", "&edited, &plain")),
]


class GeneratedCode(harness.TestCase):
    def setUp(self) -> None:
        super().setUp()
        self.layerc("build", self.write("game.layers", RULES), "-o", ".")
        self.layerc("build", self.write("menu.layers", "layer player sensor"), "-o", ".")

    def test_two_rule_files_live_in_one_program(self) -> None:
        harness.run(self.compile_c(self.write("main.c", TWO_FILES), "game.c", "menu.c"))

    def test_c_and_cpp_link_with_each_other(self) -> None:
        self.write("main.c", TWO_FILES)
        for source in "main.c", "game.c":
            harness.run(harness.CC, "-x", "c++", "-std=c++11", "-fno-exceptions", *harness.STRICT,
                        "-I", RUNTIME, "-c", source, cwd=self.folder)
        harness.run(self.compile_c("main.o", "game.o", "menu.c"))
        harness.run(self.compile_c("main.c", "game.o", "menu.c"))

    def test_the_header_refuses_a_runtime_of_another_format(self) -> None:
        runtime, count = re.subn(r"(?<=#define LAYERC_FORMAT )\d+", "9999",
                                 (RUNTIME / "layerc.h").read_text(encoding="utf-8"))
        self.assertEqual(count, 1)
        other = self.write("other/layerc.h", runtime).parent
        result = harness.run(harness.CC, "-I", other, "-c", "game.c", cwd=self.folder, status=1)
        self.assertIn("different releases", result.stderr)

    def test_an_id_out_of_range_trips_the_assertion(self) -> None:
        cases = "\n".join(f"case {index}: (void){call}; break;" for index, call in enumerate(CALLS))
        program = self.compile_c(self.write("main.c", ASSERTING.replace("CASES", cases)), "game.c")
        for index, call in enumerate(CALLS):
            with self.subTest(call):
                harness.run(program, str(index), "0")
                harness.run(program, str(index), "1", status=9)


if __name__ == "__main__":
    harness.main()
