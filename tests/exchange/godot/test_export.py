"""What `export godot` writes, and what it leaves alone."""

import random
from typing import List, Tuple

from exported import random_rules, scene_of_layers, words_in_script
from projects import SAMPLE, ProjectTest, node, random_scenes, root, scene, tile_set
from reading import response
from support import harness

RULES = "layer wall, ball\nignore wall with wall\nquery sight = wall\n"
WALL = scene(root("Wall", "StaticBody2D", group="wall"))


class Export(ProjectTest):
    def words(self) -> List[Tuple[int, int]]:
        return words_in_script(self.files()["collision_layers.gd"].decode())

    def export_once(self, rules: str, *options: str) -> str:
        """Exports, sees that doing so again would change nothing, and returns the warnings."""
        said = self.export(rules, *options).stderr
        self.export(rules, "--check", *options)
        return said

    def test_nodes_meet_as_the_rules_say(self) -> None:
        for version, count in (3, 7), (4, 7), (3, 32), (4, 32), (3, 70), (4, 70):
            with self.subTest(version=version, count=count):
                rules = random_rules(random.Random(count), count, "->" if version == 4 else "with")
                data = self.compiled(rules)
                self.put({"a.tscn": scene_of_layers(data["layers"])}, version)
                self.assertEqual(self.export_once(rules), "")
                *things, ray = self.reading().things().values()
                self.assertEqual([thing[1:3] for thing in things], self.words())
                for a, layer in zip(things, data["layers"]):
                    self.assertEqual(
                        [bool(a.mask & b.layer or (version == 3 and b.mask & a.layer))
                         for b in things],
                        [cell != 0 for cell in layer["responses"] or layer["outcomes"]])
                self.assertEqual(
                    [i for i, b in enumerate(things) if response(version, ray, b) != "none"],
                    data["sets"][0]["layers"])

    def test_groups_reach_through_instances_and_other_nodes_stay(self) -> None:
        for seed in range(8):
            with self.subTest(seed=seed):
                self.put(random_scenes(random.Random(seed), 4, ("wall", "ball")))
                before = self.reading().things(only_headed=False)
                self.export_once(RULES)
                words = dict(zip(("wall", "ball"), self.words()))
                self.assertEqual(
                    {at: thing[1:3]
                     for at, thing in self.reading().things(only_headed=False).items()},
                    {at: words.get(thing.properties.get("group"), thing[1:3])
                     for at, thing in before.items()})

    def test_only_what_differs_is_written(self) -> None:
        level = scene(root("Level"), node("Wall", "1"), uses=("wall.tscn",))
        ball = scene(root("Ball", "RigidBody2D", group="ball", mask="7 ; mine", mass=2))
        self.put({"wall.tscn": WALL, "level.tscn": level, "ball.tscn": ball})
        before = self.files()
        self.assertEqual(self.export(RULES, "--check", status=1).stdout.splitlines(), [
            '2d_physics/layer_1: unnamed in Godot, "wall" in the rules',
            '2d_physics/layer_2: unnamed in Godot, "ball" in the rules',
            "res://ball.tscn:.: collision_layer is 1 in Godot, 2 in the rules",
            "res://ball.tscn:.: collision_mask is 7 in Godot, 3 in the rules",
            "res://wall.tscn:.: collision_mask is 1 in Godot, 2 in the rules",
            "game/collision_layers.gd: missing or out of date"])
        self.assertEqual(self.files(), before)
        self.export_once(RULES, "--strict")
        after = {path: text.decode() for path, text in self.files().items()}
        self.assertIn("const LAYER_BALL = 1\n", after["collision_layers.gd"])
        self.assertIn("const QUERY_SIGHT = 1\n", after.pop("collision_layers.gd"))
        self.assertEqual(after, {
            "level.tscn": level, "wall.tscn": WALL + "collision_mask = 2\n",
            "ball.tscn": ball.replace("collision_mask = 7",
                                      "collision_layer = 2\ncollision_mask = 3"),
            "project.godot": 'config_version=5\n\n[layer_names]\n\n2d_physics/layer_1="wall"\n'
                             '2d_physics/layer_2="ball"\n'})

    def test_bits_keep_their_meaning(self) -> None:
        self.put({"wall.tscn": WALL}, 4, ("mine", "ball", "", "wall"))
        self.export_once(RULES + r'layer boss "The \"Boss\" \\ 玩家"')
        self.assertEqual([layer for layer, _ in self.words()], [8, 2, 4])
        self.assertEqual(list(self.reading().settings.values())[1:],
                         ['"mine"', '"ball"', r'"The \"Boss\" \\ 玩家"', '"wall"'])

    def test_an_unchanged_import_adds_only_the_script(self) -> None:
        self.put_copy(SAMPLE)
        rules = self.imported().stdout
        self.assertEqual(self.export(rules, "--check", status=1).stdout,
                         "game/collision_layers.gd: missing or out of date\n")
        self.export_once(rules, "--strict")
        self.assertEqual(self.imported("--strict").stdout, rules)

    def test_names_give_way_only_when_bits_run_out(self) -> None:
        self.put({"wall.tscn": WALL}, 4, ("mine",))
        many = "layer wall, " + ", ".join(f"l{i}" for i in range(30))
        self.assertEqual(self.export_once(many), "")
        self.assertIn("bit 1 stops standing for 'mine'", self.export_once(many + ", last"))
        self.export_once(many + ", last, more")
        self.assertIn(b'layer_1="packed: wall, l0, l1 and 30 more"', self.files()["project.godot"])
        self.export_once(RULES)
        self.assertEqual(self.words(), [(1, 2), (2, 3)])

    def test_fixed_words_are_kept(self) -> None:
        self.put({"wall.tscn": WALL})
        self.export_once("layer wall bits 0x10\nlayer ball bits 0x80000000\nignore wall with wall")
        self.assertEqual([layer for layer, _ in self.words()], [16, 2**31])

    def test_check_lists_nodes_that_match_no_layer(self) -> None:
        self.put({"a.tscn": scene(root("Good", "RigidBody2D", layer=2, mask=3 + 64),
                                  node("Bad", "RigidBody2D", layer=2, mask=1),
                                  node("Eye", "RayCast2D", mask=2), node("Fine", "RayCast2D"))})
        self.assertIn("this node and 1 more", self.export(RULES).stderr)
        self.assertEqual(self.export(RULES, "--check").stdout,
                         "res://a.tscn:Bad: layer 2 and mask 1 match no layer\n"
                         "res://a.tscn:Eye: mask 2 matches no query\n")
        self.export(RULES, "--check", "--strict", status=1)

    def test_a_node_must_match_the_layer_whose_comment_names_it(self) -> None:
        def nodes(group: str = "") -> str:
            return scene(root("Ball", "RigidBody2D", layer=2, mask=3),
                         node("Brick", "RigidBody2D", group=group, layer=2, mask=3),
                         node("Eye", "RayCast2D", group=group and "aim"))

        # Brick passes as a ball, and Eye as sight.
        rules = ("## A note.\n## res://a.tscn:Brick\nlayer wall\n## res://a.tscn:.\nlayer ball\n"
                 "ignore wall with wall\nquery sight = wall\n"
                 "## res://a.tscn:Eye\nquery aim = ball\n")
        for text in rules, rules.replace("\n", "\r\n"):
            self.put({"a.tscn": nodes()})
            self.assertIn("this node and 1 more", self.export(text).stderr)
            self.assertEqual(
                self.export(text, "--check", "--strict", status=1).stdout,
                "res://a.tscn:Brick: does not behave as 'wall'; add it to the group layerc_wall\n"
                "res://a.tscn:Eye: does not behave as 'aim'; add it to the group layerc_aim\n")
        self.write("game/a.tscn", nodes("wall"))
        self.export_once(rules, "--strict")

    def test_a_tile_map_in_godot_4_has_its_words_in_its_tile_set(self) -> None:
        def tile_map(name: str, group: str) -> str:
            return node(name, "TileMapLayer", group=group, tile_set="ExtResource( 1 )")

        level = scene(root("A"), tile_map("B", "wall"), tile_map("C", "wall"), uses=("t.tres",))
        self.put({"a.tscn": level, "t.tres": tile_set("physics_layer_0/collision_layer = 4\n")})
        self.export_once(RULES, "--strict")
        self.assertEqual([self.files()[path].decode() for path in ("a.tscn", "t.tres")], [
            level,
            tile_set("physics_layer_0/collision_layer = 1\nphysics_layer_0/collision_mask = 2\n")])
        self.write("game/a.tscn", level + tile_map("D", "ball"))
        self.assertIn("cannot be both 'ball' and 'wall'", self.export(RULES, status=1).stderr)

    def test_a_tile_set_of_two_layers_must_be_set_in_the_editor(self) -> None:
        self.put({"a.tscn": scene(root("A"), node("B", "TileMapLayer", tile_set="ExtResource( 1 )"),
                                  uses=("t.tres",)),
                  "t.tres": tile_set("physics_layer_0/collision_layer = 4\n"
                                     "physics_layer_1/collision_layer = 8\n")})
        rules = "## res://a.tscn:B (physics layer 0)\n" + RULES
        listed = self.export(rules, "--check", status=1).stdout
        self.assertIn("does not behave as 'wall'; give it layer 1 and mask 2 in the editor", listed)

    def test_each_dimension_has_its_own_names_nodes_and_script(self) -> None:
        self.put({"wall.tscn": WALL, "b.tscn": scene(root("B", "RigidBody3D", group="rock"))})
        self.export_once(RULES, "--2d")
        self.export_once("layer air, rock", "--3d", "--script", "game/code/rocks.gd")
        self.export(RULES, "--2d", "--check")
        self.assertEqual(self.reading().settings["3d_physics/layer_2"], '"rock"')
        self.assertLessEqual({"collision_layers_2d.gd", "code/rocks.gd"}, self.files().keys())

    def test_warnings(self) -> None:
        rules = RULES + "layer coin sensor\nteam red, blue\n"
        for version, nodes, more, message in [
                (4, node("A", "Area2D", group="ball"), "", "'ball' is not a sensor"),
                (4, node("A", "RigidBody2D", group="coin"), "", "'A' is a solid body"),
                (4, node("A", "Sprite2D", group="ball"), "", "not known to be a physics node"),
                (4, node("A", "RayCast2D", group="eye"), "query eye = coin", "will miss 'coin'"),
                (4, "", "ignore ball with ball if same team", "Godot cannot hold all of"),
                (3, "", "ignore ball -> wall", "it has no direction"),
                (3, node("A", "RigidBody2D", group="wall"), "ignore wall -> *", "a static body")]:
            self.put({"a.tscn": WALL + nodes}, version)
            self.assertIn(message, self.export(rules + more).stderr)
        self.put({"a.tscn": WALL}, 3)
        self.export(rules + "ignore wall -> *; ignore ball -> coin", "--strict")

    def test_a_failure_writes_nothing(self) -> None:
        alone = "layer wall\nignore * with *\n" + "".join(
            f"layer l{i}; allow l{i} with l{i}\n" for i in range(33))
        for files, rules, message in [
                ({}, "layer walls", "did you mean the group 'layerc_walls'?"),
                ({"b.tscn": scene(root("B", "RayCast2D", group="ball"))}, RULES, "no query 'ball'"),
                ({"collision_layers.gd": "extends Node\n"}, RULES, "was not written by layerc"),
                ({}, alone, "32 bits")]:
            self.put({"wall.tscn": WALL, **files})
            before = self.files()
            self.assertIn(message, self.export(rules, status=1).stderr)
            self.assertEqual(self.files(), before)


if __name__ == "__main__":
    harness.main()
