foreach(example minimal runtime recipes)
    add_subdirectory(${PROJECT_SOURCE_DIR}/examples/${example} ${example})
    get_directory_property(programs DIRECTORY ${PROJECT_SOURCE_DIR}/examples/${example}
                           BUILDSYSTEM_TARGETS)
    foreach(program IN LISTS programs)
        get_target_property(type ${program} TYPE)
        if(NOT type STREQUAL "EXECUTABLE")
            continue()
        endif()
        layerc_set_compile_options(${program})
        set_target_properties(${program} PROPERTIES
            RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}/programs>)
    endforeach()
endforeach()

set(games ${PROJECT_SOURCE_DIR}/examples/games)
add_executable(shooter_by_hand ${games}/shooter_by_hand.c)
layerc_generate(TARGET shooter_by_hand RULES ${games}/shooter.layers)
layerc_set_compile_options(shooter_by_hand)
add_test(NAME examples_by_hand COMMAND shooter_by_hand)
layerc_describe_test(examples_by_hand FALSE)

layerc_add_python_test(examples test_examples.py Examples)
layerc_add_python_test(examples_standalone FULL test_examples.py Standalone)
