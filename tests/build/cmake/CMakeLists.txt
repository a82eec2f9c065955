# layerc in other projects' builds. Tests that build layerc again or need another tool are FULL.
layerc_add_python_test(cmake_package test_package.py)
layerc_add_python_test(cmake_arguments test_arguments.py)
layerc_add_python_test(cmake_clashes test_clashes.py)
layerc_add_python_test(cmake_targets test_targets.py Ninja)
layerc_add_python_test(cmake_rebuilds test_rebuilds.py Ninja Make PlainMakefile)
layerc_add_python_test(cmake_depfile test_depfile.py)
layerc_add_python_test(cmake_stable_header test_stable_header.py)
layerc_add_python_test(cmake_man_page test_man_page.py Contents)

layerc_add_python_test(cmake_all_targets FULL test_targets.py Make MultiConfig Archive)
layerc_add_python_test(cmake_all_rebuilds FULL test_rebuilds.py MultiConfig Meson)
layerc_add_python_test(cmake_man_format FULL test_man_page.py Format)
layerc_add_python_test(cmake_subproject FULL test_subproject.py)
layerc_add_python_test(cmake_cross FULL test_cross.py)

# The tests build these examples with their own tools. Here they get the project's warnings.
foreach(example make meson)
    set(folder ${PROJECT_SOURCE_DIR}/examples/${example})
    add_library(example_${example} OBJECT ${folder}/main.c)
    layerc_generate(TARGET example_${example} RULES ${folder}/game.layers)
    layerc_set_compile_options(example_${example})
endforeach()
