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
    traits: list[Set | Include] = field(default_factory=list)  # the sets after `in`


@dataclass(eq=False)
class Selection:
    """Layers and sets, or parts. None stands for `*`."""

    listed: list[Any]
    excepted: list[Any] = field(default_factory=list)
    within: list[Any] = field(default_factory=list)


@dataclass(eq=False)
class Set:
    name: str
    members: Selection  # lists nothing if the set starts empty
    is_query: bool


@dataclass(eq=False)
class Option:
    name: str
    on: bool


@dataclass(eq=False)
class Condition:
    """What follows `if`."""

    kinship: str | None = None
    options: dict[Option, bool] = field(default_factory=dict)


@dataclass(eq=False)
class Rule:
    """Inside a compound it is an `ignore` between parts."""

    verb: str
    left: Selection
    right: Selection
    one_way: bool = False
    condition: Condition = field(default_factory=Condition)


@dataclass(eq=False)
class Event:
    name: str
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
    is_team: bool = False
    pin: int | None = None


@dataclass(eq=False)
class TeamArray:
    """Its teams have one flag and one list of parents. The first one's pin is the array's."""

    name: str
    items: list[Group]


@dataclass(eq=False)
class Part:
    kind: str  # "shape", "body" or "compound"
    name: str
    layer: Layer | None = None
    sensor: bool = False
    fluid: bool = False
    group: Group | None = None
    items: list[Statement] = field(default_factory=list)
    pin: int | None = None


@dataclass(eq=False)
class Expect:
    verb: str
    left: Selection
    right: Selection
    of_shapes: bool
    apart: bool
    one_way: bool = False
    condition: Condition = field(default_factory=Condition)
    layer_side: Selection | None = None  # `left` or `right`, if only the other one is shapes


@dataclass(eq=False)
class Reserved:
    kind: str  # "layer", "group" or "shape"
    numbers: list[int]


@dataclass(eq=False)
class Include:
    path: str
    name: str | None  # the set after `as`
    items: list[Statement] = field(default_factory=list)
    first: Include | None = None  # the earlier include that read this file, and has its items
    is_query = False


Statement = Union[Layer, Set, Option, Rule, Event, Matrix, Group, TeamArray, Part, Expect, Reserved,
                  Include]
Scene = list[Statement]


def walk(items: Scene, around: tuple[Any, ...] = ()) -> Iterator[tuple[Any, tuple[Any, ...]]]:
    """Each statement in the order that it is read, with the blocks around it, outermost first."""
    for item in items:
        yield item, around
        if isinstance(item, (Group, Part)):
            yield from walk(item.items, (*around, item))
        elif isinstance(item, (Include, TeamArray)):
            yield from walk(item.items, around)


def all_of(items: Scene, *kinds: type) -> list[Any]:
    return [item for item, _ in walk(items) if isinstance(item, kinds)]


def parts_in(items: Scene, *kinds: str) -> list[Part]:
    return [item for item, _ in walk(items) if isinstance(item, Part) and item.kind in kinds]
