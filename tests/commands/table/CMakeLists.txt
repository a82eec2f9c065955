layerc_add_python_test(table test_table.py)
