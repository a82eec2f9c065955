"""What a rule file means, by the letter of the language reference and with no short cuts.

It shares no method with the compiler: rules are applied forwards to every pair, and MRCAs come
straight from their definition. Group 0 and shape 0 are "none", as in generated code."""

from collections.abc import Sequence
from itertools import combinations_with_replacement, count, product
from typing import Any, NamedTuple

from language.property.scene import (Expect, Group, Layer, Matrix, Part, Rule, Scene, Selection, Set,
                            parts_in, walk)

NONE, COLLISION, FLUID, SENSOR = range(4)
OUTCOME_NAMES = ["none", "collision", "fluid", "sensor"]
EXPECT_VERBS = ["ignore", "collide", "flow", "sense"]
RELATIONS = ["collide", "sense", "flow"]


class Object(NamedTuple):
    shape: int
    layer: int
    group: int
    sensor: bool
    fluid: bool
    instance: int
    owner: int


class Shape(NamedTuple):
    name: str
    layer: int
    group: int
    sensor: bool
    fluid: bool
    prefab: Part
    body: Part


class Model:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.number: dict[Any, int] = {}
        self.sets = [item for item in scene if isinstance(item, Set)]
        self.rules = [item for item in scene if isinstance(item, (Rule, Matrix))]
        self.number_layers()
        self.apply_rules()
        self.read_groups()
        self.read_parts()

    def number_layers(self) -> None:
        declared = [item for item in self.scene if isinstance(item, Layer)]
        pins = {layer.pin for layer in declared}
        free = (number for number in count() if number not in pins)
        for layer in declared:
            self.number[layer] = next(free) if layer.pin is None else layer.pin
        self.layers = dict(sorted((self.number[layer], layer) for layer in declared))
        self.layer_count = max(self.layers) + 1

    def select_layers(self, selection: Selection) -> set[int]:
        def union(terms: list[Any]) -> set[int]:
            found: set[int] = set()
            for term in terms:
                if isinstance(term, Set):
                    found |= self.select_layers(term.members)
                else:
                    found |= set(self.layers) if term is None else {self.number[term]}
            return found
        return union(selection.listed) - union(selection.excepted)

    def apply_rules(self) -> None:
        """For each relation, each pair keeps its value and the last rule that touched it."""
        self.cells: dict[str, list[dict[int, tuple[bool, Any]]]] = {
            relation: [{b: (True, None) for b in self.layers if a in self.layers}
                       for a in range(self.layer_count)] for relation in RELATIONS}
        self.rules_with_pairs: set[Any] = set()
        for rule in self.rules:
            if isinstance(rule, Rule):
                self.touch(rule, rule.verb, self.select_layers(rule.left),
                           self.select_layers(rule.right))
                continue
            for row, letters in rule.rows:
                for column, letter in zip(rule.columns, letters):
                    if letter != ".":
                        self.touch(rule, "allow" if letter == "Y" else "ignore",
                                   {self.number[row]}, {self.number[column]})

    def touch(self, rule: Any, verb: str, left: set[int], right: set[int]) -> None:
        value = (verb.split()[0] not in ("no", "ignore"), rule)
        for relation in RELATIONS if verb in ("allow", "ignore") else verb.split()[-1:]:
            for rows, columns in (left, right), (right, left):
                for row in rows:
                    self.cells[relation][row].update(dict.fromkeys(columns, value))
        if left and right:
            self.rules_with_pairs.add(rule)

    def holds(self, relation: str, a: int, b: int) -> bool:
        return self.cells[relation][a].get(b, (False,))[0]

    def related(self, relation: str, a: int) -> list[int]:
        return [b for b in self.layers if self.holds(relation, a, b)]

    def overwritten_rules(self) -> list[Any]:
        last = {rule for rows in self.cells.values() for row in rows for _, rule in row.values()}
        return [rule for rule in self.rules if rule in self.rules_with_pairs and rule not in last]

    def read_groups(self) -> None:
        found = [(item, around) for item, around in walk(self.scene) if isinstance(item, Group)]
        self.number.update({group: index + 1 for index, (group, _) in enumerate(found)})
        self.group_names, self.flags = [""], [False]
        self.parents: list[set[int]] = [set()]
        self.local: set[int] = set()
        for group, around in found:
            is_local = bool(around) and isinstance(around[0], Part)
            if is_local:
                self.local.add(self.number[group])
            self.group_names.append(f"{around[0].name}.{group.name}" if is_local else group.name)
            self.flags.append(group.ignore)
            self.parents.append({self.number[parent] for parent in [*group.parents, *around[-1:]]
                                 if isinstance(parent, Group)})
        self.groups = range(len(self.flags))
        self.ancestors = [self.climb(group) for group in self.groups]
        self.known_mrcas: dict[frozenset[int], list[int]] = {}

    def climb(self, group: int) -> frozenset[int]:
        found: set[int] = set()
        level = {group} - {0}
        while level:
            found |= level
            level = {parent for child in level for parent in self.parents[child]} - found
        return frozenset(found)

    def all_mrcas(self, a: int, b: int, apart: bool) -> list[int]:
        common = self.ancestors[a] & self.ancestors[b]
        if apart:
            common -= self.local
        if common not in self.known_mrcas:
            self.known_mrcas[common] = sorted(
                group for group in common
                if not any(group in self.ancestors[other] for other in common - {group}))
        return self.known_mrcas[common]

    def mrca(self, a: int, b: int, apart: bool) -> int:
        found = self.all_mrcas(a, b, apart)
        return found[0] if found else 0

    def mrcas_disagree(self, apart: bool) -> bool:
        return any(len({self.flags[group] for group in self.all_mrcas(a, b, apart)}) > 1
                   for a, b in combinations_with_replacement(self.groups, 2))

    def read_parts(self) -> None:
        self.shapes: dict[int, Shape] = {}
        self.joints: set[tuple[Part, Part]] = set()
        for item, around in walk(self.scene):
            if isinstance(item, Rule) and around:
                left, right = (select_parts(side, around[-1].items, "body")
                               for side in (item.left, item.right))
                self.joints.update(product(left, right), product(right, left))
            elif isinstance(item, Part) and item.kind == "shape":
                path = [*around, item]
                groups = [self.number[part.group] for part in reversed(path) if part.group]
                self.number[item] = len(self.shapes) + 1
                self.shapes[self.number[item]] = Shape(
                    ".".join(part.name for part in path), self.number[item.layer],
                    groups[0] if groups else 0, item.sensor, item.fluid,
                    prefab=path[0], body=around[-1] if around else item)

    def layer_pair(self, a: int, b: int, sensor: bool = False, fluid: bool = False) -> int:
        if a not in self.layers or b not in self.layers:
            return NONE
        first, second = self.layers[a], self.layers[b]
        if (sensor or first.sensor or second.sensor) and self.holds("sense", a, b):
            return SENSOR
        if (fluid or first.fluid or second.fluid) and self.holds("flow", a, b):
            return FLUID
        return COLLISION if self.holds("collide", a, b) else NONE

    def are_joined(self, a: Shape, b: Shape) -> bool:
        return a.body is b.body or (a.body, b.body) in self.joints

    def shape_pair(self, first: int, second: int, apart: bool) -> int:
        if first == 0 or second == 0:
            return NONE
        a, b = self.shapes[first], self.shapes[second]
        apart = apart or a.prefab is not b.prefab
        if (not apart and self.are_joined(a, b)) or self.flags[self.mrca(a.group, b.group, apart)]:
            return NONE
        return self.layer_pair(a.layer, b.layer, a.sensor or b.sensor, a.fluid or b.fluid)

    def shape_object(self, number: int, instance: int) -> Object:
        shape = self.shapes[number]
        return Object(number, shape.layer, shape.group, shape.sensor, shape.fluid, instance, 0)

    def object_pair(self, a: Object, b: Object, flags: Sequence[bool]) -> int:
        if a.owner == b.owner != 0:
            return NONE
        mrca = self.mrca(a.group, b.group, apart=True)
        first, second = self.shapes.get(a.shape), self.shapes.get(b.shape)
        if first and second and first.prefab is second.prefab and a.instance == b.instance != 0:
            if self.are_joined(first, second):
                return NONE
            declared = self.mrca(first.group, second.group, apart=False)
            mrca = declared if declared in self.local else mrca
        if flags[mrca]:
            return NONE
        return self.layer_pair(a.layer, b.layer, a.sensor or b.sensor, a.fluid or b.fluid)

    def outcomes_of(self, expect: Expect) -> set[int]:
        sides = expect.left, expect.right
        if not expect.of_shapes:
            return {self.layer_pair(a, b) for a, b in product(*map(self.select_layers, sides))}
        return {self.shape_pair(self.number[a], self.number[b], expect.apart or a is b)
                for a, b in product(*(select_parts(side, self.scene, "shape") for side in sides))}

    def is_met(self, expect: Expect) -> bool:
        return self.outcomes_of(expect) <= {EXPECT_VERBS.index(expect.verb)}


def select_parts(selection: Selection, scope: Scene, kind: str) -> set[Part]:
    def union(terms: list[Any]) -> set[Part]:
        return {part for term in terms for part in parts_in([term] if term else scope, kind)}
    return union(selection.listed) - union(selection.excepted)
