/* Shows the compiler's diagnostics in the editor, and offers their fixes as code actions. */
#include "lsp/request.h"

typedef struct {
    const Analysis *analysis;
    const Diagnostic *diagnostic;
    size_t offset; /* in its file */
} Finding;

typedef LIST(Finding) Findings;

/* One that is about no place is shown at the start of the first file. */
static Span place_of(const Diagnostic *diagnostic) {
    return diagnostic->at.start != 0 ? diagnostic->at : (Span){1, 0};
}

static void add_once(Arena *arena, Findings *findings, Finding finding) {
    for (size_t i = 0; i < findings->count; i++) {
        Finding other = findings->items[i];
        if (other.offset == finding.offset &&
            strcmp(other.diagnostic->message, finding.diagnostic->message) == 0) {
            return;
        }
    }
    LIST_ADD(arena, *findings, finding);
}

/* A file may be part of several units, which mostly say the same about it. */
static Findings find_in_file(const Request *request, const char *key) {
    Findings findings = {0};
    for (size_t i = 0; i < request->workspace->units.count; i++) {
        const Analysis *analysis = request->workspace->units.items[i].current;
        const SourceFile *file = source_with_key(analysis, key);
        bool is_unread_root = !file && strcmp(analysis->root.key, key) == 0;
        for (size_t j = 0; j < analysis->job.diagnostics.kept.count; j++) {
            const Diagnostic *diagnostic = &analysis->job.diagnostics.kept.items[j];
            uint32_t offset = place_of(diagnostic).start - (file ? file->start : 1);
            if (is_unread_root || (file && offset <= file->text.length)) {
                add_once(request->arena, &findings, (Finding){analysis, diagnostic, offset});
            }
        }
    }
    return findings;
}

static void write_notes(JsonWriter *json, const Request *request, Finding finding) {
    const Diagnostic *diagnostic = finding.diagnostic;
    Buffer message = {.arena = request->arena};
    buffer_add(&message, diagnostic->message);
    JsonWriter related = json_array(json, "relatedInformation", JSON_COMPACT);
    for (size_t i = 0; i < diagnostic->notes.count; i++) {
        Note note = diagnostic->notes.items[i];
        if (note.at.start == 0) {
            buffer_format(&message, "\n%s", note.message);
            continue;
        }
        JsonWriter item = json_object(&related, NULL, JSON_COMPACT);
        write_location(&item, "location", request, finding.analysis, note.at);
        json_string(&item, "message", note.message);
        json_end(&item);
    }
    json_end(&related);
    json_text(json, "message", buffer_text(&message));
}

static void write_diagnostic(JsonWriter *list, const Request *request, Finding finding) {
    static const unsigned severities[] = {
        [SEVERITY_ERROR] = 1, [SEVERITY_WARNING] = 2, [SEVERITY_REMARK] = 3};
    Sources sources = finding.analysis->job.sources;
    if (sources.files.count == 0) { /* the file could not be read */
        sources = (Sources){.arena = request->arena};
        sources_add(&sources, "", text_of(""));
    }
    JsonWriter json = json_object(list, NULL, JSON_COMPACT);
    write_range(&json, "range", request->client.units, &sources, place_of(finding.diagnostic));
    json_number(&json, "severity", severities[finding.diagnostic->severity]);
    json_string(&json, "code", finding.diagnostic->name);
    json_string(&json, "source", "layerc");
    write_notes(&json, request, finding);
    json_end(&json);
}

void publish_diagnostics(const Request *request, Transport *transport, TouchedFile file) {
    Findings findings = find_in_file(request, file.key);
    JsonWriter message = begin_message(request->arena);
    json_string(&message, "method", "textDocument/publishDiagnostics");
    JsonWriter parameters = json_object(&message, "params", JSON_COMPACT);
    json_string(&parameters, "uri", file.uri);
    JsonWriter list = json_array(&parameters, "diagnostics", JSON_COMPACT);
    for (size_t i = 0; i < findings.count; i++) {
        write_diagnostic(&list, request, findings.items[i]);
    }
    json_end(&list);
    json_end(&parameters);
    send_message(transport, &message);
}

/* The first line of a text, without the spaces around it. */
static Text excerpt(Text text) {
    size_t start = 0;
    while (start < text.length && strchr(" \t\r\n", text.bytes[start])) {
        start++;
    }
    size_t end = start;
    for (size_t i = start; i < text.length && !strchr("\r\n", text.bytes[i]); i++) {
        end = text.bytes[i] == ' ' ? end : i + 1;
    }
    return (Text){text.bytes + start, end - start};
}

static const char *title_of(Arena *arena, const Job *job, Fix fix) {
    Text old = excerpt(job_text(job, fix.at));
    Text added = excerpt(text_of(fix.replacement));
    if (old.length > 0 && added.length > 0) {
        return arena_format(arena, "Replace '%.*s' with '%.*s'", TEXT_ARGS(old), TEXT_ARGS(added));
    }
    return added.length > 0 ? arena_format(arena, "Add '%.*s'", TEXT_ARGS(added))
           : fix.replacement[0] != '\0'
               ? arena_format(arena, "Replace '%.*s' with a space", TEXT_ARGS(old))
               : arena_format(arena, "Remove '%.*s'", TEXT_ARGS(old));
}

static void write_action(JsonWriter *actions, const Request *request, Finding finding, Fix fix) {
    const Job *job = &finding.analysis->job;
    JsonWriter action = json_object(actions, NULL, JSON_COMPACT);
    json_string(&action, "title", title_of(request->arena, job, fix));
    json_string(&action, "kind", "quickfix");
    json_bool(&action, "isPreferred", finding.diagnostic->fixes.count == 1);
    JsonWriter mended = json_array(&action, "diagnostics", JSON_COMPACT);
    write_diagnostic(&mended, request, finding);
    json_end(&mended);
    JsonWriter edit = json_object(&action, "edit", JSON_COMPACT);
    JsonWriter changes = json_object(&edit, "changes", JSON_COMPACT);
    JsonWriter edits = begin_file_edits(&changes, request, file_of_place(finding.analysis, fix.at));
    write_edit(&edits, request->client.units, &job->sources, fix.at, text_of(fix.replacement));
    json_end(&edits);
    json_end(&changes);
    json_end(&edit);
    json_end(&action);
}

/* The whole lines of the range are meant: editors send just the cursor, which is seldom on the
 * word. */
static bool read_lines(const Request *request, size_t *start, size_t *end) {
    Text text = request->source->text;
    Units units = request->client.units;
    if (!read_position(value_at(request->parameters, "range.start"), units, text, start) ||
        !read_position(value_at(request->parameters, "range.end"), units, text, end)) {
        return false;
    }
    while (*start > 0 && !strchr("\r\n", text.bytes[*start - 1])) {
        --*start;
    }
    *end += strcspn(text.bytes + *end, "\r\n");
    return true;
}

void answer_code_actions(Request *request) {
    size_t start = 0;
    size_t end = 0;
    if (!read_lines(request, &start, &end)) {
        refuse(request, ERROR_BAD_PARAMETERS, "'range' needs a 'start' and an 'end'");
        return;
    }
    Findings findings = find_in_file(request, request->document->key);
    JsonWriter actions = json_array(&request->response, "result", JSON_COMPACT);
    for (size_t i = 0; i < findings.count; i++) {
        Finding finding = findings.items[i];
        bool is_near =
            finding.offset <= end && finding.offset + finding.diagnostic->at.length >= start;
        for (size_t j = 0; j < finding.diagnostic->fixes.count && is_near; j++) {
            write_action(&actions, request, finding, finding.diagnostic->fixes.items[j]);
        }
    }
    json_end(&actions);
}
