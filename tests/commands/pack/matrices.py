"""Rule files for the packer, and a judge of its answers that shares no code with it."""

import csv
import random
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any


def declare(names: list[str]) -> str:
    return "".join(f"layer {name}\n" for name in names)


def teams(count: int) -> str:
    """Each team hits all but itself."""
    names = [f"t{i}" for i in range(count)]
    return declare(names) + "".join(f"ignore {name} with {name}\n" for name in names)


def shots(count: int) -> str:
    """Each team's shots hit the other teams' players, and nothing else hits."""
    players = [f"p{i}" for i in range(count)]
    return (declare(players + [f"s{i}" for i in range(count)])
            + f"set players = {', '.join(players)}\nignore * with *\n"
            + "".join(f"allow s{i} with players except p{i}\n" for i in range(count)))


def from_cells(count: int, cell: Callable[[int, int], bool]) -> str:
    names = [f"l{i}" for i in range(count)]
    rows = (f"{names[a]} {' '.join('NY'[cell(a, b)] for b in range(a + 1))}\n"
            for a in range(count))
    return f"{declare(names)}matrix {{\n{' '.join(names)}\n{''.join(rows)}}}\n"


def coin_tosses(count: int) -> str:
    """Half of all pairs hit, with no pattern: the worst case for packing."""
    dice = random.Random(count)
    return from_cells(count, lambda a, b: dice.random() < 0.5)


def planted(count: int, bits: int, rule: str) -> str:
    """The rules that random words give, so a packing in `bits` exists."""
    dice = random.Random(count)
    chance = ((1.1 if rule == "and" else 0.35) / bits) ** 0.5
    words = [sum((dice.random() < chance) << bit for bit in range(bits)) for _ in range(count * 2)]
    join = all if rule == "and" else any
    return from_cells(count, lambda a, b: join((words[a] & words[count + b],
                                                words[b] & words[count + a])))


def largest(count: int = 4096) -> str:
    """Patternless rules over more layers than a matrix could list within the limit on text."""
    dice = random.Random(count)
    names = [f"l{i}" for i in range(count)]
    lines = [f"set g{i} = {', '.join(dice.sample(names, count // 16))}\n" for i in range(512)]
    for name in names:
        sets = ", ".join(f"g{dice.randrange(512)}" for _ in range(6))
        lines.append(f"ignore {name} with {sets}\n")
    return declare(names) + "".join(lines)


def words_of(entry: dict[str, str]) -> tuple[int, int]:
    return int(entry["category"], 16), int(entry["mask"], 16)


def passing_layers(packing: dict[str, Any], entry: dict[str, str]) -> set[str]:
    """The names of the layers that pass the engine's test with this layer or query."""
    category, mask = words_of(entry)
    join = all if packing["rule"] == "and" else any
    return {layer["name"] for layer in packing["layers"]
            if join((category & int(layer["mask"], 16), mask & int(layer["category"], 16)))}


def check_packing(layerc: str, path: Path, packing: dict[str, Any]) -> None:
    """Fails unless the words give the outcome table's matrix, on every pair of layers."""
    table = subprocess.run([layerc, "table", str(path), "--format", "csv"], check=True,
                           capture_output=True, encoding="utf-8").stdout
    heading, *rows = csv.reader(table.splitlines())
    assert [layer["name"] for layer in packing["layers"]] == heading[1:]
    words = [words_of(layer) for layer in packing["layers"]]
    join = all if packing["rule"] == "and" else any
    for a, (row, (category, mask)) in enumerate(zip(rows, words)):
        assert (category | mask) >> packing["bits"] == 0, f"{row[0]} has too wide a word"
        for b, (other_category, other_mask) in enumerate(words[:a + 1]):
            passes = join((category & other_mask, other_category & mask))
            assert passes == (row[b + 1] != "none"), f"{row[0]} with {heading[b + 1]} is wrong"


def best_known(folder: Path) -> list[tuple[Path, str, int, bool]]:
    """From a data folder's best.tsv: each file and rule, its bits, and whether that is proven."""
    with open(folder / "best.tsv", encoding="utf-8", newline="") as table:
        return [(folder / row["file"], rule, int(row[f"{rule}_bits"]),
                 row[f"{rule}_is"] == "optimal")
                for row in csv.DictReader(table, delimiter="\t") for rule in ("and", "or")]
