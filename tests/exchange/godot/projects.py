"""Writes Godot projects, and compares what layerc makes of them with reading.py."""

import json
import random
import shutil
from pathlib import Path
from typing import Any, Dict, List, Optional, Tuple

from reading import Project, response
from support import harness

SAMPLE = harness.ROOT / "tests/exchange/godot/sample"


def node(name: str, kind: str = "", parent: Optional[str] = ".", group: str = "",
         **properties: object) -> str:
    """`kind` is a type, or the id of a scene to instance, or empty for an override."""
    fields = [f'name="{name}"'] + [f'type="{kind}"'] * kind[:1].isalpha()
    fields += [f'parent="{parent}"'] * (parent is not None)
    fields += [f'groups=["other", "layerc_{group}"]'] * bool(group)
    fields += [f"instance=ExtResource( {kind} )"] * kind.isdigit()
    short = {"layer": "collision_layer", "mask": "collision_mask"}
    return f"\n[node {' '.join(fields)}]\n" + "".join(
        f"{short.get(key, key)} = {value}\n" for key, value in properties.items())


def root(name: str, kind: str = "Node2D", group: str = "", **properties: object) -> str:
    return node(name, kind, None, group, **properties)


def scene(*nodes: str, uses: Tuple[str, ...] = ()) -> str:
    """The files in `uses` have the ids 1, 2 and so on."""
    return "[gd_scene format=2]\n" + "".join(
        f'[ext_resource path="res://{path}" type="PackedScene" id={number}]\n'
        for number, path in enumerate(uses, 1)) + "".join(nodes)


def tile_set(lines: str) -> str:
    return f'[gd_resource type="TileSet" format=3]\n\n[resource]\n{lines}'


def random_scenes(dice: random.Random, version: int,
                  groups: Tuple[str, ...] = ()) -> Dict[str, str]:
    """Scenes that instance, inherit and override earlier ones. Only bodies join `groups`."""
    kinds = ["Node2D", "StaticBody2D", "RigidBody2D", "Area2D", "Area2D", "RayCast2D",
             "KinematicBody2D" if version == 3 else "CharacterBody2D"]
    switches = {"Area2D": ["monitoring", "monitorable"],
                "RayCast2D": ["collide_with_areas", "collide_with_bodies"]}
    trees: List[Dict[str, str]] = []
    files = {}

    def properties(kind: str) -> Dict[str, Any]:
        words = [] if kind == "Node2D" else ["mask"] + ["layer"] * (kind != "RayCast2D")
        chosen: Dict[str, Any] = {word: dice.choice([0, 1, 2, 3, 4, 6, 9, 2**31, -1])
                                  for word in words}
        chosen.update({key: dice.choice(["true", "false"]) for key in switches.get(kind, [])})
        chosen.update({"group": dice.choice(groups)} if groups and "Body" in kind else {})
        return {key: value for key, value in chosen.items() if dice.random() < 0.5}

    for number in range(6):
        tree: Dict[str, str] = {}
        nodes = []
        for index in range(4):
            name, parent = f"N{number}x{index}", dice.choice(list(tree)) if index else None
            at = "." if not index else name if parent == "." else f"{parent}/{name}"
            base = dice.randrange(number) if number and dice.random() < 0.4 else None
            inner = trees[base] if base is not None else {
                ".": dice.choice(kinds) if number else kinds[index]}
            nodes.append(node(name, inner["."] if base is None else str(base + 1), parent,
                              **properties(inner["."])))
            for path, kind in inner.items():
                whole = at if path == "." else path if at == "." else f"{at}/{path}"
                tree[whole] = kind
                if path != "." and dice.random() < 0.3:
                    above, _, own = whole.rpartition("/")
                    nodes.append(node(own, "", above or ".", **properties(kind)))
        files[f"part{number % 2}/s{number}.tscn"] = scene(*nodes, uses=tuple(files))
        trees.append(tree)
    return files


class ProjectTest(harness.TestCase):
    """A test with a project in the folder `game`."""

    def put(self, files: Dict[str, str], version: int = 4, names: Tuple[str, ...] = ()) -> None:
        shutil.rmtree(self.folder / "game", ignore_errors=True)
        self.write("game/project.godot", f"config_version={version + 1}\n" + (
            "\n[layer_names]\n\n" if names else "") + "".join(
                f'2d_physics/layer_{bit}="{name}"\n' for bit, name in enumerate(names, 1)))
        for path, text in files.items():
            self.write(f"game/{path}", text)

    def put_copy(self, folder: harness.Argument) -> None:
        self.put({})
        for path in filter(Path.is_file, Path(folder).rglob("*")):
            self.write(f"game/{path.relative_to(folder)}", path.read_bytes())

    def files(self) -> Dict[str, bytes]:
        game = self.folder / "game"
        return {path.relative_to(game).as_posix(): path.read_bytes()
                for path in game.rglob("*") if path.is_file()}

    def reading(self) -> Project:
        return Project(self.folder / "game")

    def imported(self, *options: str, status: int = 0) -> harness.Result:
        return self.layerc("import", "godot", "game", *options, status=status)

    def export(self, rules: str, *options: str, status: int = 0) -> harness.Result:
        self.write("game.layers", rules)
        return self.layerc("export", "godot", "game.layers", "game", *options, status=status)

    def compiled(self, rules: str) -> Dict[str, Any]:
        self.write("game.layers", rules)
        return json.loads(self.layerc("json", "game.layers", "--strict").stdout)

    def assert_imports_rightly(self, *options: str) -> str:
        """The rules list each node once, and agree with the reading on every pair of nodes."""
        text = self.imported(*options).stdout
        data, project = self.compiled(text), self.reading()
        self.layerc("fmt", "--check", "game.layers")
        things = project.things()
        solids = {at: thing for at, thing in things.items() if thing.role != "ray"}
        listed = [(at, layer) for layer in data["layers"] for at in layer["doc"].split("\n")]
        self.assertEqual(sorted(at for at, _ in listed), sorted(solids))
        for at, layer in listed:
            self.assertEqual(layer["sensor"], solids[at].role == "area", at)
            responses = layer["responses"] or layer["outcomes"]
            self.assertEqual([data["outcome_names"][responses[each["id"]]] for _, each in listed],
                             [response(project.version, solids[at], solids[other])
                              for other, _ in listed], at)
        hits = {at: set(each["layers"]) for each in data["sets"] if each["query"]
                for at in each["doc"].split("\n")}
        for at in things.keys() - solids.keys():
            for other, layer in listed:
                self.assertEqual(layer["id"] in hits.get(at, ()),
                                 response(project.version, things[at], solids[other]) != "none", at)
        # Nodes with no heading of their own are not listed, and must bring nothing new.
        self.assertEqual({thing[:3] for thing in project.things(only_headed=False).values()},
                         {thing[:3] for thing in things.values()})
        return text
