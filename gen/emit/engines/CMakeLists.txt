target_sources(layerc_core PRIVATE header.c needs.c packed.c situations.c table.c unpacked.c words.c)

foreach(part header filters adapter install contacts casts reload
        box2d2 box2d3 chipmunk bullet ode jolt)
    layerc_embed(engine_${part}_template templates/${part}.in)
endforeach()
