/* Collects a job's diagnostics. A broken file can have millions, so only the first few are kept. */
#include "diagnostics/job.h"

#include "base/unicode.h"

enum { MOST_KEPT = 20, MESSAGE_BYTES = 700 };

Job job_start(Arena *arena) {
    return (Job){.host = arena->host,
                 .arena = arena,
                 .sources = {.arena = arena},
                 .diagnostics = {.most_kept = MOST_KEPT}};
}

bool job_shows_errors(const Job *job) {
    return job->diagnostics.errors < job->diagnostics.most_kept;
}

bool job_shows_warnings(const Job *job) {
    return job->diagnostics.warnings < job->diagnostics.most_kept;
}

PRINTF_LIKE(2, 0)
static const char *format_message(Job *job, const char *format, va_list arguments) {
    Buffer whole = {.arena = job->arena};
    Buffer message = {.arena = job->arena};
    buffer_vformat(&whole, format, arguments);
    add_clipped(&message, buffer_text(&whole), MESSAGE_BYTES);
    return buffer_string(&message);
}

PRINTF_LIKE(3, 0)
static void report(Job *job, Diagnostic diagnostic, const char *format, va_list arguments) {
    Diagnostics *all = &job->diagnostics;
    all->last_was_kept = diagnostic.severity == SEVERITY_ERROR ? job_shows_errors(job)
                         : diagnostic.severity == SEVERITY_WARNING
                             ? job_shows_warnings(job) || diagnostic.is_grave
                             : true;
    all->errors += diagnostic.severity == SEVERITY_ERROR;
    all->warnings += diagnostic.severity == SEVERITY_WARNING;
    all->strict_warnings += diagnostic.is_strict;
    all->dropped += !all->last_was_kept;
    if (all->last_was_kept) {
        diagnostic.message = format_message(job, format, arguments);
        LIST_ADD(job->arena, all->kept, diagnostic);
    }
}

void report_error(Job *job, const char *name, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(job, (Diagnostic){name, SEVERITY_ERROR, .at = at}, format, arguments);
    va_end(arguments);
}

void report_warning(Job *job, const char *name, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(job, (Diagnostic){name, SEVERITY_WARNING, .at = at}, format, arguments);
    va_end(arguments);
}

void report_strict_warning(Job *job, const char *name, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(job, (Diagnostic){name, SEVERITY_WARNING, true, .at = at}, format, arguments);
    va_end(arguments);
}

void report_grave_warning(Job *job, const char *name, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(job, (Diagnostic){name, SEVERITY_WARNING, .is_strict = true, .is_grave = true, .at = at},
           format, arguments);
    va_end(arguments);
}

void report_remark(Job *job, const char *name, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(job, (Diagnostic){name, SEVERITY_REMARK, .at = at}, format, arguments);
    va_end(arguments);
}

/* NULL if it was dropped. */
static Diagnostic *last_diagnostic(Job *job) {
    Diagnostics *all = &job->diagnostics;
    return all->last_was_kept ? &all->kept.items[all->kept.count - 1] : NULL;
}

PRINTF_LIKE(3, 0)
static void add_note(Job *job, Span at, const char *format, va_list arguments) {
    Diagnostic *last = last_diagnostic(job);
    if (last) {
        Note note = {at, format_message(job, format, arguments)};
        LIST_ADD(job->arena, last->notes, note);
    }
}

void report_note(Job *job, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(job, at, format, arguments);
    va_end(arguments);
}

void report_advice(Job *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(job, NOWHERE, format, arguments);
    va_end(arguments);
}

void report_fix(Job *job, Span at, const char *format, ...) {
    Diagnostic *last = last_diagnostic(job);
    if (!last || at.start == 0) {
        return;
    }
    Buffer replacement = {.arena = job->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&replacement, format, arguments);
    va_end(arguments);
    Fix fix = {at, buffer_string(&replacement)};
    LIST_ADD(job->arena, last->fixes, fix);
}
