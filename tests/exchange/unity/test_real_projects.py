"""Round-trips public Unity projects, and compares their compiled tables with Unity's bits."""

from pathlib import Path
from typing import Dict

from settings import (BUILT_IN, PHYSICS, TAGS, ProjectTest, count_rules, flags, named_slots,
                      read_rows)
from support import harness

PROGRAM = r"""
#include "game.c"
#include <stdio.h>
int main(void) {
    for (unsigned a = 0; a < GAME_NUM_LAYERS; a++) {
        unsigned long row = 0;
        for (unsigned b = 0; b < GAME_NUM_LAYERS; b++) {
            row |= (unsigned long)(game_layer_pair(a, b) == LAYERC_COLLISION) << b;
        }
        if (game_is_layer(a)) {
            printf("%u %lu\n", a, row);
        }
    }
    return 0;
}
"""


def is_text(path: Path) -> bool:
    return path.is_file() and b"\0" not in path.read_bytes()


class RealProjects(ProjectTest):
    def compiled_rows(self) -> Dict[int, int]:
        self.layerc("build", "game.layers", "-o", ".")
        lines = harness.run(self.compile_c(self.write("main.c", PROGRAM))).stdout.splitlines()
        return {int(slot): int(row) for slot, row in map(str.split, lines)}

    def check_matrix(self, title: str, is_2d: bool) -> None:
        text = self.round_trip(is_2d)
        slots = named_slots(self.get(TAGS))
        rows = read_rows(self.asset(PHYSICS[is_2d]))
        named = sum(1 << slot for slot in slots)
        self.assertEqual(self.compiled_rows(), {slot: rows[slot] & named for slot in slots})
        print(f"{title} {'2D' if is_2d else '3D'}: {len(slots)} layers, {count_rules(text)} rules")

        # That export changed nothing, so see too that one can undo a different export.
        before = {path: state[0] for path, state in self.snapshot().items()}
        others = [f'layer n{slot} "{BUILT_IN.get(slot, "")}" = {slot}\n' for slot in slots]
        self.export("".join(others) + "ignore * with *", *flags(is_2d))
        self.export(text, "--check", *flags(is_2d), status=1)
        self.export(text, *flags(is_2d))
        self.assertEqual({path: state[0] for path, state in self.snapshot().items()}, before)

    def test_every_project(self) -> None:
        checked = 0
        for source in sorted(harness.data_folder("unity").iterdir()):
            for path in (self.asset(name) for name in (TAGS, *PHYSICS.values())):
                path.unlink(missing_ok=True)
            for path in source.glob("*.asset"):
                self.put(path.name, path.read_bytes())
            for is_2d in (False, True):
                with self.subTest(project=source.name, is_2d=is_2d):
                    if is_text(source / TAGS) and is_text(source / PHYSICS[is_2d]):
                        self.check_matrix(source.name, is_2d)
                        checked += 1
                    else:
                        result = self.layerc("import", "unity", "game", *flags(is_2d), status=1)
                        self.assertRegex(result.stderr, "is binary|is missing")
        self.assertGreater(checked, 0)


if __name__ == "__main__":
    harness.main()
