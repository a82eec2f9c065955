target_sources(layerc_core PRIVATE rust.c)
layerc_embed(rust_template game.rs.in filters.rs.in)
