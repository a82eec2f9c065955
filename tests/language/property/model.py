"""What a rule file means, by the letter of the language reference and with no short cuts.

It shares no method with the compiler: rules are applied forwards to every pair, and MRCAs come
straight from their definition. Group 0 and shape 0 are "none", as in generated code."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, count, product
from typing import Any, NamedTuple, Optional

from language.property.scene import (Condition, Event, Expect, Group, Include, Layer, Matrix,
                                     Option, Part, Reserved, Rule, Scene, Selection, Set, TeamArray,
                                     all_of, parts_in, walk)

NONE, COLLISION, FLUID, SENSOR = range(4)
OUTCOME_NAMES = ["none", "collision", "fluid", "sensor"]
EXPECT_VERBS = ["ignore", "collide", "flow", "sense"]
RELATIONS = ["collide", "sense", "flow"]
KINSHIPS = NEUTRAL, SAME_TEAM, OTHER_TEAM, SAME_OWNER = (
    "neutral", "same team", "other team", "same owner")

# For each relation, row and column: whether it holds, and the last rule that touched it.
Cells = dict[str, list[dict[int, tuple[bool, Any]]]]


class Situation(NamedTuple):
    kinship: str
    options: int  # a bit for each, in the order of their declarations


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
    """Wherever a situation or options may be left out, the default is meant."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.number: dict[Any, int] = {}
        self.sets = [item for item in all_of(scene, Set, Include) if item.name]
        self.rules = [item for item, around in walk(scene)
                      if isinstance(item, (Rule, Matrix)) and not around]
        self.events = all_of(scene, Event)
        self.options = all_of(scene, Option)
        self.default = Situation(NEUTRAL, sum(option.on << bit
                                              for bit, option in enumerate(self.options)))
        self.read_includes()
        self.number_layers()
        self.rules_with_pairs: set[Any] = set()
        self.known_cells: dict[Any, Cells] = {}
        self.cells = self.cells_in(self.default)
        self.read_groups()
        self.read_parts()

    def read_includes(self) -> None:
        """Inner includes come later in the walk, so the nearest `as` is the one that stays."""
        self.scopes = {item: include for include in all_of(self.scene, Include) if include.name
                       for item, _ in walk(include.items)}

    def scope_of(self, statement: Any) -> Scene:
        """The statements whose layers or shapes `*` means in this one."""
        return with_includes(self.scopes[statement]) if statement in self.scopes else self.scene

    def give_numbers(self, kind: str, runs: list[list[Any]], lowest: int) -> None:
        """The things of a run get consecutive numbers."""
        taken = {number for item in all_of(self.scene, Reserved) if item.kind == kind
                 for number in item.numbers}
        for run in sorted(runs, key=lambda run: run[0].pin is None):
            lowest = next(number for number in count(lowest) if number not in taken)
            first = run[0].pin if run[0].pin is not None else next(
                number for number in count(lowest)
                if taken.isdisjoint(range(number, number + len(run))))
            self.number.update(zip(run, count(first)))
            taken.update(range(first, first + len(run)))

    def number_layers(self) -> None:
        declared = all_of(self.scene, Layer)
        self.give_numbers("layer", [[layer] for layer in declared], 0)
        self.layers = dict(sorted((self.number[layer], layer) for layer in declared))
        self.layer_count = max(self.layers) + 1
        self.known_members: dict[Any, set[int]] = {}

    def layers_in(self, items: Scene) -> set[int]:
        if items is self.scene:
            return set(self.layers)
        return {self.number[layer] for layer in all_of(items, Layer)}

    def members(self, item: Any) -> set[int]:
        """Of a layer, a set or an `include ... as`."""
        if isinstance(item, Layer):
            return {self.number[item]}
        if item not in self.known_members:
            own = (self.select_layers(item.members, item) if isinstance(item, Set)
                   else self.layers_in(with_includes(item)))
            self.known_members[item] = own | {number for number, layer in self.layers.items()
                                              if item in layer.traits}
        return self.known_members[item]

    def select_layers(self, selection: Selection, statement: Any = None) -> set[int]:
        return select(selection, lambda term: self.members(term) if term
                      else self.layers_in(self.scope_of(statement)))

    def sides(self, statement: Any) -> tuple[set[int], set[int]]:
        return (self.select_layers(statement.left, statement),
                self.select_layers(statement.right, statement))

    def situations(self) -> list[Situation]:
        return [Situation(*pair) for pair in product(KINSHIPS, range(1 << len(self.options)))]

    def named_situation(self, condition: Condition, kinship: str = NEUTRAL) -> Situation:
        """What the condition does not name is at its default."""
        return Situation(condition.kinship or kinship,
                         sum(condition.options.get(option, option.on) << bit
                             for bit, option in enumerate(self.options)))

    def applies(self, rule: Any, situation: Situation) -> bool:
        condition = rule.condition if isinstance(rule, Rule) else Condition()
        kinships = [condition.kinship] if condition.kinship else [NEUTRAL, SAME_TEAM, OTHER_TEAM]
        return situation.kinship in kinships and all(
            situation.options >> self.options.index(option) & 1 == value
            for option, value in condition.options.items())

    def cells_in(self, situation: Situation) -> Cells:
        if situation not in self.known_cells:
            start = situation.kinship != SAME_OWNER
            rules = tuple(rule for rule in self.rules if self.applies(rule, situation))
            if (start, rules) not in self.known_cells:
                self.known_cells[start, rules] = self.apply_rules(start, rules)
            self.known_cells[situation] = self.known_cells[start, rules]
        return self.known_cells[situation]

    def apply_rules(self, start: bool, rules: Sequence[Any]) -> Cells:
        cells: Cells = {relation: [dict.fromkeys(self.layers if a in self.layers else (),
                                                 (start, None)) for a in range(self.layer_count)]
                        for relation in RELATIONS}
        for rule in rules:
            for verb, rows, columns in self.strokes(rule):
                value = (verb.split()[0] not in ("no", "ignore"), rule)
                for relation in RELATIONS if verb in ("allow", "ignore") else verb.split()[-1:]:
                    for row in rows:
                        cells[relation][row].update(dict.fromkeys(columns, value))
                if rows and columns:
                    self.rules_with_pairs.add(rule)
        return cells

    def strokes(self, rule: Any) -> Iterator[tuple[str, set[int], set[int]]]:
        """A rule or a matrix as one-way rules: a verb, who responds, and to whom."""
        if isinstance(rule, Rule):
            left, right = self.sides(rule)
            yield rule.verb, left, right
            if not rule.one_way:
                yield rule.verb, right, left
            return
        for row, letters in rule.rows:
            for column, letter in zip(rule.columns, letters):
                if letter != ".":
                    verb = "allow" if letter == "Y" else "ignore"
                    yield verb, self.members(row), self.members(column)
                    yield verb, self.members(column), self.members(row)

    def holds(self, relation: str, a: int, b: int, situation: Optional[Situation] = None) -> bool:
        """From a to b."""
        cells = self.cells_in(situation) if situation else self.cells
        return cells[relation][a].get(b, (False,))[0]

    def related(self, relation: str, a: int) -> list[int]:
        """In either direction."""
        return [b for b in self.layers if self.holds(relation, a, b) or self.holds(relation, b, a)]

    def event_table(self) -> dict[tuple[int, int], tuple[int, bool]]:
        """The event of each pair that has one, and whether the pair is swapped."""
        table = {}
        for number, event in enumerate(self.events, 1):
            left, right = self.sides(event)
            table.update(dict.fromkeys(product(right, left), (number, True)))
            table.update(dict.fromkeys(product(left, right), (number, False)))
        return table

    def overwritten_rules(self) -> list[Any]:
        last = {rule for rows in self.cells.values() for row in rows for _, rule in row.values()}
        return [rule for rule in self.rules if rule in self.rules_with_pairs and rule not in last
                and not self.is_upheld(rule)]

    def is_upheld(self, rule: Any) -> bool:
        """Whether some pair ends up as the rule says."""
        return any(self.holds(relation, a, b) == (verb.split()[0] not in ("no", "ignore"))
                   for verb, rows, columns in self.strokes(rule)
                   for relation in (RELATIONS if verb in ("allow", "ignore") else verb.split()[-1:])
                   for a in rows for b in columns)

    def read_groups(self) -> None:
        """Lists are indexed by number, and `groups` holds the numbers in use, with 0."""
        found = [(item, around) for item, around in walk(self.scene) if isinstance(item, Group)]
        arrays = {team: array.items for array in all_of(self.scene, TeamArray)
                  for team in array.items}
        runs = [arrays.get(group, [group]) for group, _ in found]
        self.give_numbers("group", [run for run, (group, _) in zip(runs, found)
                                    if run[0] is group], 1)
        self.declared_groups = {self.number[group]: place for place, (group, _) in enumerate(found)}
        self.groups = [0, *sorted(self.declared_groups)]
        self.group_count = self.groups[-1] + 1
        self.group_names, self.flags = [""] * self.group_count, [False] * self.group_count
        self.parents: list[set[int]] = [set() for _ in range(self.group_count)]
        self.local: set[int] = set()
        self.teams = {self.number[group] for group, _ in found if group.is_team}
        for group, around in found:
            number, is_local = self.number[group], bool(around) and isinstance(around[0], Part)
            if is_local:
                self.local.add(number)
            self.group_names[number] = f"{around[0].name}.{group.name}" if is_local else group.name
            self.flags[number] = group.ignore
            self.parents[number] = {self.number[parent] for parent in [*group.parents, *around[-1:]]
                                    if isinstance(parent, Group)}
        self.ancestors = [self.climb(group) for group in range(self.group_count)]
        self.known_mrcas: dict[frozenset[int], list[int]] = {}

    def team_of(self, group: int) -> int:
        return min(self.ancestors[group] & self.teams, default=0)

    def kinship(self, a: int, b: int) -> str:
        """Of two groups."""
        first, second = self.team_of(a), self.team_of(b)
        if first and second:
            return SAME_TEAM if first == second else OTHER_TEAM
        return NEUTRAL

    def climb(self, group: int) -> frozenset[int]:
        found: set[int] = set()
        level = {group} & self.declared_groups.keys()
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
                (group for group in common
                 if not any(group in self.ancestors[other] for other in common - {group})),
                key=self.declared_groups.__getitem__)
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
        self.give_numbers("shape", [[shape] for shape in parts_in(self.scene, "shape")], 1)
        for item, around in walk(self.scene):
            if isinstance(item, Rule) and around:
                left, right = (select_parts(side, around[-1].items, "body")
                               for side in (item.left, item.right))
                self.joints.update(product(left, right), product(right, left))
            elif isinstance(item, Part) and item.kind == "shape":
                path = [*around, item]
                groups = [self.number[part.group] for part in reversed(path) if part.group]
                self.shapes[self.number[item]] = Shape(
                    ".".join(part.name for part in path), self.number[item.layer],
                    groups[0] if groups else 0, item.sensor, item.fluid,
                    prefab=path[0], body=around[-1] if around else item)
        self.shapes = dict(sorted(self.shapes.items()))
        self.shape_count = max(self.shapes, default=0) + 1

    def layer_response(self, a: int, b: int, sensor: bool = False, fluid: bool = False,
                       situation: Optional[Situation] = None) -> int:
        if a not in self.layers or b not in self.layers:
            return NONE
        first, second = self.layers[a], self.layers[b]
        if (sensor or first.sensor or second.sensor) and self.holds("sense", a, b, situation):
            return SENSOR
        if (fluid or first.fluid or second.fluid) and self.holds("flow", a, b, situation):
            return FLUID
        return COLLISION if self.holds("collide", a, b, situation) else NONE

    def layer_pair(self, a: int, b: int, sensor: bool = False, fluid: bool = False,
                   situation: Optional[Situation] = None) -> int:
        return max(self.layer_response(a, b, sensor, fluid, situation),
                   self.layer_response(b, a, sensor, fluid, situation))

    def are_joined(self, a: Shape, b: Shape) -> bool:
        return a.body is b.body or (a.body, b.body) in self.joints

    def shape_situation(self, a: Any, b: Any, condition: Optional[Condition]) -> Situation:
        kinship = self.kinship(a.group, b.group) if self.teams else NEUTRAL
        if condition:
            return self.named_situation(condition, kinship)
        return Situation(kinship, self.default.options)

    def shape_response(self, first: int, second: int, apart: bool,
                       condition: Optional[Condition] = None, both_ways: bool = False) -> int:
        if first not in self.shapes or second not in self.shapes:
            return NONE
        a, b = self.shapes[first], self.shapes[second]
        apart = apart or a.prefab is not b.prefab
        if (not apart and self.are_joined(a, b)) or self.flags[self.mrca(a.group, b.group, apart)]:
            return NONE
        return (self.layer_pair if both_ways else self.layer_response)(
            a.layer, b.layer, a.sensor or b.sensor, a.fluid or b.fluid,
            self.shape_situation(a, b, condition))

    def shape_pair(self, first: int, second: int, apart: bool,
                   condition: Optional[Condition] = None) -> int:
        return self.shape_response(first, second, apart, condition, both_ways=True)

    def shape_object(self, number: int, instance: int) -> Object:
        shape = self.shapes[number]
        return Object(number, shape.layer, shape.group, shape.sensor, shape.fluid, instance, 0)

    def object_response(self, a: Object, b: Object, flags: Sequence[bool], options: int) -> int:
        mrca = self.mrca(a.group, b.group, apart=True)
        first, second = self.shapes.get(a.shape), self.shapes.get(b.shape)
        if first and second and first.prefab is second.prefab and a.instance == b.instance != 0:
            if self.are_joined(first, second):
                return NONE
            declared = self.mrca(first.group, second.group, apart=False)
            mrca = declared if declared in self.local else mrca
        if flags[mrca]:
            return NONE
        kinship = SAME_OWNER if a.owner == b.owner != 0 else self.kinship(a.group, b.group)
        return self.layer_response(a.layer, b.layer, a.sensor or b.sensor, a.fluid or b.fluid,
                                   Situation(kinship, options))

    def object_pair(self, a: Object, b: Object, flags: Sequence[bool],
                    options: Optional[int] = None) -> int:
        options = self.default.options if options is None else options
        return max(self.object_response(a, b, flags, options),
                   self.object_response(b, a, flags, options))

    def expected_side(self, expect: Expect, side: Selection) -> list[Any]:
        if expect.of_shapes and side is not expect.layer_side:
            return list(select_parts(side, self.scope_of(expect), "shape"))
        return [self.layers[number] for number in self.select_layers(side, expect)]

    def expected_response(self, expect: Expect, a: Any, b: Any) -> int:
        if isinstance(a, Part) and isinstance(b, Part):
            return self.shape_response(self.number[a], self.number[b], expect.apart or a is b,
                                       expect.condition)
        # A layer stands for a plain object, which has no group.
        first, second = (self.number[getattr(item, "layer", item)] for item in (a, b))
        return self.layer_response(first, second, a.sensor or b.sensor, a.fluid or b.fluid,
                                   self.named_situation(expect.condition))

    def answers_to(self, expect: Expect) -> dict[tuple[Any, Any], int]:
        """What it finds for each pair of layers or shapes that it names."""
        sides = (self.expected_side(expect, side) for side in (expect.left, expect.right))
        return {(a, b): max(self.expected_response(expect, a, b),
                            NONE if expect.one_way else self.expected_response(expect, b, a))
                for a, b in product(*sides)}

    def outcomes_of(self, expect: Expect) -> set[int]:
        return set(self.answers_to(expect).values())

    def failing_pairs(self, expect: Expect) -> set[Any]:
        """Only an arrow tells (a, b) from (b, a)."""
        return {pair if expect.one_way else frozenset(pair)
                for pair, answer in self.answers_to(expect).items()
                if EXPECT_VERBS[answer] != expect.verb}

    def is_met(self, expect: Expect) -> bool:
        return not self.failing_pairs(expect)


def with_includes(include: Include) -> Scene:
    """The statements of its file and of all that the file includes, even if read earlier."""
    items = (include.first or include).items
    return items + [item for inner in all_of(items, Include) if inner.first
                    for item in with_includes(inner)]


def select(selection: Selection, meaning: Any) -> set[Any]:
    def union(terms: list[Any]) -> set[Any]:
        return set().union(*map(meaning, terms))
    listed = union(selection.listed)
    if selection.within:
        listed &= union(selection.within)
    return listed - union(selection.excepted)


def select_parts(selection: Selection, scope: Scene, kind: str) -> set[Part]:
    return select(selection, lambda term: parts_in([term] if term else scope, kind))
