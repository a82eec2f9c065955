"""The questions that probe.c is asked about a scene, each with the model's answer."""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random
from typing import Any

from language.property.model import NONE, RELATIONS, SAME_OWNER, Model, Object, Situation

# A line for the probe, and the answer that it must give.
Question = tuple[str, Iterable[Any]]
# For one instance and for two, the outcome of each pair of shape numbers.
ShapeOutcomes = dict[bool, list[list[int]]]

# Instances and owners: some differ only in their lowest bit, some only in their highest.
NUMBERS = [0, 1, 2, 1 << 16, 1 << 31, (1 << 31) + 1, (1 << 32) - 1]
# Every situation of a small file fits in this many pairs. Those of a large one are sampled.
MOST_PAIRS_IN_SITUATIONS = 200_000


def mask_of(layers: Iterable[int]) -> int:
    return sum(1 << layer for layer in layers)


def constants(model: Model) -> Iterator[tuple[str, int]]:
    yield from ((f"LAYER_{layer.name}", number) for number, layer in model.layers.items())
    yield from ((f"GROUP_{model.group_names[number]}", number) for number in model.groups[1:])
    yield from ((f"SHAPE_{shape.name}", number) for number, shape in model.shapes.items())
    for number, item in enumerate(model.sets):
        yield f"SET_{item.name}", number
        if model.layer_count <= 64:
            yield f"MASK_{item.name}", mask_of(model.members(item))
    yield from ((f"OPTION_{option.name}", 1 << bit) for bit, option in enumerate(model.options))
    yield "DEFAULT_OPTIONS", model.default.options
    yield from ((f"EVENT_{event.name}", number) for number, event in enumerate(model.events, 1))


def constant_checks(model: Model) -> str:
    """C that compiles only if each constant is a constant expression of the right value."""
    text = '#include "game.h"\n'
    for name, value in constants(model):
        name = name.upper().replace(".", "_")
        text += f"typedef char check_{name}[(uint64_t)GAME_{name} == {value}U ? 1 : -1];\n"
    return text


def layer_questions(model: Model) -> Iterator[Question]:
    numbers, events = range(model.layer_count), model.event_table()
    for a in numbers:
        layer = model.layers.get(a)
        row = [model.layer_pair(a, b) for b in numbers]
        yield f"layer_name {a}", [layer.name] if layer else []
        yield f"layer_pair {a}", row
        yield f"layer_response {a}", [model.layer_response(a, b) for b in numbers]
        yield f"layer_event {a}", [part for b in numbers for part in events.get((a, b), (0, 0))]
        if model.layer_count <= 64:
            yield f"filter_pair {a}", row
        if model.layer_count <= 64 and layer:
            words = [word for relation in RELATIONS
                     for word in (1 << a, mask_of(model.related(relation, a)))]
            yield f"layer_filter {a}", [*words, layer.sensor, layer.fluid]
    for number, item in enumerate(model.sets):
        members = model.members(item)
        yield f"in_set {number}", [layer in members for layer in numbers]


def group_questions(model: Model) -> Iterator[Question]:
    yield "ignore_flags", model.flags
    numbers = range(model.group_count)
    yield "group_team", map(model.team_of, numbers)
    for a in numbers:
        row = [model.mrca(a, b, apart=False) for b in numbers]
        yield f"group_name {a}", model.group_names[a].split()
        yield f"mrca {a}", row
        yield f"ignored {a}", [model.flags[group] for group in row]


def shape_outcomes(model: Model) -> ShapeOutcomes:
    numbers = range(model.shape_count)
    return {apart: [[model.shape_pair(a, b, apart) for b in numbers] for a in numbers]
            for apart in (False, True)}


def shape_questions(model: Model, random: Random, outcomes: ShapeOutcomes) -> Iterator[Question]:
    for unused in sorted(set(range(model.shape_count)) - set(model.shapes)):
        yield f"shape_name {unused}", []
        for instances in "1 1", "1 2", "0 0":
            yield f"shape_pair {unused} {instances}", [NONE] * model.shape_count
    for a, shape in model.shapes.items():
        same = random.choice(NUMBERS[1:])
        yield f"shape_name {a}", [shape.name]
        yield f"shape_object {a} {same}", model.shape_object(a, same)
        first, second = (0, 0) if random.random() < 0.3 else random.sample(NUMBERS, 2)
        for apart, instances in (False, f"{same} {same}"), (True, f"{first} {second}"):
            row = outcomes[apart][a]
            yield f"shape_pair {a} {instances}", row
            yield f"unchanged_objects {a} {instances}", [row[b] for b in model.shapes]


def id_questions(model: Model) -> Iterator[Question]:
    counts = [model.layer_count, model.group_count, model.shape_count]
    yield "counts", counts
    for number in [*range(max(counts) + 2), (1 << 16) + 1, (1 << 32) + 1, (1 << 64) - 1]:
        yield f"is {number}", [number in model.layers, number in model.declared_groups,
                               number in model.shapes]


def edited_object(model: Model, random: Random, shape: int, instance: int) -> Object:
    start = (model.shape_object(shape, instance) if shape in model.shapes
             else Object(0, 0, 0, False, False, instance, 0))
    edits = {"layer": random.randrange(model.layer_count),
             "group": random.randrange(model.group_count),
             "sensor": not start.sensor, "fluid": not start.fluid,
             "instance": random.choice(NUMBERS), "owner": random.choice(NUMBERS)}
    return start._replace(**{key: value for key, value in edits.items() if random.random() < 0.3})


def object_questions(model: Model, random: Random) -> Iterator[Question]:
    flags = list(model.flags)
    for _ in range(1000 + 10 * len(model.shapes)):
        if len(flags) > 1 and random.random() < 0.2:
            group = random.choice(model.groups[1:])
            flags[group] = not flags[group]
            yield f"toggle {group}", []
        # Shapes with close numbers are often of one prefab.
        shape, instance = random.randrange(model.shape_count), random.choice(NUMBERS)
        a = edited_object(model, random, shape, instance)
        b = edited_object(model, random, shape + random.randint(-6, 6), instance)
        options = random.randrange(1 << len(model.options))
        yield f"object_pair {spelled(a, b)}", [model.object_pair(a, b, flags)]
        yield f"object_outcome {spelled(a, b)} {options}", [
            model.object_pair(a, b, flags, options), model.object_response(a, b, flags, options),
            model.object_response(b, a, flags, options)]


def spelled(a: Object, b: Object) -> str:
    return " ".join(str(int(value)) for value in (*a, *b))


def objects_in(model: Model, situation: Situation, random: Random,
               groups: dict[str, list[tuple[int, int]]]) -> tuple[Object, Object]:
    """Two with its kinship. Their layers are left to the caller."""
    if situation.kinship == SAME_OWNER:
        owners = [random.choice(NUMBERS[1:])] * 2
        pair = random.choice(random.choice(list(groups.values())))
    else:
        owners = random.sample([0, *NUMBERS], 2)
        pair = random.choice(groups[situation.kinship])
    a, b = (Object(0, 0, group, random.random() < 0.15, random.random() < 0.15, 0, owner)
            for group, owner in zip(pair, owners))
    return a, b


def situation_questions(model: Model, random: Random) -> Iterator[Question]:
    """Every pair of layers, both ways, in each situation that two objects can be in."""
    groups: dict[str, list[tuple[int, int]]] = {}
    for pair in product(model.groups, repeat=2):
        groups.setdefault(model.kinship(*pair), []).append(pair)
    situations = [situation for situation in model.situations()
                  if situation.kinship in (*groups, SAME_OWNER)]
    most = max(12, MOST_PAIRS_IN_SITUATIONS // model.layer_count ** 2)
    numbers = range(model.layer_count)
    for situation in random.sample(situations, min(most, len(situations))):
        a, b = objects_in(model, situation, random, groups)
        responses = [[model.layer_response(row, column, a.sensor or b.sensor, a.fluid or b.fluid,
                                           situation) for column in numbers] for row in numbers]
        for layer, row in enumerate(responses):
            question = f"{spelled(a._replace(layer=layer), b)} {situation.options}"
            yield f"responses {question}", row
            yield f"outcomes {question}", [max(row[other], responses[other][layer])
                                           for other in numbers]


def all_questions(model: Model, random: Random, outcomes: ShapeOutcomes) -> list[Question]:
    return [*id_questions(model), *layer_questions(model), *group_questions(model),
            *shape_questions(model, random, outcomes), *situation_questions(model, random),
            *object_questions(model, random)]
