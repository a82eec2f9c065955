"""`layerc explain` and the notes on a failed `expect`, case by case."""

import os
import pty
import subprocess
from pathlib import Path

from commands.explain.output import Explanation
from support import harness

GAME, TEAMS = ((Path(__file__).resolve().parent / name).read_text(encoding="utf-8")
               for name in ("game.layers", "teams.layers"))


class Case(harness.TestCase):
    def output(self, rules: str, *arguments: str) -> str:
        self.write("game.layers", rules)
        return self.layerc("explain", "game.layers", *arguments).stdout

    def explain(self, rules: str, *arguments: str) -> Explanation:
        return Explanation(self.output(rules, *arguments))

    def errors(self, rules: str, *arguments: str) -> str:
        self.write("game.layers", rules)
        result = self.layerc("explain", "game.layers", *arguments, status=1)
        self.assertEqual(result.stdout, "")
        return result.stderr


class Pairs(Case):
    def test_only_the_winning_rule_is_cited(self) -> None:
        rules = ("layer a, b, c\nignore * with *\nallow a with b, c\n"
                 "no collide b with a  # why\nignore c with b\n")
        self.assertEqual(self.output(rules, "A", "b"), """\
a with b: none

game.layers:4: this rule turns 'collide' off for 'a' with 'b'
    no collide b with a  # why

To make it collision:
add this line at the end of game.layers:
    collide a with b
""")

    def test_a_sensor_and_a_fluid_fall_through(self) -> None:
        rules = "layer a sensor\nlayer b fluid\nno flow a with b\nno sense a with b\n"
        answer = self.explain(rules, "a", "b")
        self.assertEqual((answer.outcome, answer.cited()), ("collision", [1, 2, 4, 3]))
        self.assertIn("the sensor falls through", answer.reasons[2].text)
        self.assertIn("the fluid falls through", answer.reasons[3].text)
        self.assertEqual(answer.reasons[4].text, "no rule turns 'collide' off for 'a' with 'b'")

    def test_one_rule_for_all_relations_is_quoted_once(self) -> None:
        answer = self.explain("layer a sensor fluid\nignore a with a\n", "a", "a")
        self.assertEqual([step.text for step in answer.reasons], [
            "the layer 'a' is a sensor and a fluid",
            "this rule turns 'sense', 'flow' and 'collide' off for 'a' with 'a'"])
        self.assertEqual(answer.edits[0].below, ["sense a with a"])

    def test_a_matrix_cell_is_pointed_at(self) -> None:
        rules = "layer a, b\nmatrix {\n  a b\na Y\nb N Y\n}\n"
        self.assertIn("game.layers:5: an N in this row turns 'collide' off for 'a' with 'b'\n"
                      "    b N Y\n      ^\n", self.output(rules, "a", "b"))

    def test_groups_are_followed_to_their_ancestor(self) -> None:
        self.assertEqual([step.text for step in self.explain(GAME, "hull", "guard").reasons], [
            "'drone.hull' inherits the group 'red_drones' from the body 'drone'",
            "'guard' is in the group 'red_guards'",
            "the group 'red_drones' is in 'red_team'",
            "the group 'red_guards' is in 'red_team'",
            "their most recent common ancestor is 'red_team', which has 'ignore'"])

    def test_a_shape_meets_itself_in_another_instance(self) -> None:
        output = self.output(GAME, "hull", "hull")
        self.assertIn("drone.hull with drone.hull, in two instances: collision\n", output)
        self.assertIn("(that of 'red_team', above it, does not count)", output)

    def test_a_local_group_is_not_shared_by_two_instances(self) -> None:
        self.assertEqual(self.explain(GAME, "beam", "tip").headline,
                         "crane.boom.beam with crane.hook.tip, in one instance: none")
        output = self.output(GAME, "beam", "tip", "--apart")
        self.assertIn("in two instances: collision\n", output)
        self.assertIn("'crane.arm' is local", output)

    def test_a_shared_ancestor_is_not_called_local(self) -> None:
        rules = ("layer w\ngroup P\ngroup S\ncompound c {\n"
                 "group L in P; group x in L, S; group y in L, S\n"
                 "body a in x { shape s : w }; body b in y { shape t : w } }\n")
        self.assertNotIn("'S' is local", self.output(rules, "s", "t", "--apart"))

    def test_shapes_of_one_body(self) -> None:
        answer = self.explain(GAME, "tip", "grab")
        self.assertEqual([step.text for step in answer.reasons + answer.edits], [
            "both are shapes of the body 'crane.hook', and those never interact",
            "first move 'crane.hook.grab' to another body: no rule reaches inside one"])

    def test_many_joints_are_cut_short(self) -> None:
        rules = ("layer l\ncompound c {\nbody a { shape s : l }; body b { shape t : l }\n"
                 + "ignore a with b\n" * 1000 + "}\n")
        edits = self.explain(rules, "s", "t").edits
        self.assertEqual([step.line for step in edits], [4, 5, 6, 7, 0])

    def test_a_flag_that_must_agree_with_another_is_left_alone(self) -> None:
        rules = ("layer l\ngroup Alone ignore; group alone2 ignore; group alone99999999999\n"
                 "group a in alone, alone2; group b in alone, alone2\n"
                 "shape s : l in a; shape t : l in b\n")
        self.assertEqual(self.explain(rules, "s", "t").edits[0].below, ["group alone3"])

    def test_an_included_file_is_cited_but_the_edit_goes_last(self) -> None:
        self.write("parts/more.layers", "\r\nignore a,\r\n\tb with b\r\n")
        output = self.output('layer a, b\ninclude "parts/more.layers"\n', "a", "b")
        self.assertIn("parts/more.layers:2: this rule turns 'collide' off for 'a' with 'b'\n"
                      "    ignore a,\n        b with b\n", output)
        self.assertIn("at the end of game.layers:", output)

    def test_quotations_are_short_and_harmless(self) -> None:
        rules = "layer a;" + " " * 5000 + "ignore a with a # \x1b[2J" + "é" * 5000
        quote, = self.explain(rules, "a", "a").reasons[0].below
        self.assertRegex(quote, "^...ignore a with a # \ufffd\\[2Jé{90,120}[.]{3}$")

    def test_colour_is_for_terminals(self) -> None:
        self.write("game.layers", GAME)
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        subprocess.run([harness.LAYERC, "explain", "game.layers", "ui", "ui"], stdout=theirs,
                       cwd=self.folder, env={"TERM": "xterm"}, check=True)
        self.assertIn(b"ui with ui: \x1b[1mnone\x1b[0m", os.read(ours, 4096))


class Situations(Case):
    def test_shapes_are_told_why_they_have_their_kinship(self) -> None:
        answer = self.explain(TEAMS, "red_soldier", "red_shot")
        self.assertEqual(answer.headline, "red_soldier with red_shot if same team: none")
        self.assertEqual([step.text for step in answer.reasons[3:]], [
            "the team of 'red_soldier' is 'red'", "the team of 'red_shot' is 'red'",
            "so their kinship is 'same team'", "'red_soldier' is on the layer 'soldier'",
            "'red_shot' is on the layer 'shot'",
            "this rule turns 'collide' off for 'soldier' with 'shot'",
            "they belong to the event 'hit', swapped: as 'red_shot' with 'red_soldier'"])
        self.assertEqual(answer.edits[0].below, ["collide soldier with shot if same team"])

    def test_a_named_kinship_replaces_theirs(self) -> None:
        output = self.output(TEAMS, "red_soldier", "red_shot", "--if", "OTHER team")
        self.assertIn("red_soldier with red_shot if other team: collision\n", output)
        self.assertNotIn("kinship", output)

    def test_a_layer_has_no_team(self) -> None:
        output = self.output(TEAMS, "shot", "red_soldier")
        self.assertIn("shot with red_soldier: collision\n", output)
        self.assertIn("the other has no team, so their kinship is 'neutral'\n", output)

    def test_one_owner_starts_with_none(self) -> None:
        self.assertEqual(self.output("layer a\n", "a", "a", "--if", "same owner"), """\
a with a if same owner: none

with one owner, 'collide' must be turned on for 'a' with 'a' by a rule that says 'same owner'

Other answers:
  unless same owner: collision

To make it collision:
add this line at the end of game.layers:
    collide a with a if same owner
""")

    def test_both_directions_are_told(self) -> None:
        answer = self.explain(TEAMS, "soldier", "radar")
        self.assertEqual([step.text for step in answer.reasons[1:] + answer.others], [
            "this rule turns 'sense' and 'collide' off for 'soldier' -> 'radar'",
            "this rule turns 'sense' on for 'radar' -> 'soldier'",
            "the outcome is the higher of the two responses, none and sensor",
            "'soldier' -> 'radar': none", "if same owner: none"])
        response = self.explain(TEAMS, "soldier", "radar", "--responses")
        self.assertEqual((response.headline, response.edits[0].below),
                         ("soldier -> radar: none", ["sense soldier -> radar"]))

    def test_many_other_situations_are_cut_short(self) -> None:
        rules = "layer a\n" + "".join(f"option o{i}\n" for i in range(8)) + "".join(
            f"ignore a with a if o{i} and o{j}\n" for i in range(8) for j in range(i))
        others = [step.text for step in self.explain(rules, "a", "a").others]
        self.assertEqual((others[0], others[8:]), ("if o0 and o1: none", ["and more situations"]))

    def test_an_edit_that_takes_a_shape_out_of_its_team_allows_for_that(self) -> None:
        rules = ("layer l\nteam red ignore; group other ignore\n"
                 "group a in red, other; group b in red, other\n"
                 "shape s : l in a; shape t : l in b\n"
                 "ignore l with l; collide l with l if same team\n")
        self.assertEqual([step.below for step in self.explain(rules, "s", "t").edits],
                         [["group alone"], ["collide l with l"]])

    def test_a_bad_condition(self) -> None:
        self.assertIn("did you mean 'friendly_fire'?",
                      self.errors(TEAMS, "shot", "wall", "--if", "friendlyfire"))
        self.assertIn("name no kinship", self.errors(TEAMS, "shot", "wall", "--if", "neutral"))
        for condition in " ", "same", "same team and other team", "friendly_fire\nlayer x":
            self.assertIn("error: ", self.errors(TEAMS, "shot", "--if", condition))


class OneName(Case):
    def test_in_a_situation_and_one_direction(self) -> None:
        self.assertEqual(self.output(TEAMS, "soldier", "--if", "same team", "--responses"), """\
soldier, responding to each layer if same team:
  collision  wall, soldier
  none       (2 layers)
""")

    def test_a_layer(self) -> None:
        self.assertEqual(self.output(GAME, "player"), """\
player, with each layer:
  collision  world, player, enemy, bullet, limb, vehicle, shield, goal
  fluid      water
  sensor     coin
  none       (2 layers)
""")

    def test_a_shape(self) -> None:
        own, others = self.output(GAME, "skull").split("\n\n")
        self.assertEqual(own, "ragdoll.head.skull, with the shapes of its own instance:\n"
                              "  collision  ragdoll.hand.palm\n  none       (1 shape)")
        self.assertIn("ragdoll.torso.chest", others)
        self.assertIn("  sensor     crane.hook.grab\n", others)
        self.assertLessEqual(max(map(len, others.splitlines())), 80)
        self.assertEqual(self.output(GAME, "skull", "--apart"), others)


class Names(Case):
    def test_a_slip(self) -> None:
        errors = self.errors(GAME, "playr", "skul")
        self.assertIn("unknown layer or shape 'playr'; did you mean 'player'?", errors)
        self.assertIn("unknown layer or shape 'skul'; did you mean 'skull'?", errors)

    def test_things_of_other_kinds(self) -> None:
        self.assertIn("'actors' is a set: name one of its layers", self.errors(GAME, "actors"))
        self.assertIn("'site' is a group", self.errors(GAME, "site", "ui"))
        self.assertIn("'crane' is a compound", self.errors(GAME, "crane", "tip"))
        for name in "", ".", "*", "crane..tip", "x" * 5000:
            self.assertIn("unknown layer or shape", self.errors(GAME, name, "ui"))

    def test_a_query_is_not_called_a_set(self) -> None:
        self.assertIn("'sight' is a query", self.errors("layer a; query sight = a", "sight", "a"))

    def test_a_question_typed_as_a_rule(self) -> None:
        for words, message in (("a with b", "write 'layerc explain f a b'"),
                               ("a with b if same team", "write 'layerc explain f a b'"),
                               ("a b if same team", "after --if"), ("a b c", "unexpected 'c'")):
            self.assertIn(message, self.layerc("explain", "f", *words.split(), status=2).stderr)

    def test_neutral_is_not_taken_for_an_option(self) -> None:
        self.assertNotIn("declare", self.errors(TEAMS, "shot", "wall", "--if", "neutral"))

    def test_teams_that_override_the_answer_are_named(self) -> None:
        self.write("f", "team red ignore; team blue; team green ignore; layer a")
        for command in ["explain", "f", "a", "a"], ["explain", "f", "a"], ["table", "f"]:
            self.assertIn("directly in 'red', 'green'\n",
                          self.layerc(*command, "--if", "same team").stderr)
            self.assertEqual(self.layerc(*command, "--if", "other team").stderr, "")
        self.write("f", "layer a")
        self.assertIn("no team is declared",
                      self.layerc("explain", "f", "a", "--if", "same team").stderr)

    def test_a_layer_wins_over_a_shape(self) -> None:
        rules = "layer l\nbody a { shape l : l; shape s : l }\nbody b { shape s : l }\n"
        self.assertEqual(self.explain(rules, "l", "l").headline, "l with l: collision")
        self.assertEqual(self.explain(rules, "l", "b.s").headline, "l with b.s: collision")
        self.assertEqual(self.explain(rules, "a.l", "b.s").headline, "a.l with b.s: collision")
        self.assertIn("'s' is ambiguous", self.errors(rules, "s", "a.l"))

    def test_bad_files_and_usage(self) -> None:
        self.assertIn("game.layers:2:", self.errors("layer a\nignore a with b\n", "a", "a"))
        self.layerc("explain", "game.layers", status=2)
        self.layerc("explain", "game.layers", "a", "a", "a", status=2)


class FailedExpect(Case):
    RULES = "layer a\nlayer b sensor\nignore a with b\nexpect flow a with b\n"

    def test_it_gives_the_reasons_and_the_edits_for_what_was_expected(self) -> None:
        self.write("game.layers", self.RULES)
        errors = self.layerc("check", "game.layers", status=1).stderr
        self.assertEqual([line for line in errors.splitlines() if ": " in line], [
            "game.layers:4:1: error: expected fluid, but 'a' with 'b' is none",
            "game.layers:2:7: note: the layer 'b' is a sensor",
            "game.layers:3:1: note: this rule turns 'sense' and 'collide' off for 'a' with 'b'",
            "game.layers:1:7: note: to make it fluid, add 'fluid' to the declaration of 'a' or of "
            "'b': neither is a fluid, and one needs a 'layer' statement of its own",
            "  note: also add this line at the end of game.layers: flow a with b"])

    def test_it_counts_the_pairs_and_names_the_situation(self) -> None:
        self.write("game.layers", TEAMS + "expect collide soldier -> * if same team\n")
        errors = self.layerc("check", "game.layers", status=1).stderr
        for words in ("error: expected collision, but 'soldier' -> 'shot' is none if same team "
                      "(2 pairs fail)\n", "note: by contrast, if friendly_fire: collision\n",
                      ": collide soldier -> shot if same team\n"):
            self.assertIn(words, errors)

    def test_it_does_not_stop_explain(self) -> None:
        self.assertEqual(self.explain(self.RULES, "a", "b").cited(), [2, 3])

    def test_it_says_how_many_instances_were_meant(self) -> None:
        self.write("game.layers", GAME + "expect collide skull with chest\n")
        self.assertIn("note: they are taken to be in one instance\n",
                      self.layerc("check", "game.layers", status=1).stderr)

    def test_the_longest_chain_of_groups_is_told_in_short(self) -> None:
        chain = "".join(f"group g{i} in g{i - 1}\n" for i in range(1, 4096))
        self.write("game.layers", "layer l\ngroup g0 ignore\n" + chain +
                   "shape s : l in g4095; shape t : l in g0\n" + "expect collide s with t\n" * 100)
        errors = self.layerc("check", "game.layers", status=1).stderr
        self.assertLessEqual(len(errors.encode()), 20000)
        first = errors.split(" error: ")[1]
        for note in ("'g4095' is in 'g4094'", f"through {4095 - 6} more links", "'g1' is in 'g0'",
                     "remove 'ignore' from the group 'g0'"):
            self.assertIn(note, first)


if __name__ == "__main__":
    harness.main()
