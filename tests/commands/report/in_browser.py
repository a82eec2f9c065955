"""The report in headless Chromium."""

import csv
import json
from random import Random
from typing import Any

from commands.explain.listing import random_listing
from commands.explain.output import Explanation, Step
from commands.report.browser import run_script, write_page
from commands.report.samples import GAME, deep_groups, large_game, widest_game
from support import harness

SCENES = 14
EXPLAINED_IN_EACH_MATRIX = 40
MARKUP = "</script><img src=x onerror=alert(1)><b>&amp;'\" ${a}$&<!-- 敵"


def as_shown(step: Step) -> dict[str, Any]:
    """The page sets names as code, not in quotes, and points at no cell."""
    text = step.text[0].upper() + step.text[1:]
    return {"text": text.replace("'", ""), "line": step.line, "below": "".join(step.below[:1])}


class Browser(harness.TestCase):
    def test_using_the_page(self) -> None:
        label = json.dumps(MARKUP, ensure_ascii=False)
        markup = "".join(f"## {MARKUP}\n{line}\n" for line in (
            f"layer a {label} sensor", "set s = a", f"group g {label}",
            f"body b {label} in g {{ shape s {label} : a }}"))
        for name, rules in (("game", GAME), ("markup", markup), ("least", "layer a"),
                            ("large", large_game()), ("deep", deep_groups()),
                            ("widest", widest_game())):
            write_page(self.folder, name, rules)
        self.assertRegex(run_script("use_pages.mjs", self.folder, MARKUP), r"\bpass 13\b")

    def check_cells(self, rules: str, options: list[str], cells: list[dict[str, Any]]) -> None:
        output = self.layerc("table", rules, *options, "--format", "csv").stdout
        table = {row[""]: row for row in csv.DictReader(output.splitlines())}
        self.assertEqual(len(cells), len(table) * (len(table) + 1) // 2)
        for cell in cells:
            self.assertEqual(cell["mark"], cell["outcome"])
            # The table puts a shape and itself in one instance; no game ever asks about that.
            if options != ["--shapes"] or cell["a"] != cell["b"]:
                self.assertEqual(cell["mark"], table[cell["a"]][cell["b"]], cell)

    def check_explanation(self, rules: str, options: list[str], cell: dict[str, Any]) -> None:
        answer = Explanation(
            self.layerc("explain", rules, cell["a"], cell["b"], *options[1:]).stdout)
        self.assertEqual(cell, {**cell, "outcome": answer.outcome, "wish": answer.wish,
                                "reasons": list(map(as_shown, answer.reasons)),
                                "edits": list(map(as_shown, answer.edits))})

    def test_the_page_agrees_with_table_and_explain(self) -> None:
        files = [GAME, *(random_listing(seed).text for seed in range(SCENES))]
        pages = [write_page(self.folder, f"scene{i}", rules) for i, rules in enumerate(files)]
        random = Random(1)
        for i, matrices in enumerate(json.loads(run_script("read_pages.mjs", self.folder, *pages))):
            for options, cells in zip(([], ["--shapes"], ["--shapes", "--apart"]), matrices):
                with self.subTest(scene=i, options=options):
                    self.check_cells(f"scene{i}.layers", options, cells)
                    for cell in random.sample(cells, min(len(cells), EXPLAINED_IN_EACH_MATRIX)):
                        self.check_explanation(f"scene{i}.layers", options, cell)


if __name__ == "__main__":
    harness.main()
