"""Runs imports and exports in Godot 3 itself."""

import json
import os
import random
import shutil
from pathlib import Path
from typing import Any, Dict, List, Set, Tuple

from exported import random_rules, scene_of_layers
from projects import ProjectTest, node, random_scenes, root, scene
from support import harness

HERE = Path(__file__).resolve().parent


class InGodot3(ProjectTest):
    def setUp(self) -> None:
        harness.require("godot3-server")
        super().setUp()

    def godot(self, script: str, *arguments: str) -> List[Any]:
        shutil.copyfile(HERE / script, self.folder / "game" / script)
        result = harness.run("godot3-server", "--path", self.folder / "game", "-s", script,
                             *arguments, env={**os.environ, "HOME": str(self.folder)}, timeout=300)
        self.assertNotIn("SCRIPT ERROR", result.stderr)
        return [json.loads(line[1:]) for line in result.stdout.splitlines() if line[:1] == "="]

    def assert_words_are_godots(self) -> None:
        """The import agrees with the reading, whose words are Godot's. The sets have its bits."""
        data = self.compiled(self.assert_imports_rightly())
        scenes = [f"--scene=res://{path}" for path in self.files() if path.endswith(".tscn")]
        words = {at: (int(layer), int(mask)) for at, layer, mask in self.godot("words.gd", *scenes)}
        things = self.reading().things(only_headed=False)
        self.assertEqual(words, {at: thing[1:3] for at, thing in things.items()})
        for layer in data["layers"]:
            sets = sum(layer["id"] in each["layers"] for each in data["sets"] if not each["query"])
            self.assertEqual({bin(words[at][0]).count("1") for at in layer["doc"].split("\n")},
                             {sets})

    def test_the_words_of_random_projects(self) -> None:
        for seed in range(8):
            with self.subTest(seed=seed):
                self.put(random_scenes(random.Random(seed), 3, ("a", "b")), 3)
                self.assert_words_are_godots()
                self.export("layer a, b; ignore a with a")
                self.assert_words_are_godots()

    def test_the_words_of_public_projects(self) -> None:
        sources = sorted(harness.data_folder("godot").glob("3-*"))
        self.assertTrue(sources)
        for source in sources:
            with self.subTest(project=source.name):
                self.put_copy(source)
                self.write("game/project.godot", "config_version=4\n")  # its autoloads are missing
                self.assert_words_are_godots()

    def test_the_manuals_script(self) -> None:
        self.put({"player.gd": (HERE / "player.gd").read_text(encoding="utf-8"), "a.tscn": scene(
            '[ext_resource path="res://player.gd" type="Script" id=1]\n',
            root("Player", "KinematicBody2D", script="ExtResource( 1 )"),
            node("FloorCheck", "RayCast2D"))}, 3)
        self.export("layer Bat, Player, Ground; ignore Player with Bat; query FloorCheck = Ground")
        self.assertEqual(self.godot("words.gd", "--scene=res://a.tscn", "--ready"),
                         [["res://a.tscn:.", "2", "6"], ["res://a.tscn:FloorCheck", "0", "4"]])

    def noticed(self, *arguments: str) -> Set[Tuple[str, str]]:
        return {(a, b) for a, b in self.godot("contacts.gd", *arguments)}

    @staticmethod
    def table(data: Dict[str, Any], names: Dict[str, int]) -> Set[Tuple[str, str]]:
        """Which nodes should notice which, given their layers. No body is told of an area."""
        layers = data["layers"]
        return {(a, b) for a, i in names.items() for b, j in names.items()
                if (layers[i]["responses"] or layers[i]["outcomes"])[j]
                and (layers[i]["sensor"] or not layers[j]["sensor"])}

    def test_exported_nodes_collide_as_the_table_says(self) -> None:
        for count, suffix, back_end in [(7, "2D", "DEFAULT"), (36, "2D", "DEFAULT"),
                                        (7, "", "Bullet"), (7, "", "GodotPhysics")]:
            with self.subTest(count=count, suffix=suffix, back_end=back_end):
                rules = random_rules(random.Random(count), count) + 'layer pi "\\"水\\" \\\\"\n'
                data = self.compiled(rules)
                self.put({"all.tscn": scene_of_layers(data["layers"], suffix)}, 3)
                self.write("game/project.godot", f'config_version=4\n[physics]\n3d/physics_engine='
                                                 f'"{back_end}"\n')
                self.export(rules, "--strict")
                expected = self.table(data, {each["name"]: each["id"] for each in data["layers"]})
                expected |= {("sight", f"l{i}") for i in data["sets"][0]["layers"]}
                self.assertEqual(self.noticed(), expected)
                self.assertEqual(self.noticed("--apply"), expected)

    def test_imported_nodes_collide_as_the_table_says(self) -> None:
        dice = random.Random(1)
        kinds = [("StaticBody2D", {}), ("RigidBody2D", {}), ("KinematicBody2D", {}), ("Area2D", {}),
                 ("Area2D", {"monitoring": "false"})] * 3
        self.put({"all.tscn": scene(root("All"), *(
            node(f"N{i}", kind, layer=dice.choice([0, 1, 2, 4]), mask=dice.randrange(8), **more)
            for i, (kind, more) in enumerate(kinds)))}, 3)
        rules = self.imported().stdout
        data = self.compiled(rules)
        self.export(rules)
        self.assertEqual(self.noticed(), self.table(data, {
            at.rpartition(":")[2]: each["id"]
            for each in data["layers"] for at in each["doc"].split("\n")}))


if __name__ == "__main__":
    harness.main()
