"""Writes a scene as rule text, choosing at random among the spellings that mean the same."""

from random import Random
from typing import Any

from language.property.scene import (Expect, Group, Layer, Matrix, Part, Rule, Scene, Selection, Set,
                            parts_in, walk)


class Spelling:
    def __init__(self, scene: Scene, random: Random) -> None:
        self.scene, self.random = scene, random
        self.paths = {item: tuple(part.name for part in (*around, item))
                      for item, around in walk(scene) if isinstance(item, Part)}
        self.line_of: dict[Any, int] = {}  # for the statements of the top level
        self.text = ""
        line = 1
        for item in scene:
            self.line_of[item] = line
            text = self.statement(item, []) + self.choose("\n", "\n", ";\n", " # a {\n", "\n// b\n")
            self.text += text
            line += text.count("\n")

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
        if selection.excepted:
            text += f" {self.word('except')} {self.names(selection.excepted, rivals)}"
        return text

    def pairing(self, item: Any, rivals: list[Part]) -> str:
        return " ".join([self.word(item.verb), self.selection(item.left, rivals),
                         self.word("with"), self.selection(item.right, rivals)])

    def options(self, item: Any, flags: list[str], other: str) -> str:
        words = [self.word(flag) for flag in flags if getattr(item, flag)] + [other] * bool(other)
        return "".join(" " + word for word in self.random.sample(words, len(words)))

    def block(self, lines: list[str]) -> str:
        return (self.choose(" {", " {\n", "\n{\n") + self.choose("\n", "; ").join(lines)
                + self.choose(" }", "\n}"))

    def matrix(self, matrix: Matrix) -> str:
        lines = [" ".join(self.word(column.name) for column in matrix.columns)]
        lines += [" ".join([self.word(row.name), *letters]) for row, letters in matrix.rows]
        return self.word("matrix") + self.block(lines)

    def group(self, group: Group) -> str:
        parents = "in " + self.names(group.parents, []) if group.parents else ""
        inside = [self.statement(item, []) for item in group.items]
        return (self.head("group", group.name) + self.options(group, ["ignore"], parents)
                + (self.block(inside) if inside else ""))

    def part(self, part: Part) -> str:
        options = self.options(part, ["sensor", "fluid"],
                               "in " + self.word(part.group.name) if part.group else "")
        if part.layer:
            return f"{self.head('shape', part.name)} : {self.word(part.layer.name)}{options}"
        rivals = parts_in(part.items, "body", "compound")
        return (self.head(part.kind, part.name) + options
                + self.block([self.statement(item, rivals) for item in part.items]))

    def statement(self, item: Any, rivals: list[Part]) -> str:
        if isinstance(item, Layer):
            pin = "" if item.pin is None else "= " + self.choose("{}", "{:#x}", "{:#b}")
            return (self.head("layer", item.name)
                    + self.options(item, ["sensor", "fluid"], pin.format(item.pin)))
        if isinstance(item, Set):
            keyword = self.word("query" if item.is_query else "set")
            return f"{keyword} {item.name} = {self.selection(item.members, [])}"
        if isinstance(item, Expect):
            pairing = self.pairing(item, parts_in(self.scene, "shape"))
            return f"expect {pairing}" + " apart" * item.apart
        if isinstance(item, Rule):
            return self.pairing(item, rivals)
        if isinstance(item, Matrix):
            return self.matrix(item)
        return self.group(item) if isinstance(item, Group) else self.part(item)
