add_executable(fuzz_replay pipeline.c replay.c)
target_link_libraries(fuzz_replay PRIVATE layerc_core)
layerc_set_compile_options(fuzz_replay)

layerc_add_python_test(fuzz_corpus test_corpus.py)
set_property(TEST fuzz_corpus APPEND PROPERTY ENVIRONMENT "REPLAY=$<TARGET_FILE:fuzz_replay>")

if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzz_pipeline pipeline.c)
    target_link_libraries(fuzz_pipeline PRIVATE layerc_core)
    target_link_options(fuzz_pipeline PRIVATE -fsanitize=fuzzer)
endif()
