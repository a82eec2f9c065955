cmake_minimum_required(VERSION 3.21)
project(recipes LANGUAGES C)

# An installed layerc if there is one, and else the repository that this folder is in.
if(NOT COMMAND layerc_generate)
    find_package(layerc QUIET)
endif()
if(NOT COMMAND layerc_generate)
    add_subdirectory(../.. layerc)
endif()

foreach(recipe armed_ragdoll assemblies bullet fingerprint friendly_fire hit_boxes masks platform
        ragdoll)
    add_executable(recipe_${recipe} ${recipe}.c)
    layerc_generate(TARGET recipe_${recipe} RULES ${recipe}.layers PREFIX game)
endforeach()

# One program stands in for both ends of a connection, so it holds their rules too.
layerc_generate(TARGET recipe_fingerprint RULES fingerprint_tidied.layers PREFIX tidied)
layerc_generate(TARGET recipe_fingerprint RULES fingerprint_modded.layers PREFIX modded)
