# A project that includes layerc always gets the checked-in lexer, whatever it has installed.
set(lexer ${CMAKE_CURRENT_SOURCE_DIR}/lexer.generated.c)

if(PROJECT_IS_TOP_LEVEL)
    find_program(LAYERC_RE2C re2c)
endif()
if(LAYERC_RE2C)
    execute_process(COMMAND ${LAYERC_RE2C} --vernum OUTPUT_VARIABLE re2c_version
                    OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()

if(LAYERC_RE2C AND re2c_version GREATER_EQUAL 030000)
    set(script ${CMAKE_CURRENT_SOURCE_DIR}/generate_lexer.cmake)
    add_custom_target(update_lexer
        COMMAND ${CMAKE_COMMAND} -DRE2C=${LAYERC_RE2C} -DOUTPUT=${lexer} -P ${script}
        COMMENT "Refreshing the checked-in lexer" VERBATIM)
    set(lexer ${CMAKE_CURRENT_BINARY_DIR}/lexer.c)
    add_custom_command(OUTPUT ${lexer}
        COMMAND ${CMAKE_COMMAND} -DRE2C=${LAYERC_RE2C} -DOUTPUT=${lexer} -P ${script}
        DEPENDS lexer.re ${script} VERBATIM)
endif()

add_library(layerc_lexer STATIC ${lexer})
target_include_directories(layerc_lexer PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
layerc_set_compile_options(layerc_lexer)
