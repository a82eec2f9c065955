layerc_add_python_test(nape FULL test_nape.py)
