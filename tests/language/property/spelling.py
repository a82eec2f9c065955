"""Writes a scene as rule text, choosing at random among the spellings that mean the same."""

from dataclasses import replace
from random import Random
from typing import Any

from language.property.scene import (Condition, Event, Expect, Group, Include, Layer, Matrix,
                                     Option, Part, Reserved, Rule, Scene, Selection, Set, TeamArray,
                                     parts_in, walk)

MAIN_FILE = "game.layers"


def starts_empty(item: Any) -> bool:
    return isinstance(item, Set) and not item.members.listed


def may_share_a_line(first: Any, second: Any) -> bool:
    """`set a, b` and `team a, b`. An `in` would take the next name for a parent."""
    if all(isinstance(item, TeamArray) or getattr(item, "is_team", 0) for item in (first, second)):
        teams = [item.items[0] if isinstance(item, TeamArray) else item for item in (first, second)]
        return not any(team.parents or team.items or team.ignore for team in teams)
    return starts_empty(first) and starts_empty(second)


class Spelling:
    def __init__(self, scene: Scene, random: Random) -> None:
        self.scene, self.random = scene, random
        self.paths = {item: tuple(part.name for part in (*around, item))
                      for item, around in walk(scene) if isinstance(item, Part)}
        # For the statements of the top level.
        self.line_of: dict[Any, int] = {}
        self.file_of: dict[Any, str] = {}
        self.files: dict[str, str] = {}
        self.add_file(MAIN_FILE, scene)
        self.text = self.files[MAIN_FILE]

    def add_file(self, path: str, items: Scene) -> None:
        texts, line, goes_on = [], 1, False
        for item, following in zip(items, [*items[1:], None]):
            self.line_of[item], self.file_of[item] = line, path
            text = self.statement(item, []).split(" ", int(goes_on))[-1]
            goes_on = may_share_a_line(item, following) and self.random.random() < 0.7
            text += (self.choose(", ", ",\n") if goes_on
                     else self.choose("\n", "\n", ";\n", " # a {\n", "\n// b\n"))
            texts.append(text)
            line += text.count("\n")
        self.files[path] = "".join(texts)

    def choose(self, *choices: str) -> str:
        return self.random.choice(choices)

    def word(self, word: str) -> str:
        return self.choose(word, word, word, word.upper(), word.lower())

    def head(self, keyword: str, name: str) -> str:
        return f"{self.word(keyword)} {name}" + self.choose("", "", ' "a \\"b\\""', ' "敵 */"')

    def reference(self, term: Any, rivals: list[Part]) -> str:
        if not isinstance(term, Part):
            return "*" if term is None else self.word(term.name)
        path = self.paths[term]
        steps = self.random.randint(1, len(path))
        is_unique = sum(self.paths[rival][-steps:] == path[-steps:] for rival in rivals) == 1
        return self.word(".".join(path[-steps:] if is_unique else path))

    def names(self, terms: list[Any], rivals: list[Part]) -> str:
        return self.choose(", ", ",", ",\n  ").join(self.reference(term, rivals) for term in terms)

    def selection(self, selection: Selection, rivals: list[Part]) -> str:
        text = self.names(selection.listed, rivals)
        for word, terms in ("within", selection.within), ("except", selection.excepted):
            if terms:
                text += f" {self.word(word)} {self.names(terms, rivals)}"
        return text

    def sides(self, item: Any, rivals: list[Part]) -> str:
        left = self.selection(item.left, rivals)
        between = (self.choose(" -> ", "->") if getattr(item, "one_way", False)
                   else f" {self.word('with')} ")
        return left + between + self.selection(item.right, rivals)

    def condition(self, condition: Condition) -> str:
        terms = [self.word("not " * (not value) + option.name)
                 for option, value in condition.options.items()]
        terms += [self.word(condition.kinship)] if condition.kinship else []
        self.random.shuffle(terms)
        return "".join(f" {self.word('and' if place else 'if')} {term}"
                       for place, term in enumerate(terms))

    def pairing(self, item: Any, rivals: list[Part]) -> str:
        return (f"{self.word(item.verb)} {self.sides(item, rivals)}"
                + " apart" * getattr(item, "apart", False) + self.condition(item.condition))

    def number(self, number: int) -> str:
        return self.choose("{}", "{:#x}", "{:#b}").format(number)

    def options(self, item: Any, flags: list[str], inside: list[Any]) -> str:
        """The flags, the pin and the names after `in`, in any order."""
        words = [f"in {self.names(inside, [])}"] if inside else []
        words += [] if item.pin is None else [f"= {self.number(item.pin)}"]
        words = [self.word(flag) for flag in flags if getattr(item, flag)] + words
        return "".join(" " + word for word in self.random.sample(words, len(words)))

    def block(self, lines: list[str]) -> str:
        return (self.choose(" {", " {\n", "\n{\n") + self.choose("\n", "; ").join(lines)
                + self.choose(" }", "\n}"))

    def matrix(self, matrix: Matrix) -> str:
        lines = [" ".join(self.word(column.name) for column in matrix.columns)]
        lines += [" ".join([self.word(row.name), *letters]) for row, letters in matrix.rows]
        return self.word("matrix") + self.block(lines)

    def group(self, group: Group) -> str:
        inside = [self.statement(item, []) for item in group.items]
        return (self.head("team" if group.is_team else "group", group.name)
                + self.options(group, ["ignore"], group.parents)
                + (self.block(inside) if inside else ""))

    def team_array(self, array: TeamArray) -> str:
        return (f"{self.word('team')} {array.name}[{self.number(len(array.items))}]"
                + self.options(array.items[0], ["ignore"], array.items[0].parents))

    def part(self, part: Part) -> str:
        if part.layer:
            pin = "" if part.pin is None else f" = {self.number(part.pin)}"
            options = self.options(replace(part, pin=None), ["sensor", "fluid"],
                                   [part.group] if part.group else [])
            return f"{self.head('shape', part.name)}{pin} : {self.word(part.layer.name)}{options}"
        rivals = parts_in(part.items, "body", "compound")
        return (self.head(part.kind, part.name)
                + self.options(part, [], [part.group] if part.group else [])
                + self.block([self.statement(item, rivals) for item in part.items]))

    def layer(self, layer: Layer) -> str:
        return (self.head("layer", layer.name)
                + self.options(layer, ["sensor", "fluid"], layer.traits))

    def set(self, item: Set) -> str:
        head = f"{self.word('query' if item.is_query else 'set')} {item.name}"
        return head if starts_empty(item) else f"{head} = {self.selection(item.members, [])}"

    def option(self, option: Option) -> str:
        return self.head("option", option.name) + f" {self.word('on')}" * option.on

    def event(self, event: Event) -> str:
        return f"{self.head('event', event.name)} = {self.sides(event, [])}"

    def reserved(self, item: Reserved) -> str:
        return self.word(f"reserved {item.kind} ") + ", ".join(map(self.number, item.numbers))

    def include(self, include: Include) -> str:
        if not include.first:
            self.add_file(include.path, include.items)
        name = f" {self.word('as')} {include.name}" if include.name else ""
        return f'{self.word("include")} "{include.path}"{name}'

    def statement(self, item: Any, rivals: list[Part]) -> str:
        if isinstance(item, Expect):
            return "expect " + self.pairing(item, parts_in(self.scene, "shape"))
        if isinstance(item, Rule):
            return self.pairing(item, rivals)
        writers: dict[type, Any] = {
            Layer: self.layer, Set: self.set, Option: self.option, Event: self.event,
            Matrix: self.matrix, Group: self.group, TeamArray: self.team_array, Part: self.part,
            Reserved: self.reserved, Include: self.include}
        return writers[type(item)](item)
