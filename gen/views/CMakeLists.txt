target_sources(layerc_core PRIVATE failed_expect.c json.c)
include(grids.cmake)
