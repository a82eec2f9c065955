# Files and the operating system. Windows and the npm package have hosts of their own.
target_sources(layerc_core PRIVATE files.c outputs.c overlay.c ownership.c signature.c windows.c)
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
    target_sources(layerc_core PRIVATE node.c)
elseif(NOT WIN32)
    target_sources(layerc_core PRIVATE posix.c)
endif()
