"""Each project format's checked-in lexer was made from today's re2c source."""

import hashlib

from support import harness


class LexerCopies(harness.TestCase):
    def test_they_are_fresh(self) -> None:
        sources = list((harness.ROOT / "gen/exchange").rglob("*.re"))
        self.assertTrue(sources)
        for source in sources:
            copy = source.with_suffix(".generated.c").read_text(encoding="utf-8")
            self.assertIn(hashlib.sha256(source.read_bytes()).hexdigest(), copy.splitlines()[0],
                          f"build the update_{source.stem} target, and commit what it writes")


if __name__ == "__main__":
    harness.main()
