# A game's project, with every argument, target and property of the installed package.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES C)
find_package(layerc 0.1 REQUIRED)

add_executable(api ../programs/api.c)
layerc_generate(TARGET api RULES ../rules/game.layers WERROR)

# Two rule files in one program. The second is a trap that WERROR must still let through.
add_library(rules STATIC)
layerc_generate(TARGET rules RULES ../engines/game.layers PREFIX first
                ENGINES box2d2 box2d3 chipmunk bullet ode jolt WERROR)
layerc_generate(TARGET rules RULES ../rules/trap_query.layers WERROR)
add_executable(two_files main.c)
target_link_libraries(two_files PRIVATE rules layerc::runtime)

add_custom_target(check_rules ALL COMMAND layerc::layerc check ../rules/groups.layers
                  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
install(FILES $<GENEX_EVAL:$<TARGET_PROPERTY:rules,LAYERC_HEADERS>> DESTINATION include)
