"""Small random files with teams, conditions, arrows, traits, includes, events and pins, against
the model. LAYERC_SEEDS=FIRST:END tries others."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

from language.property.comparison import ComparisonTestCase, seeds
from language.property.model import KINSHIPS, OUTCOME_NAMES, Model
from language.property.probe import make_table
from language.property.random_scene import Maker, Size
from language.property.rich_scene import EVERYTHING, Features, rich_scene, small_rich_maker
from language.property.scene import Condition, Group, all_of
from language.property.spelling import Spelling
from support import harness

ERROR = re.compile(r"^(\w+\.layers):(\d+):\d+: error: (.*(?:\n(?!\S+: error: ).*)*)", re.MULTILINE)
OVERWRITTEN = re.compile(r"^(\w+\.layers):(\d+):\d+: warning: later rules overwrite", re.MULTILINE)


def stated_count(error: str) -> int:
    """How many pairs a failed `expect` says that it fails for."""
    found = re.search(r"(\d+) pairs", error)
    return int(found[1]) if found else 1


class RichFiles(ComparisonTestCase):
    def compare_situated_tables(self, model: Model, random: Random) -> None:
        layers = [layer.name for layer in model.layers.values()]
        shapes = [shape.name for shape in model.shapes.values()]
        for kinship in None, *KINSHIPS[1:]:
            condition = Condition(kinship, {option: random.random() < 0.5
                                            for option in model.options if random.random() < 0.7})
            text = Spelling([], random).condition(condition)[len(" if "):]
            situation, one_way = model.named_situation(condition), random.random() < 0.5
            options = ("--if", text) * bool(text) + ("--responses",) * one_way
            of_layers = model.layer_response if one_way else model.layer_pair
            of_shapes = model.shape_response if one_way else model.shape_pair
            self.assert_same_table(self.printed_table(Path("game.layers"), options), make_table(
                layers, ([OUTCOME_NAMES[of_layers(a, b, situation=situation)] for b in model.layers]
                         for a in model.layers)))
            printed = self.printed_table(Path("game.layers"), ("--shapes", *options))
            self.assert_same_table(printed, make_table(
                shapes, ([OUTCOME_NAMES[of_shapes(a, b, False, condition)] for b in model.shapes]
                         for a in model.shapes)))

    def test_every_output_agrees_with_the_model(self) -> None:
        for seed, random in seeds(12):
            with self.subTest(seed=seed):
                scene = small_rich_maker(random).scene
                self.compare(scene, random, with_warnings=False)
                self.compare_situated_tables(Model(scene), random)

    def test_each_feature_alone(self) -> None:
        """A file gets tables only for the features that it uses."""
        for features in (Features(teams=3), Features(teams=3, by_team=0.6), Features(options=2),
                         Features(by_owner=0.5), Features(one_way=0.6), Features(events=3),
                         Features(pins=0.5)):
            for seed, random in seeds(1):
                with self.subTest(seed=seed, features=features):
                    self.compare(rich_scene(random, Size(), features), random, with_warnings=False)

    def test_eight_options(self) -> None:
        for seed, random in seeds(1):
            with self.subTest(seed=seed):
                self.compare(rich_scene(random, Size(rules=30), replace(EVERYTHING, options=8)),
                             random, with_warnings=False)

    def test_a_file_is_refused_exactly_when_a_group_has_two_teams(self) -> None:
        seen = set()
        for seed, random in seeds(60):
            maker = Maker(random, Size(layers=1, sets=0, rules=0, prefabs=2))
            for group in all_of(maker.make(), Group):
                group.ignore, group.is_team = False, group in maker.shared and maker.chance(0.3)
            model = Model(maker.scene)
            has_two = any(len(above & model.teams) > 1 for above in model.ancestors)
            seen.add(has_two)
            with self.subTest(seed=seed):
                self.write_scene(model.scene, random)
                errors = self.layerc("check", "game.layers", status=int(has_two)).stderr
                self.assertEqual(bool(re.search("two teams|under another team", errors)), has_two)
        self.assertEqual(seen, {False, True})

    def test_a_rule_that_is_called_overwritten_decides_nothing(self) -> None:
        warnings = 0
        for seed, random in seeds(40):
            scene = rich_scene(random, Size(layers=3, rules=16, prefabs=0))
            model, spelling = Model(scene), self.write_scene(scene, random)
            deciding = {(spelling.file_of[rule], spelling.line_of[rule])
                        for situation in model.situations()
                        for rows in model.cells_in(situation).values()
                        for row in rows for _, rule in row.values() if rule}
            warned = {(file, int(line)) for file, line in
                      OVERWRITTEN.findall(self.layerc("check", "game.layers").stderr)}
            warnings += len(warned)
            with self.subTest(seed=seed):
                self.assertEqual(warned & deciding, set())
        self.assertGreater(warnings, 5)

    def test_expectations_fail_for_exactly_the_pairs_that_the_model_says(self) -> None:
        seen: Counter[tuple[bool, ...]] = Counter()
        for seed, random in seeds(100):
            maker = small_rich_maker(random)
            expectations = maker.add_expectations(6)
            model, spelling = Model(maker.scene), self.write_scene(maker.scene, random)
            failures = {(spelling.file_of[expect], spelling.line_of[expect]): len(pairs)
                        for expect in expectations if (pairs := model.failing_pairs(expect))}
            seen.update((expect.of_shapes, bool(expect.layer_side), expect.one_way,
                         model.is_met(expect)) for expect in expectations)
            with self.subTest(seed=seed):
                errors = self.layerc("check", "game.layers", status=int(bool(failures))).stderr
                self.assertEqual({(file, int(line)): stated_count(error)
                                  for file, line, error in ERROR.findall(errors)}, failures)
        self.assertEqual(len(seen), 12, "layers, shapes and both pass and fail, with either sign")


if __name__ == "__main__":
    harness.main()
