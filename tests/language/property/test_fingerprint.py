"""The fingerprint is over names, numbers and results, and stays the same across releases."""

import json
from random import Random

from language.property.random_scene import small_size, valid_scene
from language.property.spelling import Spelling
from support import harness

RULES = """\
layer world, player, enemy
layer coin sensor
layer water = 9 fluid
set actors = player, enemy
query sight = * except coin
ignore enemy with enemy
no flow water with coin
group team ignore { group drones }
group wild
compound crane in team {
    group arm ignore
    body base { shape plate : world }
    body boom in arm { shape beam : world }
    body hook { shape tip : world; shape grab : world sensor }
    ignore base with boom
}
"""

SAME = [
    ("layer coin", "# A comment.\n## Documentation.\nlayer coin"),
    ("\n", "\r\n\r\n\t"),
    ("layer coin", 'layer coin "Gold"'),
    ("body base", 'body base "Base"'),
    ("layer world,", "layer world = 0; LAYER"),
    ("= 9", "= 0b1001"),
    ("enemy with enemy", "ACTORS except player with Enemy"),
    ("ignore enemy with enemy", "matrix { enemy; enemy N }"),
    ("ignore enemy with enemy", "ignore * with *; allow * with * except enemy"),
    ("{ group drones }", "; group drones in team"),
    ("base with boom", "boom with base, boom"),
    ("group wild", "group wild; expect ignore enemy with enemy"),
]

DIFFERENT = [
    ("world", "ground"), ("world", "World"), ("actors", "cast"), ("drones", "bots"),
    ("plate", "slab"), ("hook", "claw"), ("crane", "hoist"),
    ("= 9", "= 8"),
    ("world, player", "player, world"),
    ("shape tip : world; shape grab : world sensor",
     "shape grab : world sensor; shape tip : world"),
    ("coin sensor", "coin"), ("9 fluid", "9 sensor"),
    ("except coin", "except water"),
    ("ignore enemy with enemy", "no collide enemy with enemy"),
    ("ignore enemy with enemy", "ignore enemy with player"),
    ("no flow", "no sense"),
    ("team ignore", "team"), ("arm ignore", "arm"),
    ("group wild", "group wild in team"),
    ("crane in team", "crane in wild"),
    ("tip : world", "tip : player"), ("world sensor", "world fluid"),
    ("base with boom", "base with hook"), ("ignore base with boom", ""),
]


class Fingerprint(harness.TestCase):
    def fingerprint(self, text: str, name: str = "game.layers") -> str:
        return str(json.loads(self.layerc("json", self.write(name, text)).stdout)["fingerprint"])

    def edited(self, old: str, new: str) -> str:
        self.assertIn(old, RULES)
        return self.fingerprint(RULES.replace(old, new))

    def test_it_is_the_value_of_the_first_release(self) -> None:
        """Games keep it in saves and send it between versions. Never update this number."""
        self.assertEqual(self.fingerprint(RULES), "0x9bcc7be0e26f0e91")

    def test_other_wordings_leave_it_alone(self) -> None:
        original = self.fingerprint(RULES)
        for old, new in SAME:
            self.assertEqual(self.edited(old, new), original, new)
        self.assertEqual(self.fingerprint('include "game.layers"', "other.layers"), original)

    def test_each_name_number_and_result_changes_it(self) -> None:
        seen = {self.fingerprint(RULES)}
        for old, new in DIFFERENT:
            fingerprint = self.edited(old, new)
            self.assertNotIn(fingerprint, seen, f"{old} to {new}")
            seen.add(fingerprint)

    def test_random_spellings_leave_it_alone(self) -> None:
        for seed in range(20):
            random = Random(seed)
            scene = valid_scene(random, small_size(random))
            first, second = (Spelling(scene, random).text for _ in range(2))
            self.assertEqual(self.fingerprint(first), self.fingerprint(second), f"seed {seed}")


if __name__ == "__main__":
    harness.main()
