"""One project with every kind of target, which each route into layerc must build."""

from typing import Dict

from build.cmake.project import FIND_PACKAGE, FLUID, MAIN, NONE, SENSOR, ProjectTest
from support.harness import run

PROJECT = """
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
add_library(empty INTERFACE)

add_executable(plain main.@)
target_link_libraries(plain empty)
layerc_generate(TARGET plain RULES "my rules/game.layers")
target_link_libraries(plain empty)

add_executable(keyword main.@)
target_link_libraries(keyword PRIVATE empty)
layerc_generate(TARGET keyword RULES "my rules/game.layers" ENGINES box2d2 ode box2d2)
target_link_libraries(keyword PRIVATE empty)
install(FILES "$<GENEX_EVAL:$<TARGET_PROPERTY:keyword,LAYERC_HEADERS>>" DESTINATION headers)

add_executable(two two.@)
layerc_generate(TARGET two RULES "my rules/game.layers" PREFIX off)
layerc_generate(TARGET two RULES "2d-world.v2.layers")

add_subdirectory(below)
layerc_generate(TARGET from_above RULES "my rules/game.layers")

add_custom_command(OUTPUT made.layers VERBATIM
    COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_SOURCE_DIR}/2d-world.v2.layers made.layers)
add_executable(made main.@)
layerc_generate(TARGET made RULES made.layers PREFIX game)

add_library(STATIC_rules STATIC library.@)
add_library(SHARED_rules SHARED library.@)
add_library(OBJECT_rules OBJECT library.@)
add_library(INTERFACE_rules INTERFACE)
foreach(kind STATIC SHARED OBJECT INTERFACE)
    add_library(game::${kind} ALIAS ${kind}_rules)
    layerc_generate(TARGET game::${kind} RULES "my rules/game.layers")
    install(TARGETS ${kind}_rules EXPORT game DESTINATION lib)
endforeach()
install(EXPORT game DESTINATION lib)
add_subdirectory(users)

add_executable(runtime_only runtime.@)
target_link_libraries(runtime_only PRIVATE layerc::runtime)
add_custom_target(check_rules ALL VERBATIM
    COMMAND layerc::layerc check ${CMAKE_SOURCE_DIR}/2d-world.v2.layers)
"""

USERS = """
foreach(kind STATIC SHARED OBJECT INTERFACE)
    add_executable(${kind} ../main.@)
    target_link_libraries(${kind} PRIVATE game::${kind})
endforeach()
"""

FILES = {
    "my rules/game.layers": "layer a\nlayer b sensor\n",
    "2d-world.v2.layers": "layer a\nlayer b fluid\n",
    "below/CMakeLists.txt": "add_executable(from_above ../main.@)\n",
    "users/CMakeLists.txt": USERS,
    "main.@": MAIN,
    "library.@": '#include "game.h"\nconst char *name(void) { return game_layer_name(0); }\n',
    "runtime.@": '#include "layerc.h"\nint main(void) { return layerc_has(1, 1); }\n',
    "two.@": '#include "off.h"\n#include "_2d_world_v2.h"\nint main(void) {\n'
             "return 10 * (int)off_layer_pair(0, 1) + (int)_2d_world_v2_layer_pair(0, 1); }\n",
}

# Each program, and the status that it exits with.
PROGRAMS: Dict[str, int] = {
    "plain": SENSOR, "keyword": SENSOR, "two": 10 * SENSOR + FLUID, "below/from_above": SENSOR,
    "made": FLUID, "users/STATIC": SENSOR, "users/SHARED": SENSOR, "users/OBJECT": SENSOR,
    "users/INTERFACE": SENSOR, "runtime_only": NONE,
}


def add_zoo(test: ProjectTest, language: str, route: str = FIND_PACKAGE) -> None:
    extension = {"C": ".c", "CXX": ".cpp"}[language]
    test.add_project(PROJECT.replace(".@", extension), language, route)
    for name, contents in FILES.items():
        test.add(name.replace(".@", extension), contents.replace(".@", extension))


def run_zoo(test: ProjectTest) -> None:
    for name, status in PROGRAMS.items():
        run(test.program(name), status=status)
    test.assertNotRegex(test.build().stdout, "Generating|Building|Linking")
