target_sources(layerc_core PRIVATE
    changes.c cover.c import_matrix.c losses.c names.c project_file.c rule_file.c selection.c)
include(lexer.cmake)
