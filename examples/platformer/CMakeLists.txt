cmake_minimum_required(VERSION 3.21)
project(platformer LANGUAGES C)

# An installed layerc if there is one, and else the repository that this folder is in.
find_package(layerc QUIET)
if(NOT layerc_FOUND)
    add_subdirectory(../.. layerc)
endif()

find_path(CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk.h REQUIRED)
find_library(CHIPMUNK_LIBRARY chipmunk REQUIRED)

add_executable(platformer main.c level.c picture.c)
target_include_directories(platformer SYSTEM PRIVATE ${CHIPMUNK_INCLUDE_DIR})
target_link_libraries(platformer PRIVATE ${CHIPMUNK_LIBRARY} $<$<BOOL:${UNIX}>:m>)
layerc_generate(TARGET platformer RULES platformer.layers ENGINES chipmunk)
