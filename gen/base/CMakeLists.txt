target_sources(layerc_core PRIVATE
    arena.c bitset.c buffer.c encoding.c escape.c json_writer.c map.c template.c terminal.c text.c
    unicode.c)
