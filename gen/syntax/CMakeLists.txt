target_sources(layerc_core PRIVATE
    blocks.c conditions.c declarations.c heads.c includes.c keywords.c listing.c matrices.c parser.c rules.c
    slips.c statements.c values.c)
