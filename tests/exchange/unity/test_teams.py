"""Teams become Unity layers, and rules that Unity cannot hold are named."""

import itertools
import random
import re
from typing import Dict, List

from settings import BUILT_IN, PHYSICS, TAGS, ProjectTest, read_rows
from support import harness

RULES = """team red, blue
layer wall = 8, soldier = 9, shot = 10
ignore shot with soldier if same team
"""


class Teams(ProjectTest):
    def slots(self) -> Dict[str, int]:
        entries = re.findall(r"(?m)^  - (.*)", self.get(TAGS).partition("layers:")[2])[:32]
        return {name: slot for slot, name in enumerate(entries) if name and slot not in BUILT_IN}

    def lost_rules(self, rules: str) -> List[str]:
        return re.findall(r"cannot hold all of '(.*)'", self.export(rules).stderr)

    def test_a_layer_for_each_team(self) -> None:
        self.project(BUILT_IN)
        self.assertEqual(self.export(RULES, "--strict").stderr, "")
        slots = self.slots()
        self.assertEqual(slots, {"wall": 8, "soldier": 9, "shot": 10, "red_soldier": 11,
                                 "blue_soldier": 12, "red_shot": 13, "blue_shot": 14})
        rows = read_rows(self.asset(PHYSICS[False]))
        self.assertEqual([(a, b) for a, b in itertools.combinations_with_replacement(slots, 2)
                          if not rows[slots[a]] >> slots[b] & 1],
                         [("red_soldier", "red_shot"), ("blue_soldier", "blue_shot")])

    def test_they_stay_where_they_are(self) -> None:
        self.project(BUILT_IN)
        self.export(RULES)
        before = self.slots()
        self.export(RULES.replace("team red", "team green, red") + "reserved layer 15", "--strict")
        self.assertEqual(self.slots(), {**before, "green_soldier": 16, "green_shot": 17})
        self.assertIn("'red_soldier' is layer 15 here, but layer 11",
                      self.export(RULES + "layer door = 11").stderr)

    def test_random_rules_give_the_boxes(self) -> None:
        for seed in range(15):
            chance = random.Random(seed)
            rules = "team red, blue, gold; layer a = 8, b = 9, c = 10; layer d = 11 sensor\n"
            for _ in range(6):
                rules += " ".join([chance.choice(["ignore", "ignore", "allow"]),
                                   chance.choice("abcd*"), chance.choice(["with", "with", "->"]),
                                   chance.choice("abcd"),
                                   chance.choice(["", "if same team", "if other team"]), "\n"])
            self.project(BUILT_IN)
            self.export(rules)
            self.write("game.layers", rules + self.expectations())
            self.layerc("check", "game.layers")

    def expectations(self) -> str:
        """What the boxes say of the layers a to d, of which d is a sensor."""
        slots, rows = self.slots(), read_rows(self.asset(PHYSICS[False]))
        lines = ""
        for first, second, condition in (("", "red_", ""), ("red_", "red_", "if same team"),
                                         ("gold_", "blue_", "if other team")):
            for a, b in itertools.product("abcd", repeat=2):
                row, column = slots.get(first + a, slots[a]), slots.get(second + b, slots[b])
                meets = "sense" if "d" in (a, b) else "collide"
                verb = meets if rows[row] >> column & 1 else "ignore"
                lines += f"expect {verb} {a} with {b} {condition}\n"
        return lines

    def test_rules_that_find_no_room_are_named(self) -> None:
        self.project(BUILT_IN)
        rules = RULES.replace("red, blue", "t[10]") + "ignore wall with shot if other team"
        self.assertEqual(self.lost_rules(rules), ["ignore shot with soldier if same team"])
        self.assertEqual(len(self.slots()), 23)
        self.export(rules, "--check")

    def test_owners_options_and_direction_are_named(self) -> None:
        self.project(BUILT_IN)
        lost = ["collide soldier with wall if same owner", "ignore wall with wall if ghosts",
                "ignore shot with shot if same team and not ghosts", "ignore wall -> shot"]
        rules = RULES + "option ghosts on; ignore soldier -> soldier\n" + "\n".join(lost)
        self.assertEqual(self.lost_rules(rules), lost)
        rows = read_rows(self.asset(PHYSICS[False]))
        self.assertEqual([rows[8] >> slot & 1 for slot in (8, 9, 10)], [0, 1, 1])

    def test_a_name_that_is_taken(self) -> None:
        self.project(BUILT_IN)
        before = self.snapshot()
        self.assertIn("the name 'red_shot' is taken",
                      self.export(RULES + "layer red_shot = 20", status=1).stderr)
        self.assertEqual(self.snapshot(), before)


if __name__ == "__main__":
    harness.main()
