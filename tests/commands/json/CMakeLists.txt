layerc_add_python_test(json test_json.py)
