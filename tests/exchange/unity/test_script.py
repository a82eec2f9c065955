"""When `--script` writes its file. test_csharp.py compiles what it holds."""

from settings import ProjectTest
from support import harness

RULES = "layer a = 8, b = 9; set both = a, b"
SCRIPT = "game/Assets/Scripts/Layers.cs"


class Script(ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        self.project({8: "a", 9: "b"})

    def test_check_covers_the_script(self) -> None:
        before = self.snapshot()
        result = self.export(RULES, "--script", SCRIPT, "--check", status=1)
        self.assertEqual(result.stdout, f"{SCRIPT}: missing or out of date\n")
        self.assertEqual(self.snapshot(), before)
        self.export(RULES, "--script", SCRIPT)
        self.assertIn("LayerMask both = 0x00000300;", (self.folder / SCRIPT).read_text())
        self.export(RULES, "--script", SCRIPT, "--check")
        self.export(RULES + " except b", "--script", SCRIPT, "--check", status=1)

    def test_a_current_script_is_not_touched(self) -> None:
        self.export(RULES, "--script", SCRIPT)
        text = (self.folder / SCRIPT).read_bytes()
        for line_end in (b"\n", b"\r\n"):
            self.write(SCRIPT, text.replace(b"\n", line_end))
            before = self.snapshot()
            self.export(RULES, "--script", SCRIPT)
            self.assertEqual(self.snapshot(), before)

    def test_a_script_that_cannot_be_written_leaves_the_settings(self) -> None:
        (self.folder / SCRIPT).mkdir(parents=True)
        before = self.snapshot()
        result = self.export("layer c = 10; ignore c with c", "--script", SCRIPT, status=1)
        self.assertIn(f"cannot write '{SCRIPT}'", result.stderr)
        self.assertEqual(self.snapshot(), before)

    def test_someone_elses_script_is_kept(self) -> None:
        self.write(SCRIPT, "class Layers {}")
        before = self.snapshot()
        result = self.export("layer c = 10", "--script", SCRIPT, status=1)
        self.assertIn("was not written by layerc", result.stderr)
        self.assertEqual(self.snapshot(), before)

    def test_only_a_cs_file_is_replaced(self) -> None:
        self.assertIn("ends in .cs", self.export(RULES, "--script", "game.layers", status=2).stderr)


if __name__ == "__main__":
    harness.main()
