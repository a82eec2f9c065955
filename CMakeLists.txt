cmake_minimum_required(VERSION 3.21)
project(layerc VERSION 0.1.0 DESCRIPTION "A collision-rule compiler for games" LANGUAGES C)

option(LAYERC_BUILD_TESTS "Build layerc's tests, if Check is found" ${PROJECT_IS_TOP_LEVEL})
option(LAYERC_INSTALL "Add layerc's install rules" ${PROJECT_IS_TOP_LEVEL})
option(LAYERC_WERROR "Treat compiler warnings in layerc as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

include(gen/cmake/compile_options.cmake)
include(gen/cmake/layerc_generate.cmake)

add_subdirectory(grammar)
add_subdirectory(runtime)
add_subdirectory(gen)

if(LAYERC_BUILD_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
