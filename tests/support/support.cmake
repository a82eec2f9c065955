# How the folders beside this one declare their tests. FULL puts a test in the slow tier, which
# needs the heavier toolchains.

add_library(layerc_test_support STATIC support/suite.c support/fixture.c)
target_include_directories(layerc_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(layerc_test_support PUBLIC layerc_core PkgConfig::CHECK)
layerc_set_compile_options(layerc_test_support)
if(CMAKE_C_COMPILER_ID MATCHES "Clang")
    # Check's own macros trip this one.
    target_compile_options(layerc_test_support PUBLIC -Wno-gnu-zero-variadic-macro-arguments)
endif()

function(layerc_describe_test name is_full)
    set(environment
        "LAYERC=$<TARGET_FILE:layerc>"
        "LAYERC_BUILD_DIR=${PROJECT_BINARY_DIR}"
        "LAYERC_DATA_DIR=${LAYERC_DATA_DIR}"
        "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests"
        "PYTHONDONTWRITEBYTECODE=1"
        # A sanitizer exits with 1 by default, which would pass for a refusal of bad input.
        "ASAN_OPTIONS=exitcode=70"
        "UBSAN_OPTIONS=exitcode=70"
        "CC=${CMAKE_C_COMPILER}"
        "LAYERC_CFLAGS=${CMAKE_C_FLAGS}")
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77 TIMEOUT 1500)
    if(is_full)
        set_tests_properties(${name} PROPERTIES LABELS full)
    endif()
endfunction()

# layerc_add_check_suite(NAME [FULL] SOURCE...): the program is the target test_NAME.
function(layerc_add_check_suite name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "FULL" "" "")
    add_executable(test_${name} ${arg_UNPARSED_ARGUMENTS})
    target_link_libraries(test_${name} PRIVATE layerc_test_support)
    layerc_set_compile_options(test_${name})
    add_test(NAME ${name} COMMAND test_${name})
    layerc_describe_test(${name} ${arg_FULL})
endfunction()

# layerc_add_python_test(NAME [FULL] SCRIPT [ARGUMENT...]): for tests that drive other programs.
function(layerc_add_python_test name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "FULL" "" "")
    list(POP_FRONT arg_UNPARSED_ARGUMENTS script)
    add_test(NAME ${name} COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/${script}
             ${arg_UNPARSED_ARGUMENTS})
    layerc_describe_test(${name} ${arg_FULL})
endfunction()
