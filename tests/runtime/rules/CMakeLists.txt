layerc_add_check_suite(rules_value rules_test.c)
layerc_generate(TARGET test_rules_value RULES game.layers)

layerc_add_check_suite(rules_library library_test.c)
layerc_generate(TARGET test_rules_library RULES game.layers)
target_link_libraries(test_rules_library PRIVATE layerc::compiler)
target_compile_definitions(test_rules_library PRIVATE RULES="${CMAKE_CURRENT_SOURCE_DIR}/game.layers")
