"""`layerc check NAME.layers` prints exactly NAME.txt, for each input in the folders beside this.

With LAYERC_UPDATE_GOLDENS=1 it writes them instead: read the change before committing it."""

import os
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from support import harness

HERE = Path(__file__).resolve().parent
STRING = r'"(?:[^"\\]|\\.)*"'
# Most limits need inputs too large to keep, and only a command line can ask the last of these.
TESTED_ELSEWHERE = ("limit", "split it up", "name fewer layers", "this asks for an option",
                    "the running game")


def diagnose(rules: Path) -> tuple[int, str]:
    result = subprocess.run([harness.LAYERC, "check", rules.name], cwd=rules.parent, check=False,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    lines = result.stdout.decode("utf-8").splitlines(keepends=True)
    # The notes on a failed `expect` are those of `layerc explain`, and are tested with it.
    return result.returncode, "".join(lines[:3] if rules.parent.name == "expect" else lines)


def message_formats() -> Iterator[tuple[Path, str]]:
    """The format string of each error, warning and note in the stages that read rules."""
    start = r'report_(?:\w*(?:error|warning)\([^";]*"[a-z-]+",|note\(|advice\()'
    call = rf'{start}[^";]*((?:{STRING}\s*)+)'
    for stage in "syntax", "model", "solve":
        for source in sorted((harness.ROOT / "gen" / stage).glob("*.c")):
            for literals in re.findall(call, source.read_text(encoding="utf-8")):
                text = "".join(literal[1:-1] for literal in re.findall(STRING, literals))
                yield source, re.sub(r"\\(.)", r"\1", text)


class Goldens(harness.TestCase):
    def test_each_input_prints_its_golden(self) -> None:
        for rules in sorted(HERE.glob("*/*.layers")):
            with self.subTest(f"{rules.parent.name}/{rules.name}"):
                status, output = diagnose(rules)
                golden = rules.with_suffix(".txt")
                if os.environ.get("LAYERC_UPDATE_GOLDENS"):
                    golden.write_bytes(output.encode())
                self.assertEqual(output, golden.read_bytes().decode())
                self.assertRegex(output, r"^[^:\n]+:\d+:\d+: (error|warning): ")
                self.assertEqual(status, 1 if ": error: " in output else 0)

    def test_each_message_has_a_golden(self) -> None:
        goldens = "".join(path.read_bytes().decode() for path in HERE.glob("*/*.txt"))
        formats = list(message_formats())
        self.assertGreater(len(formats), 80)
        for source, text in formats:
            pattern = ".*".join(map(re.escape, re.split(r"%[.*0-9z]*[a-zX]", text)))
            if not any(words in text for words in TESTED_ELSEWHERE):
                with self.subTest(f"{source.name}: {text}"):
                    self.assertTrue(re.search(f"(error|warning|note): {pattern}\n", goldens))


if __name__ == "__main__":
    harness.main()
