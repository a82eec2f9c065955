target_sources(layerc_core PRIVATE lua.c)
layerc_embed(lua_module game.lua.in)
layerc_embed(lua_love_module love.lua.in)
