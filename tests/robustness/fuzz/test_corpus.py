"""Replays the fuzzer's corpus, and compiles as C whatever in it layerc accepts."""

import os
import subprocess
from pathlib import Path

from support import harness

CORPUS = Path(os.environ.get("CORPUS", Path(__file__).parent / "corpus"))
BATCH = 200


class Corpus(harness.TestCase):
    def test_replay(self) -> None:
        inputs = sorted(CORPUS.iterdir())
        for first in range(0, len(inputs), BATCH):
            harness.run(os.environ["REPLAY"], *inputs[first:first + BATCH])

    def accepts(self, number: int, path: Path) -> bool:
        text, _, included = path.read_bytes().partition(b"\n---\n")
        self.write("main.layers", text)
        self.write("x", included)
        command = [harness.LAYERC, "build", "main.layers", "-o", ".", f"--prefix=p{number}"]
        status = subprocess.run(command, cwd=self.folder, capture_output=True).returncode
        self.assertIn(status, (0, 1), path)
        return status == 0

    def test_what_is_accepted_compiles(self) -> None:
        accepted = [number for number, path in enumerate(sorted(CORPUS.iterdir()))
                    if self.accepts(number, path)]
        self.assertGreater(len(accepted), 5)
        print(f"{len(accepted)} inputs are accepted")
        for first in range(0, len(accepted), BATCH):
            text = "".join(f'#include "p{n}.c"\n' for n in accepted[first:first + BATCH])
            harness.run(harness.CC, "-std=c99", *harness.STRICT, "-fsyntax-only", "-I",
                        harness.ROOT / "runtime", self.write("all.c", text))


if __name__ == "__main__":
    harness.main()
