"""A user's project outside the tree. Every path here has a space in it."""

import os
from pathlib import Path
from typing import Any, Dict, Tuple

from support import harness
from support.harness import Argument, Result, run

FIND_PACKAGE = "find_package(layerc REQUIRED)"
NINJA, MAKE, MULTI_CONFIG = "Ninja", "Unix Makefiles", "Ninja Multi-Config"

# Exits with the outcome of layers 0 and 1, as a layerc_interaction.
MAIN = '#include "game.h"\nint main(void) { return (int)game_layer_pair(0, 1); }\n'
NONE, COLLISION, FLUID, SENSOR = range(4)


def environment(**extra: Argument) -> Dict[str, str]:
    """Without what an outer make, or the user's own CMake defaults, would pass down."""
    kept = {name: value for name, value in os.environ.items()
            if not name.startswith(("MAKE", "CMAKE_", "DESTDIR", "PKG_CONFIG"))
            and not name.endswith("FLAGS")}
    return {**kept, **{name: str(value) for name, value in extra.items()}}


def install(prefix: Path, build: Path = harness.BUILD_DIR) -> Path:
    run("cmake", "--install", build, "--prefix", prefix, env=environment())
    return prefix


def cmake_version() -> Tuple[int, ...]:
    return tuple(map(int, run("cmake", "--version").stdout.split()[2].split(".")[:2]))


def printed(result: Result) -> str:
    """All the output on one line, since CMake wraps its messages."""
    return " ".join((result.stdout + result.stderr).split())


def files_under(folder: Path) -> Dict[str, int]:
    """Each file's name, and when it was last written."""
    return {path.relative_to(folder).as_posix(): path.stat().st_mtime_ns
            for path in folder.rglob("*") if path.is_file()}


class ProjectTest(harness.TestCase):
    generator = NINJA
    configuration = "Debug"

    def setUp(self) -> None:
        super().setUp()
        harness.require("make" if self.generator == MAKE else "ninja")
        self.source = self.folder / "my game"
        self.binary = self.folder / "my build"
        self.prefix = self.folder / "my prefix"
        self.env = environment()

    def add(self, name: str, contents: str) -> Path:
        return self.write(f"{self.source.name}/{name}", contents)

    def add_project(self, body: str, languages: str = "C", route: str = FIND_PACKAGE) -> None:
        """The policies are old ones, which layerc's functions must neither need nor change."""
        self.add("CMakeLists.txt", "cmake_minimum_required(VERSION 3.10)\n"
                                   f"project(game LANGUAGES {languages})\n{route}\n{body}\n")

    def configure(self, *arguments: Argument, **options: Any) -> Result:
        result = run("cmake", "-S", self.source, "-B", self.binary, "-G", self.generator,
                     f"-DCMAKE_PREFIX_PATH={self.prefix}", *arguments, env=self.env, **options)
        self.assertNotRegex(result.stderr, "CMake.* Warning(?!.*\n.*Manually-specified)")
        return result

    def build(self, *arguments: Argument, fails: bool = False) -> Result:
        status = 0 if not fails else 2 if self.generator == MAKE else 1
        return run("cmake", "--build", self.binary, "--config", self.configuration, "-j", "4",
                   *arguments, status=status, env=self.env)

    def program(self, name: str) -> Path:
        path = self.binary / name
        is_multi_config = self.generator == MULTI_CONFIG
        return path.parent / self.configuration / path.name if is_multi_config else path
