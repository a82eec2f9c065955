"""Output on a real system: full disks, closed pipes, links, devices and runs that overlap."""

import os
import resource
import stat
import subprocess
from typing import Dict

from support import harness

PRINTING = (["json"], ["table"], ["pack"], ["build", "-o", "out", "--stats"])


class Outputs(harness.TestCase):
    def setUp(self) -> None:
        super().setUp()
        self.write("game.layers", "layer a, b\nignore a with b\n")

    def files(self) -> Dict[str, bytes]:
        return {str(path): path.read_bytes() for path in self.folder.rglob("*") if path.is_file()}

    def expect_failed_print(self, target: int, reason: str) -> None:
        for command in PRINTING:
            result = subprocess.run([harness.LAYERC, *command, "game.layers"], cwd=self.folder,
                                    stdout=target, stderr=subprocess.PIPE, text=True)
            self.assertEqual(result.returncode, 1, command)
            self.assertIn(f"cannot write to standard output: {reason}", result.stderr)
        self.assertFalse((self.folder / "out").exists())

    def test_full_disk_on_standard_output(self) -> None:
        with open("/dev/full", "wb") as full:
            self.expect_failed_print(full.fileno(), "No space left")

    def test_closed_pipe(self) -> None:
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.expect_failed_print(writer, "Broken pipe")

    def test_file_size_cap_leaves_earlier_output(self) -> None:
        self.layerc("build", "game.layers", "-o", "out")
        self.write("game.layers", "layer a, b, c\n")
        before = self.files()
        result = self.layerc("build", "game.layers", "-o", "out", status=1, preexec_fn=lambda:
                             resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)))
        self.assertIn("cannot write 'out/game.h': File too large", result.stderr)
        self.assertEqual(self.files(), before)

    def test_a_folder_in_the_way_leaves_the_other_file(self) -> None:
        self.write("out/game.h", "earlier")
        (self.folder / "out/game.c").mkdir()
        before = self.files()
        result = self.layerc("build", "game.layers", "-o", "out", status=1)
        self.assertIn("'out/game.c': Is a directory", result.stderr)
        self.assertEqual(self.files(), before)

    def test_links_and_permissions_survive(self) -> None:
        real = self.write("elsewhere/header", "earlier")
        real.chmod(0o640)
        (self.folder / "game.h").symlink_to(real)
        self.layerc("build", "game.layers", "-o", ".")
        self.assertTrue((self.folder / "game.h").is_symlink())
        self.assertIn("GAME_LAYER_A", real.read_text())
        self.assertEqual(stat.S_IMODE(real.stat().st_mode), 0o640)

    def test_a_pipe_is_written_and_not_replaced(self) -> None:
        pipe = self.folder / "pipe"
        os.mkfifo(pipe)
        reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        self.layerc("build", "game.layers", "-o", "out", "--depfile", "pipe")
        self.assertIn(b"game.layers", os.read(reader, 4096))
        self.assertTrue(pipe.is_fifo())

    def test_a_rule_file_is_never_overwritten(self) -> None:
        before = self.files()
        for command in (["build", "-o", "out", "--depfile"], ["report", "-o"]):
            result = self.layerc(*command, "./game.layers", "game.layers", status=1)
            self.assertIn("it is one of the rule files", result.stderr)
        self.assertEqual(self.files(), before)

    def test_two_outputs_cannot_share_a_path(self) -> None:
        result = self.layerc("build", "game.layers", "-o", "out", "--depfile", "out/./game.h",
                             status=1)
        self.assertIn("two outputs", result.stderr)
        self.assertFalse((self.folder / "out").exists())

    def test_overlapping_runs(self) -> None:
        self.layerc("build", "game.layers", "-o", "out")
        alone = self.files()
        runs = [subprocess.Popen([harness.LAYERC, "build", "game.layers", "-o", "out"],
                                 cwd=self.folder) for _ in range(16)]
        self.assertEqual([run.wait() for run in runs], [0] * 16)
        self.assertEqual(self.files(), alone)

    def test_keep_unchanged(self) -> None:
        header = self.folder / "game.h"
        self.layerc("build", "game.layers", "-o", ".")
        for text, touched in (("#\nlayer a, b\nignore b with a\n", False), ("layer a\n", True)):
            os.utime(header, (1, 1))
            self.write("game.layers", text)
            self.layerc("build", "game.layers", "-o", ".", "--keep-unchanged")
            self.assertEqual(header.stat().st_mtime != 1, touched)


if __name__ == "__main__":
    harness.main()
