"""On random files, `explain` cites what an independent model says decided, and its edits work."""

import re
from collections import Counter
from random import Random
from typing import Any, NamedTuple

from commands.explain.listing import Listing, random_listing
from commands.explain.output import Explanation, Step
from language.property.model import EXPECT_VERBS, OUTCOME_NAMES, Model, select_parts
from language.property.scene import Group, Matrix, Part, Rule, parts_in, walk
from support import harness

SCENES = 40
PAIRS = 9


class Question(NamedTuple):
    a: Any
    b: Any
    apart: bool


def random_questions(listing: Listing, model: Model, random: Random) -> list[Question]:
    layers, shapes = list(model.layers.values()), parts_in(listing.scene, "shape")
    questions = [Question(random.choice(layers), random.choice(layers), False) for _ in range(2)]
    while shapes and len(questions) < PAIRS:
        first = random.randrange(len(shapes))
        near = shapes[max(0, first - 4):first + 5]
        questions.append(Question(shapes[first], random.choice(near), random.random() < 0.3))
    return questions


def layer_deciders(model: Model, a: int, b: int, sensor: bool, fluid: bool) -> set[Any]:
    first, second = model.layers[a], model.layers[b]
    tried = (["sense"] * (sensor or first.sensor or second.sensor)
             + ["flow"] * (fluid or first.fluid or second.fluid) + ["collide"])
    deciders = set()
    for relation in tried:
        holds, rule = model.cells[relation][a][b]
        deciders.add(rule)
        if holds:
            break
    return deciders - {None}


def first_joint(model: Model, a: Part, b: Part) -> set[Any]:
    for item, around in walk(model.scene):
        if isinstance(item, Rule) and around:
            left, right = (select_parts(side, around[-1].items, "body")
                           for side in (item.left, item.right))
            if (a in left and b in right) or (b in left and a in right):
                return {item}
    return set()


def judge(model: Model, question: Question) -> tuple[int, set[Any], int]:
    """The outcome, the rules that decide it, and the MRCA if it is asked."""
    first, second = model.number[question.a], model.number[question.b]
    if not isinstance(question.a, Part):
        deciders = layer_deciders(model, first, second, False, False)
        return model.layer_pair(first, second), deciders, 0
    a, b = model.shapes[first], model.shapes[second]
    apart = question.apart or a is b or a.prefab is not b.prefab
    outcome, mrca = model.shape_pair(first, second, apart), model.mrca(a.group, b.group, apart)
    if not apart and model.are_joined(a, b):
        return outcome, set() if a.body is b.body else first_joint(model, a.body, b.body), 0
    if model.flags[mrca]:
        return outcome, set(), mrca
    flags = a.sensor or b.sensor, a.fluid or b.fluid
    return outcome, layer_deciders(model, a.layer, b.layer, *flags), mrca


def edits_in_notes(errors: str) -> list[Step]:
    steps = []
    for line, text in re.findall(r"^(?:\S+:(\d+):\d+:| ) note: (?:to make it \w+,|also) (.*)",
                                 errors, re.MULTILINE):
        advice, _, statement = text.partition(": ")
        steps.append(Step(advice, int(line or 0), [statement]))
    return steps


class Property(harness.TestCase):
    def setUp(self) -> None:
        super().setUp()
        self.edits_seen: Counter[str] = Counter()

    def edit(self, listing: Listing, lines: list[str], step: Step) -> None:
        """Does as the step says, and moves no line."""
        names = re.findall(r"'([\w. ]+)'", step.text)
        line_of = {path: listing.items.index(part) for part, path in listing.paths.items()}
        kind = re.sub(r" ?'[\w. ]+'", "", step.text).split(",")[0]
        self.edits_seen[kind] += 1
        if kind == "add this line inside the compound":
            lines[line_of[names[0]]] += " " + step.below[0]
        elif kind == "remove this":
            lines[step.line - 1] = ""
        elif kind == "remove from the group":
            lines[step.line - 1] = lines[step.line - 1].replace(" ignore", "")
        elif kind == "add to the declaration of or of":
            lines[step.line - 1] += " " + names[0]
        else:
            if kind == "put the shape itself":
                shape = line_of[names[0]]
                lines[shape] = re.sub(r" in g\d+", "", lines[shape]) + " " + names[1]
            self.assertTrue(step.text.endswith("add this line at the end of game.layers"), step)
            lines.append(step.below[0])

    def check_edits(self, listing: Listing, edits: list[Step], expectation: str) -> None:
        self.assertTrue(edits)
        if edits[0].text.startswith("first move"):
            return
        lines = list(listing.lines)
        for step in edits:
            self.edit(listing, lines, step)
        self.layerc("check", self.write("edited.layers", "\n".join([*lines, expectation])))

    def check_reasons(self, listing: Listing, model: Model, question: Question,
                      answer: Explanation) -> None:
        outcome, deciders, mrca = judge(model, question)
        self.assertEqual(answer.outcome, OUTCOME_NAMES[outcome])
        cited = [listing.items[line - 1] for line in answer.cited()]
        self.assertEqual({item for item in cited if isinstance(item, (Rule, Matrix))}, deciders)
        if mrca:
            groups = [model.number[item] for item in cited if isinstance(item, Group)]
            self.assertEqual(groups[-1], mrca)
            self.assertTrue(all(mrca in model.ancestors[group] or group in model.local
                                for group in groups))
        for step in answer.reasons:
            self.assertEqual(step.below[:1], [listing.lines[step.line - 1]] if step.line else [])

    def check_question(self, listing: Listing, model: Model, question: Question,
                       random: Random) -> None:
        a, b = (listing.paths.get(thing, thing.name) for thing in question[:2])
        self.write("game.layers", listing.text)
        answer = Explanation(
            self.layerc("explain", "game.layers", a, b, *["--apart"] * question.apart).stdout)
        self.check_reasons(listing, model, question, answer)

        def expectation(outcome: str) -> str:
            verb = EXPECT_VERBS[OUTCOME_NAMES.index(outcome)]
            return f"expect {verb} {a} with {b}" + " apart" * question.apart

        self.assertNotEqual(answer.wish, answer.outcome)
        self.check_edits(listing, answer.edits, expectation(answer.wish))

        wrong = expectation(random.choice([o for o in OUTCOME_NAMES if o != answer.outcome]))
        self.write("game.layers", listing.text + wrong)
        errors = self.layerc("check", "game.layers", status=1).stderr.partition(" error: ")[2]
        for step in answer.reasons:
            self.assertIn(f"note: {step.text}\n", errors)
        self.check_edits(listing, edits_in_notes(errors), wrong)

    def test_random_files(self) -> None:
        for seed in range(SCENES):
            listing, random = random_listing(seed), Random(seed)
            model = Model(listing.scene)
            for index, question in enumerate(random_questions(listing, model, random)):
                with self.subTest(seed=seed, question=index):
                    self.check_question(listing, model, question, random)
        self.assertEqual(len(self.edits_seen), 6, self.edits_seen)


if __name__ == "__main__":
    harness.main()
