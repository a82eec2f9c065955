"""What the tests that drive other programs share. CTest sets the variables read here."""

import fcntl
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, NoReturn, Union

ROOT = Path(__file__).resolve().parents[2]
BUILD_DIR = Path(os.environ.get("LAYERC_BUILD_DIR", ROOT / "build"))
LAYERC = os.environ.get("LAYERC", str(BUILD_DIR / "layerc"))
CC = os.environ.get("CC", "cc")
# The flags of the build under test, such as a sanitizer's.
CFLAGS = shlex.split(os.environ.get("LAYERC_CFLAGS", ""))
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Wconversion", "-Werror"]
SKIPPED = 77

Argument = Union[str, Path]
Result = subprocess.CompletedProcess[str]


def run(*command: Argument, status: int = 0, **options: Any) -> Result:
    """Runs a program, and fails with its output unless it exits with `status`."""
    result = subprocess.run([str(word) for word in command], capture_output=True,
                            encoding="utf-8", errors="replace", check=False, **options)
    if result.returncode != status:
        raise AssertionError(f"{shlex.join(result.args)} exited with {result.returncode}, not "
                             f"{status}\n{result.stdout[-4000:]}\n{result.stderr[-4000:]}")
    return result


def require(*programs: str) -> None:
    """Skips the test unless all these programs are installed."""
    missing = [program for program in programs if shutil.which(program) is None]
    if missing:
        raise unittest.SkipTest(f"not installed: {', '.join(missing)}")


def data_folder(name: str) -> Path:
    """A folder of real projects' data. Skips the test if none was given."""
    root = os.environ.get("LAYERC_DATA_DIR")
    if not root or not (Path(root) / name).is_dir():
        raise unittest.SkipTest(f"LAYERC_DATA_DIR names no folder that holds {name}/")
    return Path(root) / name


def npm_packages(source: Path) -> Path:
    """Installs what the lock file in `source` pins, under the build folder, and returns where."""
    require("node", "npm")
    folder = BUILD_DIR / "npm" / source.name
    lock, stamp = source / "package-lock.json", folder / "node_modules" / "installed-lock.json"
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "in-use", "wb") as in_use:
        # Tests that share the packages run side by side, and `npm ci` first deletes what is there.
        fcntl.flock(in_use, fcntl.LOCK_EX)
        if not stamp.exists() or stamp.read_bytes() != lock.read_bytes():
            for name in "package.json", lock.name:
                shutil.copyfile(source / name, folder / name)
            run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--cache",
                folder / "npm-cache", cwd=folder)
            shutil.copyfile(lock, stamp)
    return folder


class TestCase(unittest.TestCase):
    """A test with an empty folder of its own."""

    maxDiff = 4000

    def setUp(self) -> None:
        self.programs = 0
        if "--coverage" in CFLAGS:  # the programs' counts must outlive the test
            self.folder = Path(tempfile.mkdtemp(prefix="counts-", dir=BUILD_DIR))
        else:
            self.folder = Path(tempfile.mkdtemp(prefix="layerc-test-"))
            self.addCleanup(shutil.rmtree, self.folder)

    def write(self, name: str, contents: Union[str, bytes]) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    def layerc(self, *arguments: Argument, **options: Any) -> Result:
        return run(LAYERC, *arguments, cwd=self.folder, **options)

    def compile_c(self, *arguments: Argument) -> Path:
        """Builds a C99 program against the runtime and this test's folder."""
        self.programs += 1
        program = self.folder / f"program{self.programs}"
        run(CC, "-std=c99", *STRICT, *CFLAGS, "-I", ROOT / "runtime", "-I", self.folder,
            *arguments, "-o", program, cwd=self.folder)
        return program


def main() -> NoReturn:
    """Runs the script's tests. If any is skipped, CTest lists the whole script as skipped."""
    result = unittest.main(exit=False, verbosity=2).result
    for test, reason in result.skipped:
        print(f"SKIPPED {test}: {reason}", file=sys.stderr)
    if not result.wasSuccessful() or not (result.testsRun or result.skipped):
        sys.exit(1)
    sys.exit(SKIPPED if result.skipped else 0)
