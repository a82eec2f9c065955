target_sources(layerc_core PRIVATE
    arrays.c constants.c data.c depfile.c emission.c header.c lookups.c prefix.c)
