"""layerc_generate() from an installed package, for every kind of target and generator."""

import shutil
from pathlib import Path

from build.cmake import project
from build.cmake.project import FLUID, MAIN, SENSOR, files_under, install
from build.cmake.zoo import add_zoo, run_zoo
from support import harness
from support.harness import run


class Targets(project.ProjectTest):
    def check_zoo(self, language: str) -> None:
        add_zoo(self, language)
        sources = files_under(self.source)
        self.configure()
        self.build()
        run_zoo(self)
        self.assertEqual(files_under(self.source), sources)

    def check_installed_zoo(self) -> None:
        installed = self.folder / "installed"
        run("cmake", "--install", self.binary, "--prefix", installed, "--config", "Debug")
        self.assertEqual(sorted(files_under(installed / "headers")),
                         ["game.h", "game_box2d2.h", "game_ode.h"])
        self.assertNotIn(str(self.folder), (installed / "lib/game.cmake").read_text())


class Ninja(Targets):
    def setUp(self) -> None:
        super().setUp()
        install(self.prefix)

    def test_c(self) -> None:
        self.check_zoo("C")
        self.check_installed_zoo()

    def test_cxx_only(self) -> None:
        harness.require("c++")
        self.check_zoo("CXX")

    def test_cxx_target_beside_c(self) -> None:
        """Neither the flag nor the precompiled header would pass a C compiler."""
        harness.require("c++")
        self.add("main.cpp", MAIN)
        self.add("game.layers", "layer a\nlayer b sensor\n")
        self.add_project("""
            add_executable(game main.cpp)
            target_compile_options(game PRIVATE -fno-rtti -Werror)
            target_precompile_headers(game PRIVATE <cstddef>)
            layerc_generate(TARGET game RULES game.layers)""", "C CXX")
        self.configure()
        self.build()
        run(self.program("game"), status=SENSOR)

    def test_package_found_in_another_directory(self) -> None:
        self.add("main.c", MAIN)
        self.add("game.layers", "layer a\nlayer b fluid\n")
        self.add("deps/CMakeLists.txt", f"{project.FIND_PACKAGE}\n" * 2)
        self.add("data/CMakeLists.txt", "layerc_generate(TARGET game RULES ../game.layers)")
        self.add_project("add_executable(game main.c)\nadd_subdirectory(data)",
                         route="add_subdirectory(deps)")
        self.configure()
        self.build()
        run(self.program("game"), status=FLUID)


class Make(Ninja):
    generator = project.MAKE


class MultiConfig(Ninja):
    generator = project.MULTI_CONFIG

    def test_second_configuration(self) -> None:
        self.check_zoo("C")
        self.configuration = "Release"
        self.build()
        run_zoo(self)
        self.configuration = "Debug"
        run_zoo(self)

    def test_cross_configurations(self) -> None:
        self.add("main.c", MAIN)
        self.add("game.layers", 'include "part.layers"\n')
        self.add_project("add_executable(game main.c)\n"
                         "layerc_generate(TARGET game RULES game.layers)")
        self.configure("-DCMAKE_CROSS_CONFIGS=all", "-DCMAKE_DEFAULT_CONFIGS=all")
        for trait, outcome in (("sensor", SENSOR), ("fluid", FLUID)):
            self.add("part.layers", f"layer a\nlayer b {trait}\n")
            self.build("--target", "game:all")
            for configuration in ("Debug", "Release"):
                run(self.binary / configuration / "game", status=outcome)
            self.assertIn("no work to do", self.build("--target", "game:all").stdout)


class Archive(Targets):
    def test_unpacked_anywhere(self) -> None:
        packed = self.folder / "packed"
        run("cpack", "--config", harness.BUILD_DIR / "CPackConfig.cmake", "-B", packed,
            cwd=self.folder, env=self.env)
        (archive,) = packed.glob("layerc-*.tar.gz")
        run("cmake", "-E", "tar", "xf", archive, cwd=self.folder)
        Path(self.folder, archive.name.removesuffix(".tar.gz")).rename(self.prefix)
        shutil.rmtree(packed)
        self.check_zoo("C")


if __name__ == "__main__":
    harness.main()
