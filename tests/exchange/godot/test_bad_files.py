"""Files as people really save them, and projects that cannot be read."""

from projects import SAMPLE, ProjectTest, node, root, scene
from support import harness

WALL = scene(root("Wall", "StaticBody2D", group="wall"))


class BadFiles(ProjectTest):
    def assert_refused(self, message: str) -> None:
        before = self.files()
        for result in self.imported(status=1), self.export("layer wall", status=1):
            self.assertIn(message, result.stderr)
            self.assertEqual(result.stdout, "")
        self.assertEqual(self.files(), before)

    def test_each_cause_is_named(self) -> None:
        def instancing(path: str) -> str:
            return scene(root("A"), node("B", "1"), uses=(path,))

        tiles = node("Map", "TileMapLayer", tile_set="ExtResource( 1 )")
        for files, message in [
                ({"a.tscn": WALL + "<<<<<<< HEAD\n"}, "a.tscn:4:1: error: this is a merge"),
                ({"project.godot": "config_version=5\n>>>>>>> x\n"}, "merge conflict"),
                ({"a.tscn": "version https://git-lfs.github.com/spec/v1\n"}, "Git LFS pointer"),
                ({"a.tscn": scene(root("A"), tiles, uses=("t.tres",)),
                  "t.tres": "version https://git-lfs"}, "error: 'game/t.tres' is a Git LFS"),
                ({"a.tscn": scene(root("A"), tiles, uses=("t.tres",))}, "t.tres' is missing"),
                ({"a.tscn": instancing("b.tscn")}, "the scene 'res://b.tscn' is missing"),
                ({"a.tscn": instancing("b.scn")}, "the scene 'res://b.scn' is missing"),
                ({"a.tscn": instancing("../game/wall.tscn")}, "is missing"),
                ({"a.tscn": instancing("a.tscn")}, "res://a.tscn would contain itself"),
                ({"a.tscn": instancing("b.tscn"),
                  "b.tscn": scene(root("B", "1"), uses=("a.tscn",))},
                 "b.tscn:4:25: error: this makes a cycle of scenes"),
                ({"a.tscn": scene(root("A", "7"))}, "no [ext_resource] has this id"),
                ({"a.tscn": WALL + 'text = "x\n'}, "this string is never closed"),
                ({"a.tscn": WALL + "points = [1, (2)\n"}, "this bracket is never closed"),
                ({"a.tscn": WALL + '[node name="B"'}, "this heading is never closed"),
                ({"a.tscn": WALL + "collision_mask ="}, "this has no value"),
                ({"a.tscn": WALL + "junk\n"}, "neither a [heading] nor"),
                ({"a.tscn": ""}, "does not begin with [gd_scene]"),
                ({"a.tscn": "RSRC\0"}, "is binary"),
                ({"a.tscn": WALL + root("B")}, "has no parent"),
                ({"a.tscn": WALL.replace("other", "layerc_x")}, "in two layerc_ groups"),
                ({"a.tscn": WALL + node("B" * 4097, "Node")}, "limit of 4096 bytes"),
                ({"project.godot": "config_version=6\n"}, "not a project of Godot 3 or 4")]:
            with self.subTest(message=message):
                self.put({"wall.tscn": WALL, **files})
                self.assert_refused(message)

    def test_no_project(self) -> None:
        self.assert_refused("cannot open 'game'")
        self.write("game/a.tscn", WALL)
        self.assert_refused("name the folder that holds project.godot")

    def test_a_scene_past_the_limit(self) -> None:
        self.put({})
        with open(self.folder / "game/a.tscn", "wb") as file:
            file.truncate(2**26 + 1)
        self.assertIn("past the limit of 64 MiB", self.imported(status=1).stderr)

    def test_too_many_kinds_of_node(self) -> None:
        self.put({"a.tscn": scene(root("A"),
                                  *(node(f"N{i}", "Area2D", mask=i) for i in range(2049)))})
        self.assertIn("past the limit of 2048", self.imported(status=1).stderr)

    def test_crlf_and_byte_order_marks_change_nothing_and_are_kept(self) -> None:
        def from_windows(text: bytes) -> bytes:
            return b"\xef\xbb\xbf" + text.replace(b"\n", b"\r\n")

        self.put_copy(SAMPLE)
        original, rules = self.files(), self.imported().stdout
        changed = rules + "layer Ghost; ignore Ghost with *; allow Ghost with Player"
        self.export(changed)
        expected = {path: from_windows(self.files()[path]) for path in original}
        for path, text in original.items():
            self.write(f"game/{path}", from_windows(text))
        self.assertEqual(self.imported().stdout, rules)
        self.assertNotEqual({path: self.files()[path] for path in original}, expected)
        self.export(changed)
        self.assertEqual({path: self.files()[path] for path in original}, expected)


if __name__ == "__main__":
    harness.main()
