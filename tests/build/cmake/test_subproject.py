"""layerc built from source inside another project."""

import json
import re
import shutil
from typing import Dict

from build.cmake import project
from build.cmake.project import files_under
from build.cmake.zoo import add_zoo, run_zoo
from support import harness
from support.harness import ROOT, run

# Settings that suit the parent, and would each break layerc if it took them over.
DEMANDING_PARENT = """
set(BUILD_SHARED_LIBS ON)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_C_FLAGS "-Werror -Wdeclaration-after-statement -Wpadded")
add_compile_options(-std=c++14 -fno-rtti -Werror)
add_definitions(-DBuffer=0)
include_directories(shadow)
enable_testing()
"""

# Records what the parent can see, before and after it takes layerc in.
WATCHED = """
function(snapshot file)
    get_cmake_property(names VARIABLES)
    list(FILTER names EXCLUDE REGEX "^(ARG.*|.*_DEPRECATED|file|names|LAYERC_.*|layerc_.*)$")
    list(REMOVE_DUPLICATES names)
    file(WRITE ${{CMAKE_BINARY_DIR}}/${{file}} "")
    foreach(name IN LISTS names)
        file(APPEND ${{CMAKE_BINARY_DIR}}/${{file}} "${{name}}=${{${{name}}}}\\n")
    endforeach()
    foreach(name COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES LINK_OPTIONS)
        get_directory_property(value ${{name}})
        file(APPEND ${{CMAKE_BINARY_DIR}}/${{file}} "${{name}}=${{value}}\\n")
    endforeach()
endfunction()
add_compile_options(-Wall)
snapshot(before.txt)
{route}
snapshot(after.txt)
"""


class Subproject(project.ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        self.copy = self.folder / "my layerc"
        for name in ("gen", "grammar", "runtime", "tests"):
            shutil.copytree(ROOT / name, self.copy / name,
                            ignore=shutil.ignore_patterns("node_modules"))
        shutil.copy(ROOT / "CMakeLists.txt", self.copy)
        self.add_subdirectory = f'add_subdirectory("{self.copy}" layerc)'

    def cache(self) -> Dict[str, str]:
        text = (self.binary / "CMakeCache.txt").read_text()
        return dict(re.findall(r"(?m)^(\w[^:\n]*):\w+=(.*)$", text))

    def check_it_stays_out_of_the_way(self) -> None:
        self.assertEqual([name for name in self.cache()
                          if re.search("RE2C|CHECK_|Python|PKG_CONFIG|YAML_LIBRARY", name)], [])
        self.assertNotRegex(run("ctest", "-N", cwd=self.binary).stdout, "Test +#")
        installed = project.install(self.folder / "installed", self.binary)
        self.assertEqual(sorted(path.name for path in installed.iterdir()), ["headers", "lib"])

    def test_add_subdirectory_in_a_demanding_cxx_project(self) -> None:
        harness.require("c++")
        self.add("shadow/base/host.h", "#error the parent's header\n")
        add_zoo(self, "CXX", DEMANDING_PARENT + self.add_subdirectory)
        sources = files_under(self.copy)
        self.configure("-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
        self.build()
        run_zoo(self)
        self.assertEqual(files_under(self.copy), sources)
        self.check_it_stays_out_of_the_way()
        for entry in json.loads((self.binary / "compile_commands.json").read_text()):
            is_layerc = entry["file"].startswith((f"{self.copy}/", f"{self.binary}/layerc/"))
            self.assertEqual("-O2" in entry["command"].split(), is_layerc, entry["command"])

        with (self.copy / "gen/cli/main.c").open("a") as source:
            source.write("int edited;\n")
        self.assertIn("Generating game.h", self.build().stdout)

    def test_fetch_content_under_make(self) -> None:
        harness.require("git", "make")
        self.generator = project.MAKE
        self.env = {name: value for name, value in self.env.items() if not name.startswith("GIT_")}
        self.env.update(GIT_CONFIG_GLOBAL="/dev/null", GIT_CONFIG_NOSYSTEM="1")
        for command in (["init"], ["add", "."], ["commit", "-m", "Release"], ["tag", "release"]):
            run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", *command,
                cwd=self.copy, env=self.env)
        add_zoo(self, "C", f"""
            include(FetchContent)
            FetchContent_Declare(layerc GIT_REPOSITORY "{self.copy.as_uri()}" GIT_TAG release)
            FetchContent_MakeAvailable(layerc)""")
        self.configure()
        self.build()
        run_zoo(self)
        self.check_it_stays_out_of_the_way()

    def test_multi_config_builds_the_tool_of_each_configuration(self) -> None:
        self.generator, self.configuration = project.MULTI_CONFIG, "Release"
        add_zoo(self, "C", self.add_subdirectory)
        self.configure("-DLAYERC_INSTALL=ON")
        self.build()
        run_zoo(self)
        run("cmake", "--install", self.binary, "--config", "Release", "--prefix", self.prefix)
        self.assertIn("bin/layerc", files_under(self.prefix))
        self.assertIn("include/layerc.h", files_under(self.prefix))

    def test_no_setting_changes(self) -> None:
        self.add_project("", route=WATCHED.format(route=self.add_subdirectory))
        self.configure()
        before, after = (set((self.binary / name).read_text().splitlines())
                         for name in ("before.txt", "after.txt"))
        self.assertIn("CMAKE_BUILD_TYPE=", before)
        self.assertEqual(before, after)

    def test_a_given_tool_saves_building_one(self) -> None:
        add_zoo(self, "C", self.add_subdirectory)
        self.configure(f"-DLAYERC_EXECUTABLE={harness.LAYERC}")
        self.assertNotIn("layerc_core", self.build().stdout)
        run_zoo(self)


if __name__ == "__main__":
    harness.main()
