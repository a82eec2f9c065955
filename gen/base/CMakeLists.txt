target_sources(layerc_core PRIVATE
    arena.c bitset.c buffer.c escape.c excerpt.c files.c job.c map.c outputs.c source.c template.c
    terminal.c text.c unicode.c host_windows.c)
if(NOT WIN32)
    target_sources(layerc_core PRIVATE host_posix.c)
endif()
