"""Disassembles each branch-free lookup, in every layout of the tables, and finds no jump."""

import itertools
import re
from pathlib import Path

from support.harness import ROOT, STRICT, TestCase, main, require, run

HERE = Path(__file__).parent
LOOKUPS = {"layer_pair", "shape_pair", "object_pair", "mrca", "ignored", "in_set", "filter_pair",
           "object_outcome", "object_response", "layer_response", "event_id", "event_swapped",
           "group_team"}
CONTROLS = {"control_branch", "control_call", "control_tail_call"}

# Every transfer of control but a return.
TRANSFERS = {"x86-64": r"j\w+|call\w*|loop\w*|rep\w*",
             "aarch64": r"b|b\.\w+|bl|blr|br|[ct]bn?z"}

# Lines to add to a file that `spread` wrote. A lookup has code only for the features in use.
FEATURES = {
    "teams": "team red, blue; group red_men in red; shape guard : l0 in red_men",
    "rules by team": "team t[2]; shape flag : l0 in t_1; ignore l0 with l1 if same team",
    "rules by owner": "collide l0 with l2 if same owner",
    "options": "option fog on; option rain; ignore l1 with l2 if fog and not rain",
    "one-way rules": "ignore l2 -> l3",
    "events": "event hit = l0 with l1, l2",
    "pins": "reserved group 1; reserved shape 1",
}
ALL_FEATURES = "".join(f"\n{lines}" for lines in FEATURES.values())
# Shapes whose outcomes depend on their teams never use two tables.
ALL_BUT_RULES_BY_TEAM = ALL_FEATURES.replace(FEATURES["rules by team"], "")


def spread(layers: int, groups: int, shapes: int, per_prefab: int) -> str:
    """Shapes that all differ, a body each, with a local group beside each in its prefab."""
    lines = [f"layer l{n}" for n in range(layers)] + ["set some = l0"]
    # Siblings would share a row of the tables.
    lines += [f"group g{n} ignore" + f" in g{n - 1}" * (n > 0) for n in range(groups)]
    for first in range(0, shapes, per_prefab):
        lines += [f"compound c{first} {{"]
        lines += [f"group own{n}; body b{n} {{ shape s : l{n % layers} in g{n % groups} }}"
                  for n in range(first, first + per_prefab)] + ["}"]
    return "\n".join(lines)


def disassemble(path: Path) -> tuple[str, dict[str, list[str]]]:
    """The architecture, and the mnemonics of each function."""
    listing = run("llvm-objdump", "-d", "--no-show-raw-insn", path).stdout
    _, *pieces = re.split(r"^[0-9a-f]+ <(\w+)>:$", listing, flags=re.MULTILINE)
    architecture = next(name for name in TRANSFERS if name in listing.split("file format")[1][:30])
    return architecture, {name: re.findall(r"^ *[0-9a-f]+:\s+(\S+)", body, re.MULTILINE)
                          for name, body in zip(pieces[::2], pieces[1::2])}


class Branches(TestCase):
    def check_compiler(self, *compiler: str) -> None:
        run(*compiler, "-std=c99", *STRICT, "-I", ROOT / "runtime", "-I", ".", "-c",
            HERE / "probe.c", cwd=self.folder)
        architecture, functions = disassemble(self.folder / "probe.o")
        self.assertEqual(set(functions), LOOKUPS | CONTROLS)
        jumping = {name for name, mnemonics in functions.items()
                   if any(re.fullmatch(TRANSFERS[architecture], word) for word in mnemonics)}
        self.assertEqual(jumping, CONTROLS)

    def check(self, rules: str, layout: str, paged: set[str], *markers: str) -> None:
        """The last three arguments say which code the rules are meant to reach."""
        self.assertIn(f"The shape lookup uses {layout}", self.build(rules))
        header = (self.folder / "game.h").read_text()
        self.assertEqual(set(re.findall(r"layerc_impl_paged\(game_impl_(\w+)", header)), paged)
        for marker in markers:
            self.assertIn(marker, header)
        self.check_every_compiler()

    def build(self, rules: str) -> str:
        return self.layerc("build", self.write("game.layers", rules), "-o", ".", "--stats").stdout

    def check_every_compiler(self) -> None:
        # Without one-way rules two probes are the same code, and gcc would jump from one to the
        # other.
        compilers = (["gcc", "-fno-ipa-icf"], ["aarch64-linux-gnu-gcc", "-fno-ipa-icf"], ["clang"],
                     ["clang", "--target=aarch64-linux-gnu", "-ffreestanding"])
        for compiler, level, code in itertools.product(compilers, ("-O2", "-Os"),
                                                       ("-fno-pic", "-fPIC")):
            require(compiler[0], "llvm-objdump")
            with self.subTest(compiler=compiler, level=level, code=code):
                self.check_compiler(*compiler, level, code)

    def test_one_table(self) -> None:
        self.check((HERE / "game.layers").read_text(), "one table", set(),
                   "layerc_impl_square_cell", "game_impl_shared_mrca(a * ")

    def test_layers_alone(self) -> None:
        self.check("layer only", "one table", set())

    def test_one_paged_table(self) -> None:
        self.check(spread(10, 10, 600, 600), "one table",
                   {"keyed_cells", "local_mrcas", "shape_blocks"}, "+ column")

    def test_two_tables(self) -> None:
        self.check(spread(31, 20, 600, 10), "two tables", set())

    def test_two_paged_tables(self) -> None:
        self.check(spread(300, 600, 600, 10), "two tables",
                   {"layer_cells", "shared_mrcas", "keyed_cells"},
                   "layerc_impl_triangle(row, column)")

    def test_shapes_as_objects(self) -> None:
        sets = "".join(f"\nset s{n} = l{n}" for n in range(1100))
        self.check(spread(1100, 1500, 1800, 600) + sets, "the object lookup",
                   {"layer_cells", "set_bytes", "shared_mrcas", "local_mrcas", "shape_blocks"},
                   "layerc_impl_triangle_cell(&places[a->shape]")

    def test_each_feature_alone(self) -> None:
        for feature, lines in FEATURES.items():
            with self.subTest(feature):
                self.build(f"{spread(4, 2, 4, 2)}\n{lines}")
                self.check_every_compiler()

    def test_all_features_in_each_layout(self) -> None:
        for size, features, layout in (((4, 2, 4, 2), ALL_FEATURES, "one table"),
                                       ((10, 10, 600, 600), ALL_FEATURES, "one table"),
                                       ((31, 20, 600, 10), ALL_BUT_RULES_BY_TEAM, "two tables"),
                                       ((31, 20, 600, 10), ALL_FEATURES, "the object lookup"),
                                       ((300, 600, 600, 10), ALL_BUT_RULES_BY_TEAM, "two tables"),
                                       ((1100, 1500, 1800, 600), ALL_FEATURES, "the object")):
            with self.subTest(size=size, layout=layout):
                self.assertIn(f"The shape lookup uses {layout}",
                              self.build(spread(*size) + features))
                self.check_every_compiler()


if __name__ == "__main__":
    main()
