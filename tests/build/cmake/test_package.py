"""What `cmake --install` lays out, after the whole tree has been moved."""

import shlex
from pathlib import Path

from build.cmake import project
from build.cmake.project import files_under, printed
from support import harness
from support.harness import ROOT, run

# Exits with the id of a layer. It also has names that the generator uses inside.
LOADER = """#include <layerc_compiler.h>
int compile = 1, solve = 1;
int main(void) {
    layerc_rules *rules = layerc_compile_text("game", "layer a, b, c", 13, NULL, NULL, 0);
    int id = layerc_find_layer(rules, "c");
    layerc_free(rules);
    return id * compile * solve;
}
"""


class Package(project.ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        project.install(self.folder / "first").rename(self.prefix)
        self.version = run(self.prefix / "bin/layerc", "--version").stdout.split()[1]

    def test_layout(self) -> None:
        files = {name for name in files_under(self.prefix) if "/cmake/layerc/" not in name}
        headers = {f"include/{path.name}" for path in (ROOT / "runtime").glob("*.h")}
        self.assertIn("include/layerc.h", headers)
        libraries = {name for name in files if name.startswith("lib")}
        self.assertEqual({Path(name).name for name in libraries},
                         {"liblayerc.so", f"liblayerc.so.{self.version}", "layerc-compiler.pc"})
        self.assertEqual(files - libraries, {"bin/layerc", "share/man/man1/layerc.1",
                                             "share/pkgconfig/layerc.pc", *headers})

    def test_the_library_shows_only_its_own_names_and_needs_no_other(self) -> None:
        library = next(self.prefix.rglob("liblayerc.so"))
        shown = run("nm", "-D", "--defined-only", "--format=just-symbols", library).stdout.split()
        gcov = {"mangle_path"} if "--coverage" in harness.CFLAGS else set()
        self.assertCountEqual([name for name in set(shown) - gcov if not name.startswith("_")],
                              ["layerc_compile", "layerc_compile_text", "layerc_free"])
        self.assertNotRegex(run("objdump", "-p", library).stdout, "NEEDED.*(yaml|json)")

    def test_the_library_through_cmake(self) -> None:
        self.add("main.c", LOADER)
        self.add_project("add_executable(game main.c)\n"
                         "target_link_libraries(game PRIVATE layerc::compiler)")
        self.configure(f"-DCMAKE_C_COMPILER={harness.CC}",
                       f"-DCMAKE_C_FLAGS={shlex.join(harness.CFLAGS)}")
        self.build()
        run(self.program("game"), status=2)

    def test_the_library_through_pkg_config(self) -> None:
        harness.require("pkg-config")
        self.env["PKG_CONFIG_PATH"] = str(next(self.prefix.rglob("layerc-compiler.pc")).parent)
        flags = run("pkg-config", "--cflags", "--libs", "layerc-compiler", env=self.env).stdout
        run(harness.CC, *harness.CFLAGS, self.write("main.c", LOADER), *shlex.split(flags), "-o",
            self.folder / "game")
        run(self.folder / "game", status=2)

    def test_it_names_no_path_and_no_other_library(self) -> None:
        for name in files_under(self.prefix):
            if name.endswith((".cmake", ".pc")):
                for word in (f"{ROOT}/", f"{harness.BUILD_DIR}/", str(self.folder), "yaml"):
                    self.assertNotIn(word, (self.prefix / name).read_text(), name)

    def test_pkg_config(self) -> None:
        harness.require("pkg-config")
        self.env["PKG_CONFIG_PATH"] = str(self.prefix / "share/pkgconfig")

        def ask(question: str) -> str:
            return " ".join(shlex.split(run("pkg-config", question, "layerc", env=self.env).stdout))

        self.assertEqual(ask("--modversion"), self.version)
        self.assertEqual(ask("--libs"), "")
        self.assertTrue(Path(ask("--variable=layerc")).samefile(self.prefix / "bin/layerc"))
        self.assertTrue(Path(ask("--cflags").removeprefix("-I")).samefile(self.prefix / "include"))

    def test_versions(self) -> None:
        for wanted in ("0.0.1", f"{self.version} EXACT"):
            for pointer_size in (4, 8):
                self.add_project(f"find_package(layerc {wanted} REQUIRED)", "NONE",
                                 route=f"set(CMAKE_SIZEOF_VOID_P {pointer_size})")
                self.configure()
        self.add_project("find_package(layerc 999 REQUIRED)", "NONE", route="")
        self.assertIn(f"version: {self.version}", printed(self.configure(status=1)))

    def test_policies_stay_as_they_were(self) -> None:
        self.add_project('cmake_policy(GET CMP0116 state)\nmessage("CMP0116=[${state}]")', "NONE")
        self.assertIn("CMP0116=[]", self.configure().stderr)


if __name__ == "__main__":
    harness.main()
