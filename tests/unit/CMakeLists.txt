foreach(suite base outputs text lexer parser includes model rectangles solver tables emitter compile cli
              runtime)
    layerc_add_check_suite(unit_${suite} ${suite}_test.c)
endforeach()

layerc_add_python_test(unit_generated_code test_generated_code.py)
layerc_add_python_test(unit_lexer_copy test_lexer_copy.py)
layerc_add_python_test(unit_architecture test_architecture.py)
