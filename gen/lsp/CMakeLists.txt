option(LAYERC_WITH_JSON_C "Use json-c, if it is found, for `layerc lsp`" ${PROJECT_IS_TOP_LEVEL})

layerc_find_optional_library(JSON_C json-c json-c/json_tokener.h json_tokener_get_parse_end)

if(LAYERC_JSON_C_LINKS)
    target_sources(layerc_core PRIVATE
        analysis.c completion.c diagnostics.c documents.c editing.c hover.c includers.c
        navigation.c occurrences.c positions.c rename.c request.c rule_hover.c server.c
        transport.c uri.c value.c whole_file.c workspace.c)
else()
    target_sources(layerc_core PRIVATE server_missing.c)
    if(LAYERC_WITH_JSON_C)
        message(STATUS "layerc: no json-c, so `layerc lsp` will not work")
    endif()
endif()
