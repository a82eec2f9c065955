layerc_add_python_test(branches FULL test_branches.py)

# The test compiles the probe itself. This target lets it be linted.
add_library(branches_probe OBJECT probe.c)
layerc_generate(TARGET branches_probe RULES game.layers)
layerc_set_compile_options(branches_probe)
