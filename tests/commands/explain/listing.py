"""Writes a scene with one statement on each line, so that a line number says which is meant."""

from random import Random
from typing import Any

from language.property.random_scene import small_size, valid_scene
from language.property.scene import Group, Layer, Matrix, Part, Scene, Selection, Set, walk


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
        excepted = f" except {self.names(selection.excepted)}" if selection.excepted else ""
        return self.names(selection.listed) + excepted

    def head(self, item: Any) -> str:
        flags = "".join(f" {flag}" for flag in ("sensor", "fluid", "ignore")
                        if getattr(item, flag, False))
        if isinstance(item, Layer):
            return f"layer {item.name}{'' if item.pin is None else f' = {item.pin}'}{flags}"
        if isinstance(item, Set):
            return f"set {item.name} = {self.selection(item.members)}"
        if isinstance(item, Group):
            parents = f" in {self.names(item.parents)}" if item.parents else ""
            return f"group {item.name}{flags}{parents} {{"
        if isinstance(item, Part):
            group = f" in {item.group.name}" if item.group else ""
            return (f"shape {item.name} : {item.layer.name}{flags}{group}" if item.layer
                    else f"{item.kind} {item.name}{group} {{")
        if isinstance(item, Matrix):
            return "matrix {"
        return f"{item.verb} {self.selection(item.left)} with {self.selection(item.right)}"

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
        for inner in getattr(item, "items", []):
            self.add(inner)
        if head.endswith("{"):
            self.add_line(None, "}")


def random_listing(seed: int) -> Listing:
    random = Random(seed)
    return Listing(valid_scene(random, small_size(random, most_parents=1 + seed % 3)))
