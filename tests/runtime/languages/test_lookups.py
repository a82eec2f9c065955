"""Holds JavaScript, C#, Rust and Lua to the answers of C, on random files in every layout."""

from dataclasses import replace
from random import Random

from language.property.random_scene import Size
from language.property.rich_scene import EVERYTHING, Features, rich_scene
from language.property.spelling import Spelling
from runtime.languages.vectors import (ALL_LANGUAGES, EXTRAS, LUAS, Question, VectorTestCase,
                                       as_text, forty_layers)
from support.harness import main


class Lookups(VectorTestCase):
    def compare(self, *markers: str) -> None:
        """The markers are code that the file is meant to reach."""
        self.layerc("build", "game.layers", "-o", ".", *ALL_LANGUAGES)
        code = (self.folder / "game.mjs").read_text(encoding="utf-8")
        self.assertEqual([marker for marker in markers if marker not in code], [])
        questions = self.questions(Random(1), 1500)
        wanted = self.c_answers(questions)
        programs = [["node", self.bring("answers/answers.mjs")],
                    *([lua, self.bring("answers/answers.lua")] for lua in LUAS),
                    self.csharp_program(), self.rust_program()]
        for program in programs:
            with self.subTest(program=program[0]):
                self.assert_same(questions, self.here(*program, given=as_text(questions)), wanted)

    def compare_random(self, size: Size, features: Features, *markers: str) -> None:
        random = Random(1)
        for path, text in Spelling(rich_scene(random, size, features), random).files.items():
            self.write(path, text)
        self.compare(*markers)

    def test_one_layer(self) -> None:
        self.write("game.layers", "layer only")
        self.compare("const inside = 0")

    def test_one_way_rules_without_conditions(self) -> None:
        self.compare_random(Size(), Features(one_way=0.6, pins=0.5), "RESPONSE_CELLS[(a.layer")

    def test_teams_without_options(self) -> None:
        self.compare_random(Size(), Features(teams=3, by_team=0.6, by_owner=0.2), "choice = entry")

    def test_everything(self) -> None:
        self.compare_random(Size(rules=30), replace(EVERYTHING, options=8), "RESPONSE_VARIANTS[",
                            "OPTION_CHOICES[", "EVENT_CELLS[", "+ SHAPE_PLACES[second]]")

    def test_many_layers(self) -> None:
        self.compare_random(Size(layers=270, rules=40), EVERYTHING, "LAYER_CELLS = expand",
                            "return LAYER_CELLS[")

    def test_many_groups_and_wide_cells(self) -> None:
        self.compare_random(Size(layers=30, shared_groups=300, most_parents=1),
                            replace(EVERYTHING, teams=270, events=270), "CLASS_IDS[",
                            "EVENT_CELLS = new Uint16Array")

    def test_many_teams_with_nothing_below_them(self) -> None:
        self.write("game.layers", "layer a, b; group all; team t[300] ignore in all\n"
                                  "ignore a with b if other team")
        self.compare("OWN_MRCAS[")

    def test_triangles(self) -> None:
        self.compare_random(Size(shared_groups=530, prefabs=1, bodies=400, local_groups=30),
                            Features(), "SHARED_MRCAS[triangle", "+ triangle(SHAPE_PLACES",
                            "SHARED_MRCAS = expand(new Uint16Array")


class PlainFilters(VectorTestCase):
    def check(self, rules: str, bits: int, rule: str, suffice: bool) -> None:
        self.write("game.layers", rules)
        self.layerc("build", "game.layers", "-o", ".", *ALL_LANGUAGES, f"--bits={bits}",
                    f"--rule={rule}")
        questions = self.questions(Random(1), 3000)
        got = self.here(*self.rust_program("--cfg", "filters"), given=as_text(questions))
        self.assert_same(questions, self.here(*self.csharp_program("-define:FILTERS"),
                                              given=as_text(questions)), got)
        rays = 0
        for question, line, answer in zip(questions, got[1:], self.c_answers(questions)[1:]):
            suffices, passes, ray, used_bits = map(int, line.split("|")[1].split())
            self.assertEqual((suffices, used_bits >> bits), (suffice, 0))
            interacts = answer[0] != "0"
            if interacts or (suffice and is_plain(question)):
                self.assertEqual(passes, interacts, question)
            if ray >= 0:
                rays += 1
                self.assertEqual(ray, int(answer.split()[7]), question)
        self.assertGreater(rays, 0)

    def test_packed_with_teams(self) -> None:
        self.check(forty_layers(), 16, "and", suffice=True)

    def test_the_or_rule(self) -> None:
        self.check(forty_layers() + EXTRAS, 32, "or", suffice=False)

    def test_a_bit_for_each_team_of_one_layer(self) -> None:
        self.check("layer a; set all = a; team t[3]; ignore a with a if same team", 64, "and",
                   suffice=True)


def is_plain(question: Question) -> bool:
    return not question.toggled and not any(
        thing.sensor or thing.fluid or thing.owner for thing in question[:2])


if __name__ == "__main__":
    main()
