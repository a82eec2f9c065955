"""What `import godot` makes of a project, and what it points out."""

import random
import re

from projects import SAMPLE, ProjectTest, node, random_scenes, root, scene, tile_set
from support import harness

WALL = scene(root("Wall", "StaticBody2D"))


class Meaning(ProjectTest):
    def test_random_projects(self) -> None:
        for seed in range(16):
            with self.subTest(seed=seed):
                version = 3 + seed % 2
                self.put(random_scenes(random.Random(seed), version), version, ("a", "b"))
                self.assert_imports_rightly()

    def test_hundreds_of_layers_take_a_few_rules_for_each_bit(self) -> None:
        for version in 3, 4:
            dice = random.Random(version)
            switches = [{}, {"monitoring": "false"}, {"monitorable": "false"}]
            kinds = [("Area2D", each) for each in switches] + [("RigidBody2D", {})] * 2
            self.put({"a.tscn": scene(root("Wall", "StaticBody2D"), *(
                node(f"N{i}", kind, layer=1 << dice.randrange(8), mask=dice.randrange(256), **more)
                for i, (kind, more) in enumerate(kinds * 54)))}, version)
            text = self.assert_imports_rightly()
            self.assertGreater(text.count("\nlayer "), 200)
            self.assertLessEqual(text.count("\nallow "), 32)

    def test_the_sample(self) -> None:
        self.put_copy(SAMPLE)
        text = self.assert_imports_rightly("--strict")
        self.assertEqual(re.findall(r"(?m)^(?:layer|query) (\w+)", text),
                         ["Bat", "Hurtbox", "Ground", "Player", "Player_Hurtbox", "Sword",
                          "FloorCheck"])
        self.assertIn("## res://player.tscn:Hurtbox\nlayer Player_Hurtbox sensor\n", text)
        self.assertIn("set world = Ground\n", text)

    def test_only_godot_4_obeys_each_mask(self) -> None:
        for version, expected in (3, [[0, 1], [1, 0]]), (4, [[0, 1], [0, 0]]):
            self.put({"a.tscn": scene(root("A", "RigidBody2D", mask=2),
                                      node("B", "RigidBody2D", layer=2, mask=0))}, version)
            layers = self.compiled(self.imported().stdout)["layers"]
            self.assertEqual([each["responses"] or each["outcomes"] for each in layers], expected)

    def test_nodes_that_behave_alike_are_one_layer(self) -> None:
        self.put({"a.tscn": scene(root("EnemySmall", "RigidBody2D", mask=1),
                                  node("EnemyLarge", "CharacterBody2D", mask=9))})
        self.assertEqual(re.findall(r"(?m)^layer .*", self.assert_imports_rightly()),
                         ["layer Enemy"])

    def test_tile_sets(self) -> None:
        inside = '[sub_resource type="TileSet" id="T"]\nphysics_layer_0/collision_layer = 4\n'
        self.put({"t.tres": tile_set("physics_layer_0/collision_layer = 1\n"
                                     "physics_layer_1/collision_layer = 2\n"),
                  "a.tscn": scene(inside, root("Ball", "RigidBody2D", layer=8, mask=6),
                                  node("Two", "TileMap", tile_set="ExtResource( 1 )"),
                                  node("One", "TileMapLayer", tile_set='SubResource("T")'),
                                  node("Bare", "TileMapLayer"), uses=("t.tres",)),
                  "b.tscn": scene(root("Ball", "1"), node("One", z_index=1), uses=("a.tscn",))})
        self.assertIn("## res://a.tscn:Two (physics layer 1)\n", self.assert_imports_rightly())

    def test_3d_and_the_choice_of_dimension(self) -> None:
        self.put({"a.tscn": scene(root("Car", "VehicleBody3D"), node("Off", "CSGBox3D"),
                                  node("On", "CSGBox3D", use_collision="true"),
                                  node("Grid", "GridMap", layer=2), node("Arm", "SpringArm3D"))})
        text = self.assert_imports_rightly()
        self.write("game/b.tscn", WALL)
        self.assertIn("both 2D and 3D", self.imported(status=1).stderr)
        self.assertEqual(self.imported("--3d").stdout, text)
        self.assertEqual(re.findall(r"(?m)^layer .*", self.imported("--2d").stdout), ["layer Wall"])

    def test_a_scene_is_found_by_its_uid_or_a_relative_path(self) -> None:
        for reference in 'uid="uid://w" path="res://moved.tscn"', 'path="../b/./wall.tscn"':
            self.put({"b/wall.tscn": WALL.replace("]", ' uid="uid://w"]', 1),
                      "a/a.tscn": scene(f'[ext_resource {reference} id="1"]', root("A", "1"))})
            self.assertIn("res://a/a.tscn:.\n", self.imported().stdout)

    def test_values_that_look_like_statements(self) -> None:
        self.put({"a.tscn": scene(root(
            "A", "RigidBody2D",
            text='"\n[node name=\\"X\\" type=\\"Area2D\\"]\ncollision_mask = 0"',
            data='{\n"a": [\n[1], &"]"], ; )\n}', typed='Array[ExtResource("1")]([\n])', mask=1,
            layer="1 ; collision_layer = 2"))})
        self.assertEqual(
            [each["outcomes"] for each in self.compiled(self.imported().stdout)["layers"]], [[1]])

    def test_folders_that_the_editor_skips(self) -> None:
        self.put({"a.tscn": WALL, ".godot/b.tscn": "?", "old/.gdignore": "", "old/b.tscn": "?",
                  "demo/project.godot": "", "demo/b.tscn": "?"})
        (self.folder / "game/again").symlink_to(".")
        self.assertEqual(self.imported().stdout.count("res://"), 1)

    def test_any_text_in_names(self) -> None:
        self.put({"a.tscn": scene(root(r"玩家\nlayer x", "RigidBody2D", layer=15),
                                  node("with", "Area2D", layer=0))}, 4, ("水", "a b", "a-b", "set"))
        data = self.compiled(self.imported().stdout)
        self.assertEqual((len(data["layers"]), len(data["sets"])), (2, 4))

    def test_scenes_that_would_expand_without_end(self) -> None:
        self.put({"s0.tscn": WALL, **{f"s{i + 1}.tscn": scene(
            root("A", "1"), node(f"B{i}", "1"), uses=(f"s{i}.tscn",)) for i in range(300)}})
        self.assertEqual(self.imported().stdout.count("res://"), 601)


class Remarks(ProjectTest):
    def said(self, *nodes: str, **files: str) -> str:
        self.put({"a.tscn": scene(root("Wall", "StaticBody2D"), *nodes, uses=("b.tscn", "m.glb")),
                  **{name.replace("_", "."): text for name, text in files.items()}}, 4, ("a", "b"))
        return self.imported().stderr

    def test_slips(self) -> None:
        self.assertEqual(self.said(node("Ball", "RigidBody2D"), node("Zone", "Area2D")), "")
        for slip, message in [
                (node("Ball", "RigidBody2D", mask=2), "a.tscn:8:18: warning: the mask of 'Ball' "
                                                      "matches nothing: no node is on bit 2"),
                (node("Zone", "Area2D", layer=2, mask=0), "nothing sees the area 'Zone'"),
                (node("Ball", "RigidBody2D", layer=13), "uses bits 3, 4, with no name"),
                (node("Ball", "RigidBody2D", layer="0x10"), "so it counts as 0"),
                (node("Zone", "Area2D", monitorable="false"), "not monitorable"),
                (node("Zone", "Area2D", layer=2) + node("Eye", "RayCast2D", mask=2),
                 "'Eye' can hit nothing")]:
            self.assertIn(message, self.said(slip))
            self.imported("--strict", status=1)

    def test_a_scene_whose_instances_set_its_words_is_no_slip(self) -> None:
        box = scene(root("Box", "Area2D", layer=0, mask=0))
        self.assertEqual(self.said(node("Box", "1", mask=1), b_tscn=box), "")
        self.assertIn("'Forgotten'", self.said(node("Box", "1", mask=1), node("Forgotten", "1"),
                                               b_tscn=box))

    def test_what_it_could_not_see(self) -> None:
        track = '[sub_resource type="Animation"]\ntracks/0/path = NodePath(".:collision_mask")\n'
        inside = '[sub_resource type="GDScript"]\nscript/source = "\\"#\\"; collision_mask = 0"\n'
        for files, message in [
                ({"b_scn": "RSRC\0"}, "res://b.scn is a binary"),
                ({"b_gd": "func _ready():\n\tcollision_mask |= 2\n"}, "b.gd:2:2: note: this"),
                ({"b_gd": 'set_deferred("monitoring", false)'}, "this script may change"),
                ({"b_gd": "$A.set_collision_layer_value(1, true)"}, "this script may change"),
                ({"b_cs": "CollisionLayer = 2;"}, "this script may change"),
                ({"b_tscn": scene(track, root("B"))}, "b.tscn:3:26: note: this animation"),
                ({"b_tscn": scene(inside, root("B"))}, "b.tscn:3:1: note: this animation"),
                ({"b_tres": "version https://git-lfs"}, "passed over")]:
            self.assertIn(message, self.said(**files))
            self.assertIn("1 place that it could not follow", self.imported("--strict").stdout)
        self.assertIn("m.glb is a binary or imported scene", self.said(node("Model", "2")))
        self.assertIn("not known to have them", self.said(node("Own", "PluginBody", layer=2)))
        self.assertIn("a node that is gone", self.said(node("Lost", layer=2)))
        harmless = "# collision_mask = 1\nif collision_mask == 1: my_monitoring = 2"
        self.assertEqual(self.said(b_gd=harmless), "")

    def test_an_area_that_an_animation_turns_on_counts_as_on(self) -> None:
        track = '[sub_resource type="Animation" id=1]\ntracks/0/path = NodePath("A:monitoring")\n'
        self.put({"a.tscn": scene(track, root("Ball", "RigidBody2D"), *(
            node(name, "Area2D", layer=0, monitoring="false") for name in "AB"))})
        layers = self.compiled(self.imported().stdout)["layers"]
        self.assertEqual([each["outcomes"][0] for each in layers], [1, 3, 0])


if __name__ == "__main__":
    harness.main()
