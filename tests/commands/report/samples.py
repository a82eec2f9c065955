"""Rule files for the report's tests and its benchmark."""

from pathlib import Path
from random import Random

from commands.explain.listing import Listing
from language.property.random_scene import Size, valid_scene

GAME, TEAMS = ((Path(__file__).resolve().parents[1] / "explain" / name).read_text(encoding="utf-8")
               for name in ("game.layers", "teams.layers"))

# They differ only far from both ends.
LONG_NAMES = "".join(f"layer enemy_faction_projectile_{kind}_elemental_harm_{size}_hitbox_volume\n"
                     for kind in ("fire", "ice", "acid") for size in ("small", "large"))


def wide_game() -> str:
    """150 layers, and a matrix with one long row."""
    names = [f"l{i}" for i in range(150)]
    cells = " ".join("N" if name == "l120" else "Y" for name in names)
    return f"layer {', '.join(names)}\nmatrix {{\n{' '.join(names)}\nl149 {cells}\n}}\n"


def large_game(with_matrix: bool = False) -> str:
    """200 layers and 1,200 shapes. A random matrix leaves the page the least to share."""
    random = Random(1)
    size = Size(layers=200, sets=20, rules=600, shared_groups=60, prefabs=0, most_parents=1)
    lines = Listing(valid_scene(random, size)).lines
    layers = [line.split()[1] for line in lines if line.startswith("layer ")]
    if with_matrix:
        lines += ["matrix {", " ".join(layers)]
        lines += [" ".join([name, *random.choices("YN", k=i + 1)]) for i, name in enumerate(layers)]
        lines.append("}")
    for prefab in range(100):
        lines += [f"compound unit{prefab} in g{random.randrange(60)} {{", "group limbs ignore"]
        for body in range(6):
            lines.append(f"body part{body}{' in limbs' * (body > 3)} {{")
            lines += [f"shape {name} : {random.choice(layers)}"
                      + random.choice(["", "", "", "", " sensor", " fluid"])
                      for name in ("hull", "trim")]
            lines += ["}", f"ignore part{body} with part{(body + 1) % 6}"]
        lines.append("}")
    return "\n".join(lines) + "\n"


def many_situations() -> str:
    """100 layers, 64 teams and 8 options, each of which touches a tenth of the layers."""
    random = Random(1)
    lines = ["team t[64]", *(f"layer l{i}" for i in range(100)),
             *(f"option o{i}" for i in range(8))]
    for i in range(80):
        kinship = random.choice(["same team", "other team", "same owner"])
        verb = "collide" if kinship == "same owner" else "ignore"
        lines.append(f"{verb} l{random.randrange(100)} {random.choice(['with', '->'])} * "
                     f"if {kinship} and o{i % 8}")
    return "\n".join(lines) + "\n"


def deep_groups() -> str:
    """Each shape has a path of its own to every group above it."""
    return "layer l\ngroup g0\n" + "".join(
        f"group g{i} in g{i - 1}; shape s{i} : l in g{i}\n" for i in range(1, 400))


def widest_game() -> str:
    """As many layers, groups and shapes as the language allows."""
    return "".join([*(f"layer l{i}\n" for i in range(4096)),
                    *(f"group g{i}{f' in g{i // 2}' * (i > 0)}\n" for i in range(4096)),
                    *(f"shape s{i} : l{i % 8} in g{4095 - i % 8}\n" for i in range(65535)),
                    "ignore l0 with l6, l4095\n"])
