"""Random scenes, built in the real Nape engine and compiled by layerc, agree on every pair."""

import json
from collections import Counter
from dataclasses import replace
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from language.property.model import OUTCOME_NAMES, RELATIONS, Model, select_parts
from language.property.probe import APART, LAYERS, TOGETHER, ProbeTestCase, make_table
from language.property.questions import mask_of
from language.property.random_scene import Maker, small_size
from language.property.scene import Part, Rule
from language.property.spelling import Spelling
from support import harness

HERE = Path(__file__).resolve().parent
NAPE = "node_modules/@newkrok/nape-js/js/libs/nape-js.js"
SCENES = 120


def describe_layer(model: Model, number: int) -> dict[str, Any]:
    """Nape has no rules, only filters, so these masks are the one thing taken from the model."""
    layer = model.layers[number]
    return {"number": number, "sensor": layer.sensor, "fluid": layer.fluid,
            **{relation: mask_of(model.related(relation, number)) for relation in RELATIONS}}


def describe_part(model: Model, part: Part) -> dict[str, Any]:
    joints = {tuple(sorted((id(a), id(b)))) for rule in part.items if isinstance(rule, Rule)
              for a, b in product(select_parts(rule.left, part.items, "body"),
                                  select_parts(rule.right, part.items, "body"))}
    return {"id": id(part), "kind": part.kind, "sensor": part.sensor, "fluid": part.fluid,
            "layer": part.layer and describe_layer(model, model.number[part.layer]),
            "group": model.number.get(part.group, 0), "joints": sorted(joints),
            "parts": [describe_part(model, item) for item in part.items if isinstance(item, Part)]}


def describe(model: Model) -> dict[str, Any]:
    return {"layers": [describe_layer(model, number) for number in model.layers],
            "groups": [{"ignore": model.flags[group], "parent": min(parents, default=0)}
                       for group, parents in enumerate(model.parents)],
            "shared": [group for group in model.groups[1:] if group not in model.local],
            "local": sorted(model.local),
            "prefabs": [describe_part(model, item) for item in model.scene
                        if isinstance(item, Part)]}


def random_model(seed: int) -> Model:
    """Nape's groups have one parent each, and its masks 32 bits."""
    random = Random(seed)
    size = replace(small_size(random, most_parents=1), prefabs=random.randint(2, 8),
                   gaps=random.choice([2, 23]))
    return Model(Maker(random, size).make())


class Oracle(ProbeTestCase):
    def test_no_disagreement(self) -> None:
        nape = harness.npm_packages(HERE) / NAPE
        models = [random_model(seed) for seed in range(SCENES)]
        scenes = self.write("scenes.json", json.dumps(list(map(describe, models))))
        judged = json.loads(harness.run("node", HERE / "oracle.mjs", nape, scenes).stdout)
        self.assertEqual(len(judged), SCENES)
        for seed, (model, verdicts) in enumerate(zip(models, judged)):
            with self.subTest(seed=seed):
                rules = self.write("game.layers", Spelling(model.scene, Random(seed)).text)
                layers = [layer.name for layer in model.layers.values()]
                shapes = [shape.name for shape in model.shapes.values()]
                self.build_probe(rules)
                self.assert_table(rules, LAYERS, make_table(layers, verdicts["layers"]))
                self.assert_table(rules, TOGETHER, make_table(shapes, verdicts["together"]))
                self.assert_table(rules, APART, make_table(shapes, verdicts["apart"]))
        seen = Counter(cell for verdicts in judged for rows in verdicts.values()
                       for row in rows for cell in row)
        self.assertCountEqual(seen, OUTCOME_NAMES)
        print(f"Nape judged {sum(seen.values())} pairs in {SCENES} scenes: {dict(seen)}")


if __name__ == "__main__":
    harness.main()
