"""The generator built with MinGW-w64, and the code that it writes, under Wine."""

import contextlib
import ctypes
import fcntl
import os
import pty
import stat
import struct
import subprocess
import termios
from typing import Any

from build.cmake import project
from build.cmake.cross import WINDOWS
from build.cmake.project import files_under
from build.portability import foreign, scenes
from support import harness
from support.harness import Argument, Result, run

FOLDER = "spél 水 🎮"
ADDR_NO_RANDOMIZE = 0x40000


def keep_addresses_fixed() -> None:
    """Debian's Wine needs one address that a randomly placed heap can take, and then fails to
    start. Child processes inherit this setting. Some containers refuse it, which does no harm."""
    ctypes.CDLL(None).personality(ADDR_NO_RANDOMIZE)


class Windows(foreign.ForeignTest):
    machine, runner = WINDOWS, "wine"

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        keep_addresses_fixed()
        (cls.shared / "wine").mkdir()
        cls.runner_env.update(WINEPREFIX=str(cls.shared / "wine"), WINEDEBUG="-all", DISPLAY="",
                              WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
                              LC_ALL="C.UTF-8", TERM="xterm", NO_COLOR="")
        # Wine's services start now and stay, or each test would wait for them to close its pipes.
        cls.addClassCleanup(cls.run_quietly, "wineserver", "--wait")
        cls.addClassCleanup(cls.run_quietly, "wineserver", "--kill")
        cls.run_quietly("wineserver", "--persistent=600")
        cls.run_quietly("wine", "wineboot", "--init")

    @classmethod
    def run_quietly(cls, *command: str) -> None:
        subprocess.run(command, env=cls.runner_env, stdin=subprocess.DEVNULL,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)

    def layerc(self, *arguments: Argument, **options: Any) -> Result:
        return run(*self.tool, *arguments, cwd=self.folder, env=self.runner_env, **options)

    def test_same_bytes(self) -> None:
        self.check_same_bytes()

    def test_same_answers(self) -> None:
        for scene in scenes.SCENES:
            folder = scenes.generate(scene, self.folder)
            self.assertEqual(
                scenes.probe(folder, [WINDOWS.compiler, "-std=c99"], ["wine"], env=self.runner_env),
                scenes.probe(folder, [harness.CC, "-std=c99"]))

    def test_paths_in_any_script(self) -> None:
        self.write(f"{FOLDER}/game.layers", 'include "ü/частина.layers"\n')
        self.write(f"{FOLDER}/ü/частина.layers", "layer a\r\n# \x1a is no end\r\nlayer last\r\n")
        for _ in range(2):
            self.layerc("build", f"{FOLDER}\\game.layers", "-o", "出力\\ö", "--depfile", "é.d")
        self.assertEqual(sorted(files_under(self.folder / "出力")), ["ö/game.c", "ö/game.h"])
        self.assertIn("GAME_LAYER_LAST", (self.folder / "出力/ö/game.h").read_text())
        depfile = (self.folder / "é.d").read_text(encoding="utf-8")
        self.assertTrue(depfile.startswith("出力/ö/game.h 出力/ö/game.c:"), depfile)
        self.assertIn(FOLDER.replace(" ", "\\ ") + "/ü/частина.layers", depfile)
        self.assertIn(f"cannot read '{FOLDER}/無': No such file",
                      self.layerc("check", f"{FOLDER}/無", status=1).stderr)

    def test_a_drive_and_a_long_path(self) -> None:
        deep = "/".join(["long" * 20] * 5)
        self.write(f"{deep}/game.layers", "layer a\n")
        for _ in range(2):
            self.layerc("build", f"Z:{self.folder}/{deep}/game.layers", "-o", f"{deep}/x/../out")
        self.assertEqual(sorted(files_under(self.folder / deep / "out")), ["game.c", "game.h"])

    def test_a_file_is_one_file_in_any_letter_case(self) -> None:
        self.write("part.layers", "layer a\n")
        self.write("game.layers", 'include "part.layers"\ninclude "PART.layers"\n')
        self.layerc("check", "game.layers")

    def test_read_only_output_is_replaced(self) -> None:
        self.write("game.layers", "layer a\n")
        outputs = [self.write(f"out/game.{ending}", "old") for ending in "ch"]
        for path in outputs:
            path.chmod(0o444)
        self.layerc("build", "game.layers", "-o", "out")
        self.assertEqual(sorted((self.folder / "out").iterdir()), outputs)
        for path in outputs:
            self.assertIn("game.layers", path.read_text())
            self.assertFalse(path.stat().st_mode & stat.S_IWUSR)

    def test_a_failed_write_changes_nothing(self) -> None:
        self.write("game.layers", "layer a\n")
        header = self.write("out/game.h", "old")
        (self.folder / "out/game.c").mkdir()
        self.assertIn("cannot write", self.layerc("build", "game.layers", "-oout", status=1).stderr)
        self.assertEqual(list(files_under(self.folder / "out")), ["game.h"])
        self.assertEqual(header.read_text(), "old")

    def test_the_null_device(self) -> None:
        self.write("game.layers", "layer a\n")
        self.layerc("build", "game.layers", "-o", ".", "--depfile", "NUL")
        self.assertEqual(sorted(files_under(self.folder)), ["game.c", "game.h", "game.layers"])

    def on_a_console(self, **variables: str) -> str:
        ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 40, 200, 0, 0))
        shown = b""
        with subprocess.Popen([*self.tool, "check", "é.layers"], cwd=self.folder, stdin=theirs,
                              stdout=theirs, stderr=theirs, env={**self.runner_env, **variables}):
            os.close(theirs)
            with contextlib.suppress(OSError), open(ours, "rb", buffering=0) as terminal:
                while chunk := terminal.read(4096):
                    shown += chunk
        return shown.decode()

    def test_a_console(self) -> None:
        self.write("é.layers", "layer a\nignore a with b # частина\n")
        plain = self.on_a_console(NO_COLOR="1")
        self.assertIn("é.layers", plain)
        self.assertIn("частина", plain)
        self.assertNotIn("31m", plain)
        self.assertIn("31m", self.on_a_console())

    def test_a_dll_that_exports_only_its_own_function(self) -> None:
        project.install(self.prefix)
        self.add("game.layers", "layer a\nlayer b fluid\n")
        self.add("library.c", '#include "game.h"\n__declspec(dllexport) int outcome(void) '
                              "{ return (int)game_layer_pair(0, 1); }\n")
        self.add("main.c", '#include "game.h"\nint outcome(void);\n'
                           "int main(void) { return outcome() * 10 + game_layer_pair(1, 0); }\n")
        self.add_project("""
            add_library(rules SHARED library.c)
            layerc_generate(TARGET rules RULES game.layers)
            add_executable(game main.c)
            target_link_libraries(game PRIVATE rules)""")
        self.configure(*WINDOWS.cmake_options())
        self.build()
        run("wine", self.program("game.exe"), env=self.runner_env, status=11 * project.FLUID)


if __name__ == "__main__":
    harness.main()
