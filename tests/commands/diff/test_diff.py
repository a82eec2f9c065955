"""`layerc diff`: what it says about each kind of edit, and that it says it briefly."""

from support import harness

SUMMARISED = "\nSome of this is summarised; --all spells it out.\n"


def prefabs(count: int) -> str:
    """Ten shapes to a prefab, over eight layers."""
    return "".join(
        f"compound c{i} in team {{\n group own ignore in team\n" +
        "".join(f" body b{j} {'in own' * (j < 2)} {{ shape s : l{j % 8} }}\n" for j in range(10)) +
        "}\n" for i in range(count))


class Diff(harness.TestCase):
    def diff(self, old: str, new: str, *options: str, status: int = 1) -> str:
        self.write("old.layers", old)
        self.write("new.layers", new)
        return self.layerc("diff", "old.layers", "new.layers", *options, status=status).stdout

    def test_other_words_for_the_same_rules(self) -> None:
        old = "layer a, b\nignore a with b\ngroup x { group y { group z } }"
        new = ('## Text.\nlayer b = 1\nlayer a "A"\nmatrix { a; b N }\n'
               "group x; group y in x; group z in x, y")
        self.assertEqual(self.diff(old, new, status=0), "")

    def test_added_removed_and_renumbered(self) -> None:
        self.assertEqual(
            self.diff("layer a, b, c; ignore * with *",
                      "layer d, a, b = 7; ignore * with *; allow d with a"),
            "Layers\n  added: d = 0\n  removed: c = 2\n  renumbered: a 0 -> 1, b 1 -> 7\n\n"
            "Layer pairs\n  new -> collision: d with a\n")

    def test_ids_of_sets_groups_and_shapes(self) -> None:
        old = "layer a; set s = a; set t = a; group g; group h; shape x : a; shape y : a"
        new = "layer a; set t = a; group h; group g; shape w : a; shape x : a"
        self.assertEqual(self.diff(old, new),
                         "Sets\n  removed: s = 0\n  renumbered: t 1 -> 0\n\n"
                         "Groups\n  renumbered: h 2 -> 1, g 1 -> 2\n\n"
                         "Shapes\n  added: w = 1\n  removed: y = 2\n  renumbered: x 1 -> 2\n")

    def test_all_lists_no_pairs_of_what_is_removed_or_of_a_new_shape_or_group(self) -> None:
        self.assertEqual(
            self.diff("layer a, b; shape x : a", "layer a; group g; shape x : a; shape y : a",
                      "--all"),
            "Layers\n  removed: b = 1\n\nGroups\n  added: g = 1\n\nShapes\n  added: y = 2\n")
        self.assertIn("things that both files have", self.layerc("diff", "--help").stdout)

    def test_names_match_in_any_case(self) -> None:
        self.assertEqual(self.diff("layer ui", "layer UI"), "Layers\n  UI: spelling ui -> UI\n")

    def test_a_layers_flags_and_bits(self) -> None:
        self.assertEqual(self.diff("layer a fluid", "layer a sensor bits 0x10"),
                         "Layers\n  a: sensor off -> on\n  a: fluid on -> off\n"
                         "  a: bits (free) -> 0x10\n\nLayer pairs\n  fluid -> sensor: a with a\n")

    def test_set_members(self) -> None:
        self.assertEqual(self.diff("layer a, b, c; set s = a, b", "layer a, b, c; query s = b, c"),
                         "Sets\n  s: query off -> on\n  s: gains c\n  s: loses a\n")

    def test_one_rule_is_one_line(self) -> None:
        old = "layer " + ", ".join(f"l{i}" for i in range(100)) + "\n"
        self.assertEqual(self.diff(old, old + "ignore l1, l2 with l3, l4, l5"),
                         "Layer pairs\n  collision -> none: l1, l2 with l3, l4, l5\n")
        self.assertEqual(self.diff(old, old + "ignore l7 with * except l9"),
                         "Layer pairs\n  collision -> none: l7 with * except l9\n")

    def test_a_relation_that_only_a_sensor_would_feel(self) -> None:
        self.assertEqual(
            self.diff("layer a, b; no collide a with b", "layer a, b; ignore a with b"),
            "Layer pairs with the same outcome, but other relations\n"
            "  flow off, sense off: a with b\n")

    def test_a_group_that_moves(self) -> None:
        rules = "layer a; group x ignore; group y; group m in {} {{ group n }}"
        self.assertEqual(self.diff(rules.format("x"), rules.format("y")),
                         "Groups\n  m: now under y\n  m: no longer under x\n\nGroup pairs\n"
                         "  no longer ignored: x with m, n\n"
                         "  another MRCA, to the same effect: y with m, n\n")

    def test_groups_that_follow_a_flag(self) -> None:
        rules = "layer a; group x {} {{ group m; group n }}"
        self.assertEqual(self.diff(rules.format(""), rules.format("ignore")),
                         "Groups\n  x: ignore off -> on\n\nGroup pairs\n"
                         "  as their MRCA's flag: 4 pairs among x, m, n\n" + SUMMARISED)

    def test_a_local_group_in_two_instances(self) -> None:
        rules = "layer a; group x {}; body b {{ group own in x }}"
        self.assertIn("Local group pairs, in two instances\n  now ignored: b.own with b.own\n",
                      self.diff(rules.format(""), rules.format("ignore"), "--all"))

    def test_a_shapes_own_changes(self) -> None:
        self.assertEqual(
            self.diff("layer a, b; group g; shape s : a",
                      "layer a, b; group g; shape s : b fluid in g"),
            "Shapes\n  s: layer a -> b\n  s: group (none) -> g\n  s: fluid off -> on\n\n"
            "Shape pairs, in two instances\n  collision -> fluid: s with s\n")

    def test_a_joint(self) -> None:
        rules = "layer a; compound c { body p { shape x : a }; body q { shape y : a } %s }\n"
        jointed = rules % "; ignore p with q"
        self.assertEqual(self.diff(rules % "", jointed),
                         "Shape pairs, in one instance\n  collision -> none: c.p.x with c.q.y\n")
        self.assertIn("no longer jointed, with the same outcome: c.p.x with c.q.y",
                      self.diff(jointed + "ignore a with a", rules % "" + "ignore a with a"))

    def test_shapes_that_follow_their_layers(self) -> None:
        old = "layer a, b; shape x : a; shape y : a; shape z : b\n"
        layers = "Layer pairs\n  collision -> none: a with b\n\nShape pairs, in two instances\n"
        self.assertEqual(self.diff(old, old + "ignore a with b"),
                         layers + "  as their layers: 2 pairs among x, y, z\n" + SUMMARISED)
        self.assertEqual(self.diff(old, old + "ignore a with b", "--all"),
                         layers + "  collision -> none: x, y with z\n")

    def test_12000_shapes_make_a_short_review(self) -> None:
        layers = "layer l0, l1, l2, l3, l4, l5, l6, l7\n"
        old = layers + "group team\n" + prefabs(1200)
        text = self.diff(old, "shape first : l0\nignore l2 with l3\n" + old)
        self.assertIn("renumbered: c0.b0.s to c1199.b9.s 1..12000 -> 2..12001\n", text)
        self.assertIn("as their layers: 1200 pairs", text)
        self.assertIn(f"as their layers: {1200 * 1200} pairs", text)
        self.assertLess(len(text), 1000)

        text = self.diff(old, old.replace("group team", "group team ignore"))
        self.assertIn("two instances\n  collision -> none: * with *\n", text)
        self.assertIn("more lines\n", text)
        self.assertLess(len(text.splitlines()), 50)

    def test_a_failed_expect_does_not_stop_it(self) -> None:
        old = "layer a; expect collide a with a\n"
        self.assertIn("collision -> none", self.diff(old, old + "ignore a with a"))
        self.diff(old + "ignore a with a", old + "ignore a with a", status=0)

    def test_bad_input_is_an_error_in_its_own_file(self) -> None:
        self.write("good.layers", "layer a")
        self.write("bad.layers", "layer a\nignore a with b")
        for files in (("good.layers", "bad.layers"), ("bad.layers", "good.layers")):
            result = self.layerc("diff", *files, status=1)
            self.assertEqual(result.stdout, "")
            self.assertIn("bad.layers:2:15: error:", result.stderr)
        self.layerc("diff", "good.layers", status=2)


if __name__ == "__main__":
    harness.main()
