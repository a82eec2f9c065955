"""Rule files to export, and projects with a node for each of their layers."""

import random
import re
from typing import Any, Dict, List, Tuple

from projects import node, root, scene


def random_rules(dice: random.Random, count: int, arrow: str = "with") -> str:
    """Layers in twelve families, so that more than 32 of them can be packed."""
    families = [", ".join(f"l{i}" for i in range(first, count, 12))
                for first in range(min(count, 12))]
    lines = [f"layer l{i}{' sensor' * (i % 5 == 4)}" for i in range(count)]
    lines.append(f"query sight = {families[0]}, {families[4]}")
    pairs = [(a, b) for a in families for b in families if arrow == "->" or a <= b]
    lines += [f"ignore {a} {arrow} {b}" for a, b in pairs if dice.random() < 0.5]
    return "\n".join(lines) + "\n"


def scene_of_layers(layers: List[Dict[str, Any]], suffix: str = "2D") -> str:
    return scene(root("All", "Node"), *(
        node(each["name"], ("Area" if each["sensor"] else "RigidBody") + suffix, group=each["name"])
        for each in layers),
        node("sight", "RayCast" + suffix, group="sight", collide_with_areas="true"))


def words_in_script(text: str) -> List[Tuple[int, int]]:
    return [(int(layer), int(mask)) for layer, mask in re.findall(r"\t\[(\d+), (\d+)\]", text)]
