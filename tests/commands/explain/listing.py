"""Writes a scene with one statement on each line, so that a line number says which is meant."""

from dataclasses import replace
from random import Random
from typing import Any

from language.property.random_scene import small_size, valid_scene
from language.property.rich_scene import rich_scene, some_features
from language.property.scene import (Condition, Event, Group, Layer, Matrix, Option, Part, Reserved,
                                     Scene, Selection, Set, TeamArray, walk)


def pin(item: Any) -> str:
    return "" if item.pin is None else f" = {item.pin}"


def condition_text(condition: Condition) -> str:
    options = ["not " * (not value) + option.name for option, value in condition.options.items()]
    return " and ".join(filter(None, [condition.kinship, *options]))


def if_clause(condition: Condition) -> str:
    return f" if {condition_text(condition)}" if condition_text(condition) else ""


class Listing:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.paths = {item: ".".join(part.name for part in (*around, item))
                      for item, around in walk(scene) if isinstance(item, Part)}
        self.lines: list[str] = []
        self.items: list[Any] = []  # the statement that each line belongs to
        for item in scene:
            self.add(item)
        self.text = "\n".join(self.lines) + "\n"

    def names(self, terms: list[Any]) -> str:
        return ", ".join("*" if term is None else self.paths.get(term, term.name) for term in terms)

    def selection(self, selection: Selection) -> str:
        lists = ("within", selection.within), ("except", selection.excepted)
        return self.names(selection.listed) + "".join(
            f" {word} {self.names(terms)}" for word, terms in lists if terms)

    def sides(self, item: Any) -> str:
        link = "->" if getattr(item, "one_way", False) else "with"
        return f"{self.selection(item.left)} {link} {self.selection(item.right)}"

    def attributes(self, item: Any, inside: list[Any]) -> str:
        flags = [flag for flag in ("sensor", "fluid", "ignore") if getattr(item, flag, False)]
        return "".join(f" {flag}" for flag in flags) + f" in {self.names(inside)}" * bool(inside)

    def head(self, item: Any) -> str:
        if isinstance(item, Layer):
            return f"layer {item.name}{pin(item)}{self.attributes(item, item.traits)}"
        if isinstance(item, Set):
            members = f" = {self.selection(item.members)}" * bool(item.members.listed)
            return f"set {item.name}{members}"
        if isinstance(item, Group):
            return (f"{'team' if item.is_team else 'group'} {item.name}{pin(item)}"
                    f"{self.attributes(item, item.parents)} {{")
        if isinstance(item, TeamArray):
            first = item.items[0]
            return (f"team {item.name}[{len(item.items)}]{pin(first)}"
                    + self.attributes(first, first.parents))
        if isinstance(item, Part):
            rest = self.attributes(item, [item.group] if item.group else [])
            return (f"shape {item.name}{pin(item)} : {item.layer.name}{rest}" if item.layer
                    else f"{item.kind} {item.name}{rest} {{")
        if isinstance(item, Option):
            return f"option {item.name}" + " on" * item.on
        if isinstance(item, Event):
            return f"event {item.name} = {self.sides(item)}"
        if isinstance(item, Reserved):
            return f"reserved {item.kind} {', '.join(map(str, item.numbers))}"
        if isinstance(item, Matrix):
            return "matrix {"
        return f"{item.verb} {self.sides(item)}{if_clause(item.condition)}"

    def add_line(self, item: Any, line: str) -> None:
        self.lines.append(line)
        self.items.append(item)

    def add(self, item: Any) -> None:
        head = self.head(item)
        self.add_line(item, head)
        if isinstance(item, Matrix):
            self.add_line(item, " ".join(column.name for column in item.columns))
            for row, letters in item.rows:
                self.add_line(item, " ".join([row.name, *letters]))
        for inner in item.items if isinstance(item, (Group, Part)) else []:
            self.add(inner)
        if head.endswith("{"):
            self.add_line(None, "}")


def random_listing(seed: int) -> Listing:
    """Most have teams, options, arrows and events."""
    random = Random(seed)
    size = small_size(random, most_parents=1 + seed % 3)
    if seed % 4 == 0:
        return Listing(valid_scene(random, size))
    return Listing(rich_scene(random, size, replace(some_features(random), includes=0)))
