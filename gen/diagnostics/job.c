#include "base/job.h"

#include "base/excerpt.h"
#include "base/terminal.h"
#include "base/unicode.h"

/* No input prints over 20,000 bytes. Warnings get only part of that, so they cannot crowd out an
 * error, and the last of it is kept for job_finish. */
enum {
    MAX_SHOWN = 20,
    WARNING_BYTES = 9000,
    ERROR_BYTES = 16000,
    ALL_BYTES = 19500,
    MESSAGE_BYTES = 700,
    PATH_BYTES = 500
};

typedef struct {
    const char *word;
    const char *style;
} Severity;

static const Severity error_severity = {"error", STYLE_RED};
static const Severity warning_severity = {"warning", STYLE_MAGENTA};
static const Severity note_severity = {"note", STYLE_CYAN};

Job job_start(Arena *arena) {
    return (Job){
        .host = arena->host,
        .arena = arena,
        .sources = {.arena = arena},
        .diagnostics = {.colour = wants_colour(arena->host, HOST_STDERR),
                        .message = {.arena = arena},
                        .rendered = {.arena = arena, .file = HOST_STDERR}},
    };
}

/* Cuts the middle out of a long text: both a path and a message end with what matters most. */
static void add_clipped(Buffer *out, Text text, size_t limit) {
    if (text.length <= limit) {
        add_printable(out, text);
        return;
    }
    add_printable(out, (Text){text.bytes, limit / 2});
    buffer_add(out, "...");
    add_printable(out, (Text){text.bytes + text.length - limit / 2, limit / 2});
}

static void render(Job *job, Severity severity, Span at, const char *placeless_lead) {
    Buffer *out = &job->diagnostics.rendered;
    bool colour = job->diagnostics.colour;
    const char *reset = style_if(colour, STYLE_RESET);
    Place place = {0};
    buffer_add(out, style_if(colour, STYLE_BOLD));
    if (at.start == 0) {
        buffer_add(out, placeless_lead);
    } else {
        place = span_place(&job->sources, at);
        add_clipped(out, text_of(place.path), PATH_BYTES);
        buffer_format(out, ":%zu:%zu: ", place.line, place.column);
    }
    buffer_format(out, "%s%s:%s ", style_if(colour, severity.style), severity.word, reset);
    add_clipped(out, buffer_text(&job->diagnostics.message), MESSAGE_BYTES);
    buffer_add_char(out, '\n');
    if (at.start != 0) {
        add_excerpt(out, place, at.length, colour);
    }
}

PRINTF_LIKE(5, 0)
static void show(Job *job, Severity severity, Span at, const char *placeless_lead,
                 const char *format, va_list arguments) {
    Diagnostics *diagnostics = &job->diagnostics;
    if (!diagnostics->last_was_shown) {
        return;
    }
    diagnostics->message.length = 0;
    diagnostics->rendered.length = 0;
    buffer_vformat(&diagnostics->message, format, arguments);
    render(job, severity, at, placeless_lead);
    if (diagnostics->bytes_shown + diagnostics->rendered.length <= ALL_BYTES) {
        diagnostics->bytes_shown += diagnostics->rendered.length;
        buffer_flush(&diagnostics->rendered);
    }
}

bool job_shows_errors(const Job *job) {
    return job->diagnostics.errors < MAX_SHOWN && job->diagnostics.bytes_shown < ERROR_BYTES;
}

bool job_shows_warnings(const Job *job) {
    return job->diagnostics.warnings < MAX_SHOWN && job->diagnostics.bytes_shown < WARNING_BYTES;
}

static void begin_message(Diagnostics *diagnostics, size_t *count, bool shown) {
    diagnostics->last_was_shown = shown;
    diagnostics->hidden += !shown;
    ++*count;
}

void report_error(Job *job, Span at, const char *format, ...) {
    begin_message(&job->diagnostics, &job->diagnostics.errors, job_shows_errors(job));
    va_list arguments;
    va_start(arguments, format);
    show(job, error_severity, at, "layerc: ", format, arguments);
    va_end(arguments);
}

void report_warning(Job *job, Span at, const char *format, ...) {
    begin_message(&job->diagnostics, &job->diagnostics.warnings, job_shows_warnings(job));
    va_list arguments;
    va_start(arguments, format);
    show(job, warning_severity, at, "layerc: ", format, arguments);
    va_end(arguments);
}

void report_note(Job *job, Span at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    show(job, note_severity, at, "layerc: ", format, arguments);
    va_end(arguments);
}

void report_remark(Job *job, Span at, const char *message) {
    Diagnostics *diagnostics = &job->diagnostics;
    size_t bytes_before = diagnostics->bytes_shown;
    diagnostics->last_was_shown = true;
    report_note(job, at, "%s", message);
    diagnostics->hidden += diagnostics->bytes_shown == bytes_before;
}

void report_advice(Job *job, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    show(job, note_severity, NOWHERE, "  ", format, arguments);
    va_end(arguments);
}

void job_finish(Job *job) {
    Diagnostics *diagnostics = &job->diagnostics;
    if (diagnostics->hidden > 0) {
        diagnostics->rendered.length = 0;
        buffer_format(&diagnostics->rendered, "layerc: note: %zu more message%s not shown\n",
                      diagnostics->hidden, diagnostics->hidden == 1 ? " is" : "s are");
        buffer_flush(&diagnostics->rendered);
    }
}
