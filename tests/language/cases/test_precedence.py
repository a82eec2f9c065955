"""Which statement wins, in overlaps that random files seldom have."""

import json
from typing import Any

from support import harness


class Precedence(harness.TestCase):
    def compiled(self, text: str) -> Any:
        return json.loads(self.layerc("json", self.write("game.layers", text)).stdout)

    def test_a_pair_belongs_to_its_last_event(self) -> None:
        result = self.compiled("layer a, b; event any = * with *; event hit = a with b")
        self.assertEqual([layer["events"] for layer in result["layers"]], [[1, 2], [2, 1]])

    def test_counted_teams_pass_over_a_gap_that_is_too_small(self) -> None:
        result = self.compiled("layer a; group pinned = 2; team t[2]")
        self.assertEqual({group["name"]: group["id"] for group in result["groups"]},
                         {"pinned": 2, "t_0": 3, "t_1": 4})

    def test_a_later_plain_rule_leaves_one_owner_alone(self) -> None:
        self.compiled("layer a, b; collide a with b if same owner; ignore a with b\n"
                      "expect collide a with b if same owner; expect ignore a with b")


if __name__ == "__main__":
    harness.main()
