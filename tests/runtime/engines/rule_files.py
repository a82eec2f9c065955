"""Random rule files, and some that are chosen to reach each way of laying out words."""

import random
from typing import NamedTuple


class RuleFile(NamedTuple):
    name: str
    text: str


def layer_names(count: int) -> list[str]:
    return [f"l{i}" for i in range(count)]


def declare(rng: random.Random, layers: list[str], flags: bool) -> list[str]:
    choices = ["", "", "", "", " sensor", " fluid", " sensor fluid"] if flags else [""]
    return [f"layer {name}{rng.choice(choices)}" for name in layers]


def some(rng: random.Random, names: list[str], most: int) -> str:
    return ", ".join(rng.sample(names, rng.randint(1, min(most, len(names)))))


def rules(rng: random.Random, layers: list[str], count: int, verbs: list[str]) -> list[str]:
    most = max(2, len(layers) // 3)
    return [f"{rng.choice(verbs)} {some(rng, layers, most)} with {some(rng, layers, most)}"
            for _ in range(count)]


def queries(rng: random.Random, layers: list[str]) -> list[str]:
    """The layer that touches nothing is in one of them."""
    return [f"ignore {layers[-1]} with *",
            f"set plain = {some(rng, layers, 3)}",
            f"query q0 = {layers[-1]}, {some(rng, layers[:-1], len(layers) // 2)}",
            f"query q1 = * except {some(rng, layers, len(layers) // 2)}"]


def prefab(rng: random.Random, name: str, layers: list[str], shared: list[str]) -> list[str]:
    """A compound with nested local groups and joints. Each body has one shape or two alike."""
    lines = [f"compound {name} in {rng.choice(shared)} {{",
             f"group outer {rng.choice(['ignore', ''])} in {rng.choice(shared)} "
             f"{{ group inner {rng.choice(['ignore', ''])} }}"]
    for body in range(4):
        group = rng.choice(["", "in outer", "in inner", f"in {rng.choice(shared)}"])
        kind = f"{rng.choice(layers)} {rng.choice(['', '', '', 'sensor', 'fluid'])}"
        shapes = "; ".join(f"shape s{i} : {kind}" for i in range(rng.randint(1, 2)))
        lines.append(f"body b{body} {group} {{ {shapes} }}")
    return [*lines, "ignore b0 with b1, b2", "}"]


def groups_and_prefabs(rng: random.Random, layers: list[str]) -> list[str]:
    shared = [f"g{i}" for i in range(6)]
    lines = ["group g0 ignore"]
    for i in range(1, len(shared)):
        parent = rng.choice(["", f"in {rng.choice(shared[:i])}", f"in {rng.choice(shared[:i])}"])
        lines.append(f"group {shared[i]} {rng.choice(['ignore', ''])} {parent}")
    for name in ("car", "doll", "crane"):
        lines += prefab(rng, name, layers, shared)
    return lines


def everything(seed: int, layer_count: int, rule_count: int) -> str:
    rng = random.Random(seed)
    layers = layer_names(layer_count)
    verbs = ["ignore", "ignore", "allow", "no collide", "no sense", "no flow", "collide"]
    return "\n".join(declare(rng, layers, True) + rules(rng, layers, rule_count, verbs)
                     + queries(rng, layers) + groups_and_prefabs(rng, layers)) + "\n"


def masks_only(seed: int, layer_count: int, rule_count: int, verb: str = "ignore") -> str:
    rng = random.Random(seed)
    layers = layer_names(layer_count)
    return "\n".join(declare(rng, layers, False) + rules(rng, layers, rule_count, [verb])
                     + queries(rng, layers)) + "\n"


def kinds(seed: int, layer_count: int, verb: str) -> str:
    """Many layers of a few kinds, which pack exactly into 16 bits."""
    rng = random.Random(seed)
    layers = layer_names(layer_count)
    sets = [f"k{i}" for i in range(9)]
    return "\n".join(
        declare(rng, layers, False)
        + [f"set {name} = {', '.join(layers[i::len(sets)])}" for i, name in enumerate(sets)]
        + rules(rng, sets, 7, [verb]) + ["query q0 = k0, k3", "query q1 = * except k1"]) + "\n"


def noise(seed: int, layer_count: int) -> str:
    """Each pair by the toss of a coin, which no engine's words can hold."""
    rng = random.Random(seed)
    layers = layer_names(layer_count)
    pairs = [f"ignore {a} with {b}" for i, a in enumerate(layers) for b in layers[i:]
             if rng.random() < 0.5]
    return "\n".join(declare(rng, layers, True) + pairs + queries(rng, layers)
                     + groups_and_prefabs(rng, layers)) + "\n"


def conditions(seed: int, layer_count: int, kinships: bool = True, events: bool = True) -> str:
    """Teams, owners, options and direction. All such files number their names alike."""
    rng = random.Random(seed)
    layers = layer_names(layer_count)
    verbs = ["ignore", "ignore", "ignore", "allow", "allow", "no collide", "no sense", "collide"]
    kins = ["", "", "same team", "other team", "same owner"] if kinships else [""]
    lines = declare(rng, layers, True) + [
        "team red = 5", "team blue { group squad }", f"group ghosts {rng.choice(['ignore', ''])}",
        "shape blade = 3 : l1 sensor", "option o0", f"option o1 {rng.choice(['on', ''])}",
        "option o2"]
    for rule in rules(rng, layers, 24, verbs):
        terms = [rng.choice(kins), rng.choice(["", "", "o0", "not o0", "o1", "not o1 and o2"])]
        condition = " and ".join(filter(None, terms))
        lines.append(rule.replace(" with ", rng.choice([" with ", " with ", " -> "]))
                     + (f" if {condition}" if condition else ""))
    if events:
        lines += [f"event e0 = {some(rng, layers, layer_count)} with *",
                  f"event e1 = {some(rng, layers, 4)} with {some(rng, layers, layer_count)}"]
    return "\n".join(lines + queries(rng, layers)) + "\n"


def teams_only(seed: int, layer_count: int, team_count: int, verb: str = "ignore") -> str:
    """Rules about teams and nothing else, which filters alone can say."""
    rng = random.Random(seed)
    layers = layer_names(layer_count)
    lines = [*declare(rng, layers, False), "team red { group squad }", f"team t[{team_count - 1}]"]
    lines += [f"{verb} l0 with l1, l2 if same team", f"{verb} l2 with l3 if other team",
              f"{verb} l1 with l1", f"allow l1 with l1 if {rng.choice(['same', 'other'])} team"]
    return "\n".join(lines + rules(rng, layers[3:], 2, [verb]) + queries(rng, layers)) + "\n"


def team_files(seed: int) -> list[RuleFile]:
    """Between them: a bit for each team, packed, and packed with bits for wild objects."""
    return [RuleFile("teams_few", teams_only(seed, 6, 2)),
            RuleFile("teams_packed", teams_only(seed + 1, 60, 4)),
            RuleFile("teams_no_collide", teams_only(seed + 2, 8, 4, "no collide"))]


ONE_WAY = """
layer a, b, c
ignore a -> b, c
ignore c -> a
query q0 = a
"""

PINNED = """
layer a bits 0x4
layer b = 2
layer c bits 0x8100
layer d sensor
layer far = 50
ignore a with b, far
no collide c with far, b
query q0 = a, far
"""

SHARED_BITS = """
layer a bits 0x1
layer b bits 0x2
layer both bits 0x3
layer c, d
ignore c with a
no collide d with *
query q0 = c, d
"""


def all_files(seed: int) -> list[RuleFile]:
    """Between them: unpacked, just full, packed, with bits for wild objects, and loose."""
    return [
        RuleFile("few_masks", masks_only(seed, 10, 6)),
        RuleFile("few_no_collide", masks_only(seed + 1, 12, 6, "no collide")),
        *(RuleFile(f"few_{i}", everything(seed + 10 + i, 5 + 3 * i, 4 + 3 * i)) for i in range(4)),
        *(RuleFile(f"full_{n}", masks_only(seed + n, n, 5)) for n in (15, 16, 31, 32, 63, 64)),
        RuleFile("mid", everything(seed + 2, 28, 14)),
        RuleFile("hundred_kinds", kinds(seed + 3, 100, "ignore")),
        RuleFile("hundred_no_collide", kinds(seed + 4, 100, "no collide")),
        RuleFile("hundred_rules", everything(seed + 5, 100, 30)),
        RuleFile("hundred_noise", noise(seed + 6, 100)),
        *(RuleFile(f"conditions_{n}", conditions(seed + n, n)) for n in (6, 12, 70)),
        RuleFile("options_only", conditions(seed + 7, 8, kinships=False)),
        *team_files(seed + 8),
        RuleFile("one_way", ONE_WAY),
        RuleFile("pinned", PINNED),
        RuleFile("shared_bits", SHARED_BITS),
    ]
