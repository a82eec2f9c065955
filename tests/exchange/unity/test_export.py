"""What `export unity` changes, what it leaves, and what it says."""

from typing import Callable, List

from settings import (BUILT_IN, PHYSICS, TAGS, ProjectTest, digits_of, flags, physics_text,
                      read_rows, rows_without, tags_text)
from support import harness


class Writing(ProjectTest):
    def test_only_the_values_change_in_any_form(self) -> None:
        forms: List[Callable[[str], str]] = [
            lambda text: text, lambda text: "\ufeff" + text, lambda text: text.rstrip(),
            lambda text: text.replace("\n", "\r\n")]
        rules = 'layer a "Hero" = 8, b = 9, c = 10, d = 31; ignore a with d'
        before = {**BUILT_IN, 8: r'"\u73A9"', 9: "'b'", 10: "敌人"}
        after = {**BUILT_IN, 8: "Hero", 9: "'b'", 10: "c", 31: "d"}
        for old in (False, True):
            for form in forms:
                self.put(TAGS, form(tags_text(before, old=old)))
                self.put(PHYSICS[False], form(physics_text(digits_of(rows_without([(8, 9)])))))
                self.export(rules, "--werror")
                self.assertEqual(self.get(TAGS), form(tags_text(after, old=old)))
                self.assertEqual(self.get(PHYSICS[False]),
                                 form(physics_text(digits_of(rows_without([(8, 31)])))))

    def test_empty_entries_of_every_kind(self) -> None:
        self.project({})
        for entry, expected in (("-", "- a"), ("- ''", "- a"), ("- # free", "- a # free")):
            text = tags_text({8: "?"}, entries=34)
            self.put(TAGS, text.replace("- ?", entry))
            self.export("layer a = 8")
            self.assertEqual(self.get(TAGS), text.replace("- ?", expected))

    def test_hex_keeps_its_case_and_quotes(self) -> None:
        self.project({8: "a"})
        self.put(PHYSICS[False], physics_text('"' + "F" * 256 + '"'))
        self.export("layer a = 8; ignore a with a")
        self.assertEqual(self.get(PHYSICS[False]),
                         physics_text('"' + "F" * 64 + "FFFEFFFF" + "F" * 184 + '"'))

    def test_only_files_that_differ_are_touched(self) -> None:
        for is_2d in (False, True):
            self.project({8: "a"})
            before = self.snapshot()
            self.export("layer a = 8; ignore a with a", *flags(is_2d))
            self.assertEqual([path.name for path, state in self.snapshot().items()
                              if state != before.get(path)], [PHYSICS[is_2d]])

    def test_bits_of_other_slots_stay(self) -> None:
        kept = [(8, 20), (20, 21), (0, 8), (12, 9)]
        self.project({**BUILT_IN, 8: "a", 12: "Extra"}, rows_without(kept))
        result = self.export("layer a = 8, b = 9; ignore * with *")
        self.assertEqual(read_rows(self.asset(PHYSICS[False])),
                         rows_without(kept + [(8, 8), (8, 9), (9, 9)]))
        self.assertEqual(self.get(TAGS), tags_text({**BUILT_IN, 8: "a", 9: "b", 12: "Extra"}))
        self.assertEqual(result.stderr.count("so it keeps its name"), 1)
        self.assertIn("TagManager.asset:21:5: warning: layer 12, 'Extra', is not in the rules",
                      result.stderr)

    def test_labels_stay_text(self) -> None:
        plain = ["Big Boss", "Non-Player (old)", "_x"]
        quoted = ["null", "Yes", "n", "~", "123", "1e3", "0x1f", ".inf", "a: b", "a:", "#x", "a #b",
                  " lead", "trail ", "- a", "[a]", "a, b", "{a}", "*a", "&a", "!a", "|", "%a", "@a",
                  "it's", r'a\"b', r"a\\b", "<<<<<<< x"]
        escaped = {"玩家": r"\u73A9\u5BB6", "a\tb": r"a\u0009b", "😀": r"\U0001F600",
                   "a\u2028b": r"a\u2028b"}
        cases = {**{label: label for label in plain}, **{label: f'"{label}"' for label in quoted},
                 **{label: f'"{text}"' for label, text in escaped.items()}}
        for label, expected in cases.items():
            with self.subTest(label=label):
                self.project({})
                self.export(f'layer a "{label}" = 8')
                self.assertEqual(self.get(TAGS), tags_text({8: expected}))
                self.export(f'layer a "{label}" = 8', "--check")

    def test_an_empty_label_gives_the_name(self) -> None:
        self.project({})
        self.export('layer a "" = 8')
        self.assertEqual(self.get(TAGS), tags_text({8: "a"}))


class WhatUnityCannotHold(ProjectTest):
    def test_sensor_and_fluid_pairs_are_ticked(self) -> None:
        self.project({})
        result = self.export("""layer a = 8, d = 11; layer coin = 9 sensor; layer pool = 10 fluid
            shape feeler : d sensor
            ignore * with *
            sense a with coin, a, d; flow a with pool; flow coin with coin""")
        ticked = [(8, 9), (8, 10), (8, 11)]
        self.assertEqual(read_rows(self.asset(PHYSICS[False])), rows_without(
            (a, b) for a in range(8, 12) for b in range(a, 12) if (a, b) not in ticked))
        self.assertIn("note: Unity's matrix has no sensors or fluids", result.stderr)

    def test_groups_and_shapes_get_a_note(self) -> None:
        self.project({})
        result = self.export("layer a = 8\ngroup team ignore\nshape s : a in team", "--werror")
        self.assertIn("game.layers:2:7: note: groups are not exported", result.stderr)
        self.assertIn("game.layers:3:7: note: shapes, bodies and compounds are not", result.stderr)

    def test_errors_write_nothing(self) -> None:
        self.project({})
        self.put(TAGS, tags_text({**BUILT_IN, 8: "a"}, entries=20))
        before = self.snapshot()
        for rules, message in [
                ("layer b = 9, c = 32", "1:14: error: layer 'c' has the number 32"),
                ("layer b = 9, c = 20", "has no entry for layer 20"),
                ("layer b = 9; expect ignore b with b", "game.layers:1:"),
                ("layer b = 9; ignore b with nobody", "nobody")]:
            result = self.export(rules, "--script", "game/L.cs", status=1)
            self.assertIn(message, result.stderr)
            self.assertEqual(self.snapshot(), before)

    def test_names_that_move_warn(self) -> None:
        self.project({**BUILT_IN, 8: "a"})
        before = self.snapshot()
        rules = "layer b = 8, a = 9"
        self.assertIn("'a' is layer 9 here, but layer 8 in Unity",
                      self.export(rules, "--werror", status=1).stderr)
        self.assertEqual(self.snapshot(), before)
        self.export(rules)
        self.export(rules, "--check", "--werror")

    def test_only_a_pin_renames_a_slot_without_a_warning(self) -> None:
        self.project({**BUILT_IN, 3: "Ladder"})
        rules = 'layer Default, TransparentFX, ray "Ignore Raycast", Ghost'
        self.assertIn("takes over Unity's layer 3, 'Ladder'",
                      self.export(rules, "--werror", status=1).stderr)
        self.export(rules + " = 3", "--werror")


class Check(ProjectTest):
    def test_lists_each_difference_once(self) -> None:
        self.project({8: "a", 9: "Old"}, rows_without([(8, 9), (8, 30)]))
        before = self.snapshot()
        rules = "layer a = 8, b = 9, c = 10; ignore c with a, c"
        result = self.export(rules, "--check", status=1)
        self.assertEqual(result.stdout.splitlines(), [
            'layer 9: "Old" in Unity, "b" in the rules',
            'layer 10: unnamed in Unity, "c" in the rules',
            "a with b: not ticked in Unity, allowed by the rules",
            "a with c: ticked in Unity, ignored by the rules",
            "c with c: ticked in Unity, ignored by the rules"])
        self.assertIn("differs from the rules in 5 places", result.stderr)
        self.assertEqual(self.snapshot(), before)
        self.export(rules)
        result = self.export(rules, "--check")
        self.assertEqual(result.stdout + result.stderr, "")

    def test_a_layer_added_in_unity_fails_with_werror(self) -> None:
        self.project({8: "a", 9: "New"})
        self.export("layer a = 8", "--check")
        self.export("layer a = 8", "--check", "--werror", status=1)


if __name__ == "__main__":
    harness.main()
