target_sources(layerc_core PRIVATE
    bits.c export.c godot.c import.c physics.c project.c reader.c resolve.c review.c scene.c
    script.c settings.c slips.c titles.c)
layerc_add_project_lexer(scene_lexer)
layerc_embed(godot_script_template script.gd.in)
