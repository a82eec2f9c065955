"""Takes what `layerc explain` prints apart."""

import re
from dataclasses import dataclass, field


@dataclass
class Step:
    text: str
    line: int = 0  # the one that it cites
    below: list[str] = field(default_factory=list)  # the quotation, or the statement to add


def read_steps(lines: list[str]) -> list[Step]:
    steps: list[Step] = []
    for line in lines:
        cited = re.fullmatch(r"\S+\.layers:(\d+): (.*)", line)
        if line.startswith("    "):
            steps[-1].below.append(line.strip())
        else:
            steps.append(Step(cited[2], int(cited[1])) if cited else Step(line.removesuffix(":")))
    return steps


class Explanation:
    def __init__(self, output: str) -> None:
        self.headline, reasons, *others, edits = output.split("\n\n")
        heading, *edit_lines = edits.splitlines()
        self.outcome = self.headline.rpartition(": ")[2]
        self.wish = heading.removeprefix("To make it ").removesuffix(":")
        self.reasons = read_steps(reasons.splitlines())
        self.others = [Step(line.strip()) for part in others for line in part.splitlines()[1:]]
        self.edits = read_steps(edit_lines)

    def cited(self) -> list[int]:
        return [step.line for step in self.reasons if step.line]
