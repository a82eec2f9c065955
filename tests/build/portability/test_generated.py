"""Generated code and the runtime: no warning, no library, and the same answers everywhere."""

from pathlib import Path

from build.cmake.cross import POWERPC
from build.portability import scenes
from support import harness
from support.harness import ROOT, STRICT, run

AS_C, AS_CXX = ["-xc", "-std=c99"], ["-xc++", "-std=c++11"]
BARE_TARGETS = ["i386-none-elf", "thumbv7m-none-eabi", "riscv32-none-elf", "wasm32",
                "x86_64-pc-windows-msvc"]


class Generated(harness.TestCase):
    def compile(self, folder: Path, *command: str) -> None:
        run(*command, *STRICT, "-I", ROOT / "runtime", "-I.", "-c", scenes.PROBE[0], "game.c",
            cwd=folder)

    def test_strict_and_freestanding(self) -> None:
        """Only the compiler's own headers are on the path, and nothing is left to link."""
        harness.require("gcc", "g++", "clang", "nm")
        for scene in scenes.SCENES:
            folder = scenes.generate(scene, self.folder)
            for compiler in ("gcc", "clang"):
                headers = run(compiler, "-print-file-name=include").stdout.strip()
                for language in (AS_C, AS_CXX):
                    with self.subTest(scene=scene.name, compiler=compiler, language=language):
                        self.compile(folder, compiler, *language, "-O2", "-ffreestanding",
                                     "-fno-stack-protector", "-fno-pic", "-nostdinc", "-isystem",
                                     headers)
                        run(compiler, "-nostdlib", "-r", "probe.o", "game.o", "-o", "all.o",
                            cwd=folder)
                        self.assertEqual(run("nm", "-u", "all.o", cwd=folder).stdout, "")

    def test_no_warning_for_other_targets(self) -> None:
        harness.require("clang")
        for scene in scenes.SCENES:
            folder = scenes.generate(scene, self.folder)
            for target in BARE_TARGETS:
                for language in (AS_C, AS_CXX):
                    with self.subTest(scene=scene.name, target=target, language=language):
                        self.compile(folder, "clang", f"--target={target}", *language,
                                     "-ffreestanding", "-nostdlibinc", "-fsyntax-only")

    def test_same_answers(self) -> None:
        harness.require("c++", POWERPC.compiler, "qemu-ppc")
        for scene in scenes.SCENES:
            with self.subTest(scene.name):
                folder = scenes.generate(scene, self.folder)
                native = scenes.probe(folder, [harness.CC, *harness.CFLAGS, *AS_C])
                self.assertEqual(native[:4], scenes.sums_by_the_solver(folder))
                self.assertEqual(scenes.probe(folder, ["c++", *AS_CXX]), native)
                big_endian = [POWERPC.compiler, "-static", *AS_C]
                self.assertEqual(scenes.probe(folder, big_endian, ["qemu-ppc"]), native)


if __name__ == "__main__":
    harness.main()
