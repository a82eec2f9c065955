/* What each Check test starts with: a job whose output is captured, and an empty folder of its own
 * as the working directory. */
#ifndef SUPPORT_FIXTURE_H
#define SUPPORT_FIXTURE_H

#include "diagnostics/job.h"

typedef struct {
    Host host; /* the real one, but for standard output and error; a test may replace parts */
    Arena arena;
    Job job;
    Buffer out, err; /* what has been written to standard output and error */
} Fixture;

extern Fixture fixture;

void fixture_set_up(void);
void fixture_tear_down(void);

/* The diagnostics of the fixture's job, as the command would print them. */
const char *diagnostics(void);

/* The real host, but it counts blocks of memory from 0, and refuses one call for memory after
 * granting `granted` of them. With -1 it refuses none. */
Host counting_host(long granted);
long counted_blocks(void);

void put_file(const char *path, Text contents);
/* NULL if it cannot be read. */
const char *get_file(const char *path);

#endif
