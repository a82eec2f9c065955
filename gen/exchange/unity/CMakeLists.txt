option(LAYERC_WITH_YAML "Use libyaml, if it is found, for `import unity` and `export unity`"
       ${PROJECT_IS_TOP_LEVEL})

# Sets LAYERC_YAML_LINKS. A library that is found may still be for another word size, or be shared
# in a static build, so only linking proves it.
function(layerc_find_yaml)
    if(CMAKE_CROSSCOMPILING AND NOT CMAKE_FIND_ROOT_PATH AND NOT CMAKE_SYSROOT)
        set(where NO_DEFAULT_PATH) # every default path would be the host's
    elseif(CMAKE_CROSSCOMPILING)
        set(where ONLY_CMAKE_FIND_ROOT_PATH)
    else()
        set(where "")
    endif()
    find_path(LAYERC_YAML_INCLUDE_DIR yaml.h ${where})
    find_library(LAYERC_YAML_LIBRARY yaml ${where})
    mark_as_advanced(LAYERC_YAML_INCLUDE_DIR LAYERC_YAML_LIBRARY)
    unset(LAYERC_YAML_LINKS CACHE)
    if(LAYERC_YAML_INCLUDE_DIR AND LAYERC_YAML_LIBRARY)
        include(CheckSymbolExists)
        set(CMAKE_REQUIRED_INCLUDES ${LAYERC_YAML_INCLUDE_DIR})
        set(CMAKE_REQUIRED_LIBRARIES ${LAYERC_YAML_LIBRARY})
        set(CMAKE_REQUIRED_QUIET ON)
        check_symbol_exists(yaml_parser_parse yaml.h LAYERC_YAML_LINKS)
    endif()
endfunction()

target_sources(layerc_core PRIVATE
    asset.c export.c import.c project.c review_losses.c review_slots.c rewrite.c script.c teams.c
    unity.c)
layerc_embed(unity_script_template script.cs.in)

if(LAYERC_WITH_YAML)
    layerc_find_yaml()
else()
    unset(LAYERC_YAML_LINKS CACHE)
endif()

if(LAYERC_YAML_LINKS)
    target_sources(layerc_core PRIVATE outline_libyaml.c)
    target_include_directories(layerc_core SYSTEM PRIVATE ${LAYERC_YAML_INCLUDE_DIR})
    target_link_libraries(layerc_core PRIVATE ${LAYERC_YAML_LIBRARY})
else()
    target_sources(layerc_core PRIVATE outline_missing.c)
    if(LAYERC_WITH_YAML)
        message(STATUS "layerc: no libyaml, so `import unity` and `export unity` will not work")
    endif()
endif()
