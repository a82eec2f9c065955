layerc_add_python_test(languages_command test_command.py)
layerc_add_python_test(languages_lookups FULL test_lookups.py)
layerc_add_python_test(languages_names FULL test_names.py)
layerc_add_python_test(languages_engines FULL test_engines.py)
layerc_add_python_test(languages_pages FULL test_pages.py Pages.test_examples)

# The tests compile this for each rule file. This copy is for the linter.
add_library(languages_answers OBJECT answers/answers.c)
layerc_generate(TARGET languages_answers RULES trapdoor.layers PREFIX game)
layerc_set_compile_options(languages_answers)
