layerc_add_python_test(engine_headers test_headers.py)
layerc_add_python_test(engine_team_filters test_team_filters.py)

include(CheckLanguage)
check_language(CXX)
if(NOT CMAKE_CXX_COMPILER)
    message(NOTICE "layerc: the tests on real engines are SKIPPED, as there is no C++ compiler")
    return()
endif()
enable_language(CXX)

# The tests compile their own programs. These targets are for benchmarks and for linters, which is
# why their headers are made by every build.
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
add_custom_target(engine_test_headers ALL)

# add_engine_program(NAME ENGINE RULES SOURCE...)
function(add_engine_program name engine rules)
    if(NOT TARGET engine_${engine})
        return()
    endif()
    cmake_path(GET rules STEM prefix)
    cmake_path(ABSOLUTE_PATH rules)
    set(folder ${generated}/${name})
    add_custom_command(OUTPUT ${folder}/${prefix}.c
        COMMAND layerc build ${rules} -o ${folder} --engine ${engine}
        COMMAND ${CMAKE_COMMAND} -E touch ${folder}/${prefix}.c
        DEPENDS layerc ${rules} VERBATIM)
    add_custom_target(${name}_headers DEPENDS ${folder}/${prefix}.c)
    add_dependencies(engine_test_headers ${name}_headers)

    add_executable(${name} EXCLUDE_FROM_ALL ${ARGN} ${folder}/${prefix}.c)
    add_dependencies(${name} ${name}_headers)
    target_include_directories(${name} PRIVATE ${folder})
    target_link_libraries(${name} PRIVATE engine_${engine})
    set_target_properties(${name} PROPERTIES CXX_STANDARD 17 CXX_EXTENSIONS OFF)
    layerc_set_compile_options(${name})
endfunction()

# add_world_program(NAME ENGINE PREFIX SOURCE...): one that runs PREFIX.layers through world.h.
function(add_world_program name engine first)
    string(TOUPPER ${engine} ENGINE)
    string(TOUPPER ${first} FIRST)
    set(includes "#include \"${first}_${engine}.h\"")
    set(cases "X(${first}, ${FIRST}, DOES_NOT_CONVERT, QUERIES())")
    configure_file(cases.h.in ${generated}/${name}/cases.h @ONLY)
    add_engine_program(${name} ${engine} ${first}.layers world_${engine}.cpp ${ARGN})
endfunction()

foreach(engine box2d2 box2d3 chipmunk bullet ode jolt)
    add_subdirectory(find ${engine})
    layerc_add_python_test(engine_${engine} FULL test_engine.py)
    set_property(TEST engine_${engine} APPEND PROPERTY ENVIRONMENT
                 ENGINE=${engine} "CXX=${CMAKE_CXX_COMPILER}")
    add_world_program(step_benchmark_${engine} ${engine} arena step_benchmark.cpp)
    add_world_program(loading_benchmark_${engine} ${engine} zones loading_benchmark.cpp)
    file(GLOB first ${PROJECT_SOURCE_DIR}/examples/engines/first/${engine}.*)
    add_engine_program(engine_first_${engine} ${engine}
                       ${PROJECT_SOURCE_DIR}/examples/engines/first/game.layers ${first})
    set(rules quirks.layers)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${engine}_rules/${rules})
        set(rules ${engine}_rules/${rules})
    endif()
    add_engine_program(engine_quirks_${engine} ${engine} ${rules} quirks_${engine}.cpp)
    layerc_add_python_test(engine_shake_${engine} FULL test_shake.py)
    set_property(TEST engine_shake_${engine} APPEND PROPERTY ENVIRONMENT
                 ENGINE=${engine} "CXX=${CMAKE_CXX_COMPILER}")
    add_world_program(running_benchmark_${engine} ${engine} zones running_benchmark.cpp)
    if(TARGET running_benchmark_${engine})
        target_link_libraries(running_benchmark_${engine} PRIVATE layerc_compiler)
        target_compile_definitions(running_benchmark_${engine}
                                   PRIVATE RULES_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
    endif()
endforeach()
add_world_program(engine_driver chipmunk scenes driver.cpp piles.cpp scenes.cpp)
add_subdirectory(crowd)
add_world_program(engine_shake chipmunk scenes shake.cpp)
if(TARGET engine_shake)
    target_link_libraries(engine_shake PRIVATE layerc::compiler)
endif()

layerc_add_python_test(engine_examples FULL test_examples.py Examples)
layerc_add_python_test(engine_example_box2d3 FULL test_examples.py Box2d3Example)
set_property(TEST engine_examples engine_example_box2d3
             APPEND PROPERTY ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER}")

set(recipes ${PROJECT_SOURCE_DIR}/examples/engines)
add_engine_program(engine_start_recipe box2d3 ${recipes}/game.layers ${recipes}/start.c)
add_engine_program(engine_army_recipe box2d2 ${recipes}/army.layers ${recipes}/army.cpp)
add_engine_program(engine_spear_recipe chipmunk ${recipes}/spear.layers ${recipes}/throw.c)
add_engine_program(engine_sight_recipe chipmunk ${recipes}/sight.layers ${recipes}/look.c)
add_engine_program(engine_trapdoor_recipe bullet ${recipes}/trapdoor.layers ${recipes}/trapdoor.cpp)

set(platformer ${PROJECT_SOURCE_DIR}/examples/platformer)
add_engine_program(example_platformer chipmunk ${platformer}/platformer.layers
                   ${platformer}/main.c ${platformer}/level.c ${platformer}/picture.c)

set(shooter ${PROJECT_SOURCE_DIR}/examples/shooter)
foreach(engine chipmunk box2d3)
    layerc_add_python_test(engine_shooter_${engine} FULL test_shooter.py)
    set_property(TEST engine_shooter_${engine} APPEND PROPERTY ENVIRONMENT ENGINE=${engine})
    add_engine_program(example_shooter_${engine} ${engine} ${shooter}/../games/shooter.layers
        ${shooter}/main.c ${shooter}/match.c ${shooter}/picture.c ${shooter}/${engine}.c)
    if(TARGET example_shooter_${engine})
        string(TOUPPER ${engine} ENGINE)
        target_compile_definitions(example_shooter_${engine} PRIVATE WITH_${ENGINE})
        target_link_libraries(example_shooter_${engine} PRIVATE layerc::compiler)
    endif()
endforeach()
