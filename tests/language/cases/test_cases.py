"""Cases with known results, through compiled C and through `layerc table`.

worked/ holds textbook examples, whose results are in their comments and `expect` lines. nape/ holds
random scenes, each with the Nape engine's verdict on every pair."""

from pathlib import Path

from language.property.probe import APART, LAYERS, TOGETHER, ProbeTestCase, make_table, parse_table
from support import harness

HERE = Path(__file__).resolve().parent
OUTCOMES = {".": "none", "C": "collision", "F": "fluid", "S": "sensor"}


class Worked(ProbeTestCase):
    def load(self, name: str, *edits: tuple[str, str]) -> None:
        """An edited case loses its `expect` lines, which are about the original."""
        text = (HERE / "worked" / f"{name}.layers").read_text(encoding="utf-8")
        for old, new in edits:
            self.assertIn(old, text)
            text = text.replace(old, new).split("\nexpect ")[0]
        self.rules = self.write("game.layers", text)
        self.layerc("check", "--werror", self.rules)
        self.build_probe(self.rules, "-DWITH_FILTERS")

    def assert_outcomes(self, options: tuple[str, ...], names: str, rows: str) -> None:
        cells = ([OUTCOMES[letter] for letter in row] for row in rows.split())
        self.assert_table(self.rules, options, make_table(names.split(), cells))

    def collide_words(self, layer: int) -> tuple[int, int]:
        category, mask, *_ = map(int, self.ask([f"layer_filter {layer}"])[0])
        return category, mask

    def test_each_case_has_a_test(self) -> None:
        for path in (HERE / "worked").iterdir():
            self.assertTrue(hasattr(self, "test_" + path.stem.replace("-", "_")), path)

    def test_ancestors(self) -> None:
        shapes = "Body1.Shp1 Body1.Shp2 Cmp1.Body2.Shp3 Cmp1.Cmp2.Body3.Shp4"
        self.load("ancestors")
        self.assert_outcomes(TOGETHER, shapes, "...C ..CC .C.C CCC.")
        groups = [row[2] for row in self.ask(f"shape_object {shape} 1" for shape in (1, 2, 3, 4))]
        self.assertEqual(groups, ["1", "2", "2", "3"])
        self.assertEqual([" ".join(row) for row in self.ask(["mrca 1", "mrca 2", "mrca 3"])],
                         ["0 1 1 0", "0 1 2 0", "0 0 0 3"])
        self.assertEqual(self.printed_table(self.rules, ("--groups",)), make_table(
            ["Group1", "Group2", "Group3"],
            [["Group1", "Group1", ""], ["Group1", "Group2", ""], ["", "", "Group3"]]))

        self.load("ancestors", ("Group1 ignore { group Group2 }", "Group1 { group Group2 ignore }"))
        self.assert_outcomes(TOGETHER, shapes, "..CC ...C C..C CCC.")

    def test_overlapping_bits(self) -> None:
        self.load("overlapping-bits")
        self.assert_outcomes(LAYERS, "A B C", ".CC CC. C..")
        self.assertEqual([self.collide_words(layer)[0] for layer in range(3)], [1, 2, 4])

    def test_priority(self) -> None:
        self.load("priority")
        self.assert_outcomes(LAYERS, "probe a b c d", "SSFC. SCCCC FCCCC CCCCC .CCCC")

    def test_three_groups(self) -> None:
        self.load("three-groups")
        self.assert_outcomes(APART, "small medium large", ".CC CC. C..")
        self.assert_outcomes(TOGETHER, "small medium large", ".CC C.. C..")

    def test_three_layers(self) -> None:
        self.load("three-layers")
        self.assert_outcomes(LAYERS, "A B C", ".CC CC. C..")
        self.assertEqual([self.collide_words(layer) for layer in range(3)],
                         [(1, 6), (2, 3), (4, 1)])

    def test_unity_row(self) -> None:
        self.load("unity-row")
        self.assert_outcomes(LAYERS, "Default TransparentFX IgnoreRaycast Water UI",
                             "....C .CCCC .CCCC .CCCC CCCCC")
        self.assertEqual(self.collide_words(0), (1, 0b10000))
        without_last = ("collide Default with UI", "")
        self.load("unity-row", without_last)
        self.assertEqual(self.collide_words(0), (1, 0))
        self.load("unity-row", without_last, ("ignore Default with *", ""))
        self.assertEqual(self.collide_words(0), (1, 0b11111))


class Nape(ProbeTestCase):
    def test_recorded_verdicts(self) -> None:
        scenes = sorted((HERE / "nape").glob("*.layers"))
        self.assertEqual(len(scenes), 12)
        for rules in scenes:
            self.build_probe(rules)
            for kind, options in ("layers", LAYERS), ("shapes", TOGETHER), ("apart", APART):
                with self.subTest(scene=rules.stem, table=kind):
                    verdicts = rules.with_suffix(f".{kind}.csv").read_text(encoding="utf-8")
                    self.assert_table(rules, options, parse_table(verdicts))


if __name__ == "__main__":
    harness.main()
