target_sources(layerc_core PRIVATE excerpt.c job.c printer.c source.c)
