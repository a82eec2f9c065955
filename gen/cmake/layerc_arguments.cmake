# The checks on layerc_generate()'s arguments. Each function reads the caller's arg_* variables.
cmake_policy(VERSION 3.21)

function(layerc_impl_fail)
    string(CONCAT text ${ARGV})
    message(FATAL_ERROR "layerc_generate: ${text}")
endfunction()

function(layerc_impl_check_keywords)
    set(usage
        "\n  layerc_generate(TARGET target RULES file [PREFIX p] [ENGINES e...] [WERROR] [STRICT])")
    if(DEFINED arg_UNPARSED_ARGUMENTS)
        list(GET arg_UNPARSED_ARGUMENTS 0 word)
        layerc_impl_fail("unexpected argument '${word}'. Each rule file takes one call:" "${usage}")
    endif()
    foreach(keyword TARGET RULES PREFIX)
        if(keyword IN_LIST arg_KEYWORDS_MISSING_VALUES OR arg_${keyword} STREQUAL "")
            layerc_impl_fail("${keyword} needs a value:" "${usage}")
        elseif(NOT DEFINED arg_${keyword} AND NOT keyword STREQUAL "PREFIX")
            layerc_impl_fail("${keyword} is missing:" "${usage}")
        endif()
    endforeach()
    set(known box2d2 box2d3 chipmunk bullet ode jolt)
    foreach(engine IN LISTS arg_ENGINES)
        if(NOT engine IN_LIST known)
            list(JOIN known ", " known)
            layerc_impl_fail("unknown engine '${engine}'. The engines are ${known}.")
        endif()
    endforeach()
endfunction()

function(layerc_impl_read_target result)
    set(target "${arg_TARGET}")
    if(NOT TARGET "${target}")
        layerc_impl_fail("there is no target '${target}'. "
                         "Call add_executable() or add_library() first.")
    endif()
    get_property(original TARGET ${target} PROPERTY ALIASED_TARGET)
    get_property(is_imported TARGET ${target} PROPERTY IMPORTED)
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(is_imported OR type STREQUAL "UTILITY")
        layerc_impl_fail("'${target}' is not an executable or a library that this project builds.")
    elseif(NOT "${original}" STREQUAL "")
        set(target ${original})
    endif()
    set(${result} ${target} PARENT_SCOPE)
endfunction()

# A file that the build makes need not exist yet.
function(layerc_impl_read_rules result)
    cmake_path(ABSOLUTE_PATH arg_RULES NORMALIZE OUTPUT_VARIABLE path)
    cmake_path(ABSOLUTE_PATH arg_RULES BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE
               OUTPUT_VARIABLE built)
    if(IS_DIRECTORY "${path}")
        layerc_impl_fail("RULES names a folder, not a rule file:\n  ${path}")
    elseif(NOT EXISTS "${path}")
        get_source_file_property(is_generated "${built}" GENERATED)
        cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${arg_RULES}" NORMALIZE is_in_build_tree)
        if(NOT is_generated AND NOT is_in_build_tree)
            layerc_impl_fail("the rule file does not exist:\n  ${path}")
        endif()
        set(path "${built}")
    endif()
    set(${result} "${path}" PARENT_SCOPE)
endfunction()

function(layerc_impl_read_prefix result rules)
    if(NOT DEFINED arg_PREFIX)
        cmake_path(GET rules STEM LAST_ONLY stem)
        # The rule of stem_gives_a_name() in gen/emit/c/prefix.c.
        if(NOT stem MATCHES "[A-Za-z]" AND NOT stem MATCHES "^[ -~]*[0-9][ -~]*$")
            layerc_impl_fail("no C name can be made from '${stem}'. Choose one with PREFIX.")
        endif()
        string(MAKE_C_IDENTIFIER "${stem}" arg_PREFIX)
    elseif(NOT arg_PREFIX MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
        layerc_impl_fail("the PREFIX '${arg_PREFIX}' is not a C name.")
    endif()
    set(${result} ${arg_PREFIX} PARENT_SCOPE)
endfunction()

# Letter case does not tell two headers apart: their constants are in upper case.
function(layerc_impl_claim_headers target rules)
    foreach(header IN LISTS ARGN)
        string(TOUPPER "LAYERC_IMPL_SOURCE_OF_${header}" claim)
        get_property(earlier TARGET ${target} PROPERTY ${claim})
        if(earlier)
            layerc_impl_fail("'${target}' would get ${header} twice. "
                             "Give one of these another PREFIX:\n  ${earlier}\n  ${rules}")
        endif()
        set_property(TARGET ${target} PROPERTY ${claim} "${rules}")
    endforeach()
endfunction()

# Were two rule files with one prefix linked together, the linker would silently give both the
# tables of one. CMake refuses to link targets that disagree on this property, installed ones
# too. It does not look through a PRIVATE link: layerc_clashes.cmake does.
function(layerc_impl_claim_prefix target rules prefix)
    string(TOUPPER "LAYERC_RULE_FILE_WITH_PREFIX_${prefix}" claim)
    cmake_path(RELATIVE_PATH rules BASE_DIRECTORY "${CMAKE_SOURCE_DIR}" OUTPUT_VARIABLE name)
    set_target_properties(${target} PROPERTIES ${claim} "${name}" INTERFACE_${claim} "${name}")
    set_property(TARGET ${target} APPEND PROPERTY COMPATIBLE_INTERFACE_STRING ${claim})
endfunction()

function(layerc_impl_read_tool result)
    get_property(tool GLOBAL PROPERTY LAYERC_IMPL_TOOL)
    if(NOT tool)
        layerc_impl_fail(
            "this is a cross build, and it needs a layerc that runs on the host. Build one with "
            "the host's compiler, in layerc's source folder:\n"
            "  cmake -S . -B build-host && cmake --build build-host\n"
            "Then put it on PATH, or configure this project with\n"
            "  -DLAYERC_EXECUTABLE=/path/to/build-host/layerc")
    endif()
    set(${result} "${tool}" PARENT_SCOPE)
endfunction()
