# The npm package, which needs Emscripten and builds layerc again.
layerc_add_python_test(npm_package FULL test_package.py)
