layerc_add_python_test(fmt test_fmt.py)
layerc_add_python_test(fmt_property test_fmt_property.py)
