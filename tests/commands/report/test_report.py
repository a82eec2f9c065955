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

    def refusal(self, rules: str) -> str:
        self.write("game.layers", rules)
        errors = self.layerc("report", "game.layers", "-o", "page.html", status=1).stderr
        self.assertFalse((self.folder / "page.html").exists())
        return errors

    def test_too_much_work_is_refused_with_the_limit_and_the_cause(self) -> None:
        """Every pair of these bodies is joined, and only by the last of many joints."""
        bodies = "".join(f"body b{i} {{ shape s : l }}; ignore b{i} with b0\n" for i in range(1200))
        errors = self.refusal(f"layer l\ncompound c {{\n{bodies}ignore * with *\n}}\n")
        self.assertIn("a report's limit of 1 billion steps\n", errors)
        self.assertIn("the steps grow with the joined pairs of bodies", errors)

    def test_too_large_a_page_is_refused_with_the_limit_and_the_cause(self) -> None:
        """A shape's full name is on the page three times."""
        shapes = "".join(f"shape s{i} : l\n" for i in range(30000))
        nest = "".join(f"{kind} {'n' * 250} {{\n" for kind in ("compound", "compound", "body"))
        errors = self.refusal(f"layer l; group g\n{nest}{shapes}}}}}}}\n")
        self.assertIn("larger than the limit of 64 MiB\n", errors)
        self.assertIn("its size grows with the shapes", errors)

    def test_options_do_not_multiply_the_page(self) -> None:
        layers = "".join(f"layer l{i}\n" for i in range(100))
        rules = "".join(f"option o{i}\nignore l{i} with * if o{i} and same team\n"
                        for i in range(8))
        self.assertLess(len(self.page(f"team t[64]\n{layers}{rules}")), 200_000)

    def test_a_page_is_replaced_but_no_other_file(self) -> None:
        self.assertNotEqual(self.page(GAME), self.page("layer a\n"))
        mine = self.write("index.html", "<!DOCTYPE html><title>My game</title>\n")
        self.layerc("report", "game.layers", "-o", mine, status=1)
        self.assertIn("My game", mine.read_text(encoding="utf-8"))


if __name__ == "__main__":
    harness.main()
