layerc_add_python_test(property_small_files test_small_files.py)
layerc_add_python_test(property_rich_files test_rich_files.py)
layerc_add_python_test(property_large_files FULL test_large_files.py)
layerc_add_python_test(property_fingerprint test_fingerprint.py)

# The tests compile the probe for each rule file. This copy is for the linter.
add_library(property_probe OBJECT probe.c)
layerc_generate(TARGET property_probe RULES probe.layers PREFIX game)
target_compile_definitions(property_probe PRIVATE WITH_FILTERS)
layerc_set_compile_options(property_probe)
layerc_add_python_test(property_short_cuts test_short_cuts.py)
