/* What every stage of one run shares: its memory, its source text and its diagnostics. */
#ifndef BASE_JOB_H
#define BASE_JOB_H

#include "base/buffer.h"
#include "base/source.h"

typedef struct {
    size_t errors, warnings; /* shown or not */
    size_t hidden;           /* errors and warnings left out to keep the output short */
    size_t bytes_shown;
    bool last_was_shown; /* notes share the fate of the message that they follow */
    bool colour;
    Buffer message, rendered;
} Diagnostics;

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

/* Each writes `file:line:column: kind: message`, the source line and a caret to standard error, or
 * `layerc: kind: message` for NOWHERE. Arguments may hold any bytes, and be of any length. */
void report_error(Job *job, Span at, const char *format, ...) PRINTF_LIKE(3, 4);
void report_warning(Job *job, Span at, const char *format, ...) PRINTF_LIKE(3, 4);
void report_note(Job *job, Span at, const char *format, ...) PRINTF_LIKE(3, 4);

/* A note that follows no error or warning. If there is no room for it, it counts as not shown. */
void report_remark(Job *job, Span at, const char *message);

/* A note on how to mend the last error or warning. It has no place of its own. */
void report_advice(Job *job, const char *format, ...) PRINTF_LIKE(2, 3);

/* Whether another would still be shown. Ask before working out a costly detail. */
bool job_shows_errors(const Job *job);
bool job_shows_warnings(const Job *job);

/* Says how many messages were left out, if any. */
void job_finish(Job *job);

#endif
