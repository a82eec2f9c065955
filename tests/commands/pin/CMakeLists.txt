layerc_add_python_test(pin test_pin.py)
