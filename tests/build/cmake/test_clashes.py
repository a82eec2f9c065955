"""Two rule files with one prefix in one program, and a generated header named as the user's is."""

from build.cmake import project
from build.cmake.project import FLUID, SENSOR, printed
from support import harness
from support.harness import run

LIBRARIES = """
foreach(name left right)
    add_library(${name} @ ${name}/part.c)
    add_library(my::${name} ALIAS ${name})
endforeach()
layerc_generate(TARGET left RULES left/game.layers)
layerc_generate(TARGET right RULES right/game.layers)
add_library(middle @ empty.c)
add_executable(game main.c)
"""
PRIVATELY = ("target_link_libraries(middle PRIVATE my::right)\n"
             "target_link_libraries(game PRIVATE left middle)\n")


class Clashes(project.ProjectTest):
    def setUp(self) -> None:
        super().setUp()
        project.install(self.prefix)
        self.add("empty.c", "int nothing;\n")
        self.add("main.c", "int left(void), right(void);\n"
                           "int main(void) { return 10 * left() + right(); }\n")
        for name, trait in (("left", "sensor"), ("right", "fluid")):
            self.add(f"{name}/game.layers", f"layer a\nlayer b {trait}\n")
            self.add(f"{name}/part.c", f'#include "game.h"\nint {name}(void) '
                                       "{ return (int)game_layer_pair(0, 1); }\n")

    def answer(self, body: str, status: int = 0) -> str:
        self.add_project(body)
        return printed(run("cmake", "-S", self.source, "-B", self.binary, "-G", self.generator,
                           f"-DCMAKE_PREFIX_PATH={self.prefix}", env=self.env, status=status))

    def test_private_links(self) -> None:
        objects = "target_sources(middle PRIVATE $<TARGET_OBJECTS:right>)\n"
        for kind, links in (("STATIC", PRIVATELY), ("SHARED", PRIVATELY),
                            ("OBJECT", objects + "target_link_libraries(game left middle)")):
            message = self.answer(LIBRARIES.replace("@", kind) + links, status=1)
            self.assertIn("'game' links two rule files with the prefix 'game'", message)
            self.assertIn("left/game.layers", message)
            self.assertIn("right/game.layers", message)

    def test_the_advice_works(self) -> None:
        self.add("right/part.c", '#include "own.h"\n'
                                 "int right(void) { return (int)own_layer_pair(0, 1); }\n")
        body = LIBRARIES.replace("right/game.layers", "right/game.layers PREFIX own")
        self.assertNotIn("Warning", self.answer(body.replace("@", "STATIC") + PRIVATELY))
        self.build()
        run(self.program("game"), status=10 * SENSOR + FLUID)

    def test_what_is_no_clash(self) -> None:
        static = LIBRARIES.replace("@", "STATIC")
        apart = "target_link_libraries(middle PRIVATE right)\ntarget_link_libraries(game left)"
        self.assertNotIn("Warning", self.answer(static + apart))
        self.assertNotIn("Warning", self.answer(static.replace("right/", "left/") + PRIVATELY))

    def test_a_link_under_a_condition_is_a_warning(self) -> None:
        links = PRIVATELY.replace("my::right", '"$<$<CONFIG:Debug>:m;right>"')
        self.assertIn("'game' may link two rule files",
                      self.answer(LIBRARIES.replace("@", "STATIC") + links))

    def test_a_hidden_header(self) -> None:
        self.add("mine/game.h", "int score;\n")
        self.add("mine/code.c", "int code;\n")
        start = ("add_library(left STATIC left/part.c)\nadd_library(middle STATIC empty.c)\n"
                 "layerc_generate(TARGET left RULES left/game.layers)\n"
                 "add_executable(game main.c)\ntarget_link_libraries(game middle)\n")
        beside = "target_sources(game PRIVATE mine/code.c)\n"
        for viewer, rest in (("left", "target_include_directories(left PRIVATE mine)"),
                             ("game", beside + "target_link_libraries(middle PUBLIC left)")):
            message = self.answer(start + rest)
            self.assertIn(f"in '{viewer}', the generated game.h and your own have one", message)
            self.assertIn("my game/mine/game.h", message)
            self.answer(start.replace("game.layers", "game.layers STRICT") + rest, status=1)
        unseen = beside + "target_link_libraries(middle PRIVATE left)"
        self.assertNotIn("Warning", self.answer(start + unseen))


if __name__ == "__main__":
    harness.main()
