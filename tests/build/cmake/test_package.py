"""What `cmake --install` lays out, after the whole tree has been moved."""

import shlex
from pathlib import Path

from build.cmake import project
from build.cmake.project import files_under, printed
from support import harness
from support.harness import ROOT, run


class Package(project.ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        project.install(self.folder / "first").rename(self.prefix)
        self.version = run(self.prefix / "bin/layerc", "--version").stdout.split()[1]

    def test_layout(self) -> None:
        files = {name for name in files_under(self.prefix) if "/cmake/layerc/" not in name}
        headers = {f"include/{path.name}" for path in (ROOT / "runtime").glob("*.h")}
        self.assertIn("include/layerc.h", headers)
        self.assertEqual(files, {"bin/layerc", "share/man/man1/layerc.1",
                                 "share/pkgconfig/layerc.pc", *headers})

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
