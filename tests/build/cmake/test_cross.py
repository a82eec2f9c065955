"""A cross build runs a layerc that was built for the host, or says that it has none."""

import os
import shutil

from build.cmake import project
from build.cmake.cross import POWERPC
from build.cmake.project import printed
from support import harness
from support.harness import Argument, run

SUBPROJECT = f'add_subdirectory("{harness.ROOT}" layerc)'
GAME = "add_executable(game main.c)\nlayerc_generate(TARGET game RULES game.layers)"


class Cross(project.ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        harness.require(POWERPC.compiler, "qemu-ppc")
        self.add("main.c", project.MAIN)
        self.add("game.layers", "layer a\nlayer b fluid\n")

    def check_build(self, *options: Argument) -> None:
        self.configure(*POWERPC.cmake_options(), *options)
        self.assertNotIn("layerc_core", self.build().stdout)
        run("qemu-ppc", self.program("game"), status=project.FLUID)

    def test_the_hosts_package(self) -> None:
        project.install(self.prefix)
        (self.prefix / "include" / "stdint.h").write_text("#error this is the host's header\n")
        self.add_project(GAME)
        self.check_build()

    def test_a_tool_that_is_named(self) -> None:
        self.add_project(GAME, route=SUBPROJECT)
        self.check_build(f"-DLAYERC_EXECUTABLE={harness.LAYERC}")

    def test_a_tool_on_the_path(self) -> None:
        self.env["PATH"] += f"{os.pathsep}{project.install(self.folder / 'host') / 'bin'}"
        self.add_project(GAME, route=SUBPROJECT)
        self.check_build(f"-DCMAKE_FIND_ROOT_PATH={self.folder / 'target'}",
                         "-DCMAKE_FIND_ROOT_PATH_MODE_PROGRAM=ONLY",
                         f"-DCMAKE_MAKE_PROGRAM={shutil.which('ninja')}")

    def test_no_tool(self) -> None:
        installed = shutil.which("layerc")
        hidden = f"set(CMAKE_IGNORE_PATH {os.path.dirname(installed)})\n" if installed else ""
        self.add_project(GAME, route=hidden + SUBPROJECT)
        message = printed(self.configure(*POWERPC.cmake_options(), status=1))
        self.assertIn("needs a layerc that runs on the host", message)
        self.assertIn("-DLAYERC_EXECUTABLE=", message)

    def test_the_runtime_alone_needs_no_tool(self) -> None:
        self.add("main.c", '#include "layerc.h"\nint main(void) { return (int)layerc_bit(1); }\n')
        self.add_project("add_executable(game main.c)\n"
                         "target_link_libraries(game layerc::runtime)", route=SUBPROJECT)
        self.check_build()


if __name__ == "__main__":
    harness.main()
