"""--stats tells the truth about the object file, and large games stay within their sizes."""

from generator import stated_bytes
from scenes import GENERATOR_SCENES, WORST
from support.harness import CC, ROOT, TestCase, main, require, run

# A compiler may pad each of some thirty arrays to 32 bytes.
PADDING_BYTES = 30 * 32


class Sizes(TestCase):
    def check(self, rules: str) -> int:
        """Returns the size of the compiled data."""
        require("size")
        stats = self.layerc("build", self.write("game.layers", rules), "-o", ".", "--stats").stdout
        parts = [int(line.split()[2]) for line in stats.splitlines()[1:7]]
        self.assertEqual(sum(parts), stated_bytes(stats))
        run(CC, "-Os", "-I", ROOT / "runtime", "-c", "game.c", cwd=self.folder)
        sections = map(str.split, run("size", "-A", self.folder / "game.o").stdout.splitlines())
        real = sum(int(row[1]) for row in sections
                   if row and row[0].startswith((".rodata", ".data", ".bss")))
        self.assertAlmostEqual(stated_bytes(stats), real, delta=PADDING_BYTES + real // 500)
        return real

    def test_a_small_file(self) -> None:
        self.check("\n".join(f"layer l{n}; set s{n} = l{n}" for n in range(32)))

    def test_large_games(self) -> None:
        for scene in GENERATOR_SCENES:
            if scene.limits != WORST:
                with self.subTest(scene.name):
                    self.assertLess(self.check("\n".join(scene.lines())),
                                    scene.limits.table_kib * 1024)


if __name__ == "__main__":
    main()
