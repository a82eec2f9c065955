"""A rule file as data. Whatever a name refers to is held directly, so nothing is looked up."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Union


@dataclass(eq=False)
class Layer:
    name: str
    pin: int | None = None
    sensor: bool = False
    fluid: bool = False


@dataclass(eq=False)
class Selection:
    """Layers and sets, or parts. None stands for `*`."""

    listed: list[Any]
    excepted: list[Any] = field(default_factory=list)


@dataclass(eq=False)
class Set:
    name: str
    members: Selection
    is_query: bool


@dataclass(eq=False)
class Rule:
    """Inside a compound it is an `ignore` between parts."""

    verb: str
    left: Selection
    right: Selection


@dataclass(eq=False)
class Matrix:
    columns: list[Layer]
    rows: list[tuple[Layer, str]]


@dataclass(eq=False)
class Group:
    name: str
    ignore: bool
    parents: list[Group]  # those after `in`
    items: list[Statement] = field(default_factory=list)


@dataclass(eq=False)
class Part:
    kind: str  # "shape", "body" or "compound"
    name: str
    layer: Layer | None = None
    sensor: bool = False
    fluid: bool = False
    group: Group | None = None
    items: list[Statement] = field(default_factory=list)


@dataclass(eq=False)
class Expect:
    verb: str
    left: Selection
    right: Selection
    of_shapes: bool
    apart: bool


Statement = Union[Layer, Set, Rule, Matrix, Group, Part, Expect]
Scene = list[Statement]


def walk(items: Scene, around: tuple[Any, ...] = ()) -> Iterator[tuple[Any, tuple[Any, ...]]]:
    """Each statement in the order of the text, with the blocks around it, outermost first."""
    for item in items:
        yield item, around
        if isinstance(item, (Group, Part)):
            yield from walk(item.items, (*around, item))


def parts_in(items: Scene, *kinds: str) -> list[Part]:
    return [item for item, _ in walk(items) if isinstance(item, Part) and item.kind in kinds]
