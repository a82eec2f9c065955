"""The tests of the report that each browser runs."""

import json
from random import Random
from typing import Any
from urllib.parse import urlencode

from commands.explain.listing import Listing, condition_text, random_listing
from commands.explain.output import Explanation, Step
from commands.explain.questions import Judgement, Question, kinships_in_rules, random_question
from commands.report import samples
from commands.report.browser import run_script, write_page
from language.property.model import OUTCOME_NAMES, Model
from language.property.scene import Part, Rule
from support import harness

QUESTIONS = 25
MARKUP = "</script><img src=x onerror=alert(1)><b>&amp;'\" ${a}$&<!-- 敵"


def as_shown(step: Step) -> dict[str, Any]:
    """The page sets names as code, not in quotes. Of a matrix, it marks the cell pointed at."""
    text = step.text[0].upper() + step.text[1:]
    below = step.text.split()[1] if "in this row" in step.text else "".join(step.below[:1])
    return {"text": text.replace("'", ""), "line": step.line, "below": below}


def is_about_shapes(question: Question) -> bool:
    return isinstance(question.a, Part) or isinstance(question.b, Part)


def address_of(listing: Listing, question: Question) -> str:
    a, b = question.names(listing)
    return urlencode({"tab": "Shapes" if is_about_shapes(question) else "Layers", "a": a, "b": b,
                      "if": condition_text(question.condition), "apart": "1" * question.apart,
                      "responses": "1" * question.directed})


def questions_for_page(model: Model, random: Random) -> list[Question]:
    """The page offers only the kinships and the directions that the rules tell apart."""
    has_arrows = any(isinstance(rule, Rule) and rule.one_way for rule in model.rules)
    questions = [random_question(model, random, kinships_in_rules(model)) for _ in range(QUESTIONS)]
    return [question._replace(directed=question.directed and has_arrows) for question in questions]


class InBrowser(harness.TestCase):
    browser = ""
    scenes = 24

    def test_using_the_page(self) -> None:
        label = json.dumps(MARKUP, ensure_ascii=False)
        markup = "".join(f"## {MARKUP}\n{line}\n" for line in (
            f"layer a {label} sensor", "set s = a", f"group g {label}", f"option o {label}",
            f"event e {label} = a with a", f"body b {label} in g {{ shape s {label} : a }}"))
        pages = {"game": samples.GAME, "teams": samples.TEAMS, "markup": markup, "least": "layer a",
                 "names": samples.LONG_NAMES, "wide": samples.wide_game(),
                 "large": samples.large_game(), "deep": samples.deep_groups(),
                 "widest": samples.widest_game()}
        for name, rules in pages.items():
            write_page(self.folder, name, rules)
        self.assertRegex(run_script(self.browser, "use_pages.mjs", self.folder, MARKUP),
                         r"\bpass [1-9]\d+\b")

    def check_cells(self, listing: Listing, model: Model, question: Question,
                    cells: list[list[str]]) -> None:
        things = ({path: part for part, path in listing.paths.items() if part.layer}
                  if is_about_shapes(question) else
                  {layer.name: layer for layer in model.layers.values()})
        self.assertEqual(len(cells), len(things) ** 2 if question.directed
                         else len(things) * (len(things) + 1) // 2)
        for title, mark in cells:
            a, _, b, _ = title.replace(":", "").split()
            judged = Judgement(model, question._replace(a=things[a], b=things[b]))
            self.assertEqual(mark, OUTCOME_NAMES[judged.answer], title)

    def check_explanation(self, rules: str, arguments: list[str], seen: dict[str, Any]) -> None:
        answer = Explanation(self.layerc("explain", rules, *arguments).stdout)
        self.assertEqual(seen, {"outcome": answer.outcome, "wish": answer.wish,
                                **{part: list(map(as_shown, getattr(answer, part)))
                                   for part in ("reasons", "others", "edits")}})

    def test_the_page_agrees_with_the_model_and_with_explain(self) -> None:
        listings = [random_listing(seed) for seed in range(self.scenes)]
        models = [Model(listing.scene) for listing in listings]
        questions = [questions_for_page(model, Random(1)) for model in models]
        self.write("addresses.json", json.dumps({
            write_page(self.folder, f"scene{i}", listing.text):
                [address_of(listing, question) for question in questions[i]]
            for i, listing in enumerate(listings)}))
        output = run_script(self.browser, "read_pages.mjs", self.folder, "addresses.json")
        pages = json.loads(output)
        for i, listing in enumerate(listings):
            for question, seen in zip(questions[i], pages[f"scene{i}.html"], strict=True):
                with self.subTest(scene=i, question=question.arguments(listing)):
                    self.check_cells(listing, models[i], question, seen.pop("cells"))
                    self.check_explanation(f"scene{i}.layers", question.arguments(listing), seen)
