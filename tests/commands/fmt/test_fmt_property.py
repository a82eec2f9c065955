"""On random files, `fmt` keeps the meaning and the comments, and settles in one run."""

import os
import re

from commands.fmt.scribbles import random_files
from support import harness

SEEDS = int(os.environ.get("LAYERC_SEEDS", 40))


def comments(text: str) -> list[str]:
    return [comment.rstrip(" \t") for comment in re.findall(r"(?:#|//).*", text)]


class Properties(harness.TestCase):
    def results(self) -> tuple[str, list[str]]:
        result = self.layerc("json", "game.layers")
        return result.stdout, re.findall(r"warning: .*", result.stderr)

    def test_random_files(self) -> None:
        for seed in range(SEEDS):
            with self.subTest(seed=seed):
                files = random_files(seed)
                paths = [self.write(name, text) for name, text in files.items()]
                before = self.results()
                self.layerc("fmt", *paths)
                self.assertEqual(self.results(), before)
                self.layerc("fmt", "--check", *paths)
                for path, text in zip(paths, files.values()):
                    formatted = path.read_text(encoding="utf-8")
                    self.assertEqual(comments(formatted), comments(text))
                    self.assertNotRegex(formatted, r"[ \t]\n|\n\n\n")


if __name__ == "__main__":
    harness.main()
