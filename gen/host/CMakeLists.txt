target_sources(layerc_core PRIVATE files.c outputs.c windows.c)
if(NOT WIN32)
    target_sources(layerc_core PRIVATE posix.c)
endif()
