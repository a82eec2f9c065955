target_sources(layerc_core PRIVATE
    arguments.c checking.c driver.c help.c targets.c input.c
    build.c check.c diff.c explain.c json.c pack.c report.c table.c exchange.c fmt.c lsp.c pin.c)
target_compile_definitions(layerc_core PRIVATE LAYERC_VERSION="${PROJECT_VERSION}")

add_executable(layerc main.c)
target_link_libraries(layerc PRIVATE layerc_core)
set_target_properties(layerc PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
layerc_set_compile_options(layerc)
if(MINGW)
    # The entry point is wmain(), and the program needs none of MinGW's DLLs.
    target_link_options(layerc PRIVATE -municode -static)
endif()
