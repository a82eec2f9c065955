"""On random files, `explain` says what an independent model says, and its edits work."""

import re
from collections import Counter
from random import Random

from commands.explain.listing import Listing, random_listing
from commands.explain.output import Explanation, Step
from commands.explain.questions import Judgement, Question, kinships_in_rules, random_question
from language.property.model import KINSHIPS, OUTCOME_NAMES, SAME_OWNER, Model, Situation
from language.property.scene import Event, Matrix, Rule
from support import harness

SCENES = 48
QUESTIONS = 8


def edits_in_notes(errors: str) -> list[Step]:
    steps = []
    for line, text in re.findall(r"^(?:\S+:(\d+):\d+:| ) note: (?:to make it \w+,|also) (.*)",
                                 errors, re.MULTILINE):
        advice, _, statement = text.partition(": ")
        steps.append(Step(advice, int(line or 0), [statement]))
    return steps


def situations_meant(model: Model, words: str) -> list[Situation]:
    """As after the `if` of a rule, but 'neutral' may be named too."""
    terms = set(words.removeprefix("if ").split(" and "))
    kinships = terms & set(KINSHIPS) or set(KINSHIPS) - {SAME_OWNER}
    return [situation for situation in model.situations() if situation.kinship in kinships
            and not any("not " * (situation.options >> bit & 1) + option.name in terms
                        for bit, option in enumerate(model.options))]


class Property(harness.TestCase):
    def setUp(self) -> None:
        super().setUp()
        self.edits_seen: Counter[str] = Counter()
        self.all_said = ""

    def edit(self, listing: Listing, lines: list[str], step: Step) -> None:
        """Does as the step says, and moves no line."""
        names = re.findall(r"'([\w. ]+)'", step.text)
        line_of = {path: listing.items.index(part) for part, path in listing.paths.items()}
        kind = re.sub(r" ?'[\w. ]+'", "", step.text).split(",")[0].replace("team", "group")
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
                lines[shape] = re.sub(r"(?<!:) in \w+$", "", lines[shape]) + " " + names[1]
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

    def check_reasons(self, listing: Listing, judged: Judgement, answer: Explanation) -> None:
        self.assertEqual(answer.outcome, OUTCOME_NAMES[judged.answer])
        cited = [listing.items[line - 1] for line in answer.cited()]
        self.assertEqual({item for item in cited if isinstance(item, (Rule, Matrix))},
                         judged.deciding_rules())
        said = "\n".join(step.text for step in answer.reasons)
        self.assertEqual(re.findall(r"common ancestor is '([\w.]+)'", said),
                         [judged.model.group_names[judged.mrca]] if judged.mrca else [])
        for kinship in re.findall(r"so their kinship is '([\w ]+)'", said):
            self.assertEqual(kinship, judged.situation.kinship)
        event, swapped = judged.model.event_table().get(tuple(judged.layers), (0, False))
        self.assertEqual([item for item in cited if isinstance(item, Event)],
                         judged.model.events[event - 1:event])
        self.assertEqual("swapped" in said, swapped)
        for step in answer.reasons:
            self.assertEqual(step.below[:1], [listing.lines[step.line - 1]] if step.line else [])

    def check_other_answers(self, judged: Judgement, names: list[str], answer: Explanation) -> None:
        others = [step.text.partition(": ")[::2] for step in answer.others]
        responses = {f"'{a}' -> '{b}'": OUTCOME_NAMES[judged.response(layers, judged.situation)]
                     for (a, b), layers in ((names, judged.layers),
                                            (names[::-1], judged.layers[::-1]))}
        self.assertEqual({words: outcome for words, outcome in others if "->" in words},
                         {words: outcome for words, outcome in responses.items()
                          if outcome != answer.outcome})
        kinships = kinships_in_rules(judged.model)
        listed = {(situation, outcome) for words, outcome in others
                  if words.startswith(("if ", "unless "))
                  for situation in situations_meant(judged.model, words)
                  if situation.kinship in kinships}
        answers = {(situation, OUTCOME_NAMES[judged.answer_in(situation)])
                   for situation in judged.model.situations() if situation.kinship in kinships}
        differing = {entry for entry in answers if entry[1] != answer.outcome}
        is_cut_short = any(words.startswith("and more") for words, _ in others)
        (self.assertLess if is_cut_short else self.assertEqual)(listed, differing)

    def check_question(self, listing: Listing, model: Model, question: Question,
                       random: Random) -> None:
        self.write("game.layers", listing.text)
        output = self.layerc("explain", "game.layers", *question.arguments(listing)).stdout
        self.all_said += output
        answer, judged = Explanation(output), Judgement(model, question)
        self.check_reasons(listing, judged, answer)
        self.check_other_answers(judged, question.names(listing), answer)
        self.assertNotEqual(answer.wish, answer.outcome)
        self.check_edits(listing, answer.edits, question.expectation(listing, answer.wish))

        wrong = question.expectation(
            listing, random.choice([name for name in OUTCOME_NAMES if name != answer.outcome]))
        self.write("game.layers", listing.text + wrong)
        errors = self.layerc("check", "game.layers", status=1).stderr.partition(" error: ")[2]
        for step in answer.reasons:
            if "the event" not in step.text:
                self.assertIn(f"note: {step.text}\n", errors)
        self.check_edits(listing, edits_in_notes(errors), wrong)

    def test_random_files(self) -> None:
        for seed in range(SCENES):
            listing, random = random_listing(seed), Random(seed)
            model = Model(listing.scene)
            for index in range(QUESTIONS):
                question = random_question(model, random, list(KINSHIPS))
                with self.subTest(seed=seed, question=index):
                    self.check_question(listing, model, question, random)
        self.assertEqual(len(self.edits_seen), 6, self.edits_seen)
        for words in ("their kinship is 'same team'", "their kinship is 'other team'", "swapped",
                      "the higher of", "if neutral", "unless same owner"):
            self.assertIn(words, self.all_said)


if __name__ == "__main__":
    harness.main()
