"""Each build tool runs layerc again when it must, and only then."""

import shutil
import time
from pathlib import Path

from build.cmake import project
from build.cmake.project import COLLISION, FLUID, MAIN, NONE, SENSOR, files_under, printed
from support import harness
from support.harness import Argument, Result, run


class Rebuilds(project.ProjectTest):
    """The steps that every build tool goes through."""

    included_name = "my parts/#1 $é.layers"

    def setUp(self) -> None:
        super().setUp()
        project.install(self.prefix)

    def edit(self, path: Path, contents: str = "") -> None:
        time.sleep(0.02)  # file times advance in ticks
        if contents:
            path.write_text(contents, encoding="utf-8")
        path.touch()

    def runs_layerc(self) -> bool:
        return "Generating" in self.build().stdout

    def expect_rebuild(self, outcome: int) -> None:
        self.assertTrue(self.runs_layerc())
        run(self.program("game"), status=outcome)
        built = self.program("game").stat().st_mtime_ns
        self.assertFalse(self.runs_layerc())
        self.assertEqual(self.program("game").stat().st_mtime_ns, built)

    def add_sources(self) -> None:
        self.add("main.c", MAIN)
        self.rules = self.add("game.layers", f'layer a\ninclude "{self.included_name}"\n')
        self.included = self.add(self.included_name, "layer b\n")

    def recompiles_main(self, rules: str, outcome: int) -> bool:
        """Edits the included file, and tells whether the header's includer was compiled again."""
        self.build()
        (compiled,) = self.binary.rglob("main*.o")
        before = compiled.stat().st_mtime_ns
        self.edit(self.included, rules)
        self.expect_rebuild(outcome)
        return compiled.stat().st_mtime_ns != before

    def go_through_edits(self) -> None:
        self.expect_rebuild(COLLISION)

        self.edit(self.included, "layer b sensor\n")
        self.expect_rebuild(SENSOR)

        self.edit(self.prefix / "bin/layerc")
        self.expect_rebuild(SENSOR)

        for name in ("game.h", "game.c"):
            (output,) = self.binary.rglob(name)
            output.unlink()
            self.expect_rebuild(SENSOR)

        self.edit(self.included, "layer b\n\nignore a with nobody\n")
        for _ in range(2):
            self.assertIn(f"{self.included_name}:3:15: error:", printed(self.build(fails=True)))
        self.edit(self.included, "layer b\nignore a with b\n")
        self.expect_rebuild(NONE)

        self.included.unlink()
        self.assertIn("game.layers:2:9: error: cannot read", printed(self.build(fails=True)))
        self.edit(self.rules, "layer a\nlayer b fluid\n")
        self.expect_rebuild(FLUID)


class Make(Rebuilds):
    generator = project.MAKE

    def setUp(self) -> None:
        super().setUp()
        self.add_sources()
        self.add_project("add_executable(game main.c)\n"
                         "layerc_generate(TARGET game RULES game.layers)")
        self.configure()

    def test_edits(self) -> None:
        self.go_through_edits()
        shutil.rmtree(self.binary / "layerc_generated")
        self.expect_rebuild(FLUID)

    def test_a_comment_recompiles_no_includer(self) -> None:
        self.assertFalse(self.recompiles_main("# only a comment\nlayer b\n", COLLISION))
        self.assertTrue(self.recompiles_main("layer b\nignore a with b\n", NONE))

    def test_a_rule_leaves_a_stable_header_alone(self) -> None:
        self.add_project("add_executable(game main.c)\n"
                         "layerc_generate(TARGET game RULES game.layers STABLE_HEADER)")
        self.configure()
        self.assertFalse(self.recompiles_main("layer b\nignore a with b\n", NONE))
        self.assertTrue(self.recompiles_main("layer b, c\n", COLLISION))


class Ninja(Make):
    generator = project.NINJA
    # CMake 3 rewrites the depfile for Ninja, and loses the escapes of '#' and '$'.
    included_name = "my parts/é 1.layers"

    def test_a_new_comment_compiles_nothing(self) -> None:
        self.build()
        self.edit(self.included, "# only a comment\nlayer b\n")
        output = self.build().stdout
        self.assertIn("Generating", output)
        self.assertNotRegex(output, "Building|Linking")
        self.assertIn("no work to do", self.build().stdout)


class MultiConfig(Ninja):
    generator = project.MULTI_CONFIG


class Example(Rebuilds):
    """An example is run as it stands, and then its build file goes through the edits."""

    def copy_example(self, name: str) -> None:
        shutil.copytree(harness.ROOT / "examples" / name, self.source,
                        ignore=shutil.ignore_patterns("build"))
        self.binary = self.source / "build"
        self.env.pop("LAYERC", None)
        self.env["PKG_CONFIG_PATH"] = str(self.prefix / "share/pkgconfig")

    def check_example(self) -> None:
        self.build()
        self.assertEqual(run(self.program("game")).stdout, "player picks up coins\n")
        time.sleep(0.02)
        self.add_sources()
        self.go_through_edits()


class PlainMakefile(Example):
    generator = project.MAKE

    def build(self, *arguments: Argument, fails: bool = False) -> Result:
        return run("make", "-j4", *arguments, cwd=self.source, env=self.env, status=2 * fails)

    def runs_layerc(self) -> bool:
        runs = self.build().stdout.count("--depfile")
        self.assertLessEqual(runs, 1)
        return runs == 1

    def test_example(self) -> None:
        harness.require("pkg-config")
        self.copy_example("make")
        self.check_example()
        self.add_sources()
        self.assertFalse(self.recompiles_main("layer b\nignore a with b\n", NONE))
        self.build("clean")
        self.assertEqual(files_under(self.binary), {})


class Meson(Example):
    def build(self, *arguments: Argument, fails: bool = False) -> Result:
        return run("ninja", *arguments, cwd=self.binary, env=self.env, status=int(fails))

    def test_example(self) -> None:
        harness.require("meson", "pkg-config")
        self.copy_example("meson")
        run("meson", "setup", "build", cwd=self.source, env=self.env)
        self.check_example()


if __name__ == "__main__":
    harness.main()
