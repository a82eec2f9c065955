"""Tables in the form that README.md holds."""

from typing import Sequence


def table(head: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    """The first column is text, and the others are figures."""
    lines = [head, ["---"] + ["--:"] * (len(head) - 1), *rows]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def judged(figure: str, meets_target: bool) -> str:
    """A figure that misses its target is bold."""
    return figure if meets_target else f"**{figure}**"
