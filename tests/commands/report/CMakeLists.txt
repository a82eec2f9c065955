layerc_add_python_test(report test_report.py)
layerc_add_python_test(report_chromium FULL test_chromium.py)
layerc_add_python_test(report_firefox FULL test_firefox.py)

add_custom_target(bench_report
    COMMAND ${CMAKE_COMMAND} -E env LAYERC=$<TARGET_FILE:layerc>
            LAYERC_BUILD_DIR=${PROJECT_BINARY_DIR} PYTHONPATH=${PROJECT_SOURCE_DIR}/tests
            ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/bench_report.py
    DEPENDS layerc
    USES_TERMINAL VERBATIM)
