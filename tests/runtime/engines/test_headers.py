"""What engine headers say, and the diagnostics. No engine is needed."""

import re
from typing import NamedTuple

from runtime.engines.rule_files import PINNED, SHARED_BITS, kinds, layer_names, masks_only, noise
from support.harness import CC, ROOT, TestCase, main, run

WIDTHS = {"box2d2": 16, "box2d3": 64, "chipmunk": 32, "bullet": 32, "ode": 32}
TWO_WAY_RAYS = ("box2d3", "chipmunk", "bullet")


class Header(NamedTuple):
    text: str
    constants: dict[str, int]
    words: dict[str, tuple[int, int]]  # of layers and sets, by name
    warnings: str


def plain_layers(count: int) -> str:
    return f"layer {', '.join(layer_names(count))}\n"


class Headers(TestCase):
    def header(self, engine: str, rules: str) -> Header:
        self.write("game.layers", rules)
        warnings = self.layerc("build", "game.layers", "-o", "out", "--engine", engine).stderr
        text = (self.folder / "out" / f"game_{engine}.h").read_text()
        constants = re.findall(rf"#define GAME_{engine.upper()}_(\w+) (\w+?)u?\n", text)
        rows = re.findall(r"\{(0x\w+)u, (0x\w+)u\}.* /\* (\w+) \*/", text)
        return Header(text, {name: int(value, 0) for name, value in constants},
                      {name: (int(a, 0), int(b, 0)) for a, b, name in rows}, warnings)

    def test_each_layer_has_the_bit_of_its_number(self) -> None:
        for engine, width in WIDTHS.items():
            with self.subTest(engine):
                header = self.header(engine, "layer a, b, c = 5\nignore a with b\nquery q = a, c\n")
                ray = 1 << width - 1 if engine in TWO_WAY_RAYS else 0
                self.assertEqual([header.words[name] for name in "abc"],
                                 [(1, 0x21 | ray), (2, 0x22 | ray), (0x20, 0x23 | ray)])
                self.assertEqual(header.words["q"][1], 0x21)
                self.assertEqual(header.constants.get("RAY_BIT", 0), ray)
                self.assertEqual(header.constants["PACKED"], 0)
                self.assertIn("_convert_filter(", header.text)

    def test_words_are_packed_only_when_they_must_be(self) -> None:
        for engine, width in WIDTHS.items():
            query = "query q = l0\n"
            for rules, packed in ((plain_layers(width), False), (plain_layers(width + 1), True),
                                  (plain_layers(width - 1) + query, False),
                                  (plain_layers(width) + query, engine in TWO_WAY_RAYS)):
                with self.subTest(engine=engine, rules=rules[-20:]):
                    header = self.header(engine, rules)
                    self.assertEqual(header.constants["PACKED"], packed)
                    self.assertEqual("_convert_filter(" in header.text, not packed)
                    self.assertLess(max(max(pair) for pair in header.words.values()), 1 << width)

    def test_fixed_words_are_kept(self) -> None:
        for engine in WIDTHS:
            with self.subTest(engine):
                apart = self.header(engine, PINNED)
                self.assertEqual((apart.words["a"][0], apart.words["c"][0]), (0x4, 0x8100))
                self.assertEqual(apart.constants["PACKED"], 0)
                shared = self.header(engine, SHARED_BITS)
                self.assertEqual([shared.words[name][0] for name in ("a", "b", "both")], [1, 2, 3])

    def test_a_fixed_word_that_is_too_wide_is_an_error(self) -> None:
        self.write("game.layers", "layer a\nlayer b bits 0x10000\n")
        errors = self.layerc("build", "game.layers", "-o", "out", "--engine", "chipmunk",
                             "--engine", "box2d2", status=1).stderr
        self.assertRegex(errors, r"(?s)^game\.layers:2:\d+: error: .*Box2D 2\.4, which has 16 bits")
        self.assertFalse((self.folder / "out").exists())

    def test_many_layers_in_16_bits(self) -> None:
        for rules, exact in ((kinds(1, 100, "ignore"), 1), (kinds(1, 100, "no collide"), 1),
                             (noise(1, 40), 0)):
            self.assertEqual(self.header("box2d2", rules).constants,
                             {"PACKED": 1, "EXACT": exact, "MASKS_SUFFICE": exact})

    def test_the_header_says_why_masks_are_not_enough(self) -> None:
        for engine in (*WIDTHS, "jolt"):
            for more, reason in (
                    ("", None), ("group g\nlayer s sensor\nignore s with *", None),
                    ("group g ignore", "a group has"), ("layer s sensor", "sensor pairs"),
                    ("layer x\nignore x -> l0, x", "one side only" if engine == "jolt" else None),
                    ("layer x\nteam t\nignore x with x if same team", None),
                    ("layer x\nteam t[4096]\nignore x with x if same team", "about teams"),
                    ("collide l0 with l0 if same owner", "one owner"),
                    ("layer x\noption o\nignore x with x if o", "about options"),
                    ("shape s : l0 fluid", "fluid pairs"),
                    ("compound c { body a { shape x : l0 }; body b { shape y : l0 }\n"
                     "ignore a with b }", "a compound has")):
                with self.subTest(engine=engine, more=more):
                    header = self.header(engine, masks_only(1, 6, 2) + more)
                    self.assertEqual(header.constants["MASKS_SUFFICE"], reason is None)
                    self.assertIn(reason or "Filters alone are enough", header.text)

    def test_the_shapes_of_a_body_may_differ(self) -> None:
        rules = "layer a, b\ngroup g\nbody x {\nshape p : a\nshape q : b sensor in g\n}\n"
        for engine in ("bullet", "jolt"):
            self.assertEqual(self.header(engine, rules).warnings, "")

    def test_another_version_of_box2d_gets_one_clear_error(self) -> None:
        """Each stand-in has the macros that tell the real version from the one before it."""
        macros = ["B2_IS_NULL", "B2_DEFAULT_MASK_BITS", "B2_NULL_ID"]
        for engine, count, message in (
                ("box2d3", 0, "name is box2d2"), ("box2d2", 2, "name is box2d3"),
                *((engine, 1, "This is Box2D 3.0") for engine in ("box2d2", "box2d3")),
                *((engine, 3, "newer than 3.1") for engine in ("box2d2", "box2d3"))):
            with self.subTest(engine=engine, message=message):
                self.header(engine, "layer a")
                self.write("box2d/box2d.h", "".join(f"#define {name}\n" for name in macros[:count]))
                printed = run(CC, "-fsyntax-only", "-I.", "-I", ROOT / "runtime", "-xc",
                              f"out/game_{engine}.h", cwd=self.folder, status=1).stderr
                first, *others = re.findall(r": (?:fatal )?error: (.*)", printed)
                self.assertIn(message, first)
                self.assertEqual(len(others), 1, printed)

    def test_queries_that_do_not_fit(self) -> None:
        """Under `or`, a bit serves at most two queries of one layer each."""
        names = layer_names(70)
        rules = plain_layers(70) + "".join(f"query q{name} = {name}\n" for name in names)
        header = self.header("ode", rules)
        self.assertRegex(header.warnings, r"^game\.layers:\d+:7: warning: in the 32 bits of ODE, "
                                          r"rays of query 'ql\d+' also hit layers")
        self.assertEqual(header.constants["EXACT"], 0)


if __name__ == "__main__":
    main()
