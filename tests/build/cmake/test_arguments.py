"""A mistake in a call of layerc_generate() stops CMake with a message that names it."""

import re

from build.cmake import project
from build.cmake.project import printed
from support import harness

TARGETS = """
add_executable(game main.c)
add_library(library STATIC main.c)
add_library(foreign STATIC IMPORTED)
add_custom_target(chore)
"""

MISTAKES = {
    "RULES game.layers": "TARGET is missing",
    "TARGET game": "RULES is missing",
    "TARGET game RULES": "RULES needs a value",
    "TARGET game RULES game.layers PREFIX": "PREFIX needs a value",
    "TARGET game RULES game.layers other/game.layers": "unexpected argument 'other/game.layers'",
    "TARGET game RULES game.layers ENGINE ode": "unexpected argument 'ENGINE'",
    "TARGET gaem RULES game.layers": "there is no target 'gaem'",
    "TARGET foreign RULES game.layers": "'foreign' is not an executable or a library",
    "TARGET chore RULES game.layers": "'chore' is not an executable or a library",
    "TARGET game RULES gaem.layers": "the rule file does not exist",
    "TARGET game RULES other": "RULES names a folder",
    "TARGET game RULES game.layers PREFIX my-game": "the PREFIX 'my-game' is not a C name",
    "TARGET game RULES 地图.layers": "no C name can be made from '地图'. Choose one with PREFIX",
    "TARGET game RULES 地图2.layers": "no C name can be made from '地图2'",
    "TARGET game RULES game.layers ENGINES box2d": "unknown engine 'box2d'",
    "TARGET game RULES game.layers LANGUAGES java": "unknown language 'java'",
    "TARGET game RULES game.layers ENGINES love": "the engine 'love' needs lua among the LANGUAGES",
}


class Arguments(project.ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        project.install(self.prefix)
        self.add("main.c", project.MAIN)
        self.add("game.layers", "layer a, b\n")
        self.add("other/game.layers", "layer c, d\n")
        for stem in ("地图", "地图2", "2"):
            self.add(f"{stem}.layers", "layer a, b\n")

    def add_calls(self, *calls: str, after: str = "") -> None:
        self.add_project(TARGETS + "".join(f"layerc_generate({call})\n" for call in calls) + after)

    def refusal(self, *calls: str, after: str = "") -> str:
        self.add_calls(*calls, after=after)
        return printed(self.configure(status=1))

    def test_mistakes(self) -> None:
        for call, message in MISTAKES.items():
            with self.subTest(call):
                self.assertIn(f"layerc_generate: {message}", self.refusal(call))

    def test_clashing_prefixes(self) -> None:
        first = "TARGET game RULES game.layers ENGINES ode"
        for prefix in ("game", "GAME", "game_ode"):
            message = self.refusal(first, f"TARGET game RULES other/game.layers PREFIX {prefix}")
            self.assertIn(f"'game' would get {prefix}.h twice", message)
            self.assertIn("my game/game.layers", message)
            self.assertIn("my game/other/game.layers", message)

    def test_a_prefix_in_linked_targets(self) -> None:
        first, link = "TARGET game RULES game.layers", "target_link_libraries(game library)"
        self.assertIn("'game' links two rule files with the prefix 'game'",
                      self.refusal(first, "TARGET library RULES other/game.layers", after=link))
        self.add_calls(first, "TARGET library RULES game.layers", after=link)
        self.configure()

    def test_the_engines_are_those_of_the_program(self) -> None:
        wrong = self.layerc("build", "x.layers", "-o", "x", "--engine", "?", status=2).stderr
        message = self.refusal("TARGET game RULES game.layers ENGINES ?")
        engines = message.split("The engines are ")[1].split(".")[0].split(", ")
        listed = re.findall(r"\w+", wrong[wrong.index(engines[0]):].split("\n")[0].split("not")[0])
        self.assertEqual(engines, [word for word in listed if word != "or"])

    def test_a_reserved_prefix_fails_the_build(self) -> None:
        self.add_calls("TARGET game RULES game.layers PREFIX math")
        self.configure()
        self.assertIn("would hide a standard header", printed(self.build(fails=True)))

    def test_werror(self) -> None:
        self.add("game.layers", "layer a, b\nallow a with b\nignore a with b\n")
        self.add_calls("TARGET game RULES game.layers WERROR")
        self.configure()
        self.assertIn("--werror makes each warning an error", printed(self.build(fails=True)))

    def test_strict(self) -> None:
        """No target can see this header, so only the program warns of it."""
        self.add("include/game.h", "int score;\n")
        self.add_calls("TARGET game RULES game.layers STRICT")
        self.configure()
        self.assertIn("--strict makes each warning an error", printed(self.build(fails=True)))

    def test_another_rule_file_under_the_same_prefix(self) -> None:
        for stem in ("地图", "2"):
            self.add_calls(f"TARGET game RULES {stem}.layers PREFIX game STRICT",
                           "TARGET game RULES 2.layers")
            self.configure()
            self.build("--target", "game")

    def test_a_hash_in_the_build_folder(self) -> None:
        self.binary = self.folder / "C# port"
        self.add_calls("TARGET game RULES game.layers")
        if project.cmake_version() >= (3, 30):
            self.configure()
            self.build("--target", "game")
            return
        for route in (project.FIND_PACKAGE, f'add_subdirectory("{harness.ROOT}" layerc)'):
            self.add_project(TARGETS + "layerc_generate(TARGET game RULES game.layers)", "C", route)
            message = printed(self.configure(status=1))
            self.assertIn("the build folder has a '#' in it", message)
            self.assertEqual(message.count("CMake Error"), 1)

    def test_no_language(self) -> None:
        self.add_project("add_library(game INTERFACE)\n"
                         "layerc_generate(TARGET game RULES game.layers)", "NONE")
        self.assertIn("needs C or CXX", printed(self.configure(status=1)))

    def test_a_wrong_tool(self) -> None:
        self.add_calls()
        for tool in (self.folder / "missing", self.source / "main.c", "/bin/sh"):
            self.assertIn("LAYERC_EXECUTABLE is not a layerc that runs",
                          printed(self.configure(f"-DLAYERC_EXECUTABLE={tool}", status=1)))


if __name__ == "__main__":
    harness.main()
