"""Makes random rule files that also have teams, options, conditions, arrows, traits, includes,
events and lasting ids, by reworking one of random_scene.py."""

from dataclasses import dataclass
from random import Random
from typing import Any

from language.property.model import EXPECT_VERBS, KINSHIPS, Model
from language.property.random_scene import Maker, Size, small_size
from language.property.scene import (Condition, Event, Expect, Group, Include, Option, Part,
                                     Reserved, Rule, Scene, Selection, Set, TeamArray, all_of,
                                     parts_in, walk)

# No word is reserved, so things are also named after these.
NAMES = "team option event if within as on reserved owner same other not and".split()
OPTION_NAMES = "team owner if on with apart".split()


@dataclass(frozen=True)
class Features:
    """Counts, and then the share of the rules, selections or things that get a feature."""

    teams: int = 0
    team_arrays: int = 0
    array_length: int = 4
    options: int = 0
    events: int = 0
    traits: int = 0
    includes: int = 0
    by_team: float = 0
    by_owner: float = 0
    one_way: float = 0
    within: float = 0
    pins: float = 0


EVERYTHING = Features(teams=4, team_arrays=1, options=3, events=4, traits=3, includes=3,
                      by_team=0.4, by_owner=0.15, one_way=0.4, within=0.2, pins=0.2)


def some_features(random: Random) -> Features:
    """Each is missing now and then, since a file's tables depend on which it uses."""
    def often(value: Any) -> Any:
        return value if random.random() < 0.75 else 0
    pick = random.randint
    return Features(teams=often(pick(1, 4)), team_arrays=pick(0, 2),
                    options=often(random.choice([1, 2, 3, 4, 8])), events=often(pick(1, 5)),
                    traits=often(pick(1, 3)), includes=often(pick(1, 5)), by_team=often(0.5),
                    by_owner=often(0.2), one_way=often(0.4), within=often(0.25), pins=often(0.3))


class RichMaker(Maker):
    def __init__(self, random: Random, size: Size, features: Features) -> None:
        super().__init__(random, size)
        self.features = features
        self.names = random.sample(NAMES, 4)
        self.options: list[Option] = []

    def name(self, plain: str) -> str:
        return self.names.pop() if self.names and self.chance(0.3) else plain

    def make(self) -> Scene:
        super().make()
        self.add_teams()
        self.add_options_and_events()
        self.add_pins()
        self.add_includes(self.scene, self.features.includes)
        self.include_again()
        self.add_traits()
        self.rework_rules()
        return self.scene

    def add_teams(self) -> None:
        """Makes teams of groups, and puts groups in the teams of arrays."""
        league = Group("league", self.chance(0.2), [])
        wanted: list[Any] = [None] * self.features.teams
        for index in range(self.features.team_arrays):
            ignore, parents = self.chance(0.2), [league] * self.chance(0.3)
            teams = [Group(f"t{index}_{n}", ignore, parents, is_team=True)
                     for n in range(self.random.randint(1, self.features.array_length))]
            self.place(TeamArray(f"t{index}", teams),
                       league.items if not parents and self.chance(0.3) else self.scene)
            wanted += teams
        if self.features.team_arrays:
            self.place(league, self.scene)
        self.random.shuffle(wanted)
        self.put_groups_in_teams(wanted)
        teams = [group for group in all_of(self.scene, Group) if group.is_team]
        for part in parts_in(self.scene, "shape", "body") if teams else []:
            if not part.group and self.chance(0.4):
                part.group = self.random.choice(teams)
        hidden = {group.name for group in all_of(parts_in(self.scene, "body", "compound"), Group)}
        for team in teams:
            team.name += "_team" * (team.name in hidden)

    def put_groups_in_teams(self, wanted: list[Any]) -> None:
        """A group is free while nothing at or below it has a team. None asks for a new team."""
        model = Model(self.scene)
        free = self.some(self.shared, len(self.shared), len(self.shared))
        for index, team in enumerate(wanted):
            if not free or self.chance(0.2):
                if not team:
                    self.place(Group(self.name(f"side{index}"), self.chance(0.2), [], is_team=True),
                               self.scene)
                continue
            group = free.pop()
            if team:
                group.parents.append(team)
            else:
                group.is_team = True
            spoilt = set().union(*(above for above in model.ancestors
                                   if model.number[group] in above))
            free = [other for other in free if model.number[other] not in spoilt]

    def add_options_and_events(self) -> None:
        names = self.some(OPTION_NAMES, 0, 2) + [f"o{i}" for i in range(self.features.options)]
        for name in names[:self.features.options]:
            self.options.append(self.place(Option(name, self.chance(0.4)), self.scene))
        for index in range(self.features.events):
            self.place(Event(self.name(f"e{index}"), self.selection(self.terms),
                             self.selection(self.terms)), self.scene)

    def add_pins(self) -> None:
        if not self.features.pins:
            return
        arrays = [array.items for array in all_of(self.scene, TeamArray)]
        lone = [[group] for group in all_of(self.scene, Group)
                if not any(group in array for array in arrays)]
        self.reserve("group", self.pin_some(arrays + lone))
        self.reserve("shape", self.pin_some([[shape] for shape in parts_in(self.scene, "shape")]))
        self.reserve("layer", set(range(self.size.layers + 4))
                     - {layer.pin for layer in self.layers})

    def pin_some(self, runs: list[list[Any]]) -> set[int]:
        """Returns numbers that no pin took."""
        free = set(range(1, sum(map(len, runs)) + 6))
        for run in runs:
            first = self.random.choice(sorted(free))
            numbers = set(range(first, first + len(run)))
            if self.chance(self.features.pins) and numbers < free:
                run[0].pin = first
                free -= numbers
        return free

    def reserve(self, kind: str, free: set[Any]) -> None:
        numbers = self.some(sorted(free), 0, 4)
        for part in numbers[:3], numbers[3:]:
            if part:
                self.place(Reserved(kind, part), self.scene)

    def add_includes(self, items: Scene, count: int) -> None:
        """Moves runs of statements to other files. A later run may hold an earlier include."""
        for index in range(count):
            first = self.random.randint(0, len(items))
            end = self.random.randint(first, min(len(items), first + len(items) // 2 + 1))
            name = self.name(f"file{index}") if self.chance(0.7) else None
            items[first:end] = [Include(f"part{index}.layers", name, items[first:end])]

    def include_again(self) -> None:
        """A file that is named twice is read once, but is part of both files' sets."""
        includes = all_of(self.scene, Include)
        for index, first in enumerate(includes):
            later = [other.items for other in includes[index + 1:]
                     if other not in all_of(first.items, Include)]
            if self.chance(0.4):
                name = f"again{index}" if self.chance(0.5) else None
                self.random.choice([self.scene, *later]).append(
                    Include(first.path, name, first=first))
        self.terms += [include for include in all_of(self.scene, Include) if include.name]

    def files(self) -> list[Scene]:
        return [self.scene] + [item.items for item in all_of(self.scene, Include) if not item.first]

    def add_traits(self) -> None:
        """Only older sets are named in a set's own selection, so there is no cycle."""
        items, older = self.random.choice(self.files()), all_of(self.scene, Set)
        place = self.random.randint(0, len(items))
        traits = [Set(self.name(f"trait{index}"), Selection([]), False)
                  for index in range(self.features.traits)]
        items[place:place] = traits
        for item in older:
            self.rework_selection(item.members, self.layers + traits)
        self.terms += traits
        sets = self.terms[len(self.layers):]
        for layer in self.layers if traits else []:
            layer.traits = list(dict.fromkeys(self.some(traits, 0, 2) + self.some(sets, 0, 1)))

    def rework_selection(self, selection: Selection, choices: list[Any]) -> None:
        """The choices that random_scene.py did not have come last."""
        if self.chance(0.3):
            selection.listed[0] = self.random.choice(choices[-6:])
        if self.chance(self.features.within):
            selection.within = self.some(choices[-6:], 1, 2) + self.some(selection.listed, 0, 1)

    def condition(self) -> Condition:
        kinship = (KINSHIPS[3] if self.chance(self.features.by_owner)
                   else self.random.choice(KINSHIPS[1:3]) if self.chance(self.features.by_team)
                   else None)
        named = self.some(self.options, 1, 3) if self.chance(0.5) else []
        return Condition(kinship, {option: self.chance(0.5) for option in named})

    def rework_rules(self) -> None:
        for item, around in walk(self.scene):
            if isinstance(item, (Rule, Event)):
                choices = parts_in(around[-1].items, "body", "compound") if around else self.terms
                self.rework_selection(item.left, choices)
                self.rework_selection(item.right, choices)
            if isinstance(item, Rule) and not around:
                item.one_way, item.condition = self.chance(self.features.one_way), self.condition()

    def rich_side(self, choices: list[Any], star: float) -> Selection:
        """It always names something, which says whether its `*` means layers or shapes."""
        side = self.selection(choices, 0)
        side.listed += [None] * self.chance(star)
        if self.chance(self.features.within):
            side.within = self.some(choices, 1, 3) + self.some(side.listed, 0, 1)
        return side

    def add_expectations(self, count: int) -> list[Expect]:
        """In any file. Each holds for some of its pairs at least."""
        shapes: list[Part] = parts_in(self.scene, "shape")
        for _ in range(count):
            kinds = [shapes if shapes and self.chance(0.5) else self.terms for _ in range(2)]
            left, right = (self.rich_side(kind, 0.15) for kind in kinds)
            of_shapes = [kind is shapes for kind in kinds]
            layer_side = None if len(set(of_shapes)) == 1 else right if of_shapes[0] else left
            self.place(Expect("", left, right, any(of_shapes), all(of_shapes) and self.chance(0.4),
                              self.chance(0.5), self.condition(), layer_side),
                       self.random.choice(self.files()))
        model, expectations = Model(self.scene), all_of(self.scene, Expect)
        for expect in expectations:
            expect.verb = EXPECT_VERBS[self.random.choice(sorted(model.outcomes_of(expect)) or [0])]
        return expectations


def small_rich_maker(random: Random) -> RichMaker:
    """It has made a valid scene."""
    maker = RichMaker(random, small_size(random), some_features(random))
    maker.make_valid()
    return maker


def rich_scene(random: Random, size: Size, features: Features = EVERYTHING) -> Scene:
    return RichMaker(random, size, features).make_valid()
