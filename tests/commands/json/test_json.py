"""`layerc json`: the fields for situations, direction, events and lasting ids, read as the manual
says. tests/language/property compares all the fields with a model, on random files."""

import json
from typing import Any

from support import harness

NONE, COLLIDE, ALL = 0, 1, 7
RULES = """\
team red = 5, blue
group pets in red
option unused
option friendly_fire "Friendly fire"
option ghosts on
reserved layer 1
reserved group 1, 9
layer soldier, shot
layer radar sensor = 4
shape late = 7 : shot in pets
shape early : radar
ignore shot with soldier if same team and not friendly_fire
ignore soldier with soldier if ghosts
collide shot -> soldier if same owner
ignore soldier -> radar
event hit = shot with soldier
"""


def fields(records: list[Any], *names: str) -> list[Any]:
    return [tuple(record[name] for name in names) for record in records]


class Json(harness.TestCase):
    def read(self, rules: str) -> Any:
        return json.loads(self.layerc("json", self.write("game.layers", rules)).stdout)

    def test_records_hold_numbers_and_come_in_their_order(self) -> None:
        data = self.read(RULES)
        self.assertEqual(fields(data["layers"], "id", "name", "pinned"),
                         [(0, "soldier", False), (2, "shot", False), (4, "radar", True)])
        self.assertEqual(fields(data["groups"], "id", "name", "pinned", "team", "parents", "mrca"),
                         [(2, "blue", False, 2, [], [0, 0, 2, 0, 0, 0]),
                          (3, "pets", False, 5, [5], [0, 0, 0, 3, 0, 5]),
                          (5, "red", True, 5, [], [0, 0, 0, 5, 0, 5])])
        self.assertEqual(fields(data["shapes"], "id", "name", "pinned", "group"),
                         [(1, "early", False, 0), (7, "late", True, 3)])
        self.assertEqual(data["reserved"], {"layers": [1], "groups": [1, 9], "shapes": []})
        self.assertEqual(fields(data["options"], "id", "name", "label", "on"),
                         [(0, "unused", None, False), (1, "friendly_fire", "Friendly fire", False),
                          (2, "ghosts", None, True)])

    def test_the_older_fields_give_the_outcome_in_the_default_situation(self) -> None:
        soldier, _, radar = self.read(RULES)["layers"]
        self.assertEqual((soldier["sense"], radar["sense"]), ([2, 4], [0, 2, 4]))
        self.assertEqual(soldier["outcomes"], [0, 0, 1, 0, 3])
        self.assertEqual(soldier["responses"], [0, 0, 1, 0, 0])
        self.assertEqual(radar["responses"], [3, 0, 3, 0, 3])

    def test_a_behaviour_has_rows_only_for_the_options_that_matter(self) -> None:
        data = self.read(RULES)
        soldier, shot, _ = data["layers"]
        self.assertEqual(data["kinship_names"],
                         ["neutral", "same team", "other team", "same owner"])
        found = [data["behaviours"][index] for index in
                 (shot["behaviours"][0], soldier["behaviours"][2], soldier["behaviours"][0])]
        self.assertEqual(fields(found, "options", "relations"),
                         [([1], [[ALL, NONE, ALL, COLLIDE], [ALL, ALL, ALL, COLLIDE]]),
                          ([1], [[ALL, NONE, ALL, NONE], [ALL, ALL, ALL, NONE]]),
                          ([2], [[ALL, ALL, ALL, NONE], [NONE] * 4])])

    def test_events(self) -> None:
        data = self.read(RULES)
        self.assertEqual(fields(data["events"], "id", "name"), [(1, "hit")])
        self.assertEqual(fields(data["layers"], "events", "swapped"),
                         [([0, 0, 1, 0, 0], [2]), ([1, 0, 0, 0, 0], []), ([0] * 5, [])])

    def test_a_file_pays_only_for_what_it_uses(self) -> None:
        data = self.read("layer a")
        self.assertEqual(fields(data["layers"], "responses", "behaviours", "events"), [(None,) * 3])
        self.assertEqual(data["behaviours"] + data["options"] + data["events"], [])

    def test_names_that_clash_only_as_c_constants(self) -> None:
        data = self.read("layer a; body b { shape c : a }; shape b_c : a")
        self.assertEqual(fields(data["shapes"], "name"), [("b.c",), ("b_c",)])
        self.assertIn(",b.c,b_c\n",
                      self.layerc("table", "game.layers", "--shapes", "--format", "csv").stdout)
        self.layerc("build", "game.layers", "-o", ".", status=1)


if __name__ == "__main__":
    harness.main()
