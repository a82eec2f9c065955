layerc_add_check_suite(faults faults.c)
layerc_add_python_test(limits test_limits.py)
layerc_add_python_test(outputs test_outputs.py)
layerc_add_python_test(injection test_injection.py)
