layerc_add_python_test(framework_macros test_macros.py Macros)
layerc_add_python_test(platform_macros FULL test_macros.py RealHeaders.test_windows
                       RealHeaders.test_posix)
