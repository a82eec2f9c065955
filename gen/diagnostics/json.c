/* One object for each diagnostic, with its notes and fixes. */
#include "diagnostics/json.h"

#include "base/json_writer.h"
#include "diagnostics/printer.h"

enum { JSON_FORMAT = 1 };

static void write_position(JsonWriter *parent, const char *key, Place place) {
    JsonWriter json = json_object(parent, key, JSON_SPACED);
    json_number(&json, "line", place.line);
    json_number(&json, "column", place.column);
    json_end(&json);
}

static void write_range(JsonWriter *parent, const Job *job, Span at) {
    if (at.start == 0) {
        json_null(parent, "range");
        return;
    }
    Place start = span_place(&job->sources, at);
    JsonWriter json = json_object(parent, "range", JSON_SPACED);
    json_string(&json, "file", start.path);
    write_position(&json, "start", start);
    write_position(&json, "end", span_place(&job->sources, span_end(at)));
    json_end(&json);
}

/* A note or a fix. */
static void write_placed_text(JsonWriter *list, const Job *job, Span at, const char *key,
                              const char *text) {
    JsonWriter json = json_object(list, NULL, JSON_LINES);
    json_string(&json, key, text);
    write_range(&json, job, at);
    json_end(&json);
}

static void write_diagnostic(JsonWriter *list, const Job *job, const Diagnostic *diagnostic) {
    JsonWriter json = json_object(list, NULL, JSON_LINES);
    json_string(&json, "name", diagnostic->name);
    json_string(&json, "severity", severity_word(diagnostic->severity));
    json_string(&json, "message", diagnostic->message);
    write_range(&json, job, diagnostic->at);
    JsonWriter notes = json_array(&json, "notes", JSON_LINES);
    for (size_t i = 0; i < diagnostic->notes.count; i++) {
        Note note = diagnostic->notes.items[i];
        write_placed_text(&notes, job, note.at, "message", note.message);
    }
    json_end(&notes);
    JsonWriter fixes = json_array(&json, "fixes", JSON_LINES);
    for (size_t i = 0; i < diagnostic->fixes.count; i++) {
        Fix fix = diagnostic->fixes.items[i];
        write_placed_text(&fixes, job, fix.at, "replacement", fix.replacement);
    }
    json_end(&fixes);
    json_end(&json);
}

void write_diagnostics_json(Buffer *out, const Job *job) {
    const Diagnostics *all = &job->diagnostics;
    JsonWriter json = json_start(out, JSON_LINES);
    json_number(&json, "format", JSON_FORMAT);
    json_number(&json, "errors", all->errors);
    json_number(&json, "warnings", all->warnings);
    JsonWriter list = json_array(&json, "diagnostics", JSON_LINES);
    for (size_t i = 0; i < all->kept.count; i++) {
        write_diagnostic(&list, job, &all->kept.items[i]);
    }
    json_end(&list);
    json_end(&json);
    buffer_add_char(out, '\n');
}
