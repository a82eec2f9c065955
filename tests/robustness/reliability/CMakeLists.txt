layerc_add_check_suite(reliability_faults faults.c)
layerc_add_python_test(reliability_limits test_limits.py)
layerc_add_python_test(reliability_outputs test_outputs.py)
layerc_add_python_test(reliability_injection test_injection.py)
layerc_add_python_test(reliability_ownership test_ownership.py)

set(mutant_source ${CMAKE_CURRENT_BINARY_DIR}/mutant.c)
file(TOUCH ${mutant_source})
add_executable(layerc_mutant EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/gen/cli/main.c ${mutant_source})
target_link_libraries(layerc_mutant PRIVATE layerc_core)
set_target_properties(layerc_mutant PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
layerc_add_python_test(reliability_mutant_sources test_mutants.py Sources)
layerc_add_python_test(reliability_mutants FULL test_mutants.py Noticed)
set_property(TEST reliability_mutants APPEND PROPERTY ENVIRONMENT
             MUTANT_SOURCE=${mutant_source} MUTANT=$<TARGET_FILE:layerc_mutant>)
# It builds in the tree that the other tests read.
set_property(TEST reliability_mutants PROPERTY RUN_SERIAL ON)
