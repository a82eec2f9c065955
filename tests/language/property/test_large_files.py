"""Random files large enough for each layout and each width of the tables, against the model."""

import re
from dataclasses import replace
from random import Random

from language.property.comparison import ComparisonTestCase
from language.property.model import Model
from language.property.random_scene import Maker, Size, valid_scene
from language.property.rich_scene import EVERYTHING, Features, rich_scene
from language.property.scene import Expect, Layer, Rule, Selection, Set
from support import harness

COMBINED, SPLIT, AS_OBJECTS = "uses one table", "uses two tables", "uses the object lookup"


class LargeFiles(ComparisonTestCase):
    def compare_size(self, size: Size, layout: str, *paged: str) -> None:
        """Also checks that the file reaches the layout and the paged tables that it is for."""
        random = Random(1)
        self.assertIn(layout, self.compare(valid_scene(random, size), random))
        header = (self.folder / "game.h").read_text(encoding="utf-8")
        self.assertLessEqual(set(paged), set(re.findall(r"_paged\(game_impl_(\w+)", header)))

    def test_layer_counts_beside_a_power_of_two(self) -> None:
        for layers in 32, 33, 63, 64, 65, 128, 129, 256, 257:
            with self.subTest(layers=layers):
                self.compare_size(Size(layers=layers, gaps=0, rules=40), COMBINED)

    def test_group_counts_beside_the_width_of_a_cell(self) -> None:
        for groups in 127, 128, 255, 256:
            with self.subTest(groups=groups):
                self.compare_size(Size(shared_groups=groups, local_groups=0), COMBINED)
                self.compare_size(Size(shared_groups=groups - 2, prefabs=1, bodies=20,
                                       local_groups=4), COMBINED)

    def test_many_layers_and_sets(self) -> None:
        self.compare_size(Size(layers=300, gaps=100, sets=2800, rules=80), COMBINED,
                          "layer_cells", "set_bytes")

    def test_many_shared_groups(self) -> None:
        self.compare_size(Size(shared_groups=530, prefabs=20), COMBINED, "shared_mrcas")

    def test_many_local_groups(self) -> None:
        self.compare_size(Size(prefabs=1, bodies=100, local_groups=800), COMBINED, "local_mrcas")

    def test_large_prefabs_of_few_classes(self) -> None:
        self.compare_size(Size(layers=4, prefabs=5, bodies=260), COMBINED, "keyed_cells")

    def test_many_classes_of_shape(self) -> None:
        self.compare_size(Size(layers=70, rules=40, shared_groups=20, prefabs=100, bodies=8), SPLIT)

    def test_many_classes_of_shape_on_many_layers(self) -> None:
        self.compare_size(Size(layers=300, rules=80, shared_groups=300, prefabs=40, bodies=16),
                          SPLIT, "layer_cells")

    def test_one_huge_prefab(self) -> None:
        self.compare_size(Size(prefabs=1, bodies=1800, local_groups=30), AS_OBJECTS, "shape_blocks")

    def test_wide_overlapping_rules_on_many_layers(self) -> None:
        random = Random(2)
        maker = Maker(random, Size(layers=270))
        maker.make()
        maker.make_mrcas_agree()
        maker.add_wide_rules(300)
        self.compare(maker.scene, random)

    def test_wide_overlapping_expectations(self) -> None:
        """Those that hold are remembered, and must not hide a wrong pair from later ones."""
        for seed in range(30):
            random = Random(seed)
            layers = [Layer(f"L{number}") for number in range(80)]
            bases = [Set(f"half{i}", Selection(random.sample(layers, 50)), False) for i in range(3)]
            ghost, *odd = random.sample(layers, 5)
            rules = [Rule("ignore", Selection([odd[i]]), Selection([odd[i + 1]])) for i in (0, 2)]
            # This leaves a wrong pair in every row, so that no row can be dropped as empty.
            rules.append(Rule("ignore", Selection([ghost]), Selection([None])))
            sides = [Selection([random.choice([None, *bases])], [ghost, *random.sample(odd, 3)])
                     for _ in range(120)]
            expectations = [Expect("collide", left, right, False, False)
                            for left, right in zip(sides[::2], sides[1::2])]
            model = Model([*layers, *bases, *rules])
            with self.subTest(seed=seed):
                self.compare_expectations(model, expectations, random)


class LargeRichFiles(ComparisonTestCase):
    """The same layouts, in files that use everything."""

    def compare_size(self, size: Size, layout: str, features: Features = EVERYTHING) -> None:
        random = Random(1)
        scene = rich_scene(random, size, features)
        self.assertIn(layout, self.compare(scene, random, with_warnings=False))

    def test_layer_counts_beside_a_power_of_two(self) -> None:
        for layers in 32, 33, 64, 65, 256, 257:
            with self.subTest(layers=layers):
                self.compare_size(Size(layers=layers, gaps=0, rules=40), COMBINED,
                                  replace(EVERYTHING, pins=0))

    def test_many_layers_with_each_feature_alone(self) -> None:
        for features in (Features(one_way=0.5), Features(teams=3, by_team=0.5), Features(events=9),
                         Features(options=2), Features(by_owner=0.5)):
            with self.subTest(features=features):
                self.compare_size(Size(layers=270, rules=40), COMBINED, features)

    def test_a_hundred_layers_with_many_teams_and_eight_options(self) -> None:
        self.compare_size(Size(layers=100, rules=200), COMBINED,
                          replace(EVERYTHING, teams=64, options=8))

    def test_more_teams_and_events_than_a_byte_can_number(self) -> None:
        self.compare_size(Size(layers=60, rules=40, shared_groups=300, most_parents=1), COMBINED,
                          replace(EVERYTHING, teams=270, events=270))

    def test_many_local_groups(self) -> None:
        self.compare_size(Size(prefabs=1, bodies=100, local_groups=800), COMBINED)

    def test_large_prefabs_of_few_classes(self) -> None:
        self.compare_size(Size(layers=4, prefabs=5, bodies=260), COMBINED)

    def test_many_classes_of_shape(self) -> None:
        """Shapes whose outcomes depend on their teams never use two tables."""
        size = Size(layers=70, rules=40, shared_groups=20, prefabs=100, bodies=8)
        self.compare_size(size, SPLIT, replace(EVERYTHING, by_team=0))
        self.compare_size(size, AS_OBJECTS)

    def test_one_huge_prefab(self) -> None:
        self.compare_size(Size(prefabs=1, bodies=1800, local_groups=30), AS_OBJECTS)


if __name__ == "__main__":
    harness.main()
