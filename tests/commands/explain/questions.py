"""Random questions about a scene, and what the independent model says of them."""

from random import Random
from typing import Any, NamedTuple, Optional

from commands.explain.listing import Listing, condition_text, if_clause
from language.property.model import (EXPECT_VERBS, NEUTRAL, NONE, OTHER_TEAM, OUTCOME_NAMES,
                                     SAME_OWNER, SAME_TEAM, Model, Situation, select_parts)
from language.property.scene import Condition, Part, Rule, parts_in, walk


class Question(NamedTuple):
    a: Any  # a layer or a shape
    b: Any
    apart: bool
    directed: bool
    condition: Condition

    def names(self, listing: Listing) -> list[str]:
        return [listing.paths.get(thing, thing.name) for thing in (self.a, self.b)]

    def arguments(self, listing: Listing) -> list[str]:
        condition = condition_text(self.condition)
        return [*self.names(listing), *["--apart"] * self.apart, *["--responses"] * self.directed,
                *["--if", condition] * bool(condition)]

    def expectation(self, listing: Listing, outcome: str) -> str:
        pair = (" -> " if self.directed else " with ").join(self.names(listing))
        return (f"expect {EXPECT_VERBS[OUTCOME_NAMES.index(outcome)]} {pair}"
                + " apart" * self.apart + if_clause(self.condition))


def kinships_in_rules(model: Model) -> list[str]:
    named = {rule.condition.kinship for rule in model.rules if isinstance(rule, Rule)}
    return [NEUTRAL, *[SAME_TEAM, OTHER_TEAM] * bool(named & {SAME_TEAM, OTHER_TEAM}),
            *[SAME_OWNER] * (SAME_OWNER in named)]


def random_question(model: Model, random: Random, kinships: list[str]) -> Question:
    """Two shapes are mostly near each other, so that bodies and groups have a say."""
    layers, shapes = list(model.layers.values()), parts_in(model.scene, "shape")
    pair = [random.choice(layers), random.choice(layers)]
    kind = random.random() if shapes else 0
    if kind > 0.35:
        first = random.randrange(len(shapes))
        pair = [shapes[first], random.choice(shapes[max(0, first - 4):first + 5])]
    elif kind > 0.25:
        pair[random.randrange(2)] = random.choice(shapes)
    options = {option: random.random() < 0.5 for option in model.options if random.random() < 0.4}
    kinship = random.choice(kinships) if random.random() < 0.5 else NEUTRAL
    return Question(*pair, kind > 0.35 and random.random() < 0.3, random.random() < 0.3,
                    Condition(None if kinship == NEUTRAL else kinship, options))


class Judgement:
    def __init__(self, model: Model, question: Question) -> None:
        self.model, self.question = model, question
        a, b = question.a, question.b
        self.layers = [model.number[getattr(thing, "layer", thing)] for thing in (a, b)]
        self.barrier: Optional[set[Any]] = None  # the joint, if any, when the layers have no say
        self.mrca, kinship = 0, NEUTRAL
        if isinstance(a, Part) and isinstance(b, Part):
            kinship = self.judge_shapes(*(model.shapes[model.number[shape]] for shape in (a, b)))
        self.situation = model.named_situation(question.condition, kinship)
        self.answer = self.answer_in(self.situation)

    def judge_shapes(self, a: Any, b: Any) -> str:
        apart = self.question.apart or a is b or a.prefab is not b.prefab
        if not apart and self.model.are_joined(a, b):
            self.barrier = set() if a.body is b.body else self.first_joint(a.body, b.body)
        else:
            self.mrca = self.model.mrca(a.group, b.group, apart)
            self.barrier = set() if self.model.flags[self.mrca] else None
        return self.model.kinship(a.group, b.group)

    def first_joint(self, a: Part, b: Part) -> set[Any]:
        for item, around in walk(self.model.scene):
            if isinstance(item, Rule) and around:
                left, right = (select_parts(side, around[-1].items, "body")
                               for side in (item.left, item.right))
                if (a in left and b in right) or (b in left and a in right):
                    return {item}
        return set()

    def has(self, flag: str) -> bool:
        things = [*self.question[:2], *map(self.model.layers.get, self.layers)]
        return any(getattr(thing, flag) for thing in things)

    def directions(self) -> list[list[int]]:
        return [self.layers] if self.question.directed else [self.layers, self.layers[::-1]]

    def response(self, layers: list[int], situation: Situation) -> int:
        if self.barrier is not None:
            return NONE
        return self.model.layer_response(*layers, self.has("sensor"), self.has("fluid"), situation)

    def answer_in(self, situation: Situation) -> int:
        return max(self.response(layers, situation) for layers in self.directions())

    def deciding_rules(self) -> set[Any]:
        if self.barrier is not None:
            return self.barrier
        deciders = set()
        for a, b in self.directions():
            for relation in ["sense"] * self.has("sensor") + ["flow"] * self.has("fluid") + [
                    "collide"]:
                holds, rule = self.model.cells_in(self.situation)[relation][a][b]
                deciders.add(rule)
                if holds:
                    break
        return deciders - {None}
