"""--lang and LANGUAGES: which files they give, and what they refuse. It needs no other compiler."""

from build.cmake import project
from support.harness import TestCase, main

EVERYTHING = ("--lang c --lang js --lang csharp --lang rust --lang lua --bits 32 --engine rapier "
              "--engine matter --engine planck --engine love --engine ode").split()


class Command(TestCase):
    def build(self, rules: str, *options: str, status: int = 0) -> str:
        self.write("game.layers", rules)
        return self.layerc("build", "game.layers", "-o", "out", *options, status=status).stderr

    def written(self) -> list[str]:
        return sorted(path.name for path in self.folder.glob("out/*"))

    def test_only_what_is_asked_for(self) -> None:
        self.build("layer a", "--lang", "lua", "--lang", "js", "--engine", "planck")
        self.assertEqual(self.written(), ["game.d.mts", "game.lua", "game.mjs",
                                          "game_planck.d.mts", "game_planck.mjs"])

    def test_matter_warns_of_a_body_whose_shapes_differ(self) -> None:
        for second, what in (("b", "layer"), ("a sensor", "`sensor`"), ("a fluid", "`fluid`"),
                             ("a in g", "group"), ("a", None)):
            rules = f"layer a, b\ngroup g\nbody x {{\nshape p : a\nshape q : {second}\n}}\n"
            with self.subTest(second=second):
                self.assertEqual(
                    self.build(rules, "--lang", "js", "--engine", "matter").split("\n")[0],
                    f"game.layers:5:7: warning: 'x.q' and 'x.p' differ in {what}, but matter-js "
                    "has one filter for a whole body" if what else "")

    def test_each_file_is_known_as_ours_and_has_no_gap(self) -> None:
        self.build("layer a", *EVERYTHING)
        self.assertEqual(self.build("layer a, b", *EVERYTHING, "--strict"), "")
        self.assertEqual(len(self.written()), 15)
        for path in self.folder.glob("out/*"):
            self.assertNotRegex(path.read_text(encoding="utf-8"), r"\$\{|\n%", path)
        self.write("out/Game.cs", "class Game {}\n")
        self.assertIn("Game.cs", self.build("layer a", *EVERYTHING, status=1))

    def test_mistakes(self) -> None:
        for options, message in {
            "--lang java": "--lang takes c, js, csharp, rust or lua, not 'java'",
            "--engine rapier": "--engine rapier needs --lang js",
            "--lang js --engine love": "--engine love needs --lang lua",
            "--lang js --engine ode": "--engine ode needs --lang c",
            "--lang js --bits 32": "--bits needs --lang csharp or --lang rust",
            "--lang rust --bits 65": "--bits takes a whole number from 8 to 64",
            "--lang rust --rule or": "--rule needs --bits",
            "--lang js --prefix ../up": "the prefix '../up' is not a name",
        }.items():
            with self.subTest(options):
                self.assertIn(message, self.build("layer a", *options.split(), status=2))

    def test_each_language_checks_its_own_names(self) -> None:
        for rules, clashing in {
            "layer a1\nlayer a_1": {"csharp"},
            "layer _\nlayer __": {"csharp", "rust"},
            "layer l; body a { shape b : l }\nshape a_b : l": {"c", "js", "csharp", "rust", "lua"},
            "layer l; body a { shape b : l }\nshape A_B : l": {"c", "csharp", "rust"},
            "layer t_1_1\nlayer t_11": set(),
        }.items():
            for language in "c", "js", "csharp", "rust", "lua":
                with self.subTest(rules=rules, language=language):
                    errors = self.build(rules, "--lang", language, status=int(language in clashing))
                    if language in clashing:
                        self.assertRegex(errors, r"^game.layers:2:7: error: .* would both be the")

    def test_the_rules_for_headers_are_for_c_alone(self) -> None:
        self.write("math.h", "/* mine */\n")
        self.assertEqual(self.build("layer a", "--lang=js", "--prefix=math", "--strict"), "")
        self.build("layer a", "--lang=csharp", "--prefix=my-game")
        self.assertEqual(self.written(), ["MyGame.cs", "math.d.mts", "math.mjs"])


class CMake(project.ProjectTest):
    def test_a_project_with_no_compiler(self) -> None:
        project.install(self.prefix)
        self.add("2d_level_1_b.layers", "layer a\n")
        self.add_project("""
            add_custom_target(scripts ALL COMMAND "${CMAKE_COMMAND}" -E copy
                "$<GENEX_EVAL:$<TARGET_PROPERTY:scripts,LAYERC_FILES>>" .. COMMAND_EXPAND_LISTS)
            layerc_generate(TARGET scripts RULES 2d_level_1_b.layers LANGUAGES lua rust csharp js
                            ENGINES love matter FILTER_BITS 16 FILTER_RULE or)""", "NONE")
        self.configure()
        self.build()
        self.assertEqual(sorted(path.name for path in self.folder.glob("_*")), [
            "_2dLevel1B.cs", *(f"_2d_level_1_b{ending}" for ending in (
                ".d.mts", ".lua", ".mjs", ".rs", "_love.lua", "_matter.d.mts", "_matter.mjs"))])
        self.assertIn("16 bits and the `or` rule", (self.folder / "_2d_level_1_b.rs").read_text())
        self.assertNotIn("Generating", self.build().stdout)

    def test_beside_c(self) -> None:
        project.install(self.prefix)
        self.add("game.layers", "layer a\n")
        self.add("main.c", '#include "game.h"\nint main(void) { return *game_layer_name(0); }\n')
        self.add_project("add_executable(game main.c)\n"
                         "layerc_generate(TARGET game RULES game.layers LANGUAGES js c)")
        self.configure()
        self.build()
        self.assertEqual(len(list(self.binary.glob("**/game.mjs"))), 1)
        self.assertNotIn("Generating", self.build().stdout)


if __name__ == "__main__":
    main()
