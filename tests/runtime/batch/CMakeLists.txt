layerc_add_python_test(batch test_batch.py Native)
layerc_add_python_test(batch_targets FULL test_batch.py Targets)

# The tests compile the probe themselves. This target lets it be linted.
add_library(batch_probe OBJECT probe.c)
layerc_generate(TARGET batch_probe RULES game.layers)
layerc_set_compile_options(batch_probe)
