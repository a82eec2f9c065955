"""Exports and imports that would succeed, but not do what their user meant."""

from settings import BUILT_IN, PHYSICS, TAGS, ProjectTest, read_rows, rows_without, tags_text
from support import harness

BUILT_IN_RULES = ('layer Default = 0, TransparentFX = 1, Ignore_Raycast "Ignore Raycast" = 2, '
                  "Water = 4, UI = 5\n")


class Trap(ProjectTest):
    def assert_refused(self, rules: str, message: str, *options: str) -> str:
        before = self.snapshot()
        stderr = self.export(rules, *options, status=1).stderr
        self.assertIn(message, stderr)
        self.assertEqual(self.snapshot(), before)
        return stderr

    def assert_warns(self, rules: str, message: str) -> str:
        """The warning is new, so only --strict makes an error of it."""
        stderr = self.assert_refused(rules, message, "--strict")
        self.export(rules, "--werror", "--script=Layers.cs")
        return stderr


class WrongMatrix(Trap):
    def import_2d(self) -> str:
        return self.layerc("import", "unity", "game", "--2d").stdout + "ignore a with Water\n"

    def test_a_2d_project_needs_a_flag(self) -> None:
        for edited in ((8, 8), (0, 20)):
            self.project({**BUILT_IN, 8: "a"}, rows_2d=rows_without([edited]))
            for options in ([], ["--check"]):
                self.assert_refused(self.import_2d(), "with --2d or --3d", *options)

    def test_each_flag_chooses_its_matrix(self) -> None:
        for flag, pairs_3d, pairs_2d in (("--2d", [], [(8, 8), (4, 8)]),
                                         ("--3d", [(8, 8), (4, 8)], [(8, 8)])):
            self.project({**BUILT_IN, 8: "a"}, rows_2d=rows_without([(8, 8)]))
            self.export(self.import_2d(), flag, "--strict")
            self.assertEqual(read_rows(self.asset(PHYSICS[False])), rows_without(pairs_3d))
            self.assertEqual(read_rows(self.asset(PHYSICS[True])), rows_without(pairs_2d))

    def test_both_flags_are_a_mistake(self) -> None:
        self.assertIn("not both", self.export("layer a", "--2d", "--3d", status=2).stderr)

    def test_the_heading_tells_when_the_matrices_do_not(self) -> None:
        for rows in (rows_without([]), rows_without([(8, 8)])):
            self.project({**BUILT_IN, 8: "a"}, rows, rows)
            self.assert_refused(self.import_2d(), ":2:7: error: these rules came from the 2D")
            unchanged = self.layerc("import", "unity", "game", "--2d").stdout
            self.assert_warns(unchanged, ":2:7: warning: these rules came from the 2D")

    def test_a_flag_does_not_erase_the_other_matrix_in_silence(self) -> None:
        edited = rows_without([(8, 8)])
        for rows_3d, rows_2d, source, target in (
                (rows_without([]), edited, [], "--2d"),
                (rows_without([(0, 8)]), edited, [], "--2d"),
                (edited, rows_without([]), ["--2d"], "--3d")):
            self.project({**BUILT_IN, 8: "a"}, rows_3d, rows_2d)
            rules = self.layerc("import", "unity", "game", *source).stdout
            self.assert_refused(rules, f"import again with {target}", target, "--strict")
            self.export(rules.split("\n", 2)[2], target, "--strict")
            self.export(rules, target, "--strict")
            self.project({**BUILT_IN, 8: "a"}, rows_3d, rows_2d)
            self.export(rules, target, "--werror")

    def test_the_command_in_the_heading_works(self) -> None:
        self.project({**BUILT_IN, 8: "a"}, rows_2d=rows_without([(8, 8)]))
        rules = self.layerc("import", "unity", "game").stdout
        self.export(rules, *rules.splitlines()[1].split("PROJECT")[1].split(), "--check")


class UnnamedSlots(Trap):
    def test_import_says_what_it_leaves_out(self) -> None:
        self.project(BUILT_IN, rows_2d=rows_without([(0, 9), (12, 12)]))
        self.assertIn("only the 2D matrix", self.layerc("import", "unity", "game").stderr)
        result = self.layerc("import", "unity", "game", "--2d", "--werror")
        self.assertIn("warning: layer 9 (unnamed) ignores layer 0 ('Default')", result.stderr)
        self.assertIn("unnamed layers:\n#     9, 12\n", result.stdout)
        self.assertNotIn("Everything collides", result.stdout)
        self.layerc("import", "unity", "game", "--2d", "--strict", status=1)
        self.put(TAGS, tags_text({**BUILT_IN, 9: "a", 12: "b"}))
        self.assertIn("ignore Default with a\n",
                      self.layerc("import", "unity", "game", "--2d", "--strict").stdout)

    def test_a_new_layer_is_told_of_old_boxes(self) -> None:
        self.project(BUILT_IN, rows_without([(0, 9)]))
        self.assert_warns("layer a = 9", "a slot that ignores layer 0 ('Default')")
        self.project(BUILT_IN, rows_without([(0, 9)]))
        self.export("layer a = 9, Default = 0", "--strict")


class Triggers(Trap):
    def test_a_solid_pair_is_not_told_to_be_a_trigger(self) -> None:
        for rules in ("layer a = 8 sensor; no sense a with b; collide a with b",
                      "layer a = 8 fluid; no flow a with b; collide a with b",
                      "layer a = 8; shape s : a sensor; no sense a with b; collide a with b"):
            self.project(BUILT_IN)
            stderr = self.assert_warns(rules + "; layer b = 9", "on 'a' is solid to 'b', but")
            self.assertNotIn("Is Trigger", stderr)

    def test_a_box_that_is_ticked_for_one_shape(self) -> None:
        self.project(BUILT_IN)
        self.assert_warns("layer a = 8, b = 9; shape s : a sensor; no collide a with b",
                          "in Unity its solid colliders will too")

    def test_two_layers_mend_it(self) -> None:
        self.project(BUILT_IN)
        rules = "layer a = 8, b = 9; layer tip = 10 sensor; ignore tip with b"
        self.assertIn("Is Trigger on the colliders of 'tip'", self.export(rules, "--strict").stderr)


class BuiltInSlots(Trap):
    def test_a_new_layer_in_a_slot_that_old_editors_keep(self) -> None:
        for old, layer in ((True, "Ghost"), (True, "Ghost = 7"), (False, "Ghost")):
            self.project({})
            self.put(TAGS, tags_text(BUILT_IN, old=old))
            self.assertIn("'= 8'", self.assert_warns(f"{BUILT_IN_RULES}layer {layer}", "built-in"))
            self.put(TAGS, tags_text(BUILT_IN, old=old))
            self.export(BUILT_IN_RULES + "layer Ghost = 8", "--strict")

    def test_new_editors_may_use_those_slots(self) -> None:
        for names, layers in (({}, "Ghost = 3"), ({6: "a"}, "Ghost, a = 6")):
            self.project({**BUILT_IN, **names})
            self.export(f"{BUILT_IN_RULES}layer {layers}", "--strict")

    def test_built_in_layers_are_never_renamed(self) -> None:
        self.project(BUILT_IN)
        for rules in ("layer world, player", "layer lava = 4"):
            self.assert_refused(rules, "would rename Unity's built-in layer")
        self.export('layer world "Default", player = 8', "--strict")

    def test_the_rules_of_another_project(self) -> None:
        self.project({**BUILT_IN, 8: "Car", 9: "Road"})
        self.assert_warns(BUILT_IN_RULES + "layer Ship = 8, Sea = 9", "rename 2 of the project's")
        self.export(BUILT_IN_RULES + "layer Ship = 8, Lake = 9", "--strict")

    def test_lesser_warnings_do_not_bury_that(self) -> None:
        self.project({**BUILT_IN, **{slot: f"old{slot}" for slot in range(8, 32)}})
        rules = BUILT_IN_RULES + "layer Ship = 8 sensor; layer Sea = 9"
        stderr = self.assert_refused(rules, "not shown", "--strict")
        last = stderr.rsplit(": warning: ", 1)[1]
        self.assertTrue(last.startswith("these rules rename 2 "), last)
        self.assertNotIn("Is Trigger", last)


if __name__ == "__main__":
    harness.main()
