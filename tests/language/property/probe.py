"""Reads a rule file's results back, from compiled C and from `layerc table`."""

import csv
from collections.abc import Iterable
from pathlib import Path

from language.property.model import OUTCOME_NAMES
from support import harness

Table = list[list[str]]

# The options of `layerc table` for each table of outcomes.
LAYERS, TOGETHER, APART = (), ("--shapes",), ("--shapes", "--apart")


def make_table(names: list[str], rows: Iterable[Iterable[str]]) -> Table:
    return [["", *names]] + [[name, *row] for name, row in zip(names, rows)]


def parse_table(text: str) -> Table:
    """An empty line is one empty cell: the whole of a table of nothing."""
    return [row or [""] for row in csv.reader(text.splitlines())]


class ProbeTestCase(harness.TestCase):
    def build_probe(self, rules: Path, *arguments: harness.Argument) -> str:
        """Compiles probe.c, with these extra arguments. Returns what --stats says."""
        stats = self.layerc("build", rules, "-o", ".", "--prefix", "game", "--stats").stdout
        self.probe = self.compile_c(Path(__file__).with_name("probe.c"), "game.c", *arguments)
        return stats

    def ask(self, questions: Iterable[str]) -> list[list[str]]:
        output = harness.run(self.probe, input="".join(f"{line}\n" for line in questions)).stdout
        return [line.split() for line in output.splitlines()]

    def compiled_table(self, options: tuple[str, ...]) -> Table:
        """What `layerc table` would print with these options, made by the probe."""
        layers, _, shapes = map(int, self.ask(["counts"])[0])
        kind, count = ("shape", shapes) if options else ("layer", layers)
        names = self.ask(f"{kind}_name {number}" for number in range(count))
        used = [number for number in range(count) if names[number]]
        instances = {LAYERS: "", TOGETHER: "1 1", APART: "1 2"}[options]
        rows = self.ask(f"{kind}_pair {number} {instances}" for number in used)
        return make_table([names[number][0] for number in used],
                          ([OUTCOME_NAMES[int(row[number])] for number in used] for row in rows))

    def printed_table(self, rules: Path, options: tuple[str, ...]) -> Table:
        return parse_table(self.layerc("table", rules, "--format", "csv", *options).stdout)

    def assert_same_table(self, actual: Table, expected: Table) -> None:
        """Names the first cell that differs. A diff of two large tables would take minutes."""
        self.assertEqual(actual[0], expected[0])
        self.assertEqual(list(map(len, actual)), list(map(len, expected)))
        for row, wanted_row in zip(actual, expected):
            for column, cell, wanted in zip(expected[0], row, wanted_row):
                if cell != wanted:
                    self.fail(f"{wanted_row[0]} with {column} is {cell!r}, not {wanted!r}")

    def assert_table(self, rules: Path, options: tuple[str, ...], expected: Table) -> None:
        """Both through the probe, which must have been built, and through `layerc table`."""
        self.assert_same_table(self.compiled_table(options), expected)
        self.assert_same_table(self.printed_table(rules, options), expected)
