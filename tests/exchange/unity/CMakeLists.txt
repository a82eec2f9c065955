# Its own outline_missing.c keeps the linker from taking outline_libyaml.c out of the library.
layerc_add_check_suite(unity_without_yaml
    without_yaml.c ${PROJECT_SOURCE_DIR}/gen/exchange/unity/outline_missing.c)
layerc_add_python_test(unity_configure FULL test_configure.py ${CMAKE_COMMAND})

if(NOT LAYERC_YAML_LINKS)
    message(NOTICE "layerc: THE UNITY TESTS ARE SKIPPED. They need libyaml.")
    add_test(NAME unity COMMAND Python3::Interpreter -c "raise SystemExit(77)")
    layerc_describe_test(unity FALSE)
    return()
endif()

foreach(name import export teams traps bad_files script)
    layerc_add_python_test(unity_${name} test_${name}.py)
endforeach()
layerc_add_python_test(unity_real_projects FULL test_real_projects.py)
layerc_add_python_test(unity_csharp FULL test_csharp.py)

layerc_add_check_suite(unity_faults faults.c)
target_compile_definitions(test_unity_faults PRIVATE SAMPLE="${CMAKE_CURRENT_SOURCE_DIR}/sample")

# Only a static libyaml lets the linker divert its calls to malloc.
find_library(LAYERC_YAML_ARCHIVE libyaml.a)
mark_as_advanced(LAYERC_YAML_ARCHIVE)
if(LAYERC_YAML_ARCHIVE AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    layerc_add_check_suite(unity_yaml_faults yaml_faults.c)
    target_link_libraries(test_unity_yaml_faults PRIVATE ${LAYERC_YAML_ARCHIVE})
    target_link_options(test_unity_yaml_faults PRIVATE
        LINKER:--wrap=malloc,--wrap=realloc,--wrap=strdup,--wrap=free
        LINKER:--undefined=yaml_parser_parse)
else()
    message(NOTICE "layerc: THE TEST unity_yaml_faults IS SKIPPED. It needs Linux and libyaml.a.")
endif()

foreach(name import export)
    layerc_add_project_fuzzer(unity ${name} fuzz_${name}.c fuzz_project.c)
endforeach()
