target_sources(layerc_core PRIVATE excerpt.c job.c json.c printer.c source.c)
