target_sources(layerc_core PRIVATE
    explain.c explain_pair.c failed_expect.c json.c reasons.c reasons_advice.c)
include(grids.cmake)
add_subdirectory(report)
