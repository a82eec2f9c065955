"""What `import unreal` makes of a config file, and what it says of a bad one."""

import random
from typing import Union

from profiles import SECTION, ProjectTest, channel_line, edit_line, profile_line
from random_project import random_project
from support import harness

SHOT = profile_line("Shot", Pawn="Overlap", WorldStatic="Ignore")


class Meaning(ProjectTest):
    def outcome(self, lines: str, a: str, b: str) -> str:
        self.put(SECTION + lines)
        self.round_trip()
        return self.compiled()[0][a, b]

    def test_a_file_with_no_section_has_the_built_in_profiles(self) -> None:
        self.put("[Other]\nx=(\"\n")
        self.assertEqual(self.assert_imports_rightly().count("\nlayer "), 18)

    def test_random_projects(self) -> None:
        for seed in range(40):
            with self.subTest(seed=seed):
                self.put(random_project(random.Random(seed)))
                self.assert_imports_rightly()

    def test_a_missing_response_is_block_and_a_missing_channel_its_default(self) -> None:
        lines = channel_line(50, "Gas", "Ignore") + profile_line("Cloud", "Gas")
        self.assertEqual(self.outcome(lines, "Cloud", "Pawn"), "none")
        lines += '+EditProfiles=(Name="Pawn",CustomResponses=((Channel="Gas")))\n'
        self.assertEqual(self.outcome(lines, "Cloud", "Pawn"), "collision")

    def test_each_sign(self) -> None:
        solid = profile_line("Shot")
        for lines, expected in [(SHOT + solid, "collision"), (SHOT + solid + SHOT, "collision"),
                                (SHOT + solid + "." + SHOT[1:], "sensor"),
                                (SHOT + solid + "-" + solid[1:], "sensor"),
                                (SHOT + "-" + solid[1:], "sensor"), (SHOT + ";" + solid, "sensor"),
                                (edit_line("Shot", Pawn="Ignore") + SHOT, "none"),
                                (edit_line("Shot", Pawn="Ignore") + "!EditProfiles=x\n" + SHOT,
                                 "sensor")]:
            self.assertEqual(self.outcome(lines, "Shot", "Pawn"), expected, lines)
        self.put(SECTION + '-Profiles=(Name="UI")\n')
        self.assertNotIn("UI", self.round_trip())

    def test_redirected_channels(self) -> None:
        lines = '+CollisionChannelRedirects=(OldName="Man",NewName="Pawn")\n'
        self.assertEqual(self.outcome(lines + profile_line("a", "Static", Man="Overlap"),
                                      "a", "Pawn"), "sensor")

    def test_names_become_labels_and_queries_keep_their_channels(self) -> None:
        self.put(SECTION + profile_line(r'Big \"Boss\"') + profile_line("玩家")
                 + profile_line("Weapon") + channel_line(1, "Weapon", is_trace=True)
                 + channel_line(2, "Line of sight", is_trace=True)
                 + channel_line(3, "Unused", "Ignore", is_trace=True))
        text = self.round_trip()
        for line in (r'layer Big_Boss "Big \"Boss\""', 'layer Layer_19 "玩家"', "query Weapon_query",
                     "query Line_of_sight", "# The query 'Unused' would hold no layer."):
            self.assertIn(line, text)

    def test_the_form_of_the_file_makes_no_difference(self) -> None:
        text = "[A]\nx=1\n" + SECTION + SHOT + "[B]\n" + SECTION + edit_line("Shot", Pawn="Ignore")
        self.put(text)
        expected = self.assert_imports_rightly()
        self.assertEqual(self.layerc("import", "unreal", "game/Config").stdout, expected)
        for form in ("\ufeff" + text, text.replace("\n", "\r\n"), text.rstrip(),
                     text.encode("utf-16"),
                     text.replace("\n", " \t\n\n  "), text.replace(",", " , ").replace("=", " = "),
                     text.replace('"Pawn"', "pawn"), text.replace(")\n", ") ; why\n"),
                     text.replace("=QueryAnd", "=ECollisionEnabled::QueryAnd"),
                     text.replace(",Custom", ", \\\\\n  Custom")):
            with self.subTest(form=form):
                self.put(form)
                self.assertEqual(self.round_trip(), expected)


class BadFiles(ProjectTest):
    def refuses(self, contents: Union[str, bytes], message: str) -> None:
        self.put(contents)
        before = self.state()
        for result in (self.layerc("import", "unreal", "game", status=1),
                       self.export("layer a", status=1)):
            self.assertIn(message, result.stderr)
            self.assertEqual(result.stdout, "")
        self.assertEqual(self.state(), before)

    def test_what_is_not_config_text(self) -> None:
        self.refuses("version https://git-lfs.github.com/spec/v1\n", "is a Git LFS pointer")
        self.refuses("[A]\r\n<<<<<<< HEAD\r\n", "ini:2:1: error: this is a merge conflict marker")
        self.refuses(SECTION.encode("utf-16-le"), "is binary")
        self.refuses(";" * (4 * 2 ** 20 + 1), "past the limit of 4 MiB")
        self.ini().unlink()
        self.assertIn("DefaultEngine.ini' is missing",
                      self.layerc("import", "unreal", "game", status=1).stderr)

    def test_broken_lines_have_their_place(self) -> None:
        for line, message in [
                ('+Profiles=(Name="a"', ":2:20: error: a ',' or a ')' is missing"),
                ('+Profiles=(Name="a)', ":2:17: error: this string has no closing quote"),
                ('+Profiles=(Name="a"))', ":2:21: error: the value has ended"),
                ("+Profiles=a", ":2:11: error: a '(' is missing"),
                ("+Profiles=" + "(" * 9, "limit of 8 levels"),
                (profile_line("a", Pawn="Blok"), "'ECR_Blok' is not a value of Response"),
                (profile_line("a", enabled="On"), "'On' is not a value of CollisionEnabled"),
                ('+EditProfiles=(Name=a,CustomResponses=(Channel=Pawn))', "two pairs of paren"),
                (channel_line(0, "a"), "a Channel from ECC_GameTraceChannel1"),
                (channel_line(1, "a") + channel_line(1, "b"), "'a' has this one's slot"),
                (channel_line(1, "pawn"), "'Pawn' has this one's name"),
                ("".join(profile_line(f"p{i}") for i in range(1007)), "past the limit of 1024")]:
            self.refuses(SECTION + line, message)

    def test_lines_that_unreal_passes_over_get_a_warning(self) -> None:
        for text, message in [
                (SECTION + profile_line("a", "Camera"), "Unreal drops this profile"),
                (SECTION + profile_line("a", "Gone"), "Unreal drops this profile"),
                (SECTION + edit_line("UI") + edit_line("UI", Pawn="Block"), "only the first"),
                (SECTION + "\xa0" + SHOT, "it is not Key=value"),
                (SECTION + SHOT[1:], "put a '+' before it"),
                ("[/Script/Engine.CollisionProfiles]\n" + SHOT, "it is not in the section")]:
            self.put(text)
            self.layerc("import", "unreal", "game")
            self.assertIn(message,
                          self.layerc("import", "unreal", "game", "--strict", status=1).stderr)


if __name__ == "__main__":
    harness.main()
