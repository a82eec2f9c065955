target_sources(layerc_core PRIVATE
    arrays.c catalogue.c depfile.c emission.c names.c prefix.c records.c)
layerc_embed(c_header_template game.h.in lookups.h.in)
layerc_embed(c_data_template game.c.in rules.c.in)
