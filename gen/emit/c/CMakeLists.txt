target_sources(layerc_core PRIVATE
    arrays.c constants.c data.c depfile.c emission.c header.c lookups.c prefix.c
    engine.c engine_needs.c engine_table.c engine_text.c engine_words.c)
