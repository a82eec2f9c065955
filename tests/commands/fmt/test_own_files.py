"""The project's own rule files are formatted. If this fails, run `layerc fmt` on those it names."""

from support import harness

# The layout of a release's files, of slips and of the fuzzers' seeds is the point of them.
LEFT_OUT = ("release", "diagnostics", "corpus", "node_modules")


class OwnFiles(harness.TestCase):
    def test_they_are_formatted(self) -> None:
        files = [path.relative_to(harness.ROOT)
                 for folder in ("examples", "gen", "grammar", "runtime", "tests")
                 for path in (harness.ROOT / folder).rglob("*.layers")]
        ours = [path for path in files if not any(
            part in LEFT_OUT or (path.parts[0] == "examples" and part.startswith("build"))
            for part in path.parent.parts)]
        self.assertGreater(len(ours), 50)
        harness.run(harness.LAYERC, "fmt", "--check", *ours, cwd=harness.ROOT)


if __name__ == "__main__":
    harness.main()
