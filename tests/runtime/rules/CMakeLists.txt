layerc_add_check_suite(rules_value rules_test.c)
layerc_generate(TARGET test_rules_value RULES game.layers)

layerc_add_check_suite(rules_library library_test.c)
layerc_generate(TARGET test_rules_library RULES game.layers)
target_link_libraries(test_rules_library PRIVATE layerc::compiler)
target_compile_definitions(test_rules_library PRIVATE RULES="${CMAKE_CURRENT_SOURCE_DIR}/game.layers")

layerc_add_python_test(rules_why test_why.py)

# The test compiles the probe for each rule file. This copy is for the linter.
add_library(rules_probe OBJECT probe.c)
layerc_generate(TARGET rules_probe RULES game.layers)
layerc_set_compile_options(rules_probe)
