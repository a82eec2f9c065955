target_sources(layerc_core PRIVATE
    declarations.c files.c rules.c slips.c statements.c tokens.c tree.c)
