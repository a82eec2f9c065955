"""Holds everything that layerc makes of a scene against the model."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from language.property.model import NONE, OUTCOME_NAMES, RELATIONS, Model, Object
from language.property.probe import APART, LAYERS, TOGETHER, ProbeTestCase, make_table
from language.property.scene import Expect, Scene
from language.property.spelling import Spelling

# A line for the probe, and the answer that it must give.
Question = tuple[str, Iterable[Any]]

# Instances and owners: some differ only in their lowest bit, some only in their highest.
NUMBERS = [0, 1, 2, 1 << 16, 1 << 31, (1 << 31) + 1, (1 << 32) - 1]
MOST_ERRORS_SHOWN = 20
MOST_ERROR_BYTES = 16000


def mask_of(layers: Iterable[int]) -> int:
    return sum(1 << layer for layer in layers)


def constants(model: Model) -> Iterator[tuple[str, int]]:
    yield from ((f"LAYER_{layer.name}", number) for number, layer in model.layers.items())
    yield from ((f"GROUP_{model.group_names[number]}", number) for number in model.groups[1:])
    yield from ((f"SHAPE_{shape.name}", number) for number, shape in model.shapes.items())
    for number, item in enumerate(model.sets):
        yield f"SET_{item.name}", number
        if model.layer_count <= 64:
            yield f"MASK_{item.name}", mask_of(model.select_layers(item.members))


def constant_checks(model: Model) -> str:
    """C that compiles only if each constant is a constant expression of the right value."""
    text = '#include "game.h"\n'
    for name, value in constants(model):
        name = name.upper().replace(".", "_")
        text += f"typedef char check_{name}[(uint64_t)GAME_{name} == {value}U ? 1 : -1];\n"
    return text


def layer_questions(model: Model) -> Iterator[Question]:
    numbers = range(model.layer_count)
    for a in numbers:
        layer = model.layers.get(a)
        row = [model.layer_pair(a, b) for b in numbers]
        yield f"layer_name {a}", [layer.name] if layer else []
        yield f"layer_pair {a}", row
        if model.layer_count <= 64:
            yield f"filter_pair {a}", row
        if model.layer_count <= 64 and layer:
            words = [word for relation in RELATIONS
                     for word in (1 << a, mask_of(model.related(relation, a)))]
            yield f"layer_filter {a}", [*words, layer.sensor, layer.fluid]
    for number, item in enumerate(model.sets):
        members = model.select_layers(item.members)
        yield f"in_set {number}", [layer in members for layer in numbers]


def group_questions(model: Model) -> Iterator[Question]:
    yield "ignore_flags", model.flags
    for a in model.groups:
        row = [model.mrca(a, b, apart=False) for b in model.groups]
        yield f"group_name {a}", model.group_names[a].split()
        yield f"mrca {a}", row
        yield f"ignored {a}", [model.flags[group] for group in row]


def shape_questions(model: Model, random: Random,
                    outcomes: dict[bool, list[list[int]]]) -> Iterator[Question]:
    yield "shape_name 0", []
    for instances in "1 1", "1 2", "0 0":
        yield f"shape_pair 0 {instances}", [NONE] * (len(model.shapes) + 1)
    for a, shape in model.shapes.items():
        same = random.choice(NUMBERS[1:])
        yield f"shape_name {a}", [shape.name]
        yield f"shape_object {a} {same}", model.shape_object(a, same)
        first, second = (0, 0) if random.random() < 0.3 else random.sample(NUMBERS, 2)
        for apart, instances in (False, f"{same} {same}"), (True, f"{first} {second}"):
            yield f"shape_pair {a} {instances}", [NONE, *outcomes[apart][a - 1]]
            yield f"unchanged_objects {a} {instances}", outcomes[apart][a - 1]


def id_questions(model: Model) -> Iterator[Question]:
    counts = [model.layer_count, len(model.groups), len(model.shapes) + 1]
    yield "counts", counts
    for number in [*range(max(counts) + 2), (1 << 16) + 1, (1 << 32) + 1, (1 << 64) - 1]:
        yield f"is {number}", [number in model.layers, 0 < number < counts[1],
                               number in model.shapes]


def edited_object(model: Model, random: Random, shape: int, instance: int) -> Object:
    start = (model.shape_object(shape, instance) if shape in model.shapes
             else Object(0, 0, 0, False, False, instance, 0))
    edits = {"layer": random.randrange(model.layer_count), "group": random.choice(model.groups),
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
        shape, instance = random.randint(0, len(model.shapes)), random.choice(NUMBERS)
        a = edited_object(model, random, shape, instance)
        b = edited_object(model, random, shape + random.randint(-6, 6), instance)
        arguments = " ".join(str(int(value)) for value in (*a, *b))
        yield f"object_pair {arguments}", [model.object_pair(a, b, flags)]


def json_records(model: Model) -> dict[str, list[dict[str, Any]]]:
    """The fields of `layerc json` that need no numbering of bodies or prefabs."""
    return {
        "layers": [{"id": a, "name": layer.name, "sensor": layer.sensor, "fluid": layer.fluid,
                    "outcomes": [model.layer_pair(a, b) for b in range(model.layer_count)],
                    **{relation: model.related(relation, a) for relation in RELATIONS}}
                   for a, layer in model.layers.items()],
        "sets": [{"name": item.name, "query": item.is_query,
                  "layers": sorted(model.select_layers(item.members))} for item in model.sets],
        "groups": [{"id": a, "name": model.group_names[a], "ignore": model.flags[a],
                    "mrca": [model.mrca(a, b, apart=False) for b in model.groups],
                    "mrca_apart": [model.mrca(a, b, apart=True) for b in model.groups]}
                   for a in model.groups[1:]],
        "shapes": [{"id": a, "name": shape.name, "layer": shape.layer, "group": shape.group,
                    "sensor": shape.sensor, "fluid": shape.fluid}
                   for a, shape in model.shapes.items()],
    }


def lines_with(message: str, diagnostics: str) -> list[int]:
    return [int(line) for line in re.findall(rf"^game\.layers:(\d+):\d+: {message}", diagnostics,
                                             re.MULTILINE)]


class ComparisonTestCase(ProbeTestCase):
    def write_scene(self, scene: Scene, random: Random) -> Spelling:
        spelling = Spelling(scene, random)
        for path, text in spelling.files.items():
            self.write(path, text)
        return spelling

    def compare(self, scene: Scene, random: Random) -> str:
        """Returns what --stats says."""
        model = Model(scene)
        spelling = self.write_scene(scene, random)
        outcomes = {apart: [[model.shape_pair(a, b, apart) for b in model.shapes]
                            for a in model.shapes] for apart in (False, True)}
        self.write("checks.c", constant_checks(model))
        stats = self.build_probe(Path("game.layers"), "checks.c",
                                 *["-DWITH_FILTERS"] * (model.layer_count <= 64))
        self.compare_answers([*id_questions(model), *layer_questions(model),
                              *group_questions(model), *shape_questions(model, random, outcomes),
                              *object_questions(model, random)])
        self.compare_tables(model, outcomes)
        document = self.compare_json(model)
        self.compare_answers([("fingerprint", [int(document["fingerprint"], 16)])])
        self.compare_warnings(model, spelling)
        return stats

    def compare_answers(self, questions: list[Question]) -> None:
        answers = self.ask(question for question, _ in questions)
        self.assertEqual(len(answers), len(questions))
        for (question, expected), answer in zip(questions, answers):
            actual = answer if "_name" in question else list(map(int, answer))
            if actual != list(expected):
                self.fail(f"'{question}' gives\n{actual}\nand not\n{list(expected)}")

    def compare_tables(self, model: Model, outcomes: dict[bool, list[list[int]]]) -> None:
        shapes = [shape.name for shape in model.shapes.values()]
        groups = model.groups[1:]
        for options, names, words, rows in [
            (LAYERS, [layer.name for layer in model.layers.values()], OUTCOME_NAMES,
             [[model.layer_pair(a, b) for b in model.layers] for a in model.layers]),
            (TOGETHER, shapes, OUTCOME_NAMES, outcomes[False]),
            (APART, shapes, OUTCOME_NAMES, outcomes[True]),
            (("--groups",), model.group_names[1:], model.group_names,
             [[model.mrca(a, b, apart=False) for b in groups] for a in groups]),
        ]:
            expected = make_table(names, ([words[cell] for cell in row] for row in rows))
            self.assert_same_table(self.printed_table(Path("game.layers"), options), expected)

    def compare_json(self, model: Model) -> Any:
        document = json.loads(self.layerc("json", "game.layers").stdout)
        self.assertEqual(document["outcome_names"], OUTCOME_NAMES)
        for section, records in json_records(model).items():
            self.assertEqual(len(document[section]), len(records), section)
            for actual, expected in zip(document[section], records):
                self.assertEqual({key: actual[key] for key in expected}, expected)
        for group in document["groups"]:
            self.assertCountEqual(group["parents"], model.parents[group["id"]])
            self.assertEqual(group["prefab"] != 0, group["id"] in model.local)
        self.compare_json_bodies(model, document)
        return document

    def compare_json_bodies(self, model: Model, document: Any) -> None:
        bodies = {body["id"]: body for body in document["bodies"]}
        prefabs = {prefab["id"]: prefab["name"] for prefab in document["prefabs"]}
        number_of = {}
        for record, shape in zip(document["shapes"], model.shapes.values()):
            number_of[shape.body] = record["body"]
            self.assertEqual(prefabs[record["prefab"]], shape.prefab.name)
            self.assertEqual(bodies[record["body"]]["name"], shape.name.rsplit(".", 1)[0])
        joints = {(number_of[a], number_of[b]) for a, b in model.joints
                  if a in number_of and b in number_of}
        self.assertEqual({(a, b) for a in bodies for b in bodies[a]["ignores"]}, joints)

    def compare_warnings(self, model: Model, spelling: Spelling) -> None:
        diagnostics = self.layerc("check", "game.layers").stderr
        warned = lines_with("warning: later rules overwrite", diagnostics)
        expected = [spelling.line_of[rule] for rule in model.overwritten_rules()]
        self.assertEqual(warned, expected[:len(warned)] if "not shown" in diagnostics else expected)

    def compare_expectations(self, model: Model, added: list[Expect], random: Random) -> None:
        spelling = self.write_scene([*model.scene, *added], random)
        expected = [spelling.line_of[expect] for expect in added if not model.is_met(expect)]
        diagnostics = self.layerc("check", "game.layers", status=int(bool(expected))).stderr
        failed = lines_with("error", diagnostics)
        stop = lines_with("note: too many errors", diagnostics)
        checked = [line for line in expected if not stop or line < stop[0]]
        is_cut = len(diagnostics.encode()) >= MOST_ERROR_BYTES
        if stop and not is_cut:
            self.assertEqual(len(checked), MOST_ERRORS_SHOWN, "it stopped too soon")
        self.assertEqual(failed, checked[:len(failed)] if is_cut else checked)
