# Files and the operating system. Windows has a host of its own.
target_sources(layerc_core PRIVATE files.c outputs.c ownership.c signature.c windows.c)
if(NOT WIN32)
    target_sources(layerc_core PRIVATE posix.c)
endif()
