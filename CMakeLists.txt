cmake_minimum_required(VERSION 3.21)

set(version 0.1.0)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    project(layerc VERSION ${version} LANGUAGES C)
else()
    # Given to project(), the version would become that of a parent that has none.
    project(layerc LANGUAGES C)
    set(PROJECT_VERSION ${version})
endif()
set(PROJECT_DESCRIPTION "A collision-rule compiler for games")

option(LAYERC_BUILD_TESTS "Build layerc's tests, if Check is found" ${PROJECT_IS_TOP_LEVEL})
option(LAYERC_INSTALL "Add layerc's install rules" ${PROJECT_IS_TOP_LEVEL})
option(LAYERC_WERROR "Treat compiler warnings in layerc as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(gen/cmake/compile_options.cmake)
include(gen/cmake/layerc_tool.cmake)
include(gen/cmake/layerc_generate.cmake)
if(NOT PROJECT_IS_TOP_LEVEL)
    include(gen/cmake/subproject.cmake)
endif()

add_subdirectory(runtime)

set(layerc_tool layerc)
if(CMAKE_CROSSCOMPILING OR LAYERC_EXECUTABLE)
    layerc_impl_find_host_tool(layerc_tool "")
endif()
layerc_impl_register("${layerc_tool}" "${PROJECT_SOURCE_DIR}/runtime")

if(layerc_tool STREQUAL "layerc" OR PROJECT_IS_TOP_LEVEL OR LAYERC_INSTALL)
    add_subdirectory(grammar)
    add_subdirectory(gen)
endif()
if(layerc_tool STREQUAL "layerc")
    add_executable(layerc::layerc ALIAS layerc)
elseif(layerc_tool AND NOT TARGET layerc::layerc)
    add_executable(layerc::layerc IMPORTED GLOBAL)
    set_target_properties(layerc::layerc PROPERTIES IMPORTED_LOCATION "${layerc_tool}")
endif()

if(LAYERC_INSTALL)
    include(gen/cmake/install.cmake)
endif()

if(LAYERC_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
