# layerc::compiler. It is shared so that the generator's own names stay hidden on every system.
if(EMSCRIPTEN)
    return()
endif()
target_sources(layerc_core PRIVATE loading.c value.c)
if(" ${CMAKE_C_FLAGS} " MATCHES " -static(-pie)? ")
    message(STATUS "layerc: no layerc::compiler, as CMAKE_C_FLAGS rule out a shared library")
    return()
endif()
set_target_properties(layerc_core layerc_lexer PROPERTIES
    POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(layerc_compiler SHARED exports.c)
add_library(layerc::compiler ALIAS layerc_compiler)
layerc_set_compile_options(layerc_compiler)
target_include_directories(layerc_compiler PRIVATE ${PROJECT_SOURCE_DIR}/gen)
# The archives are named as files, so that the optional libraries of other commands stay out.
target_link_libraries(layerc_compiler PUBLIC layerc::runtime
    PRIVATE $<TARGET_FILE:layerc_core> $<TARGET_FILE:layerc_lexer>)
add_dependencies(layerc_compiler layerc_core)
# Games inline the code that reads a layerc_rules, so the library belongs to one release.
set_target_properties(layerc_compiler PROPERTIES
    OUTPUT_NAME layerc PDB_NAME layerc_compiler SOVERSION ${PROJECT_VERSION}
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT PROJECT_IS_TOP_LEVEL AND NOT LAYERC_INSTALL)
    set_target_properties(layerc_compiler PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
