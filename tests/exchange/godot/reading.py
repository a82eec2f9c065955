"""A reading of Godot projects that shares nothing with layerc. It expands every scene in full, as
Godot does, and leans on the layout of files as the editor writes them."""

import re
from pathlib import Path
from typing import Dict, NamedTuple, Set

Properties = Dict[str, str]

ROLES = {"static": r"(Static|Animatable)Body.*|TileMap.*|GridMap|CSG.*",
         "body": r"(Rigid|Kinematic|Character|Vehicle|Soft)Body.*", "area": r"Area(2D|3D)?",
         "ray": r"(Ray|Shape)Cast.*|SpringArm.*"}


class Thing(NamedTuple):
    role: str
    layer: int
    mask: int
    properties: Properties

    def has(self, switch: str, default: str = "true") -> bool:
        return self.properties.get(switch, default) == "true"


def response(version: int, a: Thing, b: Thing) -> str:
    if a.role == "ray":
        looks = a.has("collide_with_areas", "false") if b.role == "area" else a.has(
            "collide_with_bodies")
        return "collision" if looks and a.mask & b.layer else "none"
    if not (a.mask & b.layer or (version == 3 and b.mask & a.layer)):
        return "none"
    if a.role == "area":
        return "sensor" if a.has("monitoring") and b.has("monitorable") else "none"
    return "collision" if a.role == "body" and b.role != "area" else "none"


def lines_of(block: str) -> Properties:
    return dict(re.findall(r"(?m)^([\w/]+) ?= ?(.*)$", block))


class Project:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.settings = lines_of(self.text("project.godot"))
        self.version = int(self.settings["config_version"]) - 1

    def text(self, path: str) -> str:
        return (self.folder / path).read_text(encoding="utf-8-sig")

    def expand(self, path: str, headed: Set[str]) -> Dict[str, Properties]:
        """Every node of a scene by path. Those with a heading there are added to `headed`."""
        text = self.text(path)
        tree: Dict[str, Properties] = {}
        blocks: Dict[str, str] = {}
        for kind, heading, body in re.findall(
                r"(?ms)^\[(node|ext_resource|sub_resource) (.*?)\]$(.*?)(?=^\[[a-z]|\Z)", text):
            fields = {key: value.strip('"') for key, value in re.findall(
                r'(\w+)=("[^"]*"|\w+\(.*?\)|\[.*?\]|\d+)', heading)}
            if kind != "node":
                blocks[kind[0] + fields["id"]] = fields["path"][6:] if "path" in fields else body
                continue

            def target(reference: str) -> str:
                return blocks[reference[0].lower() + reference[12:-1].strip(' "')]

            at = "." if "parent" not in fields else str(Path(fields["parent"], fields["name"]))
            if "instance" in fields and target(fields["instance"]).endswith(".tscn"):
                for inner, node in self.expand(target(fields["instance"]), set()).items():
                    tree[str(Path(at, inner))] = node
            node = tree.setdefault(at, {"type": fields.get("type", "")})
            node.update(lines_of(body))
            node.update({switch: "true" for switch in ("monitoring", "monitorable")
                         if switch in lines_of(body) and f'NodePath("{at}:{switch}")' in text})
            for group in re.findall(r'"layerc_(\w+)"', fields.get("groups", "")):
                node["group"] = group
            if "tile_set" in lines_of(body) and self.version == 4:
                tiles = target(node["tile_set"])
                node["tiles"] = self.text(tiles) if node["tile_set"][0] == "E" else tiles
            headed.add(at)
        return tree

    def things(self, only_headed: bool = True) -> Dict[str, Thing]:
        """The physics objects by address."""
        found = {}
        for file in sorted(self.folder.rglob("*.tscn")):
            path, headed = file.relative_to(self.folder).as_posix(), set()
            for at, node in self.expand(path, headed).items():
                role = [role for role, types in ROLES.items() if re.fullmatch(types, node["type"])]
                if not role or (only_headed and at not in headed) or (
                        node["type"].startswith("CSG") and node.get("use_collision") != "true"):
                    continue
                lines, prefixes = node, {"": ""}
                if node["type"].startswith("TileMap") and self.version == 4:
                    lines = lines_of(node.get("tiles", ""))
                    numbers = set(re.findall(r"(?m)^physics_layer_(\d+)/", node.get("tiles", "")))
                    prefixes = {f" (physics layer {n})" * (len(numbers) > 1): f"physics_layer_{n}/"
                                for n in numbers}
                for suffix, prefix in prefixes.items():
                    layer, mask = (int(lines.get(f"{prefix}collision_{word}", "1")) % 2**32
                                   for word in ("layer", "mask"))
                    found[f"res://{path}:{at}{suffix}"] = Thing(
                        role[0], 0 if role == ["ray"] else layer, mask, node)
        return found
