# The whole generator but main(), so that tests can link it. Each stage adds its own sources.
add_library(layerc_core STATIC)
target_include_directories(layerc_core PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(layerc_core PUBLIC layerc::runtime layerc_lexer)
layerc_set_compile_options(layerc_core)
include(cmake/embed.cmake)
include(cmake/optional_library.cmake)

# Each folder may include only those before it. tests/unit/test_architecture.py reads this list.
set(folders
    base diagnostics host language syntax format model solve layout explain compile library
    pack diff table emit/common emit/c emit/engines emit/json
    emit/backend emit/js emit/csharp emit/rust emit/lua report
    exchange/common exchange/unity exchange/godot exchange/unreal
    lsp cli)
foreach(folder IN LISTS folders)
    add_subdirectory(${folder})
endforeach()
