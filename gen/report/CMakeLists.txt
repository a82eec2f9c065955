# Each script comes after those that it imports.
set(scripts data.js answers.js dom.js search.js panel.js matrix.js graph.js prefabs.js masks.js
            main.js)
list(TRANSFORM scripts PREPEND page/)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.c)

add_custom_command(OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${embedded} -P embed.cmake -- ${scripts}
    DEPENDS embed.cmake page/page.html page/page.css ${scripts}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Embedding the report's page"
    VERBATIM)

# A custom command serves only the targets of its own folder, and layerc_core is not one.
add_custom_target(layerc_report_page DEPENDS ${embedded})
add_dependencies(layerc_core layerc_report_page)
set_source_files_properties(${embedded} TARGET_DIRECTORY layerc_core PROPERTIES GENERATED TRUE)
target_sources(layerc_core PRIVATE pools.c data.c page.c rulings.c ${embedded})
