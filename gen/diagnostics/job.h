/* What every stage of one run shares: its memory, its source text and its diagnostics. */
#ifndef DIAGNOSTICS_JOB_H
#define DIAGNOSTICS_JOB_H

#include "base/buffer.h"
#include "diagnostics/diagnostic.h"

typedef struct {
    Host *host;
    Arena *arena;
    Sources sources;
    Diagnostics diagnostics;
} Job;

Job job_start(Arena *arena);

static inline Text job_text(const Job *job, Span span) {
    return span_text(&job->sources, span);
}

static inline bool job_failed(const Job *job) {
    return job->diagnostics.errors > 0;
}

/* Each adds a Diagnostic. `name` is its kind, in lower case with hyphens, and must outlive the
 * job. Arguments may hold any bytes, and be of any length. */
void report_error(Job *job, const char *name, Span at, const char *format, ...) PRINTF_LIKE(4, 5);
void report_warning(Job *job, const char *name, Span at, const char *format, ...) PRINTF_LIKE(4, 5);
/* For a warning about what an earlier release accepted in silence: --werror must still pass. */
void report_strict_warning(Job *job, const char *name, Span at, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* A strict warning that work is about to be lost, which lesser ones must not crowd out. */
void report_grave_warning(Job *job, const char *name, Span at, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* Worth knowing, but nothing is wrong. */
void report_remark(Job *job, const char *name, Span at, const char *format, ...) PRINTF_LIKE(4, 5);

/* These add to the last diagnostic: another place, how to mend it in words, and an edit. */
void report_note(Job *job, Span at, const char *format, ...) PRINTF_LIKE(3, 4);
void report_advice(Job *job, const char *format, ...) PRINTF_LIKE(2, 3);
void report_fix(Job *job, Span at, const char *format, ...) PRINTF_LIKE(3, 4);

/* Whether another would still be kept. Ask before working out a costly detail. */
bool job_shows_errors(const Job *job);
bool job_shows_warnings(const Job *job);

#endif
