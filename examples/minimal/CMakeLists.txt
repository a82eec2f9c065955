cmake_minimum_required(VERSION 3.21)
project(minimal LANGUAGES C)

# An installed layerc if there is one, and else the repository that this folder is in.
if(NOT COMMAND layerc_generate)
    find_package(layerc QUIET)
endif()
if(NOT COMMAND layerc_generate)
    add_subdirectory(../.. layerc)
endif()

add_executable(minimal main.c)
layerc_generate(TARGET minimal RULES game.layers)
