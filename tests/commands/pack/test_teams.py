"""`layerc pack` on rules with conditions and directions, against a model of the language."""

import itertools
import json
import random
from typing import Any, NamedTuple, Optional

import matrices
from support import harness

LAYERS = [f"l{i}" for i in range(5)]
TEAMS = ["red", "blue", "green"]

SHOTS = """
layer wall, soldier, shot
ignore shot with shot
ignore shot with soldier if same team
query sight = wall, soldier
"""


class Rule(NamedTuple):
    holds: bool
    a: str
    arrow: str
    b: str
    kinship: str
    option: str

    def text(self) -> str:
        condition = " and ".join(filter(None, (self.kinship, self.option)))
        return (f"{'allow' if self.holds else 'ignore'} {self.a} {self.arrow} {self.b}"
                f"{' if ' * bool(condition)}{condition}\n")

    def touches(self, a: str, b: str, kinship: str, is_on: bool) -> bool:
        pairs = [(self.a, self.b)] + [(self.b, self.a)] * (self.arrow == "with")
        return ((a, b) in pairs and self.option in ("", "fire" if is_on else "not fire")
                and (self.kinship == kinship if self.kinship else kinship != "same owner"))


def random_rules(dice: random.Random) -> list[Rule]:
    kinships = ["", "", "", "same team", "same team", "other team", "other team", "same owner"]
    return [Rule(dice.random() < 0.3, dice.choice(LAYERS), dice.choice(["with", "with", "->"]),
                 dice.choice(LAYERS), dice.choice(kinships),
                 dice.choice(["", "", "", "", "fire", "not fire"])) for _ in range(12)]


def may_respond(rules: list[Rule], a: str, b: str, kinships: list[str]) -> bool:
    """Whether a responds to b in one of these kinships, or with one owner, under some options."""
    for kinship, is_on in itertools.product([*kinships, "same owner"], (False, True)):
        verdicts = [rule.holds for rule in rules if rule.touches(a, b, kinship, is_on)]
        if verdicts[-1] if verdicts else kinship != "same owner":
            return True
    return False


def kinship_of(first: Optional[str], second: Optional[str]) -> str:
    return "neutral" if not (first and second) else "same team" if first == second else "other team"


def words_for(packing: dict[str, Any], layer: str, team: Optional[str]) -> tuple[int, int]:
    return next(matrices.words_of(entry) for entry in packing.get("teams", []) + packing["layers"]
                if entry["name"] == layer and entry.get("team", team) == team)


class TeamsTest(harness.TestCase):
    def pack(self, rules: str, *options: str) -> dict[str, Any]:
        self.write("game.layers", rules)
        packing: dict[str, Any] = json.loads(
            self.layerc("pack", "game.layers", "--json", *options).stdout)
        return packing

    def check_pairs(self, packing: dict[str, Any], rules: list[Rule], with_teams: bool) -> None:
        objects = list(itertools.product(LAYERS, [None, *TEAMS]))
        for (a, a_team), (b, b_team) in itertools.product(objects, objects):
            kinships = ([kinship_of(a_team, b_team)] if with_teams
                        else ["neutral", "same team", "other team"])
            a_category, a_mask = words_for(packing, a, a_team)
            b_category, b_mask = words_for(packing, b, b_team)
            links = [bool(a_mask & b_category), bool(b_mask & a_category)]
            passes = {"and": all(links), "or": any(links), "one-way": links[0]}[packing["rule"]]
            self.assertEqual(passes, may_respond(rules, a, b, kinships) or (
                packing["rule"] != "one-way" and may_respond(rules, b, a, kinships)),
                (a, a_team, b, b_team))

    def test_random_rules_agree_with_the_model(self) -> None:
        dice = random.Random(1)
        head = f"team {', '.join(TEAMS)}\noption fire\nlayer {', '.join(LAYERS)}\n"
        split = 0
        for rule, with_teams, _ in itertools.product(("and", "or", "one-way"), (True, False),
                                                     range(8)):
            rules = random_rules(dice)
            text = head + "".join(rule.text() for rule in rules)
            packing = self.pack(text, "--rule", rule, "--bits", "12",
                                *([] if with_teams else ["--no-teams"]))
            with self.subTest(text=text, rule=rule):
                self.check_pairs(packing, rules, with_teams)
            split += "teams" in packing
        self.assertGreater(split, 12)

    def test_only_layers_that_tell_teams_apart_are_split(self) -> None:
        packing = self.pack("team red, blue\n" + SHOTS)
        self.assertEqual([(entry["name"], entry["team"]) for entry in packing["teams"]],
                         list(itertools.product(("soldier", "shot"), ("red", "blue"))))
        self.assertNotIn("adapter_decides", packing)
        self.assertRegex(self.layerc("pack", "game.layers").stdout, r"\nshot/blue +0x\w+ +0x\w+\n")

    def test_queries_hit_every_team(self) -> None:
        for options in (["--rule", "and"], ["--rule", "or"], ["--one-sided-rays"]):
            packing = self.pack("team t[5]\n" + SHOTS, *options)
            ray_category, ray_mask = matrices.words_of(packing["queries"][0])
            for entry in packing["layers"] + packing["teams"]:
                category, mask = matrices.words_of(entry)
                links = [ray_mask & category] + [mask & ray_category] * (len(options) > 1)
                self.assertEqual((all if packing["rule"] == "and" else any)(links),
                                 entry["name"] != "shot")

    def test_a_thousand_teams_fit_sixteen_bits(self) -> None:
        self.assertEqual(len(self.pack("team t[1000]\n" + SHOTS, "--bits", "16")["teams"]), 2000)

    def test_teams_that_do_not_fit_are_left_to_an_adapter(self) -> None:
        fixed = "team a, b\nlayer p bits 1\nignore p with p if same team\n"
        for rules, options in (("team t[20]\n" + SHOTS, ["--bits", "3"]),
                               ("team t[3000]\n" + SHOTS, []), (fixed, [])):
            packing = self.pack(rules, *options)
            self.assertEqual((packing.get("teams"), packing["adapter_decides"]), (None, ["teams"]))

    def test_it_says_what_an_adapter_must_decide(self) -> None:
        rules = ("option fire\nlayer a, b, c\nignore a with a if fire\nignore b -> c\n"
                 "collide a with b if same owner\n")
        self.assertEqual(self.pack(rules)["adapter_decides"], ["owners", "options", "direction"])
        self.assertTrue(self.layerc("pack", "game.layers", "--rule", "one-way").stdout.endswith(
            "An adapter must still decide by: owners, options\n"))


if __name__ == "__main__":
    harness.main()
