"""Bad usage exits with 2, says what is wrong and where help is, and does nothing else."""

import shlex

from support import harness

BUILD = "build game.layers -o out"
PREFIX_ADVICE = "; choose another with --prefix"

# The arguments, the error, and the command whose help is offered.
CASES = [
    ("", "no command is given", ""),
    ("biuld", "unknown command 'biuld'; did you mean 'build'?", ""),
    ("frobnicate", "unknown command 'frobnicate'", ""),
    ("help frobnicate", "unknown command 'frobnicate'", ""),
    ("check", "'check' needs FILE", "check"),
    ("check game.layers more", "unexpected 'more': 'check' takes FILE", "check"),
    ("check game.layers --weror", "unknown option '--weror'; did you mean '--werror'?", "check"),
    ("check game.layers --shapes", "unknown option '--shapes'", "check"),
    ("check game.layers --werror=yes", "--werror takes no value", "check"),
    ("json -x game.layers", "unknown option '-x'", "json"),
    ("build game.layers", "'build' needs -o DIR", "build"),
    ("build game.layers -o", "--output needs a value", "build"),
    ("build game.layers -o ''", "--output needs a value", "build"),
    (f"{BUILD} -o other", "--output is given twice", "build"),
    (f"{BUILD} --prefix my-game", f"the prefix 'my-game' is not a C name{PREFIX_ADVICE}", "build"),
    (f"{BUILD} --prefix 2d", f"the prefix '2d' is not a C name{PREFIX_ADVICE}", "build"),
    (f"{BUILD} --prefix Math", f"the prefix 'Math' would hide a standard header{PREFIX_ADVICE}",
     "build"),
    (f"{BUILD} --prefix layerc2",
     f"the prefix 'layerc2' begins with 'layerc', as the runtime's names do{PREFIX_ADVICE}",
     "build"),
    (f"{BUILD} --engine havok",
     "--engine takes box2d2, box2d3, chipmunk, bullet, ode, jolt, rapier, matter, planck or love, "
     "not 'havok'", "build"),
    ("table game.layers --format xml", "--format takes text, csv or markdown, not 'xml'", "table"),
    ("table game.layers --apart", "--apart needs --shapes", "table"),
    ("table game.layers --shapes --groups", "give --shapes or --groups, not both", "table"),
]


class Usage(harness.TestCase):
    def test_each_error(self) -> None:
        rules = self.write("game.layers", "layer world\n")
        for arguments, error, command in CASES:
            with self.subTest(arguments):
                result = self.layerc(*shlex.split(arguments), status=2)
                advice = " ".join(["layerc", *command.split(), "--help"])
                self.assertEqual(result.stderr,
                                 f"layerc: error: {error}\n  note: for usage, run '{advice}'\n")
                self.assertEqual(result.stdout, "")
                self.assertEqual(list(self.folder.iterdir()), [rules])


if __name__ == "__main__":
    harness.main()
