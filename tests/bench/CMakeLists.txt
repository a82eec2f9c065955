layerc_add_python_test(bench_table_sizes test_sizes.py)

# The programs that run.py builds and runs. Only their generated headers are in the default build,
# so that the sources can be linted.
include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER OR NOT UNIX)
    message(NOTICE "layerc: THE BENCHMARKS ARE SKIPPED. They need a C++ compiler and POSIX.")
    return()
endif()
enable_language(CXX)

layerc_add_python_test(bench_runs FULL test_run.py "${CMAKE_PREFIX_PATH}")

add_custom_command(OUTPUT few.layers few_facts.h many.layers many_facts.h wide.layers
                          grouped.layers grouped_facts.h teams.layers teams_facts.h
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/scenes.py .
    DEPENDS scenes.py VERBATIM)
set(tables "")
foreach(scene few many wide grouped teams)
    add_custom_command(OUTPUT ${scene}.c ${scene}.h
        COMMAND layerc build ${scene}.layers -o .
        DEPENDS layerc ${CMAKE_CURRENT_BINARY_DIR}/${scene}.layers VERBATIM)
    list(APPEND tables ${CMAKE_CURRENT_BINARY_DIR}/${scene}.c)
endforeach()
add_custom_target(bench_scenes ALL DEPENDS ${tables})

# Aligned code keeps a loop's speed from depending on where the linker happens to put it.
function(layerc_bench_options target)
    layerc_set_compile_options(${target})
    set_target_properties(${target} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
    target_compile_options(${target} PRIVATE -O2 -falign-functions=64 -falign-loops=64)
endfunction()

add_executable(bench_race EXCLUDE_FROM_ALL race.cpp lookups.cpp batch.cpp ${tables})
add_dependencies(bench_race bench_scenes)
target_include_directories(bench_race PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bench_race PRIVATE layerc::runtime)
layerc_bench_options(bench_race)

# A library of its own, so that a peer's flags reach no other contender.
function(layerc_add_peer name library)
    if(TARGET ${library})
        add_library(bench_${name} STATIC EXCLUDE_FROM_ALL ${name}.cpp)
        target_link_libraries(bench_${name} PRIVATE ${library})
        layerc_bench_options(bench_${name})
        target_link_libraries(bench_race PRIVATE bench_${name})
        string(TOUPPER ${name} upper)
        target_compile_definitions(bench_race PRIVATE HAVE_${upper})
    endif()
endfunction()

find_package(Jolt QUIET)
find_package(box2d 2.4 QUIET)
layerc_add_peer(jolt Jolt::Jolt)
layerc_add_peer(box2d box2d::box2d)

add_executable(bench_measure EXCLUDE_FROM_ALL measure.c)
layerc_set_compile_options(bench_measure)
