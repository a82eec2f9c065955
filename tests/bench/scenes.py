"""The rule files that are measured. `scenes.py DIR` writes those of the lookup benchmarks."""

import random
import sys
from pathlib import Path
from typing import Callable, Iterable, NamedTuple

MAX_SOURCE_BYTES = 16 * 1024 * 1024
SHAPES_PER_BODY = 2
BODIES_PER_PREFAB = 6


def numbered(stem: str, count: int) -> list[str]:
    return [f"{stem}_{number}" for number in range(count)]


def prefab(name: str, groups: list[str], shapes: list[str], joints: bool) -> list[str]:
    """A compound with these declarations of groups, and these endings for its shapes."""
    lines = [f"compound {name} {{", *groups]
    for first in range(0, len(shapes), SHAPES_PER_BODY):
        body = first // SHAPES_PER_BODY
        inside = "; ".join(f"shape shape_{i} : {ending}"
                           for i, ending in enumerate(shapes[first:first + SHAPES_PER_BODY]))
        lines.append(f"body body_{body} {{ {inside} }}")
        if joints and body > 0:
            lines.append(f"ignore body_{body} with body_{(body - 1) // 2}")
    return lines + ["}"]


def c_array(name: str, values: Iterable[int]) -> str:
    return f"static const uint16_t {name}[] = {{{', '.join(map(str, values))}}};\n"


def lookup_scene(folder: Path, name: str, prefabs: int, teams: bool = False) -> None:
    """Writes a rule file, and the same facts as plain arrays for the other contenders.

    Box2D has 16 category bits, so layer n + 16 is a twin of layer n."""
    rules = random.Random(1)
    masks = [0] * 16
    lines = ["layer " + ", ".join(numbered("layer", 32)), "ignore * with *"]
    for a in range(16):
        for b in range(a + 1):
            if rules.random() < 0.5:
                masks[a] |= 1 << b
                masks[b] |= 1 << a
                lines.append(f"allow layer_{a}, layer_{a + 16} with layer_{b}, layer_{b + 16}")
    ignores = [False, False] + [rules.random() < 0.5 for _ in range(31)]
    if teams:
        lines += ["team red, blue, green, gold",
                  f"ignore {', '.join(numbered('layer', 8))} with * if same team"]
    for group in range(1, 1 if teams else 33):
        lines.append(f"group group_{group}" + " ignore" * ignores[group]
                     + f" in group_{group // 2}" * (group > 1))
    size = SHAPES_PER_BODY * BODIES_PER_PREFAB
    shapes = [(rules.randrange(32), rules.randint(1, 32)) for _ in range(prefabs * size)]
    for first in range(0, len(shapes), size):
        endings = [f"layer_{layer} in group_{group}" for layer, group in shapes[first:first + size]]
        lines += prefab(f"prefab_{first // size}", [], endings, joints=False)
    (folder / f"{name}.layers").write_text("\n".join(lines) + "\n")
    (folder / f"{name}_facts.h").write_text(
        "#include <stdint.h>\n" + c_array(f"{name}_masks", masks)
        + c_array(f"{name}_ignores", map(int, ignores))
        + c_array(f"{name}_layers", [0] + [layer for layer, _ in shapes])
        + c_array(f"{name}_groups", [0] + [group for _, group in shapes]))


def wide_scene(folder: Path) -> None:
    """100 layers, too many for the batch functions' vectors. Half of the pairs collide."""
    rng = random.Random(6)
    lines = ["layer " + ", ".join(numbered("layer", 100))]
    lines += [f"ignore layer_{a} with layer_{b}"
              for a in range(100) for b in range(a + 1) if rng.random() < 0.5]
    (folder / "wide.layers").write_text("\n".join(lines) + "\n")


def random_rules(rng: random.Random, layers: list[str], count: int) -> list[str]:
    def selection() -> str:
        return "* except " * (rng.random() < 0.1) + ", ".join(rng.sample(layers, rng.randint(1, 6)))
    verbs = ["ignore", "ignore", "allow", "collide", "no collide"]
    return [f"{rng.choice(verbs)} {selection()} with {selection()}" for _ in range(count)]


def game(scale: int, local_groups: int) -> list[str]:
    """The large game. Every shape has a random layer and a random group, the worst for tables."""
    rng = random.Random(scale)
    layers = numbered("layer", 100 * scale)
    shared = numbered("team", (230 - 100 * local_groups) * scale)
    local = numbered("part", local_groups)
    lines = [f"layer {layer}" + rng.choice([" sensor", " fluid"] + [""] * 18) for layer in layers]
    lines += random_rules(rng, layers, 200 * scale)
    for number, group in enumerate(shared):
        parent = f" in {shared[rng.randrange(number)]}" if number else ""
        lines.append(f"group {group}{rng.choice(['', ' ignore'])}{parent}")
    for name in numbered("prefab", 100 * scale):
        groups = [f"group {group}{rng.choice(['', ' ignore'])} in {rng.choice(shared)}"
                  for group in local]
        shapes = [f"{rng.choice(layers)} in {rng.choice(rng.choice([shared, local or shared]))}"
                  for _ in range(SHAPES_PER_BODY * BODIES_PER_PREFAB)]
        lines += prefab(name, groups, shapes, joints=True)
    return lines


def team_game() -> list[str]:
    """100 layers, 64 teams and 8 options. Half of the 200 rules have a condition, and a quarter
    are one-way."""
    rng = random.Random(9)
    layers, options = numbered("layer", 100), numbered("option", 8)
    lines = [f"layer {layer}" + rng.choice([" sensor", " fluid"] + [""] * 18) for layer in layers]
    lines += ["team side[64]"] + [f"option {option}" for option in options]
    for rule in random_rules(rng, layers, 200):
        terms = [rng.choice(["", "not "]) + name for name in rng.sample(options, rng.randint(0, 2))]
        if not terms or rng.random() < 0.5:
            terms.append(rng.choice(["same team", "other team", "same owner"]))
        lines.append((rule.replace(" with ", " -> ") if rng.random() < 0.25 else rule)
                     + f" if {' and '.join(terms)}" * (rng.random() < 0.5))
    return lines + [f"event {name} = {rng.choice(layers)} with {', '.join(rng.sample(layers, 5))}"
                    for name in numbered("event", 20)]


def chain() -> list[str]:
    return ["layer world", "group g0"] + [f"group g{n}{' ignore' * (n % 2)} in g{n - 1}"
                                          for n in range(1, 4096)]


def many_parents() -> list[str]:
    """Four random parents each, so that most pairs have several MRCAs. All flags agree."""
    rng = random.Random(2)
    lines = ["layer world", "group g0 ignore"]
    for n in range(1, 4096):
        parents = rng.sample(range(n), min(n, 4))
        lines.append(f"group g{n} ignore in " + ", ".join(f"g{parent}" for parent in parents))
    return lines


def many_local_parents() -> list[str]:
    """The same with half of the groups local, whose MRCAs are found for two instances as well."""
    lines = many_parents()
    return lines[:2049] + ["compound rig {"] + lines[2049:] + ["body b { shape s : world }", "}"]


def fill_source(rule: Callable[[random.Random], str], lead: Iterable[str] = ()) -> list[str]:
    """4,096 layers, then `lead`, then as many rules as the limit on source text allows."""
    rng = random.Random(3)
    lines = [f"layer l{n}" for n in range(4096)] + list(lead)
    room = MAX_SOURCE_BYTES - sum(len(line) + 1 for line in lines)
    while room > 100:
        lines.append(rule(rng))
        room -= len(lines[-1]) + 1
    return lines


def star_rule(rng: random.Random) -> str:
    def side() -> str:
        return rng.choice(["*", f"l{rng.randrange(4096)}", f"* except l{rng.randrange(4096)}"])
    return f"{rng.choice(['ignore', 'allow', 'collide', 'no sense'])} {side()} with {side()}"


def set_rules() -> list[str]:
    """No rule touches a pair inside a set, so no layer is ever done with."""
    def rule(rng: random.Random) -> str:
        name = f"s{rng.randrange(16)}"
        return f"allow {name} with * except {name}, l{rng.randrange(4096)}"
    return fill_source(rule, (f"set s{first} = " + ",".join(f"l{n}" for n in range(first, 4096, 16))
                              for first in range(16)))


def many_set_rules(verb: str) -> list[str]:
    """Nearly every line pairs two other sets. Some layers are in none, so none is done with."""
    rng = random.Random(7)
    sets = [f"set s{n} = " + ",".join(f"l{layer}" for layer in rng.sample(range(3000), 1000))
            for n in range(900)]
    return fill_source(lambda rng: f"{verb} s{rng.randrange(900)} with s{rng.randrange(900)}",
                       sets + ["ignore l4095 with *"])


def many_joints() -> list[str]:
    """One prefab of 8,192 bodies. Its last limb is never named, so no body is ever done with."""
    def joint(rng: random.Random) -> str:
        return f"ignore c{rng.randrange(15)} with * except c15, b{rng.randrange(8192)}"
    limbs = [f"compound c{limb} {{ "
             + "; ".join(f"body b{limb * 512 + n} {{ shape s : l0 }}" for n in range(512)) + " }"
             for limb in range(16)]
    return fill_source(joint, ["compound rig {"] + limbs) + ["}"]


def shape_expectations() -> list[str]:
    """65,535 shapes of one prefab, hardly two alike. Only `odd` interacts, and with all of them."""
    rng = random.Random(8)
    lead = chain()[1:] + ["ignore * with *", "allow l0 with *", "shape odd : l0", "compound rig {"]
    for first in range(1, 65535, 16):
        lead.append(f"body b{first} {{ " + "; ".join(
            f"shape s{n} : l{rng.randrange(1, 4096)} in g{rng.randrange(4096)}"
            + rng.choice(["", " sensor", " fluid", " sensor fluid"])
            for n in range(first, min(first + 16, 65535))) + " }")

    def side(rng: random.Random) -> str:
        return rng.choice(["", "* except odd, "]) + f"s{rng.randrange(1, 65535)}"
    return fill_source(lambda rng: f"expect ignore {side(rng)} with {side(rng)}", lead + ["}"])


def most_shapes() -> list[str]:
    rng = random.Random(4)
    lines = ["layer " + ", ".join(numbered("layer", 64))]
    for name in numbered("prefab", 257):
        lines += prefab(name, [], [f"layer_{rng.randrange(64)}" for _ in range(255)], joints=True)
    return lines


def all_limits() -> list[str]:
    rng = random.Random(5)
    layers = numbered("layer", 4096)
    lines = many_parents()[1:] + [f"layer {layer}" for layer in layers]
    lines += random_rules(rng, layers, 8192)
    for name in numbered("prefab", 4369):
        shapes = [f"{rng.choice(layers)} in g{rng.randrange(4096)}" for _ in range(15)]
        lines += prefab(name, [], shapes, joints=True)
    return lines


class Limits(NamedTuple):
    seconds: float
    mib: int
    table_kib: int


class Scene(NamedTuple):
    name: str
    lines: Callable[[], list[str]]
    limits: Limits


LARGE_GAME = Limits(0.05, 256, 256)
TEAM_GAME = Limits(0.1, 256, 256)
TEN_TIMES = Limits(1, 256, 8 * 1024)
WORST = Limits(10, 1024, 64 * 1024)

GENERATOR_SCENES = (
    Scene("large game, 200 of 230 groups local", lambda: game(1, local_groups=2), LARGE_GAME),
    Scene("large game, all groups shared", lambda: game(1, local_groups=0), LARGE_GAME),
    Scene("100 layers, 64 teams and 8 options", team_game, TEAM_GAME),
    Scene("10 ×, 2,000 of 2,300 groups local", lambda: game(10, local_groups=2), TEN_TIMES),
    Scene("10 ×, all groups shared", lambda: game(10, local_groups=0), TEN_TIMES),
    Scene("a chain of 4,096 groups", chain, WORST),
    Scene("4,096 groups with 4 parents each", many_parents, WORST),
    Scene("the same, half of them local", many_local_parents, WORST),
    Scene("16 MiB of `*` rules over 4,096 layers", lambda: fill_source(star_rule), WORST),
    Scene("the same, between `*` and 16 sets", set_rules, WORST),
    Scene("the same, between 900 sets of 1,000 layers", lambda: many_set_rules("ignore"), WORST),
    Scene("the same, as `expect` lines", lambda: many_set_rules("expect collide"), WORST),
    Scene("16 MiB of `expect` lines over 65,535 unlike shapes", shape_expectations, WORST),
    Scene("16 MiB of joints among 8,192 bodies", many_joints, WORST),
    Scene("65,535 shapes in 257 prefabs", most_shapes, WORST),
    Scene("4,096 layers, 4,096 groups and 65,535 shapes", all_limits, WORST),
)

if __name__ == "__main__":
    lookup_scene(Path(sys.argv[1]), "few", prefabs=8)
    lookup_scene(Path(sys.argv[1]), "many", prefabs=100)
    lookup_scene(Path(sys.argv[1]), "grouped", prefabs=0)
    lookup_scene(Path(sys.argv[1]), "teams", prefabs=0, teams=True)
    wide_scene(Path(sys.argv[1]))
