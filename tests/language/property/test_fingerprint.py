"""The fingerprint is over names, numbers and results, and stays the same across releases."""

import json
from random import Random
from typing import Any

from language.property.model import Model
from language.property.random_scene import Size, small_size, valid_scene
from language.property.rich_scene import EVERYTHING, RichMaker, small_rich_maker
from language.property.scene import Event, Rule, Scene, Selection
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

RICH_RULES = """\
team red, blue
team bots[2]
group crowd
option fire
option fog on
set zones
layer wall, soldier, shot
layer heal sensor in zones
ignore shot with soldier if same team and not fire
ignore shot with wall if fog
collide soldier with wall if same owner
ignore soldier -> zones
event hit = shot with soldier, wall
event visit = heal with soldier
shape tip = 4 : shot
"""

RICH_SAME = [
    ("red, blue", "red = 1; team blue"), ("bots[2]", "bots_0, bots_1"),
    ("option fire", 'option fire "Friendly fire"'), ("event hit", 'event hit "Hit"'),
    ("same team and not fire", "NOT fire and same team"),
    ("shot with wall if fog", "shot -> wall if fog; ignore wall -> shot if fog"),
    ("with wall if fog", "with wall; allow shot with wall if not fog"),
    ("-> zones", "-> zones if fire; ignore soldier -> zones if not fire"),
    ("-> zones", "-> * within zones"),
    ("set zones", "set zones = heal"),
    ("shape tip = 4", "reserved shape 1, 2, 3; shape tip"),
    ("shape tip", "reserved layer 9; reserved group 9; shape tip"),
    ("soldier, wall", "wall, soldier"), ("soldier, wall", "soldier, wall, heal except zones"),
    ("event hit", "allow wall with wall if other team and fire; event hit"),
]

RICH_DIFFERENT = [
    ("group crowd", "team crowd"), ("group crowd", "group crowd in red"),
    ("group crowd", "group crowd = 9"), ("bots[2]", "bots[3]"), ("tip = 4", "tip = 5"),
    ("fire", "harm"), ("option fire", "option fire on"), ("fog on", "fog"),
    ("option fire\noption fog on", "option fog on\noption fire"),
    ("same team", "other team"), ("same team and ", ""), (" and not fire", ""),
    ("not fire", "fire"), ("not fire", "not fire and not fog"),
    ("shot with soldier if", "shot -> soldier if"), ("shot with soldier if", "soldier -> shot if"),
    ("collide soldier", "allow soldier"), ("same owner", "same owner and fire"),
    ("soldier -> zones", "zones -> soldier"), ("soldier -> zones", "soldier with zones"),
    ("hit", "strike"), ("heal with soldier", "soldier with heal"), ("soldier, wall", "soldier"),
]


def meaning(scene: Scene) -> Any:
    """All that a rule or an event can change."""
    model = Model(scene)
    return model.event_table(), [
        [[model.holds(relation, a, b, situation) for a in model.layers for b in model.layers]
         for relation in model.cells] for situation in model.situations()]


def edit_slightly(maker: RichMaker) -> None:
    """Adds a rule about one pair, or changes an event by one layer."""
    a, b = (Selection([maker.random.choice(maker.layers)]) for _ in range(2))
    events: list[Event] = Model(maker.scene).events
    if maker.chance(0.3):
        maker.random.choice(events).right.excepted += a.listed
    else:
        maker.scene.append(Rule(maker.rule().verb, a, b, maker.chance(0.7), maker.condition()))


class Fingerprint(harness.TestCase):
    def fingerprint(self, text: str, name: str = "game.layers") -> str:
        return str(json.loads(self.layerc("json", self.write(name, text)).stdout)["fingerprint"])

    def edited(self, rules: str, old: str, new: str) -> str:
        self.assertIn(old, rules)
        return self.fingerprint(rules.replace(old, new))

    def of_any_spelling(self, scene: Scene, random: Random) -> str:
        spelling = Spelling(scene, random)
        for path, text in spelling.files.items():
            self.write(path, text)
        return self.fingerprint(spelling.text)

    def test_it_is_the_value_of_the_first_release(self) -> None:
        """Games keep it in saves and send it between versions. Never update this number."""
        self.assertEqual(self.fingerprint(RULES), "0x9bcc7be0e26f0e91")

    def test_other_wordings_leave_it_alone(self) -> None:
        for rules, edits in (RULES, SAME), (RICH_RULES, RICH_SAME):
            original = self.fingerprint(rules)
            self.assertEqual(self.fingerprint('include "game.layers"', "other.layers"), original)
            for old, new in edits:
                with self.subTest(new):
                    self.assertEqual(self.edited(rules, old, new), original)

    def test_each_name_number_and_result_changes_it(self) -> None:
        for rules, edits in (RULES, DIFFERENT), (RICH_RULES, RICH_DIFFERENT):
            seen = {self.fingerprint(rules)}
            for old, new in edits:
                with self.subTest(f"{old} to {new}"):
                    fingerprint = self.edited(rules, old, new)
                    self.assertNotIn(fingerprint, seen)
                    seen.add(fingerprint)

    def test_random_spellings_leave_it_alone(self) -> None:
        for seed in range(40):
            random = Random(seed)
            scene = (small_rich_maker(random).scene if seed % 2
                     else valid_scene(random, small_size(random)))
            first, second = (self.of_any_spelling(scene, random) for _ in range(2))
            self.assertEqual(first, second, f"seed {seed}")

    def test_it_changes_exactly_when_a_situation_a_direction_or_an_event_does(self) -> None:
        seen = set()
        for seed in range(15):
            random = Random(seed)
            maker = RichMaker(random, Size(rules=seed, prefabs=1), EVERYTHING)
            scene = maker.make_valid()
            before = meaning(scene), self.of_any_spelling(scene, random)
            for step in range(10):
                edit_slightly(maker)
                after = meaning(scene), self.of_any_spelling(scene, random)
                seen.add(before[0] == after[0])
                with self.subTest(seed=seed, step=step):
                    self.assertEqual(before[1] == after[1], before[0] == after[0])
                before = after
        self.assertEqual(seen, {False, True})


if __name__ == "__main__":
    harness.main()
