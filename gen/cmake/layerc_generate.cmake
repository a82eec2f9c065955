# layerc_generate(TARGET target RULES file [PREFIX prefix] [ENGINES engine...] [WERROR] [STRICT]
#                 [LANGUAGES language...] [FILTER_BITS n] [FILTER_RULE and|or] [STABLE_HEADER])
#
# Compiles a rule file as a part of the build, so that the target, and whatever links to it, can
# include "prefix.h". Functions that begin layerc_impl_ may change in any release.
cmake_policy(VERSION 3.21...3.31)

include("${CMAKE_CURRENT_LIST_DIR}/layerc_arguments.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/layerc_clashes.cmake")

function(layerc_generate)
    cmake_parse_arguments(PARSE_ARGV 0 arg "WERROR;STRICT;STABLE_HEADER"
                          "TARGET;RULES;PREFIX;FILTER_BITS;FILTER_RULE" "ENGINES;LANGUAGES")
    layerc_impl_check_keywords()
    layerc_impl_read_languages(languages)
    layerc_impl_read_target(target)
    layerc_impl_read_rules(rules)
    layerc_impl_read_prefix(prefix "${rules}")
    layerc_impl_read_tool(tool)
    layerc_impl_check_build_folder()

    # The functions below read these variables.
    set(engines "${arg_ENGINES}")
    list(REMOVE_DUPLICATES engines)
    set(step ${target}_layerc_${prefix})
    layerc_impl_name_files(headers others)
    layerc_impl_claim_headers(${target} "${rules}" ${headers} ${others})
    if(TARGET ${step})
        layerc_impl_fail("'${target}' has the prefix '${prefix}' already. "
                         "List all its LANGUAGES in one call.")
    endif()
    layerc_impl_choose_folder(folder)
    list(TRANSFORM headers PREPEND "${folder}/")
    list(TRANSFORM others PREPEND "${folder}/")
    set(extension "")
    if(headers)
        layerc_impl_claim_prefix(${target} "${rules}" ${prefix})
        layerc_impl_choose_extension(extension)
        set(source "${folder}/${prefix}.${extension}")
        layerc_impl_watch_for_clashes(${step} ${target} "${rules}" ${prefix} ${arg_STRICT})
    endif()
    layerc_impl_add_step()
    if(headers)
        layerc_impl_attach()
    endif()
    set_property(TARGET ${target} APPEND PROPERTY LAYERC_HEADERS ${headers})
    set_property(TARGET ${target} APPEND PROPERTY LAYERC_FILES ${others})
endfunction()

# The rule of add_pascal_case() in gen/emit/backend/spelling.c.
function(layerc_impl_pascal_case result name)
    string(REGEX MATCHALL "[^_]+" words "${name}")
    set(joined "")
    foreach(word IN LISTS words)
        string(SUBSTRING "${word}" 0 1 initial)
        string(SUBSTRING "${word}" 1 -1 rest)
        string(TOUPPER "${initial}" initial)
        if(initial MATCHES "[0-9]" AND NOT joined MATCHES "[A-Za-z]$")
            string(APPEND joined _)
        endif()
        string(APPEND joined "${initial}${rest}")
    endforeach()
    if(joined STREQUAL "")
        set(joined _)
    endif()
    set(${result} "${joined}" PARENT_SCOPE)
endfunction()

# The C headers, and the files of the other languages.
function(layerc_impl_name_files c_result others_result)
    set(c_endings .h)
    set(js_endings .mjs .d.mts)
    set(csharp_endings .cs)
    set(rust_endings .rs)
    set(lua_endings .lua)
    set(names "")
    foreach(language IN LISTS languages)
        set(stems ${prefix})
        if(language STREQUAL "csharp")
            layerc_impl_pascal_case(stems ${prefix})
        endif()
        foreach(engine IN LISTS engines)
            layerc_impl_language_of(owner ${engine})
            if(owner STREQUAL language)
                list(APPEND stems ${prefix}_${engine})
            endif()
        endforeach()
        foreach(ending IN LISTS ${language}_endings)
            list(TRANSFORM stems APPEND ${ending} OUTPUT_VARIABLE files)
            list(APPEND names ${files})
        endforeach()
    endforeach()
    set(c_names "${names}")
    list(FILTER c_names INCLUDE REGEX "\\.h$")
    list(FILTER names EXCLUDE REGEX "\\.h$")
    set(${c_result} "${c_names}" PARENT_SCOPE)
    set(${others_result} "${names}" PARENT_SCOPE)
endfunction()

# Each call has a folder of its own, so no two steps write one file. So has each configuration,
# but for Xcode, which refuses sources that differ between them, and for CMAKE_CROSS_CONFIGS, where
# CMake crashes at a DEPFILE that differs between them.
function(layerc_impl_choose_folder result)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/layerc_generated/${target}/${prefix}")
    layerc_impl_clear_if_rules_changed("${folder}")
    get_property(is_multi_config GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
    if(is_multi_config AND NOT XCODE AND NOT CMAKE_CROSS_CONFIGS)
        string(APPEND folder "/$<CONFIG>")
    endif()
    set(${result} "${folder}" PARENT_SCOPE)
endfunction()

# Otherwise layerc would warn that it replaces another rule file's output, and STRICT would fail.
function(layerc_impl_clear_if_rules_changed folder)
    set(earlier LAYERC_IMPL_RULES_OF_${target}_${prefix})
    if(NOT "$CACHE{${earlier}}" STREQUAL "${rules}")
        file(REMOVE_RECURSE "${folder}")
        set(${earlier} "${rules}" CACHE INTERNAL "The rule file of the last configuration")
    endif()
endfunction()

# The tables are compiled as C++ where CMake would skip a C file, and for a target that is all C++,
# whose flags and precompiled header may not suit C.
function(layerc_impl_choose_extension result)
    get_property(home TARGET ${target} PROPERTY SOURCE_DIR)
    get_directory_property(has_c DIRECTORY "${home}" DEFINITION CMAKE_C_COMPILER_LOADED)
    get_directory_property(has_cxx DIRECTORY "${home}" DEFINITION CMAKE_CXX_COMPILER_LOADED)
    get_property(sources TARGET ${target} PROPERTY SOURCES)
    set(is_all_cxx OFF)
    if(sources MATCHES "\\.(cc|cpp|cxx|C|mm)(;|>|$)" AND NOT sources MATCHES "\\.c(;|>|$)")
        set(is_all_cxx ON)
    endif()
    if(has_cxx AND (is_all_cxx OR NOT has_c))
        set(${result} cpp PARENT_SCOPE)
    elseif(has_c)
        set(${result} c PARENT_SCOPE)
    else()
        layerc_impl_fail("'${target}' needs C or CXX among its project's LANGUAGES.")
    endif()
endfunction()

function(layerc_impl_list_options result)
    list(TRANSFORM engines PREPEND "--engine=" OUTPUT_VARIABLE options)
    foreach(language IN LISTS arg_LANGUAGES)
        list(APPEND options --lang=${language})
    endforeach()
    if(DEFINED arg_FILTER_BITS)
        list(APPEND options "--bits=${arg_FILTER_BITS}")
    endif()
    if(DEFINED arg_FILTER_RULE)
        list(APPEND options "--rule=${arg_FILTER_RULE}")
    endif()
    if(arg_WERROR)
        list(APPEND options --werror)
    endif()
    if(arg_STRICT)
        list(APPEND options --strict)
    endif()
    if(arg_STABLE_HEADER)
        list(APPEND options --stable-header)
    endif()
    set(${result} "${options}" PARENT_SCOPE)
endfunction()

# Make runs a rule for as long as its output is old, so a header that may stay old cannot be the
# step's output. It gets a rule that does nothing and the step depends on it, which still brings
# back a header that was deleted. The source file is touched, to record that the step has run.
macro(layerc_impl_spare_headers_under_make)
    foreach(header IN LISTS headers)
        add_custom_command(OUTPUT "${header}" COMMAND "${CMAKE_COMMAND}" -E true COMMENT "" VERBATIM)
    endforeach()
    list(REMOVE_ITEM outputs ${headers})
    list(APPEND inputs ${headers})
    list(APPEND options --keep-unchanged)
    list(APPEND afterwards COMMAND "${CMAKE_COMMAND}" -E touch "${folder}/${prefix}.c")
endmacro()

# The command belongs to a target of its own, as it is known only in the directory of this call.
function(layerc_impl_add_step)
    layerc_impl_list_options(options)
    set(inputs "${tool}" "${rules}")
    set(outputs ${headers})
    if(headers)
        list(APPEND outputs "${folder}/${prefix}.c")
    endif()
    list(APPEND outputs ${others})
    list(GET outputs 0 first)
    set(copy copy)
    set(afterwards "")
    if(CMAKE_GENERATOR MATCHES "Ninja")
        # Only Ninja remembers that a step has run though its outputs stayed old.
        list(APPEND options --keep-unchanged)
        set(copy copy_if_different)
    elseif(CMAKE_GENERATOR MATCHES "Make")
        if(headers)
            layerc_impl_spare_headers_under_make()
        endif()
        # CMake adds each new depfile to these lists and drops nothing, so an include that has been
        # deleted would make the step run on every build. It makes the lists anew if they are gone.
        get_property(home TARGET ${target} PROPERTY BINARY_DIR)
        list(APPEND afterwards COMMAND "${CMAKE_COMMAND}" -E rm -f
             "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${step}.dir/compiler_depend.internal"
             "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${step}_tables.dir/compiler_depend.internal"
             "${home}/CMakeFiles/${target}.dir/compiler_depend.internal")
    endif()
    if(extension STREQUAL "cpp")
        list(APPEND outputs "${source}")
        list(APPEND afterwards
             COMMAND "${CMAKE_COMMAND}" -E ${copy} "${folder}/${prefix}.c" "${source}")
    endif()
    cmake_path(GET rules FILENAME name)
    cmake_path(GET first FILENAME first)
    add_custom_command(OUTPUT ${outputs}
        COMMAND "${tool}" build "${rules}" -o "${folder}" --prefix ${prefix} ${options}
                --depfile "${folder}/${prefix}.d"
        ${afterwards}
        DEPENDS ${inputs}
        DEPFILE "${folder}/${prefix}.d"
        COMMENT "Generating ${first} from ${name}"
        VERBATIM)
    add_custom_target(${step} DEPENDS ${outputs})
    set_target_properties(${step} PROPERTIES FOLDER layerc)
    add_dependencies(${target} ${step})
endfunction()

# The runtime comes as a folder and not as a linked target. That leaves the user free to choose the
# signature of target_link_libraries(), and to export the target without exporting layerc.
function(layerc_impl_include_in receiver scope)
    get_property(runtime_folder GLOBAL PROPERTY LAYERC_IMPL_RUNTIME_FOLDER)
    target_include_directories(${receiver} ${scope} "$<BUILD_INTERFACE:${folder}>")
    set(kind SYSTEM)
    if(CMAKE_PROJECT_NAME STREQUAL "layerc")
        set(kind "") # layerc's own build must see the runtime's warnings
    endif()
    target_include_directories(${receiver} ${kind} ${scope} "$<BUILD_INTERFACE:${runtime_folder}>")
endfunction()

# Sets properties of generated files, as `receiver` sees them, in every configuration.
function(layerc_impl_describe receiver files)
    foreach(configuration IN LISTS CMAKE_CONFIGURATION_TYPES ITEMS "${CMAKE_BUILD_TYPE}")
        string(REPLACE "$<CONFIG>" "${configuration}" paths "${files}")
        set_source_files_properties(${paths} TARGET_DIRECTORY ${receiver} PROPERTIES ${ARGN})
    endforeach()
endfunction()

function(layerc_impl_compile_in receiver)
    target_sources(${receiver} PRIVATE "${source}" ${headers})
    layerc_impl_describe(${receiver} "${source};${headers}"
        GENERATED ON SKIP_AUTOGEN ON SKIP_LINTING ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# For a target that cannot pass its own copy of the tables on to those that link to it.
function(layerc_impl_offer_tables condition)
    add_library(${step}_tables STATIC EXCLUDE_FROM_ALL)
    set_target_properties(${step}_tables PROPERTIES POSITION_INDEPENDENT_CODE ON FOLDER layerc)
    add_dependencies(${step}_tables ${step})
    layerc_impl_compile_in(${step}_tables)
    layerc_impl_include_in(${step}_tables PRIVATE)
    set_property(TARGET ${target} APPEND PROPERTY
                 INTERFACE_LINK_LIBRARIES "$<${condition}:${step}_tables>")
endfunction()

# The lookups are inline, so those who link to a shared library need its tables. A DLL's users get
# a copy, as a single dllexport would stop MinGW from exporting the rest of the DLL.
function(layerc_impl_share_tables type)
    if(NOT WIN32 AND NOT CYGWIN)
        if("${CMAKE_C_COMPILER_ID} ${CMAKE_CXX_COMPILER_ID}" MATCHES "GNU|Clang")
            layerc_impl_describe(${target} "${source}" COMPILE_OPTIONS -fvisibility=default)
        endif()
    elseif(type STREQUAL "SHARED_LIBRARY" AND CMAKE_VERSION VERSION_LESS 3.26)
        layerc_impl_offer_tables(BUILD_INTERFACE)
    elseif(type STREQUAL "SHARED_LIBRARY")
        layerc_impl_offer_tables(BUILD_LOCAL_INTERFACE)
    endif()
endfunction()

function(layerc_impl_attach)
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(type STREQUAL "INTERFACE_LIBRARY")
        layerc_impl_include_in(${target} INTERFACE)
        layerc_impl_offer_tables(BUILD_INTERFACE)
        return()
    endif()
    layerc_impl_include_in(${target} PUBLIC)
    layerc_impl_compile_in(${target})
    if(type MATCHES "^(SHARED|OBJECT)_LIBRARY$") # objects may end up in a shared library
        layerc_impl_share_tables(${type})
    endif()
endfunction()
