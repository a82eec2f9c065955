"""Many small random files against the model. LAYERC_SEEDS=FIRST:END tries others."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from language.property.comparison import ComparisonTestCase, seeds
from language.property.model import EXPECT_VERBS, Model
from language.property.random_scene import Maker, Size, small_size, valid_scene
from language.property.scene import Expect, Selection, parts_in
from support import harness


def row_of_shapes(model: Model, random: Random) -> Iterator[Expect]:
    """All the outcomes of one shape. Now and then one is stated wrongly."""
    shapes = parts_in(model.scene, "shape")
    shape, apart = random.choice(shapes), random.random() < 0.3
    outcomes = [model.shape_pair(model.number[shape], model.number[other], apart or other is shape)
                for other in shapes]
    if random.random() < 0.2:
        outcomes[random.randrange(len(shapes))] ^= random.randint(1, 3)
    for outcome in sorted(set(outcomes)):
        others = [other for other, found in zip(shapes, outcomes) if found == outcome]
        yield Expect(EXPECT_VERBS[outcome], Selection([shape]), Selection(others), True, apart)


class SmallFiles(ComparisonTestCase):
    def test_every_output_agrees_with_the_model(self) -> None:
        for seed, random in seeds(25):
            with self.subTest(seed=seed):
                self.compare(valid_scene(random, small_size(random)), random)

    def test_a_file_is_refused_exactly_when_mrcas_disagree(self) -> None:
        seen: Counter[tuple[bool, bool]] = Counter()
        for seed, random in seeds(400):
            size = Size(layers=1, sets=0, rules=0, shared_groups=random.randint(2, 6), prefabs=2)
            model = Model(Maker(random, size).make())
            verdict = model.mrcas_disagree(apart=False), model.mrcas_disagree(apart=True)
            seen[verdict] += 1
            with self.subTest(seed=seed):
                self.write_scene(model.scene, random)
                errors = self.layerc("check", "game.layers", status=int(any(verdict))).stderr
                self.assertEqual("ancestors that disagree" in errors, any(verdict))
        self.assertEqual(len(seen), 4, "some disagree only in one instance, some only in two")

    def test_expectations_fail_exactly_when_the_model_says(self) -> None:
        seen: Counter[tuple[bool, bool]] = Counter()
        for seed, random in seeds(250):
            # The checker samples shapes that are alike, so half the files have many such.
            alike = Size(layers=1, rules=0, shared_groups=0, bodies=2, local_groups=0)
            maker = Maker(random, alike if seed % 2 else small_size(random, most_parents=1))
            model = Model(maker.make())
            expectations = [maker.expectation(model) for _ in range(8)]
            seen.update((expect.of_shapes, model.is_met(expect)) for expect in expectations)
            with self.subTest(seed=seed):
                self.compare_expectations(model, expectations, random)
        self.assertEqual(len(seen), 4, "of layers and of shapes, some pass and some fail")

    def test_expectations_on_whole_rows_of_shapes(self) -> None:
        """The checker takes 64 shapes at a time, so these prefabs straddle its words."""
        for seed, random in seeds(3):
            model = Model(valid_scene(random, Size(prefabs=6, bodies=70)))
            self.assertGreater(len(model.shapes), 128)
            expectations = [expect for _ in range(60) for expect in row_of_shapes(model, random)]
            with self.subTest(seed=seed):
                self.compare_expectations(model, expectations, random)

    def test_wide_overlapping_rules(self) -> None:
        """The solver skips rows that it knows later rules to have settled."""
        for seed, random in seeds(12):
            size = Size(layers=random.randint(40, 100), rules=3, shared_groups=0, prefabs=0)
            maker = Maker(random, size)
            maker.make()
            maker.add_wide_rules(random.choice([15, 40, 120]))
            model = Model(maker.scene)
            with self.subTest(seed=seed):
                spelling = self.write_scene(model.scene, random)
                self.compare_json(model)
                self.compare_warnings(model, spelling)


if __name__ == "__main__":
    harness.main()
