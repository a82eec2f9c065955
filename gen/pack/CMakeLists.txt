target_sources(layerc_core PRIVATE
    board.c bounds.c clash.c classes.c crown.c descent.c draft.c fixed.c fold.c greedy.c
    interacting.c listing.c loose.c pack.c plain.c problem.c progress.c proof.c search.c
    verify.c)
