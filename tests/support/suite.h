/* The main() of every Check suite. A suite defines add_tests and nothing else. */
#ifndef SUPPORT_SUITE_H
#define SUPPORT_SUITE_H

#include <check.h>

void add_tests(TCase *tests);

#endif
