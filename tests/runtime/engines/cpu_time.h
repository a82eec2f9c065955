// The clock of the benchmarks.
#ifndef TESTS_ENGINES_CPU_TIME_H
#define TESTS_ENGINES_CPU_TIME_H

#include <ctime>

inline double cpu_milliseconds() {
    timespec now = {};
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

#endif
