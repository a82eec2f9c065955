"""Random rule files, with comments, documentation and odd spacing wherever they can go."""

import re
from random import Random

from language.property.rich_scene import small_rich_maker
from language.property.spelling import Spelling


def scribble_on(text: str, random: Random) -> str:
    """Every comment that it adds has a number of its own, after an `@`."""
    lines = []
    for number, line in enumerate(text.split("\n")):
        above = random.choice(["", "", "", "\n", " \n\n", f"## doc @{number}a\n",
                               f"  # own @{number}b\n", f"## lost @{number}c\n\n"])
        after = random.choice(["", "", " \t", f"# end @{number}d", f"   ## no doc @{number}e "])
        line = random.choice(["", " ", "\t", "      "]) + line
        if '"' not in line:
            line = re.sub(" ", lambda _: random.choice([" ", " ", "  ", "\t", "\u00a0"]), line)
        if after.startswith("#") and random.random() < 0.5 and line.isascii():
            after += "\n" + " " * len(line) + f"# goes on @{number}f"
        lines.append(above + line + after)
    return "\n".join(lines)


def random_files(seed: int) -> dict[str, str]:
    """By path. The first is the main file."""
    random = Random(seed)
    files = Spelling(small_rich_maker(random).scene, random).files
    return {path: scribble_on(files[path], random) if seed % 3 else files[path]
            for path in sorted(files, key=lambda path: path != "game.layers")}
