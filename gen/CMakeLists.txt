# The whole generator but main(), so that tests can link it. Each stage adds its own sources.
add_library(layerc_core STATIC)
target_include_directories(layerc_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(layerc_core PUBLIC layerc::runtime layerc_lexer)
layerc_set_compile_options(layerc_core)

foreach(stage base syntax model solve tables pack views unity emit cli)
    add_subdirectory(${stage})
endforeach()
