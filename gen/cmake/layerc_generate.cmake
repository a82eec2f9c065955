# layerc_generate(TARGET target RULES file [PREFIX prefix] [ENGINES engine...])
function(layerc_generate)
    cmake_parse_arguments(PARSE_ARGV 0 arg "" "TARGET;RULES;PREFIX" "ENGINES")
    cmake_path(ABSOLUTE_PATH arg_RULES NORMALIZE)
    if(NOT arg_PREFIX)
        cmake_path(GET arg_RULES STEM LAST_ONLY stem)
        string(MAKE_C_IDENTIFIER "${stem}" arg_PREFIX)
    endif()
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/layerc_generated/${arg_TARGET})
    set(outputs ${folder}/${arg_PREFIX}.h ${folder}/${arg_PREFIX}.c)
    set(options "")
    foreach(engine IN LISTS arg_ENGINES)
        list(APPEND outputs ${folder}/${arg_PREFIX}_${engine}.h)
        list(APPEND options --engine ${engine})
    endforeach()
    add_custom_command(OUTPUT ${outputs}
        COMMAND layerc::layerc build ${arg_RULES} -o ${folder} --prefix ${arg_PREFIX} ${options}
                --depfile ${folder}/${arg_PREFIX}.d
        DEPENDS layerc::layerc ${arg_RULES}
        DEPFILE ${folder}/${arg_PREFIX}.d
        VERBATIM)
    target_sources(${arg_TARGET} PRIVATE ${outputs})
    target_include_directories(${arg_TARGET} PUBLIC $<BUILD_INTERFACE:${folder}>)
    target_link_libraries(${arg_TARGET} PUBLIC layerc::runtime)
endfunction()
