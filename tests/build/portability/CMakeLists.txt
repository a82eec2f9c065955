# layerc and its output on other compilers, processors and systems.
layerc_add_python_test(portability_output test_output.py Paths)

layerc_add_python_test(portability_locales FULL test_output.py Locales)
layerc_add_python_test(portability_generated FULL test_generated.py)
layerc_add_python_test(portability_powerpc FULL test_powerpc.py)
layerc_add_python_test(portability_windows FULL test_windows.py)

# The tests compile the probe against each scene. Here it gets the project's warnings.
add_library(portability_probe OBJECT probe.c print_probe.c)
layerc_generate(TARGET portability_probe RULES small.layers PREFIX game)
layerc_set_compile_options(portability_probe)
