"""Makes random rule files of layers, groups and prefabs, as data. rich_scene.py adds the rest."""

from dataclasses import dataclass
from random import Random
from typing import Any

from language.property.model import EXPECT_VERBS, Model
from language.property.scene import (Expect, Group, Layer, Matrix, Part, Rule, Scene, Selection,
                                     Set, TeamArray, all_of, parts_in)

VERBS = ["collide", "sense", "flow", "no collide", "no sense", "no flow", "ignore", "allow"]
KEYWORDS = ("Default Sensor fluid Body group with except apart in bits no Y N layer set ignore "
            "matrix expect include").split()


@dataclass(frozen=True)
class Size:
    """Each count is exact, but for those of a prefab, which run from half of it up."""

    layers: int = 6
    sets: int = 2
    rules: int = 8
    shared_groups: int = 5
    prefabs: int = 4
    bodies: int = 4
    local_groups: int = 4
    most_parents: int = 3
    gaps: int = 4  # how far past the count of layers a pin may be


def small_size(random: Random, most_parents: int = 3) -> Size:
    pick = random.randint
    return Size(layers=pick(1, 9), sets=pick(0, 4), rules=pick(0, 12), shared_groups=pick(0, 9),
                prefabs=pick(0, 6), bodies=pick(1, 7), local_groups=pick(0, 6),
                most_parents=most_parents)


class Maker:
    def __init__(self, random: Random, size: Size) -> None:
        self.random, self.size = random, size
        self.scene: Scene = []
        self.layers: list[Layer] = []
        self.terms: list[Any] = []
        self.shared: list[Group] = []

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def some(self, choices: list[Any], least: int, most: int) -> list[Any]:
        return self.random.sample(choices, min(len(choices), self.random.randint(least, most)))

    def place(self, item: Any, items: Scene) -> Any:
        """Anywhere in the block, so that names are often used before they are declared."""
        items.insert(self.random.randint(0, len(items)), item)
        return item

    def selection(self, choices: list[Any], star: float = 0.2) -> Selection:
        listed = self.some(choices, 1, 3)
        if self.chance(star):
            listed[-1] = None
        return Selection(listed, self.some(choices, 1, 2) if self.chance(0.3) else [])

    def add_layers_and_sets(self) -> None:
        size = self.size
        names = self.some(KEYWORDS, 0, 4) + [f"L{i}" for i in range(size.layers + size.sets)]
        names = self.random.sample(names, len(names))
        for pin in self.random.sample(range(size.layers + size.gaps), size.layers):
            layer = Layer(names.pop(), pin if self.chance(0.25) else None, self.chance(0.2),
                          self.chance(0.2))
            self.layers.append(self.place(layer, self.scene))
        self.terms = list(self.layers)
        for _ in range(size.sets):
            members = self.selection(self.terms[:size.layers + 20])
            self.terms.append(self.place(Set(names.pop(), members, self.chance(0.3)), self.scene))

    def matrix(self) -> Matrix:
        columns = self.some(self.layers, 1, 6)
        letters: dict[frozenset[Layer], str] = {}
        rows = []
        for row in self.some(columns if self.chance(0.6) else self.layers, 1, 6):
            stops_short = row in columns and self.chance(0.5)
            rows.append((row, "".join(
                "." if self.chance(0.2)
                else letters.setdefault(frozenset((row, column)), self.random.choice("YN"))
                for column in (columns[:columns.index(row) + 1] if stops_short else columns))))
        return Matrix(columns, rows)

    def rule(self) -> Rule:
        return Rule(self.random.choice(VERBS), self.selection(self.terms),
                    self.selection(self.terms))

    def add_group(self, name: str, homes: list[Scene], own: list[Group],
                  outer: list[Group]) -> None:
        """Its parents are all older than it, so there is no cycle."""
        most = self.size.most_parents
        parents = self.some(own + outer, 0 if self.chance(0.4) else 1, most)
        if len(own) > 20:  # deep chains, few of which cross
            parents = self.some(own[-20:] + outer[:5], 1, most if self.chance(0.03) else 1)
        group = Group(name, self.chance(0.4), parents)
        is_nested = bool(parents) and parents[0] in own[:60] and self.chance(0.5)
        own.append(self.place(group, parents.pop(0).items if is_nested
                              else self.random.choice(homes)))

    def shape(self, name: str) -> Part:
        return Part("shape", name, self.random.choice(self.layers), self.chance(0.15),
                    self.chance(0.15))

    def body(self, name: str) -> Part:
        count = self.random.choice([0, 1, 1, 1, 1, 2, 2, 3])
        return Part("body", name, items=[self.shape(f"s{i}") for i in range(count)])

    def compound(self, name: str) -> Part:
        compounds = [Part("compound", name)]
        for _ in range(self.random.randint((self.size.bodies + 1) // 2, self.size.bodies)):
            items = self.random.choice(compounds).items
            if self.chance(0.25 if len(compounds) < 8 else 0.01):
                compounds.append(self.place(Part("compound", f"c{len(items)}"), items))
                items = compounds[-1].items
            self.place(self.body(f"b{len(items)}"), items)
        for compound in compounds:
            inside = parts_in(compound.items, "body", "compound")
            for _ in range(self.random.randint(0, 2)):
                self.place(Rule("ignore", self.selection(inside, 0.1), self.selection(inside, 0.1)),
                           compound.items)
        return compounds[0]

    def add_prefab(self, name: str, is_compound: bool) -> None:
        make = self.compound if is_compound else self.random.choice([self.shape, self.body])
        prefab = self.place(make(name), self.scene)
        homes = [part.items for part in parts_in([prefab], "body", "compound")]
        count = self.random.randint(self.size.local_groups // 2, self.size.local_groups)
        # Shared groups are named alike, so some of them are hidden.
        names = [f"g{i}" for i in self.random.sample(range(3 * count), count if homes else 0)]
        visible = [group for group in self.shared if group.name not in names]
        own: list[Group] = []
        for group_name in names:
            self.add_group(group_name, homes, own, visible)
        for part in parts_in([prefab], "shape", "body", "compound"):
            choices = own if own and self.chance(0.6) else visible
            if choices and self.chance(0.5):
                part.group = self.random.choice(choices)

    def make(self) -> Scene:
        self.add_layers_and_sets()
        for _ in range(self.size.rules):
            self.place(self.matrix() if self.chance(0.15) else self.rule(), self.scene)
        for index in range(self.size.shared_groups):
            self.add_group(f"g{index}", [self.scene], self.shared, [])
        for index in range(self.size.prefabs):
            self.add_prefab(f"p{index}", is_compound=index % 2 == 0)
        return self.scene

    def add_wide_rules(self, count: int) -> None:
        """Rules over much of the matrix, each overlapping the others in all but a few rows."""
        bases = [None]
        for index in range(3):
            members = Selection(self.random.sample(self.layers, len(self.layers) // 2))
            bases.append(self.place(Set(f"half{index}", members, False), self.scene))
        rare = self.random.sample(self.layers, 12)
        for _ in range(count):
            left, right = (Selection([self.random.choice(bases)], self.some(rare, 6, 12))
                           for _ in range(2))
            self.scene.append(Rule(self.random.choice(VERBS), left, right))

    def make_mrcas_agree(self) -> None:
        """Several MRCAs are always above a group with several parents. Gives those one flag."""
        model = Model(self.scene)
        above = {ancestor for group in model.groups if len(model.parents[group]) > 1
                 for ancestor in model.ancestors[group] - {group}}
        flag = self.chance(0.5)
        for item in all_of(self.scene, Group, TeamArray):
            alike = item.items if isinstance(item, TeamArray) else [item]
            if any(model.number[group] in above for group in alike):
                for group in alike:
                    group.ignore = flag

    def make_valid(self) -> Scene:
        model = Model(self.make())
        if model.mrcas_disagree(apart=False) or model.mrcas_disagree(apart=True):
            self.make_mrcas_agree()
        return self.scene

    def expectation(self, model: Model) -> Expect:
        """One that holds for some of its pairs at least, since a blind guess nearly never does."""
        shapes = parts_in(self.scene, "shape")
        of_shapes = bool(shapes) and self.chance(0.6)
        if of_shapes and self.chance(0.5):  # neighbours, which are often of one prefab
            shapes = shapes[self.random.randrange(len(shapes)):][:4]
        choices = shapes if of_shapes else self.terms
        expect = Expect("", self.selection(choices, 0), self.selection(choices), of_shapes,
                        apart=of_shapes and self.chance(0.4))
        if self.chance(0.5):
            expect.left, expect.right = expect.right, expect.left
        expect.verb = EXPECT_VERBS[self.random.choice(sorted(model.outcomes_of(expect)) or [0])]
        return expect


def valid_scene(random: Random, size: Size) -> Scene:
    return Maker(random, size).make_valid()
