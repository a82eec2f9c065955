"""What `import unity` writes, and that exporting it changes nothing."""

import itertools
import json
import random
from typing import Iterator, List, Tuple

from settings import (BUILT_IN, PHYSICS, TAGS, ProjectTest, digits_of, physics_text, rows_without,
                      tags_text)
from support import harness

KEYWORDS = "layer set query group shape body compound ignore allow collide sense flow no matrix"


def lines_of(text: str, *leads: str) -> List[str]:
    return [line for line in text.splitlines() if line.startswith(leads)]


def pairs_of(count: int) -> Iterator[Tuple[int, int]]:
    return itertools.combinations_with_replacement(range(count), 2)


class Rules(ProjectTest):
    def rules_for(self, count: int, ignored: List[Tuple[int, int]]) -> List[str]:
        self.project(dict(enumerate("abcdefgh"[:count])), rows_without(ignored))
        return lines_of(self.round_trip(), "ignore", "allow")

    def test_rows_are_little_endian(self) -> None:
        self.project({0: "a", 10: "b", 11: "c", 12: "d"})
        self.put(PHYSICS[False], physics_text("fff3ffff" + "f" * 72 + "feffffff" * 2 + "f" * 160))
        self.assertEqual(lines_of(self.round_trip(), "ignore"), ["ignore a with b, c"])

    def test_an_untouched_matrix_needs_no_rule(self) -> None:
        self.assertEqual(self.rules_for(4, []), [])

    def test_a_clear_matrix_needs_one(self) -> None:
        self.assertEqual(self.rules_for(4, list(pairs_of(4))), ["ignore * with *"])

    def test_equal_rows_merge_and_use_except(self) -> None:
        ignored = [(a, b) for a in (1, 2) for b in range(7)]
        self.assertEqual(self.rules_for(8, ignored), ["ignore b, c with * except h"])

    def test_a_sparse_matrix_is_an_allow_list(self) -> None:
        ignored = [pair for pair in pairs_of(8) if pair not in [(0, 1), (2, 3), (4, 4)]]
        self.assertEqual(self.rules_for(8, ignored), ["ignore * with *", "allow a with b",
                                                      "allow c with d", "allow e with e"])

    def test_every_matrix_of_three_layers(self) -> None:
        for mask in range(64):
            self.rules_for(3, [pair for i, pair in enumerate(pairs_of(3)) if mask >> i & 1])

    def test_only_the_diagonal(self) -> None:
        for on_diagonal in (False, True):
            self.project({slot: f"n{slot}" for slot in range(32)},
                         rows_without(p for p in pairs_of(32) if (p[0] == p[1]) == on_diagonal))
            self.round_trip()

    def test_random_matrices(self) -> None:
        """Long names make lines wrap, and keywords tempt them to wrap in the wrong place."""
        words = KEYWORDS.split() + [f"A rather long name {number}" for number in range(18)]
        for seed in range(100):
            chance = random.Random(seed)
            slots = chance.sample(range(32), chance.choice([1, 2, 5, 9, 20, 32]))
            kinds = [chance.randrange(chance.choice([3, 8, 32])) for _ in range(32)]
            density = chance.choice([0.03, 0.2, 0.5, 0.8, 0.97])
            apart = {pair for pair in pairs_of(32) if chance.random() < density}
            rows = rows_without((a, b) for a, b in pairs_of(32)
                                if tuple(sorted((kinds[a], kinds[b]))) in apart)
            with self.subTest(seed=seed):
                self.project(dict(zip(slots, chance.sample(words, 32))), rows, rows)
                self.round_trip(is_2d=seed % 2 == 1)

    def test_long_lists_wrap(self) -> None:
        self.project({slot: f"A long name {slot}" for slot in range(32)},
                     rows_without((a, b) for a in range(11) for b in range(11, 24)))
        text = self.round_trip()
        self.assertGreater(len(lines_of(text, "    ")), 2)
        self.assertLessEqual(max(map(len, text.splitlines())), 100)


class Names(ProjectTest):
    def test_every_name_survives(self) -> None:
        cases = [
            ("Ignore Raycast", 'Ignore_Raycast "Ignore Raycast"'),
            ("Non-Player", 'Non_Player "Non-Player"'),
            ("2D Art", 'Layer_2D_Art "2D Art"'),
            (r'"\u73A9\u5BB6"', 'Layer_3 "玩家"'),
            ("敌人", 'Layer_4_4 "敌人"'),
            ("Layer_4", "Layer_4"),
            ("Map", "Map"),
            ("Map", 'Map_7 "Map"'),
            ("MAP", 'MAP_8 "MAP"'),
            ("a b", 'a_b_9 "a b"'),
            ("a_b", "a_b"),
            ("with", 'with_11 "with"'),
            ("Except", 'Except_12 "Except"'),
            ("Body", "Body"),
            ("Décor", 'Decor "Décor"'),
            ("""'say "hi" \\ it''s'""", r'''say_hi_it_s "say \"hi\" \\ it's"'''),
            ("' '", 'Layer_16 " "'),
            ("null", "null"),
            ("~", 'Layer_18 "~"'),
            ("folded\n    line", 'folded_line "folded line"'),
        ]
        self.project({slot: case[0] for slot, case in enumerate(cases)},
                     rows_without((slot, slot + 1) for slot in range(20)))
        self.assertEqual(lines_of(self.round_trip(), "layer "),
                         [f"layer {case[1]} = {slot}" for slot, case in enumerate(cases)])

    def test_32_equal_names_of_the_greatest_length(self) -> None:
        self.project({slot: "x" * 255 for slot in range(32)})
        self.assertEqual(len(lines_of(self.round_trip(), "layer ")), 32)

    def test_a_name_that_no_label_can_hold(self) -> None:
        for name in ("x" * 256, "two\nlines", "a\0b"):
            self.project({9: json.dumps(name)})
            result = self.layerc("import", "unity", "game", status=1)
            self.assertIn("TagManager.asset:18:5: error: this name cannot be", result.stderr)
            self.assertEqual(result.stdout, "")

    def test_no_name_at_all(self) -> None:
        self.project({})
        result = self.layerc("import", "unity", "game", status=1)
        self.assertIn("no layer has a name", result.stderr)


class Forms(ProjectTest):
    NAMES = {**BUILT_IN, 3: "Three", 8: "Player", 31: "Last"}
    ROWS = rows_without([(8, 31), (3, 3), (20, 21), (8, 22)])

    def test_the_form_of_the_files_makes_no_difference(self) -> None:
        self.project(self.NAMES, self.ROWS)
        expected = self.round_trip()
        tags, digits = tags_text(self.NAMES), digits_of(self.ROWS)
        physics = physics_text(digits)
        forms = [(TAGS, tags_text(self.NAMES, entries=34)),
                 (TAGS, tags_text(self.NAMES, old=True)),
                 (TAGS, tags.replace("- \n", "-\n")),
                 (TAGS, tags.replace("- \n", "- ''\n").replace("Player", '"Player" # me')),
                 (PHYSICS[False], physics_text(digits.upper())),
                 (PHYSICS[False], physics_text(f"'{digits}'")),
                 (PHYSICS[False], physics + "--- !u!1 &2 stripped\n--- !u!2 &3\nOther:\n  a: 1\n")]
        for name, text in ((TAGS, tags), (PHYSICS[False], physics)):
            forms += [(name, form) for form in (
                "\ufeff" + text, text.replace("\n", "\r\n"), text.replace("\n", "\r"),
                text.rstrip(), text[text.index("---"):])]
        for name, text in forms:
            with self.subTest(text=text):
                self.project(self.NAMES, self.ROWS)
                self.put(name, text)
                self.assertEqual(self.round_trip(), expected)

    def test_the_settings_folder_itself(self) -> None:
        self.project(self.NAMES, self.ROWS)
        self.assertEqual(self.layerc("import", "unity", "game/ProjectSettings/").stdout,
                         self.round_trip())

    def test_a_list_of_the_wrong_length_warns(self) -> None:
        self.project({})
        for text, message in ((tags_text(BUILT_IN, entries=8), "has 8 of Unity's 32 entries"),
                              (tags_text({0: "a", 32: "b"}, entries=33), "entry 32 is no layer")):
            self.put(TAGS, text)
            self.assertIn(message, self.layerc("import", "unity", "game").stderr)
            result = self.layerc("import", "unity", "game", "--werror", status=1)
            self.assertEqual(result.stdout, "")


class OtherMatrix(ProjectTest):
    def notes(self) -> List[str]:
        return [self.layerc("import", "unity", "game", *more).stderr for more in ([], ["--2d"])]

    def test_only_one_was_edited(self) -> None:
        edited = rows_without([(0, 4)])
        self.project(BUILT_IN, rows_2d=edited)
        self.assertEqual(self.notes(), [
            "layerc: note: every box of the 3D matrix is ticked, and only the 2D matrix was "
            "edited; for that one, use --2d\n", ""])
        self.project(BUILT_IN, rows=edited)
        self.assertEqual(["only the 3D matrix" in note for note in self.notes()], [False, True])

    def test_both_or_neither(self) -> None:
        self.project(BUILT_IN, rows_without([(0, 4)]), rows_without([(0, 5)]))
        self.assertEqual(self.notes(), ["", ""])
        self.project(BUILT_IN)
        self.assertEqual(self.notes(), ["", ""])

    def test_a_broken_other_file_is_no_obstacle(self) -> None:
        self.project(BUILT_IN)
        self.put(PHYSICS[True], b"\0\0\0")
        self.assertEqual(self.layerc("import", "unity", "game").stderr, "")
        self.asset(PHYSICS[True]).unlink()
        self.assertEqual(self.layerc("import", "unity", "game").stderr, "")


if __name__ == "__main__":
    harness.main()
