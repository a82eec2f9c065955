find_package(Threads REQUIRED)
layerc_add_check_suite(tracker tracker_test.c)
target_link_libraries(test_tracker PRIVATE Threads::Threads)
