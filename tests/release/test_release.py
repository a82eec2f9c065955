"""What was written against a release still works, and gives what it gave then."""

import json
import os
import shutil
import subprocess
import unittest
from pathlib import Path

from release.releases import RELEASES, name_cases, name_fingerprints, probe, results
from support import harness
from support.harness import CC, CFLAGS, ROOT, STRICT, run


class RuleFiles(harness.TestCase):
    def test_results_are_as_kept(self) -> None:
        files = [(release, path) for release in RELEASES for path in release.glob("rules/*.layers")]
        self.assertTrue(files)
        for release, rules in files:
            with self.subTest(f"{release.name}/rules/{rules.name}"):
                kept = (release / "kept" / f"{rules.stem}.txt").read_text(encoding="utf-8")
                self.assertEqual(kept, results(release, rules, self.folder))

    def test_no_word_is_reserved(self) -> None:
        for release in RELEASES:
            words, files = name_cases(release)
            kept = (release / "kept/names.txt").read_text().split()
            self.assertEqual(len(kept), len(files))
            for text, fingerprints in zip(files, kept):
                with self.subTest(text):
                    self.assertEqual(name_fingerprints(text, words, self.folder), fingerprints)


class Programs(harness.TestCase):
    def check_api(self, *compiler: str) -> None:
        """layerc.h is all that it takes of the runtime."""
        shutil.copy(ROOT / "runtime/layerc.h", self.folder)
        for release in RELEASES:
            self.layerc("build", release / "rules/game.layers", "-o", ".")
            run(*compiler, *STRICT, *CFLAGS, "-I.", release / "programs/api.c", "game.c", "-o",
                "api", cwd=self.folder)
            run(self.folder / "api")

    def test_c99(self) -> None:
        self.check_api(CC, "-std=c99")

    def test_cpp11(self) -> None:
        harness.require("c++")
        self.check_api("c++", "-x", "c++", "-std=c++11")

    def test_output_of_the_release_is_replaced(self) -> None:
        for release in RELEASES:
            old = [self.write(path.stem, path.read_bytes()) for path in release.glob("kept/*.out")]
            self.layerc("build", self.write("game.layers", "layer new\n"), "-o", ".", "--engine",
                        "ode")
            self.assertEqual(len(old), 3)
            for path in old:
                self.assertNotEqual(path.read_bytes(),
                                    (release / "kept" / f"{path.name}.out").read_bytes())

    def test_output_of_the_release_works_with_this_runtime(self) -> None:
        """Games commit generated files, and upgrade layerc.h without generating them again."""
        for release in RELEASES:
            rules = release / "engines/game.layers"
            names = json.loads(self.layerc("json", rules).stdout)
            self.layerc("build", rules, "-o", "new")
            for name in "game.h", "game.c":
                self.write(f"old/{name}", (release / "kept" / f"{name}.out").read_bytes())
            self.assertEqual(probe(release, self.folder / "old", names),
                             probe(release, self.folder / "new", names))

    def test_cmake_and_the_installed_files(self) -> None:
        harness.require("pkg-config")
        prefix = self.folder / "prefix"
        run("cmake", "--install", harness.BUILD_DIR, "--prefix", prefix)
        engines = ["box2d2", "box2d3", "chipmunk", "bullet", "ode", "jolt"]
        for name in ["layerc", "layerc_batch", *(f"layerc_{engine}" for engine in engines)]:
            self.assertTrue((prefix / "include" / f"{name}.h").exists(), name)
        found = run("pkg-config", "--variable=layerc", prefix / "share/pkgconfig/layerc.pc").stdout
        self.assertTrue((prefix / "bin/layerc").samefile(found.strip()))

        for release in RELEASES:
            build = self.folder / release.name
            run("cmake", "-S", release / "cmake", "-B", build, f"-DCMAKE_PREFIX_PATH={prefix}")
            run("cmake", "--build", build)
            run(build / "api")
            run(build / "two_files")
            run("cmake", "--install", build, "--prefix", build)
            self.assertLessEqual({"first.h", "trap_query.h", *(f"first_{e}.h" for e in engines)},
                                 {path.name for path in (build / "include").iterdir()})

    def test_cmake_options(self) -> None:
        cache = (harness.BUILD_DIR / "CMakeCache.txt").read_text(encoding="utf-8")
        for option in "EXECUTABLE", "INSTALL", "BUILD_TESTS", "WITH_YAML", "WERROR":
            self.assertIn(f"\nLAYERC_{option}:", cache)


class Commands(harness.TestCase):
    def check_commands(self, name: str) -> None:
        path = os.pathsep.join([str(Path(harness.LAYERC).parent), os.environ["PATH"]])
        for release in RELEASES:
            copy = shutil.copytree(release, self.folder / release.name)
            for line in (release / name).read_text(encoding="utf-8").splitlines():
                if line and not line.startswith("#"):
                    status, command = line.split(" ", 1)
                    with self.subTest(command):
                        run("sh", "-c", command, status=int(status), cwd=copy,
                            env=dict(os.environ, PATH=path))

    def test_commands(self) -> None:
        self.check_commands("commands.txt")

    def test_unity_commands(self) -> None:
        tried = subprocess.run([harness.LAYERC, "import", "unity", RELEASES[0] / "unity"],
                               capture_output=True, check=False)
        if b"libyaml" in tried.stderr:
            raise unittest.SkipTest("this layerc was built without libyaml")
        self.check_commands("unity_commands.txt")


if __name__ == "__main__":
    harness.main()
