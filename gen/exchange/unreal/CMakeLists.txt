target_sources(layerc_core PRIVATE
    config.c export.c import.c ini.c object_types.c responses.c rewrite.c targets.c unreal.c)
layerc_add_project_lexer(ini_lexer)
layerc_embed(unreal_built_in built_in.ini)
