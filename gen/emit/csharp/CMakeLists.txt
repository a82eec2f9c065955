target_sources(layerc_core PRIVATE csharp.c)
layerc_embed(csharp_template Game.cs.in filters.cs.in)
