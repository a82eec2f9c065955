"""Settings that cannot be used: both commands give the cause and the cure, and write nothing."""

import shutil

from settings import (ALL, BUILT_IN, PHYSICS, TAGS, Contents, ProjectTest, digits_of, physics_text,
                      tags_text)
from support import harness

DYNAMICS = PHYSICS[False]
ONES = "f" * 256


class BadFiles(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        self.project(BUILT_IN)

    def assert_refused(self, cause: str, cure: str) -> None:
        before = self.snapshot()
        for result in (self.layerc("import", "unity", "game", status=1),
                       self.export("layer a = 8; ignore a with a", "--script=game/L.cs", status=1)):
            self.assertIn(cause, result.stderr.splitlines()[0])
            self.assertIn(cure, result.stderr.splitlines()[-1])
            self.assertEqual(result.stdout, "")
        self.assertEqual(self.snapshot(), before)

    def refuses(self, name: str, contents: Contents, cause: str, cure: str = "restore") -> None:
        self.project(BUILT_IN)
        self.put(name, contents)
        self.assert_refused(cause, cure)

    def test_what_is_not_settings_text(self) -> None:
        pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"
        for name in (TAGS, DYNAMICS):
            self.refuses(name, b"\0\0\0\x9fm_LayerCollisionMatrix\0", f"{name}' is binary",
                         "Force Text")
            self.refuses(name, pointer, f"{name}' is a Git LFS pointer", "git lfs pull")
            self.refuses(name, tags_text({}).encode("utf-16"), "is UTF-16", "save it as UTF-8")
            self.refuses(name, "\n", "is empty")
            self.refuses(name, "#" * (2 ** 20 + 1), "past the limit of 1 MiB")
            self.refuses(name, physics_text(ONES, True), "1:1: error: this file holds no")

    def test_merge_conflicts(self) -> None:
        conflict = "  a: 1\n<<<<<<< HEAD\n  b: 1\n=======\n  b: 2\n>>>>>>> theirs\n"
        self.refuses(DYNAMICS, (physics_text(ONES) + conflict).replace("\n", "\r\n"),
                     f"{DYNAMICS}:9:1: error: this is a merge conflict marker", "finish the merge")
        self.refuses(TAGS, tags_text(BUILT_IN) + conflict, "merge conflict", "finish the merge")
        self.refuses(DYNAMICS, physics_text(ONES) + f"  m_LayerCollisionMatrix: {ONES}\n",
                     ":8:3: error: 'm_LayerCollisionMatrix' is given twice", "delete one")

    def test_missing_files(self) -> None:
        for name in (DYNAMICS, TAGS):
            self.asset(name).unlink()
            self.assert_refused(f"{name}' is missing", "ProjectSettings folder")
        self.asset(TAGS).mkdir()
        self.assert_refused("is not a plain file", "restore")
        shutil.rmtree(self.folder / "game")
        self.assert_refused("cannot open 'game'", "name a Unity project")
        self.write("game", "")
        self.assert_refused("'game' is not a folder", "name a Unity project")

    def test_an_asymmetric_matrix(self) -> None:
        rows = [ALL] * 32
        rows[1] &= ~(1 << 4)
        self.refuses(DYNAMICS, physics_text(digits_of(rows)),
                     ":6:35: error: the matrix is not symmetric: layer 4 ('Water') collides with "
                     "layer 1 ('TransparentFX'), but not the reverse", "toggle that pair's box")

    def test_a_matrix_of_another_shape(self) -> None:
        for digits, cause in [(ONES[8:], ":6:27: error: the matrix is too short: it has 248"),
                              ("", "too short: it has 0"), (ONES + "f", "too long: it has 257"),
                              ("fffg" + ONES[4:], ":6:30: error: the matrix may hold only hex"),
                              ("[1]", "only hex digits")]:
            self.refuses(DYNAMICS, physics_text(digits), cause)
        self.refuses(DYNAMICS, physics_text(ONES).replace("m_Layer", "m_"), "there is no 'm_Layer")

    def test_names_of_another_shape(self) -> None:
        for entry in ("a: b", "[a]", "&x a", "*x", "|\n    a"):
            self.refuses(TAGS, tags_text({8: entry}), ":17:5: error: a layer's name", "quotes")
        self.refuses(TAGS, tags_text({}, entries=0), "'layers' is not a list")
        self.refuses(TAGS, tags_text({}, entries=31, old=True), "no 'User Layer 31:'")

    def test_broken_yaml_has_its_place(self) -> None:
        self.refuses(TAGS, "\ufeff" + tags_text({3: "玩家", 8: '"open'}), ":17:5: error: this is not")
        self.refuses(TAGS, tags_text({8: "ab?"}).encode().replace(b"?", b"\xff"), ":17:7: error")
        self.refuses(TAGS, tags_text({}).replace("  tags", "\ttags"), ":5:1: error", "has a tab")
        self.refuses(DYNAMICS, physics_text(ONES).replace("x: f", "x:\xa0f"), ":6:3: error",
                     "has a no-break space")
        self.refuses(TAGS, "[" * 500000, "it nests too deeply")
        self.refuses(TAGS, "".join(f"%TAG !t{i}! x\n" for i in range(50000)), "too many %TAG")


if __name__ == "__main__":
    harness.main()
