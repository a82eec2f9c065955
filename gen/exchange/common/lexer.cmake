# layerc_add_project_lexer(NAME) builds NAME.generated.c, the checked-in copy of what re2c makes of
# NAME.re. The target update_NAME refreshes it, and a test fails until that is done.
function(layerc_add_project_lexer name)
    target_sources(layerc_core PRIVATE ${name}.generated.c)
    if(LAYERC_RE2C)
        set(stem ${CMAKE_CURRENT_SOURCE_DIR}/${name})
        add_custom_target(update_${name}
            COMMAND ${CMAKE_COMMAND} -DRE2C=${LAYERC_RE2C} -DSOURCE=${stem}.re
                    -DOUTPUT=${stem}.generated.c -P ${PROJECT_SOURCE_DIR}/grammar/generate_lexer.cmake
            COMMENT "Refreshing ${name}.generated.c" VERBATIM)
    endif()
endfunction()
