"""What can be said of `layerc report` without a browser."""

from commands.report.samples import GAME, large_game
from support import harness


class Report(harness.TestCase):
    def page(self, rules: str) -> bytes:
        self.write("game.layers", rules)
        self.assertEqual(self.layerc("report", "game.layers", "-o", "out/page.html").stdout, "")
        return (self.folder / "out/page.html").read_bytes()

    def test_the_page_does_not_depend_on_where_the_files_are(self) -> None:
        self.write("parts/near.layers", "ignore world with limb\n")
        far = self.write("far/far.layers", "ignore world with bullet\n")
        rules = self.write("rules/game.layers",
                           f'{GAME}include "../parts/near.layers"\ninclude "{far}"\n')
        pages = set()
        for folder, path in (".", rules), (".", "./rules/game.layers"), ("rules", "game.layers"):
            harness.run(harness.LAYERC, "report", path, "-o", self.folder / "page.html",
                        cwd=self.folder / folder)
            pages.add((self.folder / "page.html").read_text(encoding="utf-8"))
        page, = pages
        self.assertNotIn(self.folder.name, page)
        self.assertIn('"../parts/near.layers"', page)
        self.assertIn('"far.layers"', page)

    def test_no_text_can_end_the_data(self) -> None:
        page = self.page('## <!--<script>\nlayer a "</SCRIPT>${script}" sensor # </script>\n')
        self.assertEqual(page.lower().count(b"</script"), 2)
        self.assertEqual(page.count(b"${script}"), 2)
        self.assertNotIn(b"<!--", page)

    def test_a_failed_expect_does_not_stop_it(self) -> None:
        self.assertIn(b"<!DOCTYPE html>", self.page("layer a\nexpect ignore a with a\n"))

    def test_the_page_for_a_large_game_is_small(self) -> None:
        for with_matrix in False, True:
            self.assertLess(len(self.page(large_game(with_matrix))), 1_500_000)

    def test_a_failure_leaves_the_old_page(self) -> None:
        old = self.page(GAME)
        self.write("game.layers", "layer\n")
        self.layerc("report", "game.layers", "-o", "out/page.html", status=1)
        self.assertEqual((self.folder / "out/page.html").read_bytes(), old)

    def test_a_page_that_cannot_be_written(self) -> None:
        self.page(GAME)
        self.assertIn("'out'", self.layerc("report", "game.layers", "-o", "out", status=1).stderr)
        self.assertIn("needs -o", self.layerc("report", "game.layers", status=2).stderr)

    def test_too_much_to_explain_is_refused(self) -> None:
        """Every pair of these bodies is joined, and only by the last of many joints."""
        bodies = "".join(f"body b{i} {{ shape s : l }}; ignore b{i} with b0\n" for i in range(1200))
        self.write("game.layers", f"layer l\ncompound c {{\n{bodies}ignore * with *\n}}\n")
        errors = self.layerc("report", "game.layers", "-o", "page.html", status=1).stderr
        self.assertIn("error: these rules are too large for one page", errors)
        self.assertFalse((self.folder / "page.html").exists())


if __name__ == "__main__":
    harness.main()
