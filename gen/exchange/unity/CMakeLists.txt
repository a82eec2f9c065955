option(LAYERC_WITH_YAML "Use libyaml, if it is found, for `import unity` and `export unity`"
       ${PROJECT_IS_TOP_LEVEL})

target_sources(layerc_core PRIVATE
    asset.c export.c import.c project.c review_losses.c review_slots.c rewrite.c script.c teams.c
    unity.c)
layerc_embed(unity_script_template script.cs.in)

layerc_find_optional_library(YAML yaml yaml.h yaml_parser_parse)

if(LAYERC_YAML_LINKS)
    target_sources(layerc_core PRIVATE outline_libyaml.c)
else()
    target_sources(layerc_core PRIVATE outline_missing.c)
    if(LAYERC_WITH_YAML)
        message(STATUS "layerc: no libyaml, so `import unity` and `export unity` will not work")
    endif()
endif()
