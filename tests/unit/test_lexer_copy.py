"""The checked-in lexer, which users without re2c get, was made from today's lexer.re."""

import hashlib

from support import harness


class LexerCopy(harness.TestCase):
    def test_it_is_fresh(self) -> None:
        grammar = harness.ROOT / "grammar"
        first_line = (grammar / "lexer.generated.c").read_text(encoding="utf-8").splitlines()[0]
        self.assertIn(hashlib.sha256((grammar / "lexer.re").read_bytes()).hexdigest(), first_line,
                      "build the update_lexer target, and commit what it writes")


if __name__ == "__main__":
    harness.main()
