"""Which rule files get teams in their engines' filters. test_engine.py runs those filters."""

import re

from runtime.engines.rule_files import noise, team_files
from support.harness import TestCase, main

ENGINES = ("box2d2", "box2d3", "chipmunk", "bullet", "ode", "jolt")
SHOTS = "layer wall, soldier, shot\nignore shot with soldier if same team\n"


class TeamFilters(TestCase):
    def headers(self, rules: str, engines: tuple[str, ...] = ENGINES) -> dict[str, str]:
        self.write("game.layers", rules)
        self.layerc("build", "game.layers", "-o", ".", *(f"--engine={name}" for name in engines))
        return {name: (self.folder / f"game_{name}.h").read_text() for name in engines}

    def engines_with(self, constant: str, headers: dict[str, str]) -> set[str]:
        return {name for name, text in headers.items()
                if re.search(rf"#define GAME_\w+_{constant} 1\n", text)}

    def test_layers_and_team_rules_need_no_adapter(self) -> None:
        for rules in [file.text for file in team_files(108)] + ["team t[200]\n" + SHOTS]:
            headers = self.headers(rules)
            for constant in ("MASKS_SUFFICE", "EXACT", "TEAM_FILTERS"):
                self.assertEqual(self.engines_with(constant, headers), set(ENGINES), rules)

    def test_each_team_has_its_own_bit_while_that_fits(self) -> None:
        headers = self.headers("team t[10]\n" + SHOTS)
        self.assertEqual(self.engines_with("PACKED", headers), {"box2d2", "jolt"})

    def test_owners_and_options_still_need_the_adapter(self) -> None:
        for more in ("collide shot with wall if same owner", "option o; ignore wall with * if o"):
            headers = self.headers(f"team red, blue\n{SHOTS}{more}\n")
            self.assertEqual(self.engines_with("MASKS_SUFFICE", headers), set())
            self.assertEqual(self.engines_with("TEAM_FILTERS", headers), set(ENGINES))

    def test_teams_that_do_not_fit_are_left_to_the_adapter(self) -> None:
        """Teams that hit only themselves can share no bit."""
        rules = "layer wall, car\nignore car with car if other team\n"
        for teams, fitting in ((40, {"box2d3", "jolt"}), (4096, set())):
            headers = self.headers(f"team t[{teams}]\n{rules}")
            self.assertEqual(self.engines_with("MASKS_SUFFICE", headers), fitting)
            self.assertEqual(self.engines_with("TEAM_FILTERS", headers), fitting)
            self.assertIn("rules ask about teams, which do not fit", headers["ode"])
            self.assertNotIn("ode", self.engines_with("PACKED", headers))

    def test_an_engine_gets_the_same_header_alone_as_with_others(self) -> None:
        rules = noise(1, 66)
        together = self.headers(rules, ("box2d2", "chipmunk", "bullet"))
        self.assertEqual(self.headers(rules, ("bullet",))["bullet"], together["bullet"])


if __name__ == "__main__":
    main()
