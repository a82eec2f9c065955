"""`layerc fmt`: the style, and what happens to files."""

import os

from support import harness

# Each is what was typed, and what it becomes.
STYLE = {
    "spaces": ("layer  a=3,b\t\"B  b\"\nshape s=1:a\nteam t [ 2 ]\nignore a->b,*\n",
               "layer a = 3, b \"B  b\"\nshape s = 1 : a\nteam t[2]\nignore a -> b, *\n"),
    "keywords, but not names": ("LAYER Sensor SENSOR\nIgnore WITH With Sensor IF Same Team\n",
                                "layer Sensor sensor\nignore WITH with Sensor if same team\n"),
    "paragraphs": ("\n\nlayer a\n\n\n\nbody b {\n\nshape s : a\n\n\nshape t : a\n\n}\n\n",
                   "layer a\n\nbody b {\n    shape s : a\n\n    shape t : a\n}\n"),
    "no last line end": ("layer a # c", "layer a  # c\n"),
    "nothing": ("\n \n", ""),
    "semicolons": ("layer a;;layer b;\nbody c {;shape s:a;shape t:a;}\ngroup g { }\n",
                   "layer a; layer b\nbody c { shape s : a; shape t : a }\ngroup g {}\n"),
    "a semicolon that keeps documentation off": ("## no\n; layer a\n", "## no\n; layer a\n"),
    "braces": ("compound c\n\n{ body b { shape s : a\n} } layer a\n",
               "compound c {\n    body b {\n        shape s : a\n    }\n}\nlayer a\n"),
    "teams with blocks": ("team a {\ngroup x\n},b { group y }\n",
                          "team a {\n    group x\n}, b { group y }\n"),
    "breaks in a list stay": ("layer a,b,\nc, # see\n\n## D.\n\t\td\nlayer e\n",
                              "layer a, b,\n    c,  # see\n\n    ## D.\n    d\nlayer e\n"),
    "a long list breaks": ("layer " + ",".join(f"layer_{n:02}" for n in range(12)) + "\n",
                           "layer " + " ".join(f"layer_{n:02}," for n in range(9))
                           + "\n    layer_09, layer_10, layer_11\n"),
    "but not before a keyword": ("ignore " + "a" * 90 + ", set with b\n",) * 2,
    "comments line up in a paragraph": (
        'layer a "敵" # one\nlayer unremarked_on\nlayer bb // two  \n\nlayer c      # three\n',
        'layer a "敵"  # one\nlayer unremarked_on\nlayer bb      // two\n\nlayer c  # three\n'),
    "a comment that goes on": ("layer a      # one,\n             # two\n# three\nlayer b\n",
                               "layer a  # one,\n         # two\n# three\nlayer b\n"),
    "a long line does not push its neighbours' comments": (
        f"layer a  # {'x' * 30}\nlayer {'b' * 80}  # y\n",) * 2,
    "short blocks line up": (
        "compound c {\nbody a {shape s:x} # 1\nbody long {shape top:x} # 2\n\nbody b {}\n}\n",
        "compound c {\n    body a    { shape s : x }    # 1\n    body long { shape top : x }  # 2\n"
        "\n    body b {}\n}\n"),
    "a matrix": ("MATRIX { a wall y; a n\n# walls\nwall y . # some\ny Y n n }\nmatrix { }\n",
                 "matrix {\n          a  wall  y\n    a     N\n    # walls\n"
                 "    wall  Y  .  # some\n    y     Y  N     N\n}\nmatrix {}\n"),
}

UNTIDY, TIDY = "layer a,b # é\nignore a  with b\n", "layer a, b  # é\nignore a with b\n"


class Fmt(harness.TestCase):
    def test_the_style(self) -> None:
        for name, (typed, wanted) in STYLE.items():
            with self.subTest(name):
                self.assertEqual(self.layerc("fmt", "-", input=typed).stdout, wanted)
                self.assertEqual(self.layerc("fmt", "-", input=wanted).stdout, wanted)

    def test_it_keeps_the_encoding_and_the_line_ends(self) -> None:
        for mark, encoding in (("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"),
                               ("\ufeff", "utf-16-be"), ("", "latin-1")):
            for end in "\n", "\r\n", "\r":
                with self.subTest(encoding=encoding, end=end):
                    path = self.write("a.layers",
                                      (mark + UNTIDY.replace("\n", end)).encode(encoding))
                    self.layerc("fmt", path)
                    self.assertEqual(path.read_bytes(),
                                     (mark + TIDY.replace("\n", end)).encode(encoding))

    def test_a_syntax_error_spares_that_file_and_stops_no_other(self) -> None:
        broken = self.write("broken.layers", "layer  a\nignore a with\n")
        other = self.write("other.layers", UNTIDY)
        result = self.layerc("fmt", "broken.layers", "missing.layers", "other.layers", status=1)
        self.assertIn("broken.layers:2:14: error: expected a name", result.stderr)
        self.assertIn("cannot read 'missing.layers'", result.stderr)
        self.assertEqual(broken.read_text(), "layer  a\nignore a with\n")
        self.assertEqual(other.read_text(encoding="utf-8"), TIDY)
        result = self.layerc("fmt", "-", input="layer\n", status=1)
        self.assertEqual(result.stdout, "")
        self.assertIn("<stdin>:1:6: error", result.stderr)

    def test_names_and_includes_do_not_matter(self) -> None:
        text = 'include "missing.layers"\nignore unknown with *\n'
        self.assertEqual(self.layerc("fmt", "-", input=text).stdout, text)

    def test_check_names_the_files_and_changes_none(self) -> None:
        untidy = self.write("untidy.layers", UNTIDY)
        self.write("tidy.layers", TIDY)
        result = self.layerc("fmt", "--check", "untidy.layers", "tidy.layers", status=1)
        self.assertEqual(result.stdout, "untidy.layers is not formatted\n")
        self.assertEqual(untidy.read_text(encoding="utf-8"), UNTIDY)
        self.assertEqual(self.layerc("fmt", "--check", "tidy.layers", "-", input=TIDY).stdout, "")

    def test_a_formatted_file_is_not_touched_and_links_and_permissions_are_kept(self) -> None:
        tidy, untidy = self.write("tidy.layers", TIDY), self.write("untidy.layers", UNTIDY)
        os.utime(tidy, (1, 1))
        untidy.chmod(0o600)
        (self.folder / "link.layers").symlink_to(untidy)
        self.layerc("fmt", "tidy.layers", "link.layers")
        self.assertEqual(tidy.stat().st_mtime, 1)
        self.assertEqual(untidy.read_text(encoding="utf-8"), TIDY)
        self.assertEqual(untidy.stat().st_mode & 0o777, 0o600)

    def test_imported_rules_are_formatted_already(self) -> None:
        samples = sorted((harness.ROOT / "tests/exchange").glob("*/sample"))
        self.assertGreater(len(samples), 1)
        for sample in samples:
            with self.subTest(sample.parent.name):
                try:
                    text = self.layerc("import", sample.parent.name, sample).stdout
                except AssertionError as failure:
                    if "built without" not in str(failure):
                        raise
                    self.skipTest("layerc was built without a library that this import needs")
                self.assertEqual(self.layerc("fmt", "-", input=text).stdout, text)


if __name__ == "__main__":
    harness.main()
