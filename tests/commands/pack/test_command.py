"""`layerc pack`, as a user runs it."""

import json
from typing import Any

import matrices
from support import harness

GAME = """
layer world, player, enemy, ui = 9
layer coin sensor
layer smoke
set actors = player, enemy
query sight = world, smoke, enemy
query nothing = ui except ui
ignore ui, smoke with *
ignore enemy with enemy
ignore coin with * except player
"""

# B and C must both accept A's only bit, and then they accept each other.
OVERLAPPING = """\
layer A bits 0b001, B bits 0b011, C bits 0b101
ignore A with A
ignore C with B
"""


class PackTest(harness.TestCase):
    def pack(self, rules: str, *options: str) -> dict[str, Any]:
        self.write("game.layers", rules)
        packing: dict[str, Any] = json.loads(
            self.layerc("pack", "game.layers", "--json", *options).stdout)
        return packing

    def checked(self, rules: str, *options: str) -> dict[str, Any]:
        packing = self.pack(rules, *options)
        matrices.check_packing(harness.LAYERC, self.folder / "game.layers", packing)
        return packing

    def refusal(self, rules: str, *options: str, status: int = 1) -> str:
        self.write("game.layers", rules)
        result = self.layerc("pack", "game.layers", *options, status=status)
        self.assertEqual(result.stdout, "")
        return result.stderr

    def test_layers_and_queries_come_out_right(self) -> None:
        for rule in ("and", "or"):
            packing = self.checked(GAME, "--rule", rule)
            self.assertEqual(list(packing), ["rule", "bits", "lower_bound", "layers", "queries"])
            self.assertEqual(packing["rule"], rule)
            self.assertEqual({query["name"]: matrices.passing_layers(packing, query)
                              for query in packing["queries"]},
                             {"sight": {"world", "smoke", "enemy"}, "nothing": set()})

    def test_rules_that_ignore_everything_take_one_bit(self) -> None:
        packing = self.checked("layer a, b\nignore * with *\n")
        self.assertEqual((packing["rule"], packing["bits"], packing["queries"]), ("and", 1, []))

    def test_a_shape_can_make_its_layer_a_sensor_or_a_fluid(self) -> None:
        rules = "layer a, b, c\nno collide * with *\nno flow b with c\n"
        for shapes, expected in (("", set()), ("shape s : a sensor", {"a"}),
                                 ("shape s : b fluid", set()), ("shape s : c fluid", {"a", "c"})):
            packing = self.pack(rules + shapes)
            self.assertEqual(matrices.passing_layers(packing, packing["layers"][2]), expected)

    def test_text_has_the_same_words_as_json(self) -> None:
        loners = "".join(f"layer l{i}\nallow l{i} with l{i}\n" for i in range(70))
        for rules in (GAME, "ignore * with *\n" + loners):
            packing = self.checked(rules)
            first, *lines = self.layerc("pack", "game.layers").stdout.splitlines()
            self.assertEqual(first, f"{packing['bits']} bits under the 'and' rule (optimal)")
            rows = [line.split() for line in lines if "0x" in line]
            self.assertEqual([(name, int(category, 16), int(mask, 16))
                              for name, category, mask in rows],
                             [(entry["name"], *matrices.words_of(entry))
                              for entry in packing["layers"] + packing["queries"]])

    def test_optimal_is_said_only_when_proven(self) -> None:
        packing = self.checked(matrices.coin_tosses(24))
        self.assertLess(packing["lower_bound"], packing["bits"])
        self.assertEqual(self.layerc("pack", "game.layers").stdout.splitlines()[0],
                         f"{packing['bits']} bits under the 'and' rule "
                         f"(lower bound {packing['lower_bound']})")

    def test_every_run_gives_the_same_words(self) -> None:
        self.assertEqual(self.pack(matrices.coin_tosses(24)), self.pack(matrices.coin_tosses(24)))

    def test_the_search_stops_once_it_fits(self) -> None:
        # At this effort, a search that went on would outlast the test's time limit.
        packing = self.checked(matrices.coin_tosses(32), "--bits", "16", "--effort", "10000")
        self.assertEqual(packing["bits"], 16)

    def test_an_early_stop_is_said(self) -> None:
        rules = matrices.coin_tosses(12)
        early = self.checked(rules, "--bits", "16")
        self.assertLess(self.checked(rules)["bits"], early["bits"])
        self.assertEqual(self.layerc("pack", "game.layers", "--bits", "16").stdout.splitlines()[0],
                         f"{early['bits']} bits under the 'and' rule (stopped as soon as it "
                         f"fitted 16; lower bound {early['lower_bound']})")
        self.write("game.layers", matrices.teams(21))
        self.assertIn("(optimal)\n", self.layerc("pack", "game.layers", "--bits", "7").stdout)

    def test_none_exists(self) -> None:
        self.assertEqual(self.refusal(matrices.teams(21), "--bits", "6"),
                         "layerc: error: no packing in 6 bits exists under the 'and' rule\n"
                         "  note: these rules need 7 bits\n")
        self.assertEqual(self.checked(matrices.teams(21), "--bits", "7")["bits"], 7)

    def test_none_found(self) -> None:
        message = self.refusal(matrices.coin_tosses(32), "--bits", "10")
        self.assertIn("no packing in 10 bits was found", message)
        self.assertRegex(message, r"the best found takes 1\d bits, and the lower bound is \d\n")
        self.assertIn("--effort", message)

    def test_fixed_words_are_kept(self) -> None:
        rules = ("layer a bits 0x8000000000000001, b bits 6, c, d bits 0\n"
                 "ignore a with b\nignore d with *\nquery q = b, c\n")
        for rule in ("and", "or"):
            packing = self.checked(rules, "--rule", rule)
            self.assertEqual([packing["layers"][i]["category"] for i in (0, 1, 3)],
                             ["0x8000000000000001", "0x6", "0x0"])
            self.assertEqual(packing["bits"], 64)
            self.assertEqual(matrices.passing_layers(packing, packing["queries"][0]), {"b", "c"})

    def test_a_clash_names_its_pairs_and_no_others(self) -> None:
        message = self.refusal(OVERLAPPING + "layer D bits 8, E\n")
        self.assertRegex(message, r"^game.layers:1:\d+: error: ")
        self.assertIn("no masks under the 'and' rule can pass 'A' with 'B', 'A' with 'C' "
                      "and yet stop 'B' with 'C'\n", message)
        self.assertRegex(message, r"game.layers:1:\d+: note: the category of 'C' is fixed here")
        self.assertNotIn("'D'", message)

    def test_a_fixed_word_may_be_too_wide(self) -> None:
        self.assertRegex(self.refusal("layer a\nlayer b bits 0x100\n", "--bits", "8"),
                         r"^game.layers:2:\d+: error: the category 0x100 of 'b' needs 9 bits")

    def test_an_empty_word_interacts_only_under_or(self) -> None:
        rules = "layer a bits 0, b\nignore a with a\n"
        self.assertIn("'a' must interact with 'b'", self.refusal(rules))
        self.checked(rules, "--rule", "or")
        self.assertIn("'a' is in the query 'q'",
                      self.refusal("layer a bits 0\nignore a with a\nquery q = a\n"))
        self.assertIn("can pass 'a' with 'a'\n", self.refusal("layer a bits 0\n", "--rule", "or"))

    def test_bad_options_are_bad_usage(self) -> None:
        for option, value in (("--rule", "xor"), ("--bits", "0"), ("--bits", "-1"), ("--bits", ""),
                              ("--bits", "8x"), ("--bits", "18446744073709551617"),
                              ("--effort", "0"), ("--effort", "10001")):
            self.assertIn(option, self.refusal(GAME, option, value, status=2))

    def test_bad_rules_are_not_packed(self) -> None:
        self.assertIn("game.layers:2:", self.refusal("layer a\nexpect ignore a with a\n"))
        self.assertIn("warning", self.refusal(GAME, "--werror"))


if __name__ == "__main__":
    harness.main()
