target_sources(layerc_core PRIVATE
    engine.c engine_needs.c engine_table.c engine_text.c engine_words.c)
