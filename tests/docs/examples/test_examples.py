"""The small examples and the recipes do what they say, inside the tree and on their own."""

import re

from support import harness
from support.harness import BUILD_DIR, ROOT, run

EXAMPLES = ROOT / "examples"
RECIPES = EXAMPLES / "recipes"
GAMES = EXAMPLES / "games"
PROGRAMS = BUILD_DIR / "tests" / "docs" / "examples" / "programs"
MINIMAL_OUTPUT = """\
player with world: collision
player with player: collision
player with enemy: collision
player with coin: sensor
"""


class Examples(harness.TestCase):
    def test_minimal(self) -> None:
        self.assertEqual(run(PROGRAMS / "minimal").stdout, MINIMAL_OUTPUT)

    def test_runtime(self) -> None:
        self.assertIn("ok: and lands on it", run(PROGRAMS / "runtime").stdout)

    def test_runtime_fails_under_other_rules(self) -> None:
        rules = (EXAMPLES / "runtime" / "game.layers").read_text()
        self.write("game.layers", re.sub("expect .*", "ignore player with platform", rules, 1))
        self.layerc("build", "game.layers", "-o", ".")
        program = self.compile_c(EXAMPLES / "runtime" / "main.c", "game.c")
        self.assertIn("WRONG: and lands on it", run(program, status=1).stdout)

    def test_recipe_programs(self) -> None:
        sources = sorted(RECIPES.glob("*.c"))
        self.assertTrue(sources)
        for source in sources:
            with self.subTest(source.name):
                run(PROGRAMS / f"recipe_{source.stem}")

    def test_no_rule_file_gets_a_warning(self) -> None:
        files = sorted(EXAMPLES.glob("*/*.layers"))
        self.assertLessEqual({RECIPES, GAMES}, {rules.parent for rules in files})
        for rules in files:
            with self.subTest(rules.relative_to(EXAMPLES)):
                self.assertEqual(self.layerc("check", "--strict", rules).stderr, "")

    def test_the_games_give_their_tables(self) -> None:
        for game, table, *options in (("arena", "arena.csv"), ("station", "station.csv"),
                                      ("arena", "arena.responses.csv", "--responses")):
            with self.subTest(table):
                printed = self.layerc("table", GAMES / f"{game}.layers", "--format=csv", *options)
                self.assertEqual(printed.stdout, (GAMES / table).read_text())

    def test_the_slips_that_the_allow_list_warns_of(self) -> None:
        rules = re.sub("expect .*", "", (RECIPES / "allow_list.layers").read_text())
        self.layerc("check", self.write(
            "solid.layers",
            rules.replace("allow", "collide") + "expect collide player with coin, water"))
        self.layerc("check", self.write(
            "sensed.layers",
            "layer enemy; layer coin sensor\n"
            "no collide coin with enemy\nexpect sense coin with enemy"))


class Standalone(harness.TestCase):
    """With no layerc installed, an example builds the one in the repository."""

    def test_minimal(self) -> None:
        run("cmake", "-S", EXAMPLES / "minimal", "-B", self.folder,
            "-DCMAKE_DISABLE_FIND_PACKAGE_layerc=ON")
        run("cmake", "--build", self.folder, "--parallel", "2")
        self.assertEqual(run(self.folder / "minimal").stdout, MINIMAL_OUTPUT)


if __name__ == "__main__":
    harness.main()
