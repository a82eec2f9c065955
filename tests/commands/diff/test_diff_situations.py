"""`layerc diff` on teams, options, conditions, direction, events and pins: what it says of each
kind of edit, and that after random edits its lines hold just what a plain model says changed."""

import random
import re
from collections import Counter
from itertools import product
from typing import Any

from support import harness

GAME = "team red, blue\noption ff\nlayer man, shot, wall\n"
LAYERS = "abcd"
KINSHIPS = {"": ["neutral", "same team", "other team"], "not same team": ["neutral", "other team"],
            "not other team": ["neutral", "same team"], "neutral": ["neutral"],
            "same team": ["same team"], "other team": ["other team"], "same owner": ["same owner"]}
OPTIONS = "x", "y", "z"
SITUATIONS = [(kinship, frozenset(name for name, is_on in zip(OPTIONS, setting) if is_on))
              for kinship in KINSHIPS[""] + ["same owner"] for setting in product((0, 1), repeat=3)]
OUTCOMES = ["none", "collision", "fluid", "sensor"]
RELATIONS = ["collide", "flow", "sense"]
SECTIONS = ("Layer pairs", "Layer pairs, in one direction",
            "Layer pairs with the same outcome, but other relations", "Event pairs")


def situations_where(terms: list[str]) -> list[Any]:
    kinships = KINSHIPS[next((term for term in terms if term in KINSHIPS), "")]
    return [(kinship, on) for kinship, on in SITUATIONS if kinship in kinships and
            all((term.split()[-1] in on) != term.startswith("not ")
                for term in terms if term not in KINSHIPS)]


class Version:
    """Random rules and what they mean. Each choice is made again at the rate of edits."""

    def __init__(self, seed: int, edit_rate: float) -> None:
        choices, edits = random.Random(seed), random.Random(f"edits {seed}")

        def pick(*options: Any) -> Any:
            place = choices.random()
            return options[int((edits.random() if edits.random() < edit_rate else place)
                               * len(options))]

        def side() -> str:
            return pick(*LAYERS, "a, b", "c, d", "a, b, c, d")

        self.flags = {name: pick("", "", "sensor", "fluid") for name in pick("abcd", "badc")}
        lines = ["team red, blue"] + [f"layer {name} {flag}" for name, flag in self.flags.items()]
        lines += [f"option {name} {pick('', 'on')}" for name in pick("xyz", "zxy")]
        self.holds = {(a, b, situation): set(RELATIONS if situation[0] != "same owner" else [])
                      for a, b, situation in product(LAYERS, LAYERS, SITUATIONS)}
        for _ in range(7):
            terms = [pick("", "", "same team", "other team", "same owner")]
            terms += [pick("", "", "", name, f"not {name}") for name in OPTIONS]
            lines.append(self.rule(pick("ignore", "ignore", "allow", "collide", "no sense"), side(),
                                   pick("with", "with", "->"), side(), list(filter(None, terms))))
        self.events: dict[Any, tuple[str, bool]] = {}
        for name in pick("pq", "qp"):
            lines.append(self.event(name, side(), side()))
        self.text = "\n".join(lines)

    def rule(self, verb: str, left: str, joiner: str, right: str, terms: list[str]) -> str:
        touched = RELATIONS if verb in ("ignore", "allow") else verb.split()[-1:]
        for a, b, situation in product(left.split(", "), right.split(", "),
                                       situations_where(terms)):
            for key in [(a, b, situation)] + [(b, a, situation)] * (joiner == "with"):
                (set.update if verb in ("allow", "collide") else set.difference_update)(
                    self.holds[key], touched)
        return f"{verb} {left} {joiner} {right} {'if ' * bool(terms)}{' and '.join(terms)}"

    def event(self, name: str, left: str, right: str) -> str:
        pairs = list(product(left.split(", "), right.split(", ")))
        self.events.update({(b, a): (name, True) for a, b in pairs})
        self.events.update({(a, b): (name, False) for a, b in pairs})
        return f"event {name} = {left} with {right}"

    def response(self, a: str, b: str, situation: Any) -> int:
        holds, flags = self.holds[a, b, situation], (self.flags[a], self.flags[b])
        return (3 if "sense" in holds and "sensor" in flags else
                2 if "flow" in holds and "fluid" in flags else int("collide" in holds))


def expected_changes(old: Version, new: Version) -> list[dict[Any, str]]:
    """For each of SECTIONS."""
    sections: list[dict[Any, str]] = [{} for _ in SECTIONS]
    outcomes, responses, relations, events = sections
    for key in product(LAYERS, LAYERS, SITUATIONS):
        a, b, situation = key
        was, now = ([rules.response(*key), rules.response(b, a, situation)] for rules in (old, new))
        if max(was) != max(now):
            outcomes[key] = f"{OUTCOMES[max(was)]} -> {OUTCOMES[max(now)]}"
        if was[0] != now[0] and (was[0] != was[1] or now[0] != now[1]):
            responses[key] = f"{OUTCOMES[was[0]]} -> {OUTCOMES[now[0]]}"
        if was[0] == now[0] and old.holds[key] != new.holds[key]:
            relations[key] = ", ".join(f"{name} {'on' if name in new.holds[key] else 'off'}"
                                       for name in RELATIONS
                                       if name in old.holds[key] ^ new.holds[key])
    for a, b in product(LAYERS, LAYERS):
        was, now = ([rules.events.get(pair, ("(none)", None)) for pair in ((a, b), (b, a))]
                    for rules in (old, new))
        if was != now and not (was if now[0][1] is None else now)[0][1]:
            events[a, b] = (f"{was[0][0]} -> {now[0][0]}" if was[0][0] != now[0][0]
                            else f"{now[0][0]}, in another order")
    return sections


class DiffSituations(harness.TestCase):
    def diff(self, old: str, new: str, *options: str) -> str:
        """Also requires that the exit status agrees with the fingerprints."""
        files = self.write("old.layers", old), self.write("new.layers", new)
        prints = {re.findall(r'"fingerprint": *"(\w+)"', self.layerc("json", file).stdout)[0]
                  for file in files}
        return self.layerc("diff", *files, *options, status=len(prints) - 1).stdout

    def test_one_rule_is_one_line_among_1024_situations(self) -> None:
        old = GAME + "".join(f"option o{n}\nignore wall with wall if o{n}\n" for n in range(7))
        for condition in ("same team and not ff", "other team", "ff and not o3 and o6"):
            self.assertEqual(self.diff(old, old + f"ignore man with shot if {condition}"),
                             f"Layer pairs\n  collision -> none: man with shot if {condition}\n")
        self.assertEqual(self.diff(old, old + "collide man with wall if same owner"),
                         "Layer pairs\n  none -> collision: man with wall if same owner\n")

    def test_what_no_rule_could_say_of_kinship(self) -> None:
        self.assertEqual(
            self.diff(GAME + "ignore man with shot if same team", GAME + "ignore man with shot"),
            "Layer pairs\n  collision -> none: man with shot if not same team\n")

    def test_one_direction(self) -> None:
        self.assertEqual(self.diff(GAME, GAME + "ignore wall -> man, shot if ff"),
                         "Layer pairs, in one direction\n"
                         "  collision -> none: wall -> man, shot if ff\n")

    def test_a_new_layer(self) -> None:
        self.assertEqual(
            self.diff(GAME, GAME + "layer eye; ignore eye with *; collide eye -> man if ff\n"
                      "event seen = eye with man"),
            "Layers\n  added: eye = 3\n\nEvents\n  added: seen = 1\n\n"
            "Layer pairs\n  new -> collision: man with eye if ff\n\n"
            "Layer pairs, in one direction\n  new -> none: man -> eye if ff\n\n"
            "Event pairs\n  new -> seen: eye with man\n")

    def test_options(self) -> None:
        rule = "ignore man with shot if ff\n"
        self.assertEqual(self.diff(GAME + rule, GAME.replace("ff", "ff on") + rule),
                         "Options\n  ff: default off -> on\n")
        self.assertEqual(self.diff(GAME + rule, "option first\n" + GAME + rule),
                         "Options\n  added: first = 0\n  renumbered: ff 0 -> 1\n")
        self.assertEqual(self.diff(GAME.replace("ff", "ff on") + rule,
                                   GAME.replace("option ff", "")),
                         "Options\n  removed: ff = 0\n\n"
                         "Layer pairs\n  none -> collision: man with shot\n")

    def test_a_group_that_becomes_a_team(self) -> None:
        rules = "layer a; {} g; team h; shape s : a in g; ignore a with a if same team"
        self.assertEqual(self.diff(rules.format("group"), rules.format("team")),
                         "Groups\n  g: team off -> on\n\n"
                         "Shape pairs, in two instances\n  collision -> none: s with s\n")

    def test_events(self) -> None:
        old = GAME + "event hit = shot with man\n"
        self.assertEqual(self.diff(old, GAME + "event hit = man with shot"),
                         "Event pairs\n  hit, in another order: man with shot\n")
        self.assertEqual(self.diff(old, GAME + "event hit = shot with wall"),
                         "Event pairs\n  hit -> (none): shot with man\n"
                         "  (none) -> hit: shot with wall\n")

    def test_pins(self) -> None:
        old = "layer a; group g; group h; shape s : a in g; shape t : a"
        self.assertEqual(self.diff(old, "layer a; group h; group g = 1; reserved shape 9\n"
                                   "shape t : a; shape s = 1 : a in g"), "")
        self.assertEqual(self.diff(old, "reserved group 2\n" + old.replace("t :", "t = 8 :")),
                         "Groups\n  renumbered: h 2 -> 3\n\nShapes\n  renumbered: t 2 -> 8\n")

    def listed(self, text: str, title: str) -> dict[Any, str]:
        found: dict[Any, str] = {}
        section = re.search(rf"^{title}\n((?:  .*\n)+)", text, re.MULTILINE)
        for change, left, joiner, right, terms in re.findall(
                r"  (.*): (.*) (with|->) (.*?)(?: if (.*))?\n", section[1] if section else ""):
            keys: list[Any] = list(product(left.split(", "), right.split(", ")))
            if title != "Event pairs":
                keys += [(b, a) for a, b in keys if joiner == "with"]
                keys = [(*pair, situation) for pair in keys
                        for situation in situations_where(terms.split(" and ") if terms else [])]
            for key in keys:
                self.assertEqual(found.setdefault(key, change), change)
        return found

    def test_random_edits(self) -> None:
        seen: Counter[str] = Counter()
        for seed in range(150):
            with self.subTest(seed=seed):
                old, new = Version(seed, 0), Version(seed, (0.01, 0.04, 0.3)[seed % 3])
                text = self.diff(old.text, new.text, "--all")
                seen["nothing"] += not text
                for title, expected in zip(SECTIONS, expected_changes(old, new)):
                    self.assertEqual(self.listed(text, title), expected, title)
                    seen[title] += bool(expected)
        self.assertGreaterEqual(min(seen.values()), 10, seen)


if __name__ == "__main__":
    harness.main()
