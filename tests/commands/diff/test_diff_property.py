"""After random edits of random rules, a diff holds just what differs between their CSV tables."""

import csv
import itertools
import random
import re
from collections import Counter
from dataclasses import dataclass

from support import harness

ROUNDS = 80
Pair = frozenset[str]
SHAPE_SECTIONS = {"Shape pairs, in one instance": ["--shapes"],
                  "Shape pairs, in two instances": ["--shapes", "--apart"]}


class Writer:
    """Writes rules by a row of choices, each of which `edits` may make again.

    A large file has more layers and groups than fit a word, and more unlike shapes than a batch."""

    def __init__(self, seed: int, edit_rate: float, is_large: bool = False,
                 has_teams: bool = False) -> None:
        self.has_teams = has_teams
        self.choices = random.Random(seed)
        self.edits = random.Random(f"edits {seed}")
        self.edit_rate = edit_rate
        self.layer_of: dict[str, str] = {}
        self.ignoring: set[str] = set()
        self.layers = self.some("l", 70 if is_large else 16 if seed % 4 == 0 else 4)
        self.groups = self.some("g", 70 if is_large else 4)
        lines = [f"layer {name} {self.flag()}" for name in self.layers]
        lines += [self.rule() for _ in range(100 if is_large else 6)]
        lines += [self.group(name, "", self.groups[:i]) for i, name in enumerate(self.groups)]
        if has_teams:
            lines += [f"option o {self.pick('', 'on')}", "group p0 in t0", "team t0, t1 = 90",
                      f"{self.pick('team', 'group')} t2", f"group p1 in {self.pick('t0', 't1')}"]
        lines += [self.compound(name, 150 if is_large and i == 0 else 3)
                  for i, name in enumerate(self.some("c", 3))]
        self.text = "\n".join(lines)

    def pick(self, *options: str) -> str:
        place = self.choices.random()
        if self.edits.random() < self.edit_rate:
            place = self.edits.random()
        return options[int(place * len(options))]

    def some(self, prefix: str, count: int) -> list[str]:
        """Names of which two may trade places, and the last be another."""
        names = [f"{prefix}{i}" for i in range(count - 1)] + [prefix + self.pick("y", "z")]
        if self.pick("swap", ""):
            names[0], names[1] = names[1], names[0]
        return names

    def flag(self) -> str:
        return self.pick("", "", "", "", "sensor", "fluid")

    def membership(self, groups: list[str]) -> str:
        return self.pick("", *(f"in {name}" for name in groups))

    def rule(self) -> str:
        verb = self.pick("ignore", "ignore", "allow", "no collide", "no sense", "no flow")
        if self.has_teams:
            return (f"{verb} {self.pick(*self.layers)} {self.pick('with', '->')} * " +
                    self.pick("", "if o", "if same team", "if other team", "if same team and o"))
        return f"{verb} {self.pick(*self.layers)} with {self.pick('*', *self.layers)}"

    def group(self, name: str, prefix: str, parents: list[str]) -> str:
        flag = self.pick("", "ignore")
        if flag:
            self.ignoring.add(prefix + name)
        return f"group {name} {flag} {self.membership(parents)}"

    def shape(self, body: str, name: str) -> str:
        layer = self.layer_of[f"{body}.{name}"] = self.pick(*self.layers)
        return f"shape {name} : {layer} {self.flag()}"

    def compound(self, name: str, size: int) -> str:
        lines = [self.group("p", f"{name}.", self.groups),
                 self.group("q", f"{name}.", ["p", *self.groups])]
        bodies = self.some("b", size)
        for body in bodies:
            shapes = "; ".join(self.shape(f"{name}.{body}", shape) for shape in ("s", "t"))
            groups = ["p0", "p1", "t0", "t1", "t2"] if self.has_teams else self.groups
            lines.append(f"body {body} {self.membership(['p', 'q', *groups])} {{ {shapes} }}")
        lines.append(f"ignore {self.pick(*bodies)} with {self.pick(*bodies)}")
        return f"compound {name} {{\n" + "\n".join(lines) + "\n}"


@dataclass
class Table:
    names: list[str]
    cells: dict[Pair, str]


def changes(old: Table, new: Table) -> dict[Pair, str]:
    return {pair: f"{old.cells[pair]} -> {cell}" for pair, cell in new.cells.items()
            if old.cells.get(pair, cell) != cell}


def in_one_prefab(pair: Pair) -> bool:
    return len({name.split(".")[0] for name in pair}) == 1


def sections_of(text: str) -> dict[str, list[str]]:
    blocks = [block.splitlines() for block in text.split("\n\n") if block]
    return {lines[0]: [line.strip() for line in lines[1:]] for lines in blocks}


def selection(text: str, everything: list[str]) -> set[str]:
    if text.startswith("*"):
        return set(everything) - set(text.removeprefix("* except ").split(", "))
    return set(text.split(", "))


class DiffProperty(harness.TestCase):
    def tables(self, *options: str) -> tuple[Table, Table]:
        def read(file: str) -> Table:
            text = self.layerc("table", file, "--format", "csv", *options).stdout
            head, *rows = csv.reader(text.splitlines())
            return Table(head[1:], {frozenset((row[0], name)): cell for row in rows
                                    for name, cell in zip(head[1:], row[1:])})
        return read("old.layers"), read("new.layers")

    def fingerprint(self, file: str) -> str:
        return re.findall(r'"fingerprint": *"(\w+)"', self.layerc("json", file).stdout)[0]

    def listed(self, lines: list[str], names: list[str]) -> dict[Pair, str]:
        found: dict[Pair, str] = {}
        for line in lines:
            kind, sides = line.split(": ")
            left, right = (selection(side, names) for side in sides.split(" with "))
            pairs = {frozenset(pair) for pair in itertools.product(left, right)}
            self.assertFalse(pairs & found.keys(), "a pair is listed twice")
            if "jointed" not in kind:
                found.update(dict.fromkeys(pairs, kind))
        return found

    def check_ids(self, lines: list[str], old: Table, new: Table, first: int) -> None:
        before = {name: i for i, name in enumerate(old.names, first)}
        after = {name: i for i, name in enumerate(new.names, first)}
        lists = {"added": [f"{name} = {i}" for name, i in after.items() if name not in before],
                 "removed": [f"{name} = {i}" for name, i in before.items() if name not in after],
                 "renumbered": [f"{name} {before[name]} -> {i}" for name, i in after.items()
                                if before.get(name, i) != i]}
        self.assertEqual([line for line in lines if line.split(":")[0] in lists],
                         [f"{verb}: {', '.join(items)}" for verb, items in lists.items() if items])

    def check_layers(self, full: dict[str, list[str]]) -> dict[Pair, str]:
        old, new = self.tables()
        self.check_ids(full.get("Layers", []), old, new, 0)
        added = {pair: f"new -> {cell}" for pair, cell in new.cells.items()
                 if pair not in old.cells and cell != "none"}
        self.assertEqual(self.listed(full.get("Layer pairs", []), new.names),
                         {**changes(old, new), **added})
        return changes(old, new)

    def check_groups(self, full: dict[str, list[str]], before: Writer, after: Writer) -> None:
        old, new = self.tables("--groups")
        self.check_ids(full.get("Groups", []), old, new, 1)
        expected = {}
        for pair in old.cells.keys() & new.cells.keys():
            ignored = new.cells[pair] in after.ignoring
            if ignored != (old.cells[pair] in before.ignoring):
                expected[pair] = "now ignored" if ignored else "no longer ignored"
            elif old.cells[pair] != new.cells[pair]:
                expected[pair] = "another MRCA, to the same effect"
        self.assertEqual(self.listed(full.get("Group pairs", []), new.names), expected)

    def check_round(self, before: Writer, after: Writer) -> list[str]:
        """Returns which parts of a diff came up."""
        files = self.write("old.layers", before.text), self.write("new.layers", after.text)
        status = int(self.fingerprint("old.layers") != self.fingerprint("new.layers"))
        full = sections_of(self.layerc("diff", *files, "--all", status=status).stdout)
        brief = sections_of(self.layerc("diff", *files, status=status).stdout)
        layer_changes = self.check_layers(full)
        self.check_groups(full, before, after)
        seen = list(full) or ["nothing"]
        for title, options in SHAPE_SECTIONS.items():
            old, new = self.tables(*options)
            self.check_ids(full.get("Shapes", []), old, new, 1)
            expected = {pair: kind for pair, kind in changes(old, new).items()
                        if "--apart" in options or in_one_prefab(pair)}
            self.assertEqual(self.listed(full.get(title, []), new.names), expected)
            following = sum(
                all(before.layer_of[name] == after.layer_of[name] for name in pair) and
                layer_changes.get(frozenset(after.layer_of[name] for name in pair)) == kind
                for pair, kind in expected.items())
            summaries = re.findall(r"as their layers: (\d+)", "\n".join(brief.get(title, [])))
            self.assertEqual(summaries, [str(following)] if following else [])
            seen += ["summary"] * len(summaries)
        return seen

    def test_random_edits(self) -> None:
        seen: Counter[str] = Counter()
        for seed in range(ROUNDS):
            with self.subTest(seed=seed):
                rate = (0.01, 0.04, 0.2)[seed % 3]
                seen.update(self.check_round(Writer(seed, 0), Writer(seed, rate)))
        for part in ("nothing", "summary", "Layer pairs", "Group pairs", *SHAPE_SECTIONS):
            self.assertGreaterEqual(seen[part], 5, part)

    def test_shapes_in_teams(self) -> None:
        """test_diff_situations.py checks the sections on layers."""
        changed = 0
        for seed in range(ROUNDS // 2):
            before, after = (Writer(seed, rate, seed == 1, True)
                             for rate in (0, (0.02, 0.1)[seed % 2]))
            files = self.write("old.layers", before.text), self.write("new.layers", after.text)
            status = int(self.fingerprint("old.layers") != self.fingerprint("new.layers"))
            full = sections_of(self.layerc("diff", *files, "--all", status=status).stdout)
            for title, options in SHAPE_SECTIONS.items():
                old, new = self.tables(*options)
                expected = {pair: kind for pair, kind in changes(old, new).items()
                            if "--apart" in options or in_one_prefab(pair)}
                self.assertEqual(self.listed(full.get(title, []), new.names), expected, seed)
                changed += bool(expected)
        self.assertGreaterEqual(changed, 20)

    def test_random_edits_of_large_files(self) -> None:
        for seed, rate in enumerate((0.01, 0.5)):
            with self.subTest(seed=seed):
                seen = self.check_round(Writer(seed, 0, True), Writer(seed, rate, True))
                self.assertLessEqual({"summary", *SHAPE_SECTIONS}, set(seen))


if __name__ == "__main__":
    harness.main()
