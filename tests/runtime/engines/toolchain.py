"""Builds programs against the engines that CMake found."""

import os
import re
import unittest
from pathlib import Path

from support.harness import BUILD_DIR, CC, CFLAGS, ROOT, STRICT, Argument, run

CXX = os.environ.get("CXX", "c++")


def output_of(*command: Argument) -> str:
    """What a program prints, less the banner of a Chipmunk that was built for debugging."""
    return re.sub(r"^(Initializing cpSpace|Compile with -DNDEBUG).*\n", "", run(*command).stdout,
                  flags=re.M)


class Toolchain:
    """The flags for one engine. Making one skips the test if the engine is not there."""

    def __init__(self, engine: str, folder: Path) -> None:
        found = BUILD_DIR / "tests" / "runtime" / "engines" / engine / "found.txt"
        if not found.exists():
            raise unittest.SkipTest(f"{engine} was not found: install it, or add it to "
                                    "CMAKE_PREFIX_PATH")
        includes, definitions, options, libraries = (
            [word for word in line.split(";") if word] for line in found.read_text().splitlines())
        self.folder = folder
        self.prefix = Path(libraries[0]).parents[1]
        self.flags = [*STRICT, "-Wshadow", "-I", str(ROOT / "runtime"), "-I", str(folder),
                      *(f"-isystem{path}" for path in includes),
                      *(f"-D{definition}" for definition in definitions), *options]
        self.libraries = [*libraries, *(f"-Wl,-rpath,{Path(path).parent}" for path in libraries),
                          "-lm", "-pthread"]

    def build(self, *sources: Path, standard: str = "c++17") -> Path:
        """Compiles and links C and C++ files, and the generated .c files of the folder."""
        c_flags = [flag for flag in self.flags if flag != "-fno-rtti"]
        c_files = [*self.folder.glob("*.c"), *(path for path in sources if path.suffix == ".c")]
        run(CC, "-std=c99", *c_flags, *CFLAGS, "-c", *c_files, cwd=self.folder)
        objects: list[Argument] = [f"{path.stem}.o" for path in c_files]
        run(CXX, f"-std={standard}", *CFLAGS, *self.flags, *objects,
            *(path for path in sources if path.suffix != ".c"), *self.libraries, "-o", "program",
            cwd=self.folder)
        return self.folder / "program"
