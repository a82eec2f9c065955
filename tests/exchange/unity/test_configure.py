"""When a build takes libyaml and json-c. The argument is the cmake program."""

import sys
from pathlib import Path

from support import harness

CMAKE = sys.argv.pop(1)


class Configure(harness.TestCase):
    def uses_yaml(self, source: Path, *options: str) -> bool:
        build = self.folder / "build"
        harness.run(CMAKE, "-S", source, "-B", build, "-DLAYERC_BUILD_TESTS=OFF",
                    "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", *options)
        commands = (build / "compile_commands.json").read_text(encoding="utf-8")
        self.assertNotEqual("outline_libyaml.c" in commands, "outline_missing.c" in commands)
        self.assertNotEqual("lsp/server.c" in commands, "lsp/server_missing.c" in commands)
        self.has_server = "lsp/server.c" in commands
        return "outline_libyaml.c" in commands

    def test_on_at_the_top_unless_turned_off(self) -> None:
        harness.require("pkg-config")
        try:
            harness.run("pkg-config", "yaml-0.1")
        except AssertionError:
            self.skipTest("not installed: libyaml")
        self.assertTrue(self.uses_yaml(harness.ROOT))
        self.assertFalse(self.uses_yaml(harness.ROOT, "-DLAYERC_WITH_YAML=OFF",
                                        "-DLAYERC_WITH_JSON_C=OFF"))
        self.assertFalse(self.has_server)

    def test_off_in_a_subproject(self) -> None:
        self.write("game/CMakeLists.txt", "cmake_minimum_required(VERSION 3.21)\nproject(game C)\n"
                   f'add_subdirectory("{harness.ROOT.as_posix()}" layerc)\n')
        self.assertFalse(self.uses_yaml(self.folder / "game"))
        self.assertFalse(self.has_server)

    def test_a_cross_build_does_not_take_the_hosts(self) -> None:
        """Naming the system makes a cross build, here with a compiler that could link it."""
        self.assertFalse(self.uses_yaml(harness.ROOT, "-DCMAKE_SYSTEM_NAME=Linux"))
        self.assertFalse(self.has_server)
        self.assertFalse(self.uses_yaml(harness.ROOT, f"-DCMAKE_FIND_ROOT_PATH={self.folder}/root"))

    def test_a_library_that_does_not_link_is_left_out(self) -> None:
        library = self.write("libyaml.a", "!<arch>\n")
        self.assertFalse(self.uses_yaml(harness.ROOT, f"-DLAYERC_YAML_LIBRARY={library}"))

    def test_a_static_build_has_no_shared_library(self) -> None:
        self.uses_yaml(harness.ROOT, "-DCMAKE_C_FLAGS=-O1 -static", "-DLAYERC_BUILD_TESTS=ON")
        commands = (self.folder / "build/compile_commands.json").read_text(encoding="utf-8")
        self.assertNotIn("library/exports.c", commands)


if __name__ == "__main__":
    harness.main()
