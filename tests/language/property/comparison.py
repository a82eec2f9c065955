"""Holds everything that layerc makes of a scene against the model."""

import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

from language.property.model import KINSHIPS, OUTCOME_NAMES, RELATIONS, Model
from language.property.probe import APART, LAYERS, TOGETHER, ProbeTestCase, make_table
from language.property.questions import (Question, ShapeOutcomes, all_questions, constant_checks,
                                         shape_outcomes)
from language.property.scene import Expect, Scene
from language.property.spelling import Spelling

MOST_ERRORS_SHOWN = 20
MOST_ERROR_BYTES = 16000


def seeds(count: int) -> Iterator[tuple[int, Random]]:
    """LAYERC_SEEDS=FIRST:END tries others."""
    first, end = os.environ.get("LAYERC_SEEDS", f"0:{count}").split(":")
    return ((seed, Random(seed)) for seed in range(int(first), int(end)))


def json_records(model: Model) -> dict[str, list[dict[str, Any]]]:
    """The fields of `layerc json` that need no numbering of bodies or prefabs."""
    groups = range(model.group_count)
    return {
        "layers": [{"id": a, "name": layer.name, "sensor": layer.sensor, "fluid": layer.fluid,
                    "outcomes": [model.layer_pair(a, b) for b in range(model.layer_count)],
                    **{relation: model.related(relation, a) for relation in RELATIONS}}
                   for a, layer in model.layers.items()],
        "sets": [{"name": item.name, "query": item.is_query,
                  "layers": sorted(model.members(item))} for item in model.sets],
        "groups": [{"id": a, "name": model.group_names[a], "ignore": model.flags[a],
                    "team": model.team_of(a),
                    "mrca": [model.mrca(a, b, apart=False) for b in groups],
                    "mrca_apart": [model.mrca(a, b, apart=True) for b in groups]}
                   for a in model.groups[1:]],
        "shapes": [{"id": a, "name": shape.name, "layer": shape.layer, "group": shape.group,
                    "sensor": shape.sensor, "fluid": shape.fluid}
                   for a, shape in model.shapes.items()],
        "options": [{"id": bit, "name": option.name, "on": option.on}
                    for bit, option in enumerate(model.options)],
        "events": [{"id": number, "name": event.name}
                   for number, event in enumerate(model.events, 1)],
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

    def compare(self, scene: Scene, random: Random, with_warnings: bool = True) -> str:
        """Returns what --stats says."""
        model = Model(scene)
        spelling = self.write_scene(scene, random)
        outcomes = shape_outcomes(model)
        self.write("checks.c", constant_checks(model))
        stats = self.build_probe(Path("game.layers"), "checks.c",
                                 *["-DWITH_FILTERS"] * (model.layer_count <= 64))
        self.compare_answers(all_questions(model, random, outcomes))
        self.compare_tables(model, outcomes)
        document = self.compare_json(model)
        self.compare_answers([("fingerprint", [int(document["fingerprint"], 16)])])
        if with_warnings:
            self.compare_warnings(model, spelling)
        return stats

    def compare_answers(self, questions: list[Question]) -> None:
        answers = self.ask(question for question, _ in questions)
        self.assertEqual(len(answers), len(questions))
        for (question, expected), answer in zip(questions, answers):
            actual = answer if "_name" in question else list(map(int, answer))
            if actual != (wanted := list(expected)):
                self.fail(f"'{question}' gives\n{actual}\nand not\n{wanted}")

    def compare_tables(self, model: Model, outcomes: ShapeOutcomes) -> None:
        shapes = [shape.name for shape in model.shapes.values()]
        groups = model.groups[1:]
        together, apart = ([[table[a][b] for b in model.shapes] for a in model.shapes]
                           for table in (outcomes[False], outcomes[True]))
        for options, names, words, rows in [
            (LAYERS, [layer.name for layer in model.layers.values()], OUTCOME_NAMES,
             [[model.layer_pair(a, b) for b in model.layers] for a in model.layers]),
            (TOGETHER, shapes, OUTCOME_NAMES, together),
            (APART, shapes, OUTCOME_NAMES, apart),
            (("--groups",), [model.group_names[a] for a in groups], model.group_names,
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
        self.compare_json_pairs(model, document)
        self.compare_json_behaviours(model, document)
        return document

    def compare_json_pairs(self, model: Model, document: Any) -> None:
        numbers, events = range(model.layer_count), model.event_table()
        for record, a in zip(document["layers"], model.layers):
            row = [events.get((a, b), (0, False)) for b in numbers]
            self.assertEqual(record["responses"] or record["outcomes"],
                             [model.layer_response(a, b) for b in numbers])
            self.assertEqual(record["events"] or [0] * len(row), [event for event, _ in row])
            self.assertEqual(record["swapped"] or [], [b for b in numbers if row[b][1]])

    def compare_json_behaviours(self, model: Model, document: Any) -> None:
        """Reads the relations of some situations as the page on JSON says to."""
        self.assertEqual(document["kinship_names"], list(KINSHIPS))
        behaviours = {behaviour["id"]: behaviour for behaviour in document["behaviours"] or []}
        situations = model.situations()
        for situation in Random(0).sample(situations, min(len(situations), 12)):
            cells, kinship = model.cells_in(situation), KINSHIPS.index(situation.kinship)
            for record, a in zip(document["layers"], model.layers):
                for b in model.layers if record["behaviours"] else []:
                    behaviour = behaviours[record["behaviours"][b]]
                    setting = sum((situation.options >> option & 1) << bit
                                  for bit, option in enumerate(behaviour["options"]))
                    self.assertEqual(behaviour["relations"][setting][kinship],
                                     sum(cells[relation][a][b][0] << bit for bit, relation
                                         in enumerate(["collide", "flow", "sense"])))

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
