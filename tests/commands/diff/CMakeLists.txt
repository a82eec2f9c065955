layerc_add_python_test(table test_table.py)
layerc_add_python_test(diff test_diff.py)
layerc_add_python_test(diff_property test_diff_property.py)
