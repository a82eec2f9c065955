"""Questions about pairs of objects, and the programs that answer them in each language.

A question is a line of numbers: two objects, a group whose flag is toggled, the options and a set.
answers/answers.c shows what an answer holds."""

import re
import shutil
from pathlib import Path
from random import Random
from typing import NamedTuple

from support.harness import Argument, TestCase, require, run

HERE = Path(__file__).parent
ALL_LANGUAGES = [f"--lang={name}" for name in ("c", "js", "csharp", "rust", "lua")]
LUAS = "lua5.1", "luajit", "lua5.4"
MCS = "mcs", "-langversion:6", "-warn:4", "-warnaserror"
RUSTC = "rustc", "--edition=2021", "-D", "warnings"


class Thing(NamedTuple):
    shape: int = 0
    layer: int = 0
    group: int = 0
    sensor: int = 0
    fluid: int = 0
    instance: int = 0
    owner: int = 0


class Question(NamedTuple):
    a: Thing
    b: Thing
    toggled: int = 0
    options: int = 0
    set: int = 0


def as_text(questions: list[Question]) -> str:
    return "".join(" ".join(map(str, (*q.a, *q.b, *q[2:]))) + "\n" for q in questions)


def forty_layers() -> str:
    """Ten kinds of four layers, which pack into 16 bits with their teams."""
    random = Random(1)
    lines = [f"layer l{n}" for n in range(40)]
    lines += [f"set k{k} = " + ", ".join(f"l{n}" for n in range(k, 40, 10)) for k in range(10)]
    lines += ["query sight = k0, k3", "team red, blue, green", "no collide * with *"]
    lines += [f"collide k{a} with k{b}" for a in range(10) for b in range(a + 1)
              if random.random() < 0.3]
    return "\n".join([*lines, "collide k1 with k2", "ignore k1 with k2 if same team", ""])


# What no filter can say.
EXTRAS = """
layer coin sensor; layer water fluid
option ghosts; option fog on
group squad ignore in red; group crowd
ignore k4 with * if ghosts
collide k5 with k6 if fog
collide k7 with * if same owner
compound doll { body head { shape skull : l1 }; body torso { shape chest : l2 }
                ignore head with torso }
"""


class VectorTestCase(TestCase):
    """Its methods work on the game.* files in the test's folder."""

    def count(self, kind: str) -> int:
        header = (self.folder / "game.h").read_text(encoding="utf-8")
        return int(re.findall(rf"GAME_NUM_{kind} = (\d+)", header)[0])

    def questions(self, random: Random, how_many: int) -> list[Question]:
        """Shapes and groups are often neighbours, so that they are often related."""
        layers, sets, groups, shapes = map(self.count, ("LAYERS", "SETS", "GROUPS", "SHAPES"))

        def near(number: int, count: int) -> int:
            return (number + random.choice((0, 1, 2, 7, random.randrange(count)))) % count

        def thing(shape: int, group: int) -> Thing:
            sensor, fluid = (int(random.random() < 0.15) for _ in range(2))
            return Thing(near(shape, shapes), random.randrange(layers), near(group, groups), sensor,
                         fluid, random.choice((0, 1, 2**32 - 1, 2**32 - 1, 2**32 - 1)),
                         random.choice((0, 0, 1, 2**32 - 1)))

        def question(shape: int, group: int) -> Question:
            return Question(thing(shape, group), thing(shape, group), near(group, groups),
                            random.randrange(256), random.randrange(max(sets, 1)))
        return [question(random.randrange(shapes), random.randrange(groups))
                for _ in range(how_many)]

    def here(self, *command: Argument, given: str = "") -> list[str]:
        require(str(command[0]))
        return run(*command, cwd=self.folder, input=given).stdout.splitlines()

    def bring(self, name: str) -> str:
        shutil.copy(HERE / name, self.folder)
        return Path(name).name

    def c_answers(self, questions: list[Question]) -> list[str]:
        program = self.compile_c(HERE / "answers/answers.c", "game.c")
        return self.here(program, given=as_text(questions))

    def csharp_program(self, *options: str) -> list[Argument]:
        self.here(*MCS, *options, self.bring("answers/Answers.cs"), "Game.cs")
        return ["mono", "Answers.exe"]

    def rust_program(self, *options: str) -> list[Argument]:
        self.here(*RUSTC, *options, self.bring("answers/answers.rs"))
        return [self.folder / "answers"]

    def assert_same(self, questions: list[Question], got: list[str], wanted: list[str]) -> None:
        self.assertEqual(len(got), len(questions) + 1)
        for question, answer, right in zip(["the first line", *questions], got, wanted):
            self.assertEqual(answer, right, question)
