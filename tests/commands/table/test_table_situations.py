"""`layerc table` with --if and --responses, and with pinned numbers."""

from support import harness

RULES = """\
team red, blue
option friendly_fire
layer man, shot
ignore shot with man if same team and not friendly_fire
ignore shot with shot
ignore man -> shot
collide man with man if same owner
shape ann : man in red
shape bob : man in blue
shape dart : shot in red
"""


class TableSituations(harness.TestCase):
    def table(self, rules: str, *options: str) -> str:
        return self.layerc("table", self.write("game.layers", rules), *options).stdout

    def cells(self, *options: str) -> str:
        """The first letter of each cell, with a space after each row."""
        rows = self.table(RULES, "--format", "csv", *options).splitlines()[1:]
        return " ".join("".join(cell[0] for cell in row.split(",")[1:]) for row in rows)

    def test_layers(self) -> None:
        self.assertEqual(self.cells(), "cc cn")
        self.assertEqual(self.cells("--responses"), "cn cn")
        self.assertEqual(self.cells("--if", "same team"), "cn nn")
        self.assertEqual(self.cells("--if", "same team and friendly_fire"), "cc cn")
        self.assertEqual(self.cells("--if", "friendly_fire and same team", "--responses"), "cn cn")
        self.assertEqual(self.cells("--if", "same owner"), "cn nn")

    def test_shapes_have_their_declared_kinship_unless_one_is_named(self) -> None:
        shapes = "--shapes", "--apart"
        self.assertEqual(self.cells(*shapes), "ccn ccc ncn")
        self.assertEqual(self.cells(*shapes, "--responses"), "ccn ccn ncn")
        self.assertEqual(self.cells(*shapes, "--if", "friendly_fire"), "ccc ccc ccn")
        self.assertEqual(self.cells(*shapes, "--if", "same team"), "ccn ccn nnn")
        self.assertEqual(self.cells("--shapes", "--if", "other team"), "ncc cnc ccn")

    def test_markdown_and_text(self) -> None:
        options = "--responses", "--if", "other team"
        self.assertIn("| man | collision | none |\n| shot | collision | none |\n",
                      self.table(RULES, *options, "--format", "markdown"))
        text = self.table(RULES, *options)
        self.assertIn("0 man   #    .\n1 shot  #    .\n", text)
        self.assertIn("if other team.\nEach cell is the response of its row", text)

    def test_the_text_says_when_there_is_more_to_see(self) -> None:
        self.assertRegex(self.table(RULES), "--if shows.*\n.*--responses shows")
        self.assertNotIn("--", self.table("layer a"))

    def test_pinned_things_are_in_number_order(self) -> None:
        rules = "layer a; group x = 12 { group y }; shape s = 9 : a; shape t : a"
        self.assertEqual(self.table(rules, "--groups", "--format", "csv"), ",y,x\ny,y,x\nx,x,x\n")
        self.assertIn("\n1 t  .  #\n9 s  #  .\n", self.table(rules, "--shapes"))
        long = "x" * 40
        self.assertRegex(self.table(rules.replace(" x ", f" {long} "), "--groups"),
                         rf"^ +1 +12\n 1 y +1 +12\n12 {long} +12 +12\n")

    def test_slips(self) -> None:
        self.write("game.layers", RULES)
        for condition, advice in (("frendly_fire", "friendly_fire"), ("same", "error:"),
                                  ("same team and other team", "error:")):
            result = self.layerc("table", "game.layers", "--if", condition, status=1)
            self.assertEqual(result.stdout, "")
            self.assertIn(advice, result.stderr)
        self.layerc("table", "game.layers", "--groups", "--responses", status=2)
        self.layerc("table", "game.layers", "--groups", "--if", "same team", status=2)


if __name__ == "__main__":
    harness.main()
