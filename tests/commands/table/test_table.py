"""`layerc table`: each format, and each layout of the text format read back against the CSV."""

import csv
import os
import pty
import random
import re
import subprocess
import termios
import unicodedata
from fcntl import ioctl
from struct import pack

from support import harness

SYMBOLS = {"#": "collision", "S": "sensor", "~": "fluid", ".": "none"}
LEGEND = "# collision   S sensor   ~ fluid   . none\n"
SMALL = """\
layer wall
layer gem sensor
layer sea fluid = 5
ignore gem with gem, sea
group team ignore { group pets }
group _lone
compound cart {
    body a { shape x : wall }
    body b { shape y : wall }
    ignore a with b
}
"""
Cells = dict[tuple[int, int], str]


def width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF"
               else 1 for c in text)


def random_layers(names: list[str]) -> str:
    generator = random.Random(len(names))
    lines = [f"layer {name} {generator.choice(['', '', 'sensor', 'fluid'])}" for name in names]
    plain = [name.split()[0] for name in names]
    lines += [f"ignore {a} with {b}" for a in plain for b in plain
              if a <= b and generator.random() < 0.3]
    return "\n".join(lines)


def read_numbered(text: str) -> Cells:
    """Reads the cells as a person would: by the digits that stand above each on the screen."""
    cells: Cells = {}
    for panel in text.split("\n\n")[:-1]:
        lines = panel.split("\n")
        headings = [line for line in lines if re.fullmatch(r"[ \d]+", line)]
        for line in lines[len(headings):]:
            if number := re.match(r" *(\d+) ", line):
                row = int(number[1])
            start = min(len(heading) - len(heading.lstrip()) for heading in headings)
            if number and not re.search(r" [#S~.]+$", line):
                continue
            for index, symbol in enumerate(line):
                place = width(line[:index])
                if place >= start and symbol != " ":
                    column = int("".join(heading[place:place + 1] for heading in headings))
                    cells[row, column] = SYMBOLS[symbol]
    return cells


class Table(harness.TestCase):
    def table(self, rules: str, *options: str) -> str:
        return self.layerc("table", self.write("game.layers", rules), *options).stdout

    def on_terminal(self, columns: int, **environment: str) -> str:
        reader, terminal = pty.openpty()
        self.addCleanup(os.close, reader)
        ioctl(terminal, termios.TIOCSWINSZ, pack("4H", 24, columns, 0, 0))
        environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
        with subprocess.Popen([harness.LAYERC, "table", "game.layers"], cwd=self.folder,
                              stdout=terminal, env=environment):
            os.close(terminal)
            output = b""
            while not output.endswith(b" none\r\n"):
                chunk = os.read(reader, 65536)
                self.assertTrue(chunk)
                output += chunk
        return output.decode().replace("\r\n", "\n")

    def csv_cells(self, *options: str) -> Cells:
        text = self.layerc("table", "game.layers", "--format", "csv", *options).stdout
        rows = list(csv.reader(text.splitlines()))[1:]
        return {(a, b): cell for a, row in enumerate(rows) for b, cell in enumerate(row[1:])}

    def check_numbered(self, text: str, columns: int, panels: int) -> None:
        self.assertLessEqual(max(map(width, text.splitlines())), columns)
        self.assertEqual(text.count("\n\n"), panels)
        self.assertEqual(read_numbered(text), self.csv_cells())

    def test_names_head_the_columns_while_they_fit(self) -> None:
        self.assertEqual(self.table(SMALL), "        wall  gem  sea\n"
                                            "0 wall  #     S    ~\n"
                                            "1 gem   S     .    .\n"
                                            "5 sea   ~     .    ~\n\n" + LEGEND)

    def test_shapes_in_one_instance_and_in_two(self) -> None:
        self.assertRegex(self.table(SMALL, "--shapes"), r"(?s)1 cart.a.x  \. +\.\n.*one instance")
        self.assertRegex(self.table(SMALL, "--shapes", "--apart"),
                         r"(?s)1 cart.a.x  # +#\n.*two instances")

    def test_the_legend_explains_a_shape_with_itself(self) -> None:
        self.assertRegex(self.table(SMALL, "--shapes"), r"\n.*with itself.* none.*--apart.*\n$")
        self.assertNotIn("itself", self.table(SMALL, "--shapes", "--apart"))

    def test_names_are_shortened_before_they_give_way_to_numbers(self) -> None:
        names = ["world", "player", "player_shot", "enemy", "enemy_shot", "EnemyShield", "platform",
                 "ladder", "checkpoint", "water", "hazard1", "hazard12"]
        heading, *rows = self.table(random_layers(names)).splitlines()[:len(names) + 1]
        self.assertEqual(heading.split(), ["worl", "play", "pl_s", "enem", "en_s", "EnSh", "plat",
                                           "ladd", "chec", "wate", "haz1", "ha12"])
        self.assertLessEqual(len(heading), 80)
        starts = [word.start() for word in re.finditer(r"\S+", heading)]
        self.assertEqual({(a, b): SYMBOLS[row[start]] for a, row in enumerate(rows)
                          for b, start in enumerate(starts)}, self.csv_cells())

    def test_a_shapes_own_name_stands_for_its_path(self) -> None:
        names = ["skull", "chest", "biceps", "fist", "thigh"]
        bodies = "".join(f"body b{i} {{ shape {name} : a }}\n" for i, name in enumerate(names))
        text = self.table(f"layer a; compound ragdoll {{ {bodies} }}", "--shapes")
        self.assertEqual(text.splitlines()[0].split(), names)

    def test_names_that_would_read_the_same_give_way_to_numbers(self) -> None:
        names = [f"projectile{letter}" for letter in "abcdefghij"]
        self.check_numbered(self.table(random_layers(names)), 80, 1)

    def test_groups(self) -> None:
        self.assertEqual(self.table(SMALL, "--groups"),
                         "         team    pets    _lone\n"
                         "1 team   team*   team*   .\n"
                         "2 pets   team*   pets    .\n"
                         "3 _lone  .       .       _lone\n\n"
                         "* the MRCA has 'ignore'   . no common ancestor\n")

    def test_many_groups_go_by_number(self) -> None:
        rules = "layer a; group g1 ignore\n" + "".join(
            f"group g{i} in g{i // 2}\n" for i in range(2, 12)) + "group g12; group g13"
        lines = self.table(rules, "--groups").splitlines()
        self.assertEqual(lines[0], "        1   2   3   4   5   6   7   8   9  10  11  12  13")
        self.assertEqual(lines[10], "10 g10  1*  2   1*  2   5   1*  1*  2   2  10   5   .   .")

    def test_nothing_to_show(self) -> None:
        self.assertEqual(self.table("layer a", "--shapes"), "The rules declare no shape.\n")
        self.assertEqual(self.table("layer a", "--groups"), "The rules declare no group.\n")

    def test_32_layers_fit_80_columns(self) -> None:
        for length in (3, 12, 13, 41, 42, 77):
            with self.subTest(length):
                names = [f"n{i:02}".ljust(length if i % 3 else 3, "x") for i in range(32)]
                self.check_numbered(self.table(random_layers(names)), 80, 1)

    def test_wide_labels_stay_aligned(self) -> None:
        labels = ["地面", "e\u0301te\u0301", "プレイヤー", "🚀"]
        text = self.table(random_layers([f'name{i} "{labels[i % 4]}"' for i in range(20)]))
        self.check_numbered(text, 80, 1)
        self.assertIn('name2 "プレイヤー"', text)

    def test_labels_cannot_steer_the_terminal(self) -> None:
        self.assertIn('a "\ufffd[2J"', self.table('layer a "\x1b[2J"'))

    def test_a_wide_table_is_cut_into_panels(self) -> None:
        self.check_numbered(self.table(random_layers([f"n{i}" for i in range(130)])), 80, 3)

    def test_a_terminal_sets_the_width(self) -> None:
        self.write("game.layers", random_layers([f"n{i}" for i in range(90)]))
        self.check_numbered(self.on_terminal(200, NO_COLOR="1"), 200, 1)
        self.check_numbered(self.on_terminal(60, NO_COLOR="1"), 60, 2)

    def test_colour_adds_nothing_but_colour(self) -> None:
        plain = self.table(SMALL)
        coloured = self.on_terminal(80)
        self.assertEqual(re.sub("\x1b\\[[\\d;]+m", "", coloured), plain)
        styles = set(re.findall("(\x1b\\[[\\d;]+m)([#S~.])", coloured))
        self.assertEqual((len(styles), len(dict(styles))), (4, 4))
        self.assertEqual(self.on_terminal(80, NO_COLOR="1"), plain)

    def test_csv(self) -> None:
        self.assertEqual(self.table(SMALL, "--format", "csv"),
                         ",wall,gem,sea\nwall,collision,sensor,fluid\n"
                         "gem,sensor,none,none\nsea,fluid,none,fluid\n")
        self.assertEqual(self.table(SMALL, "--groups", "--format", "csv"),
                         ",team,pets,_lone\nteam,team,team,\npets,team,pets,\n_lone,,,_lone\n")

    def test_markdown_escapes_only_underscores_that_could_be_emphasis(self) -> None:
        rules = "layer a; body __b_c_ { shape _d__e : a }"
        name = r"\_\_b_c\_.\_d__e"
        self.assertEqual(self.table(rules, "--shapes", "--format", "markdown"),
                         f"|  | {name} |\n| --- | --- |\n| {name} | none |\n")

    def test_a_huge_table_streams_and_stops_with_its_reader(self) -> None:
        self.write("game.layers", "layer a\n" + "".join(f"shape s{i} : a\n" for i in range(65535)))
        for name in ("text", "csv", "markdown"):
            command = [harness.LAYERC, "table", "game.layers", "--shapes", "--format", name]
            with self.subTest(name), subprocess.Popen(
                    command, cwd=self.folder, stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE) as process:
                assert process.stdout and process.stderr
                self.assertEqual(len(process.stdout.read(1 << 20)), 1 << 20)
                process.stdout.close()
                self.assertIn(b"cannot write to standard output", process.stderr.read())
                self.assertEqual(process.wait(), 1)

    def test_bad_usage(self) -> None:
        for options in (["--apart"], ["--shapes", "--groups"], ["--format", "html"]):
            self.layerc("table", self.write("game.layers", SMALL), *options, status=2)


if __name__ == "__main__":
    harness.main()
