"""Packs the WebAssembly build, installs it outside the checkout, and holds it against the native
program."""

import contextlib
import os
import pty
import re
import resource
import shutil
import stat
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Dict, List, Tuple

from build.cmake import project
from build.portability import scenes
from support import harness
from support.harness import Argument, run

FOLDER = "spél 水 🎮"


def pack() -> Path:
    """The build is kept, since it takes a minute."""
    build = harness.BUILD_DIR / "npm_build"
    env = {name: value for name, value in project.environment().items()
           if name not in ("CC", "CXX")}
    run("emcmake", "cmake", "-S", harness.ROOT, "-B", build, "-G", "Ninja",
        "-DLAYERC_BUILD_TESTS=OFF", "-DLAYERC_WERROR=ON", env=env)
    run("cmake", "--build", build, "-j", "2", env=env)
    return build / (run(harness.LAYERC, "--version").stdout.strip().replace(" ", "-") + ".tgz")


class Package(harness.TestCase):
    game: Path
    command: Path
    env: Dict[str, str]

    @classmethod
    def setUpClass(cls) -> None:
        harness.require("emcmake", "node", "npm", "npx", "ninja")
        cls.game = Path(tempfile.mkdtemp(prefix="layerc test "))
        cls.addClassCleanup(shutil.rmtree, cls.game)
        cls.env = {**os.environ, "npm_config_cache": str(cls.game / "cache"),
                   "npm_config_offline": "true", "npm_config_update_notifier": "false"}
        (cls.game / "package.json").write_text('{"private": true, "type": "module"}')
        run("npm", "install", "--no-audit", "--no-fund", shutil.copy(pack(), cls.game),
            cwd=cls.game, env=cls.env)
        cls.command = cls.game / "node_modules/.bin/layerc"

    def setUp(self) -> None:
        super().setUp()
        self.write(f"{FOLDER}/game.layers", 'include "ü/частина.layers"\nlayer coin sensor\n')
        self.write(f"{FOLDER}/ü/частина.layers", "\ufefflayer player\r\n")

    def everything(self, tool: Argument, *arguments: Argument, **options: Any) -> Tuple[Any, ...]:
        """The status, both streams, and what is then in out/, which is emptied again."""
        result = subprocess.run([tool, *arguments], cwd=self.folder, capture_output=True,
                                check=False, **options)
        files = {path: path.read_bytes() for path in self.folder.glob("out/**/*") if path.is_file()}
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        return result.returncode, result.stdout, result.stderr, files

    def check_same(self, status: int, *arguments: Argument, **options: Any) -> None:
        native = self.everything(harness.LAYERC, *arguments, **options)
        self.assertEqual(native[0], status, native)
        self.assertEqual(self.everything(self.command, *arguments, **options), native)

    def test_npx_builds_a_game(self) -> None:
        self.write("main.c", project.MAIN)
        npx: List[Argument] = ["npx", "--no", "--", "layerc"]
        run(*npx, "build", self.folder / FOLDER / "game.layers", "-o", self.folder,
            cwd=self.game, env=self.env)
        run(harness.CC, "-I", self.game / "node_modules/layerc/include", "main.c", "game.c",
            cwd=self.folder)
        run(self.folder / "a.out", status=project.SENSOR)
        self.assertIn("cannot read 'none'",
                      run(*npx, "check", "none", cwd=self.game, env=self.env, status=1).stderr)

    def test_every_layout_and_command(self) -> None:
        for scene in scenes.SCENES:
            with self.subTest(scene.name):
                folder = self.folder / scene.name
                ours = scenes.everything_written(scene, folder / "a", [harness.LAYERC], self.env)
                theirs = scenes.everything_written(scene, folder / "b", [self.command], self.env)
                self.assertEqual(scenes.differences(ours, theirs), [])

    def test_paths(self) -> None:
        (self.folder / "link").symlink_to(FOLDER)
        for root in (".", self.folder, f"../{self.folder.name}"):
            for folder in (FOLDER, "link"):
                self.check_same(0, "build", f"{root}/{folder}/game.layers", "-o",
                                f"{root}/out/出力/ö", "--depfile", "out/é.d")

    def test_diagnostics_and_statuses(self) -> None:
        self.write("loop.layers", 'include "./loop.layers"\n')
        self.write("wrong.layers", f'include "{FOLDER}/game.layers"\nignore coin with playr # 水\n')
        self.write("deep.layers", "layer a\nset s = " + "(" * 5000)
        for name in ("loop.layers", "wrong.layers", "deep.layers", "無", FOLDER, "loop.layers/x"):
            self.check_same(1, "build", name, "-o", "out", "--prefix", "game")
        self.check_same(2)
        self.check_same(2, "build", "")
        self.check_same(0, "--version")

    def test_standard_input(self) -> None:
        self.check_same(0, "table", "/dev/stdin", input=b"#\n" * 100000 + b"layer a, b\n")

    def test_a_slow_reader_of_a_pipe_that_does_not_block(self) -> None:
        self.write("wide.layers", "layer " + ", ".join(f"l{i}" for i in range(300)))
        arguments = ["table", "wide.layers", "--format=csv"]
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        with subprocess.Popen([self.command, *arguments], cwd=self.folder, stdout=writer) as child:
            os.close(writer)
            with open(reader, encoding="utf-8") as pipe:
                text = pipe.read(1)
                time.sleep(0.2)
                text += pipe.read()
        self.assertEqual((child.returncode, text), (0, self.layerc(*arguments).stdout))

    def test_a_closed_pipe(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        result = subprocess.run([self.command, "--help"], stdout=writer, stderr=subprocess.PIPE)
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"cannot write to standard output: Broken pipe", result.stderr)

    def test_files_that_are_already_there(self) -> None:
        build: List[Argument] = [self.command, "build", f"{FOLDER}/game.layers", "-o", "out"]
        mine = self.write("out/game.c", "int score;\n")
        self.assertIn("will not replace", run(*build, cwd=self.folder, status=1).stderr)
        mine.unlink()
        real = self.write("real.h", "/* Generated by layerc. */")
        real.chmod(0o640)
        (self.folder / "out/game.h").symlink_to(real)
        os.utime(self.write("out/game.c.new0", ""), (1, 1))
        self.write("out/game.c.old0", "")
        run(*build, cwd=self.folder)
        self.assertEqual(sorted(os.listdir(mine.parent)), ["game.c", "game.c.old0", "game.h"])
        self.assertIn("GAME_LAYER_COIN", real.read_text())
        self.assertEqual(stat.S_IMODE(real.stat().st_mode), 0o640)

    def test_a_failed_write_leaves_nothing(self) -> None:
        run(self.command, "build", f"{FOLDER}/game.layers", "-o", "out/deep", cwd=self.folder,
            status=1, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertFalse((self.folder / "out").exists())

    def test_colour_on_a_terminal(self) -> None:
        for no_colour, has_colour in (("", True), ("1", False)):
            ours, theirs = pty.openpty()
            subprocess.run([self.command, "check", "none"], cwd=self.folder, stderr=theirs,
                           env={**self.env, "TERM": "xterm", "NO_COLOR": no_colour}, check=False)
            os.close(theirs)
            with contextlib.closing(open(ours, "rb", buffering=0)) as terminal:
                self.assertEqual(b"\x1b[" in terminal.read(4096), has_colour)

    def test_node_serves_every_function_of_the_host(self) -> None:
        """Nothing else would notice one that no test above happens to call."""
        members = re.findall(r"\(\*(\w+)\)\(Host", (harness.ROOT / "gen/base/host.h").read_text())
        served = re.findall(r"\.(\w+) = node_", (harness.ROOT / "gen/host/node.c").read_text())
        self.assertCountEqual(served, members)


if __name__ == "__main__":
    harness.main()
