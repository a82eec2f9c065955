cmake_minimum_required(VERSION 3.21)
project(runtime LANGUAGES C)

# An installed layerc if there is one, and else the repository that this folder is in.
if(NOT COMMAND layerc_generate)
    find_package(layerc QUIET)
endif()
if(NOT COMMAND layerc_generate)
    add_subdirectory(../.. layerc)
endif()

add_executable(runtime main.c)
layerc_generate(TARGET runtime RULES game.layers)
