"""The batch functions give each pair's outcome on every path, at every length and alignment."""

import platform
import random
from pathlib import Path
from typing import Sequence

from support.harness import ROOT, STRICT, Argument, TestCase, main, require, run

PROBE = Path(__file__).with_name("probe.c")
POSIX = "-D_XOPEN_SOURCE=700"
NONE, COLLISION, FLUID, SENSOR = range(4)
USER = """
#include "game.h"
#include "layerc_batch.h"
size_t both(const uint16_t *a, const uint16_t *b, size_t count, uint8_t *out, uint32_t *kept) {
    layerc_batch_outcomes(game_layer_matrix(), a, b, count, out);
    return layerc_batch_interacting(game_layer_matrix(), a, b, count, kept);
}
"""


def native_path() -> str:
    if platform.machine() in ("aarch64", "arm64"):
        return "vectors"
    return "vectors" if "avx2" in Path("/proc/cpuinfo").read_text().split() else "portable"


class BatchCase(TestCase):
    def generate(self, count: int) -> None:
        """Writes random rules, and their outcomes by steps 4 to 7 of the language."""
        rng = random.Random(count)
        kinds = [rng.choice(["", "sensor", "fluid", "sensor fluid"]) for _ in range(count)]
        lines = [f"layer l{number} {kind}" for number, kind in enumerate(kinds)]
        outcomes = [[NONE] * count for _ in range(count)]
        for a in range(count):
            for outcome, relation, kind in ((COLLISION, "collide", ""), (FLUID, "flow", "fluid"),
                                            (SENSOR, "sense", "sensor")):
                holds = [rng.random() < 0.35 for _ in range(a + 1)]
                others = [f"l{b}" for b in range(a + 1) if not holds[b]]
                lines += [f"no {relation} l{a} with {', '.join(others)}"] * bool(others)
                for b in range(a + 1):
                    if holds[b] and kind in kinds[a] + kinds[b]:
                        outcomes[a][b] = outcomes[b][a] = outcome
        self.write("expected", b"".join(map(bytes, outcomes)))
        self.layerc("build", self.write("game.layers", "\n".join(lines)), "-o", ".")

    def probe(self, *command: Argument, status: int = 0) -> str:
        with open(self.folder / "expected", "rb") as expected:
            result = run(*command, stdin=expected, status=status)
        return (result.stdout + result.stderr).strip()

    def build(self, compiler: Sequence[str], *arguments: Argument) -> Path:
        require(compiler[0])
        run(*compiler, *STRICT, POSIX, "-I", ROOT / "runtime", "-I", ".", *arguments,
            "-o", "program", cwd=self.folder)
        return self.folder / "program"


class Native(BatchCase):
    def test_every_kind_of_matrix(self) -> None:
        # Tiles end at 32 layers, plain outcomes at 256, and 257 rows of 512 are paged.
        for count in (1, 17, 32, 33, 256, 257):
            with self.subTest(layers=count):
                self.generate(count)
                self.assertEqual(self.probe(self.compile_c("-O2", POSIX, PROBE, "game.c")),
                                 native_path() if count <= 32 else "portable")

    def test_vectors_can_be_switched_off(self) -> None:
        self.generate(32)
        program = self.compile_c("-O2", POSIX, "-DLAYERC_NO_SIMD", PROBE, "game.c")
        self.assertEqual(self.probe(program), "portable")
        cells = (self.folder / "expected").read_bytes()
        self.write("expected", cells[:-1] + bytes([cells[-1] ^ 1]))
        self.assertIn("wrong outcome", self.probe(program, status=1))

    def test_an_id_out_of_range_trips_the_assertion(self) -> None:
        self.generate(5)
        source = "#include <stdlib.h>\n#define LAYERC_ASSERT(c) ((c) ? (void)0 : exit(9))\n" + USER
        program = self.compile_c("game.c", self.write("main.c", source + """
            int main(int argc, char **argv) {
                uint16_t a[40] = {0}, b[40] = {0};
                uint8_t out[40];
                uint32_t kept[40];
                (argc > 2 ? a : b)[39] = (uint16_t)atoi(argv[1]);
                return both(a, b, 40, out, kept) > 40;
            }\n"""))
        run(program, "4")
        run(program, "5", status=9)
        run(program, "5", "in a", status=9)


class Targets(BatchCase):
    def check(self, compiler: Sequence[str], runner: Sequence[str], path: str,
              counts: Sequence[int] = (32,)) -> None:
        require(compiler[0], *runner[:1])
        for count in counts:
            with self.subTest(compiler=compiler, layers=count):
                self.generate(count)
                self.assertEqual(self.probe(*runner, self.build(compiler, PROBE, "game.c")),
                                 path if count <= 32 else "portable")

    def require_x86(self) -> None:
        if platform.machine() != "x86_64":
            self.skipTest("the host is not x86-64")

    def test_c_and_cxx_under_both_compilers(self) -> None:
        for compiler in (["gcc", "-std=c99", "-O0"], ["gcc", "-std=c99", "-O3"],
                         ["clang", "-std=c99", "-O0"], ["clang", "-std=c99", "-O2"],
                         ["g++", "-xc++", "-std=c++11", "-Os"],
                         ["clang++", "-xc++", "-std=c++11", "-Os"]):
            self.check(compiler, [], native_path())

    def test_avx2_is_chosen_at_run_time(self) -> None:
        self.require_x86()
        require("qemu-x86_64")
        self.generate(32)
        for compiler in ("gcc", "clang"):
            program = self.build([compiler, "-O2"], PROBE, "game.c")
            self.assertEqual(self.probe("qemu-x86_64", "-cpu", "Nehalem", program), "portable")
            self.assertEqual(self.probe("qemu-x86_64", "-cpu", "max", program), "vectors")

    def test_avx2_chosen_by_flag(self) -> None:
        self.require_x86()
        for compiler in ("gcc", "clang"):
            self.check([compiler, "-O2", "-mavx2"], ["qemu-x86_64", "-cpu", "max"], "vectors")

    def test_neon(self) -> None:
        require("aarch64-linux-gnu-gcc")
        self.check(["aarch64-linux-gnu-gcc", "-std=c99", "-O2", "-static"], ["qemu-aarch64"],
                   "vectors", (3, 32, 100))
        self.check(["clang", "--target=aarch64-linux-gnu", "-std=c99", "-O2", "-static"],
                   ["qemu-aarch64"], "vectors")

    def test_big_endian(self) -> None:
        self.check(["powerpc-linux-gnu-gcc", "-std=c99", "-O2", "-static"], ["qemu-ppc"],
                   "portable", (32, 257))

    def test_tiny_arrays_draw_no_warning(self) -> None:
        self.generate(5)
        user = self.write("user.c", """
            #include "game.h"
            #include "layerc_batch.h"
            uint16_t a[2], b[2];
            uint8_t out[2];
            uint32_t kept[2];
            size_t both(size_t count) {
                layerc_batch_outcomes(game_layer_matrix(), a, b, count, out);
                return layerc_batch_interacting(game_layer_matrix(), a, b, count, kept);
            }\n""")
        for compiler in ("gcc", "clang"):
            self.build([compiler, "-O2"], "-c", user)

    def test_freestanding_needs_no_library_and_no_writable_data(self) -> None:
        require("gcc", "clang", "nm")
        self.generate(32)
        user = self.write("user.c", USER)
        for compiler in (["gcc"], ["clang"], ["clang", "--target=aarch64-none-elf"]):
            own_headers = run(*compiler, "-print-file-name=include").stdout.strip()
            flags = [*compiler, "-O2", "-ffreestanding", "-nostdinc", "-isystem", own_headers]
            symbols = run("nm", "-P", self.build(flags, "-fno-pic", "-c", user)).stdout
            for name, kind, *_ in map(str.split, symbols.splitlines()):
                self.assertTrue(kind in "tTrn" or name.startswith("game_impl_"), symbols)


if __name__ == "__main__":
    main()
