/* Runs the tests that a suite adds, each with its fixture. */
#include "support/suite.h"

#include "support/fixture.h"

int main(int argc, char **argv) {
    (void)argc;
    TCase *tests = tcase_create("all");
    /* No test is timed: CTest's own limit catches one that hangs. */
    tcase_set_timeout(tests, 0);
    tcase_add_checked_fixture(tests, fixture_set_up, fixture_tear_down);
    add_tests(tests);

    Suite *suite = suite_create(argv[0]);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int run = srunner_ntests_run(runner);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return run > 0 && failed == 0 ? 0 : 1;
}
