"""How diagnostics reach the reader: colour, carets, and the cap on their size."""

import os
import pty
import re
import subprocess
import tty
import unicodedata

from support import harness

STYLE = r"\x1b\[[0-9;]*m"
MOST_BYTES = 20_000


def columns(text: str) -> int:
    return sum(0 if unicodedata.combining(character)
               else 2 if unicodedata.east_asian_width(character) in "WF" else 1
               for character in text)


class Colour(harness.TestCase):
    def setUp(self) -> None:
        super().setUp()
        self.write("game.layers", "layer a, a\nset none = a except a\n")
        self.plain = self.layerc("check", "game.layers", status=1).stderr

    def on_terminal(self, **variables: str) -> str:
        reader, writer = pty.openpty()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        tty.setraw(writer)
        environment = {**os.environ, "TERM": "xterm"}
        environment.pop("NO_COLOR", None)
        subprocess.run([harness.LAYERC, "check", "game.layers"], cwd=self.folder, stderr=writer,
                       env={**environment, **variables}, check=False)
        os.write(writer, b"\0")
        output = b""
        while not output.endswith(b"\0"):
            output += os.read(reader, 4096)
        return output[:-1].decode()

    def test_a_pipe_gets_none(self) -> None:
        self.assertIn("game.layers:1:10: error: ", self.plain)
        self.assertNotIn("\x1b", self.plain)

    def test_a_terminal_gets_the_same_text_in_colour(self) -> None:
        output = self.on_terminal()
        self.assertEqual(re.sub(STYLE, "", output), self.plain)
        styles = dict((word, style) for style, word
                      in re.findall(rf"({STYLE})(error|warning|note|\^)", output))
        self.assertEqual(len(set(styles.values())), 4, styles)
        for line in output.splitlines():
            self.assertIn(re.findall(STYLE, line)[-1:], ([], ["\x1b[0m"]), "a style leaks")

    def test_no_color_and_a_dumb_terminal_get_none(self) -> None:
        self.assertEqual(self.on_terminal(NO_COLOR="1"), self.plain)
        self.assertEqual(self.on_terminal(TERM="dumb"), self.plain)

    def test_an_empty_no_color_does_not_count(self) -> None:
        self.assertIn("\x1b", self.on_terminal(NO_COLOR=""))


class Carets(harness.TestCase):
    def test_the_caret_is_under_the_name_whatever_comes_before(self) -> None:
        for text in "x", "é", "e\u0301", "敵", "ｗ", "ｶ", "한", "🎮", "\t", "a\t敵\t":
            for count in 1, 3, 30:
                with self.subTest(text=text, count=count):
                    before = f'layer a "{text * count}";\u3000layer b "{text * count}"; ignore '
                    self.write("game.layers", f"{before}wrong with a # {text * count}\n")
                    result = self.layerc("check", "game.layers", status=1)
                    message, line, caret = result.stderr.splitlines()
                    self.assertRegex(message, f"^game.layers:1:{len(before) + 1}: error: ")
                    self.assertNotRegex(line, "[\t\ufffd]")
                    self.assertEqual(caret, " " * columns(line[:line.index("wrong")]) + "^~~~~")


class Cap(harness.TestCase):
    def diagnostics(self, contents: bytes, name: str = "game.layers", status: int = 1) -> str:
        self.write(name, contents)
        output = self.layerc("check", name, status=status).stderr
        self.assertLessEqual(len(output.encode()), MOST_BYTES)
        return output

    def test_it_counts_the_messages_left_out(self) -> None:
        output = self.diagnostics(b"layer a\n" + b"ignore a with wrong\n" * 5000)
        shown = output.count(": error: ")
        self.assertGreaterEqual(shown, 10)
        self.assertTrue(output.endswith(f"note: {5000 - shown} more messages are not shown\n"))

    def test_it_says_which_expectations_were_not_checked(self) -> None:
        output = self.diagnostics(b"layer a\n" + b"expect ignore a with a\n" * 50)
        self.assertEqual(output.count(": error: "), 20)
        self.assertIn(":22:1: note: too many errors: 'expect' lines from here on are not", output)

    def test_the_first_wrong_pair_is_named_whichever_side_is_larger(self) -> None:
        rules = b"layer a, b, c, d, e\nignore b with d, e\nignore c with c, d\n"
        for sides, pair in ((b"* with c, d, e", "'b' with 'd'"), (b"e, d with *", "'d' with 'b'")):
            output = self.diagnostics(rules + b"expect collide " + sides)
            self.assertIn(f"but {pair} is none", output)

    def test_warnings_cannot_crowd_out_an_error(self) -> None:
        rules = b"layer a\n" + (b"allow a with a # " + b"\xff" * 300 + b"\n") * 5000
        rules += b"ignore a with a\n"
        self.assertIn("warning: ", self.diagnostics(rules, status=0))
        self.assertIn(":5003:1: error: ", self.diagnostics(rules + b"expect collide a with a"))

    def test_no_input_passes_it(self) -> None:
        name = b"n" * 250
        chain = b"".join(b"group %s%d in %s%d\n" % (name, i, name, (i + 1) % 500)
                         for i in range(500))
        for index, contents in enumerate([
            b"layer " + b"x" * 1_000_000,
            b"layer " + "敵".encode() * 300_000,
            b"\xff\x01\t" * 300_000,
            (b"\x01" + b"\t" * 500 + b"\n") * 1000,
            (b'layer "' + b"\x01" * 2000 + b'"\n') * 100,
            (b"layer " + name + b" # " + b"\xff" * 500 + b"\n") * 1000,
            b"layer a\n" + chain,
            b"".join(b'include "%d%s"\n' % (i, b"\x01" * 5000) for i in range(100)),
            b"}" * 1_000_000,
        ]):
            for path in "game.layers", ("d" * 200 + "/") * 3 + "game.layers":
                with self.subTest(index=index, path_length=len(path)):
                    self.assertIn("error: ", self.diagnostics(contents, path))


if __name__ == "__main__":
    harness.main()
