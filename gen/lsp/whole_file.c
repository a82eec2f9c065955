/* The answers that are about a file as a whole: its formatted text, and its report. */
#include "lsp/request.h"

#include "base/limits.h"
#include "format/format.h"
#include "report/page.h"

static bool starts_line(Text text, size_t offset) {
    return offset == 0 || text.bytes[offset - 1] == '\n';
}

/* One edit, which leaves alone the lines at either end that are the same. */
static void write_difference(JsonWriter *edits, const Request *request, const Sources *sources,
                             const SourceFile *file, Text formatted) {
    Text old = file->text;
    size_t head = 0;
    for (size_t i = 0; i < old.length && i < formatted.length && old.bytes[i] == formatted.bytes[i];
         i++) {
        head = starts_line(old, i + 1) ? i + 1 : head;
    }
    size_t tail = 0;
    for (size_t i = 1; head + i <= old.length && head + i <= formatted.length &&
                       old.bytes[old.length - i] == formatted.bytes[formatted.length - i];
         i++) {
        tail = starts_line(old, old.length - i) ? i : tail;
    }
    Span replaced = {file->start + (uint32_t)head, (uint32_t)(old.length - head - tail)};
    write_edit(edits, request->client.units, sources, replaced,
               (Text){formatted.bytes + head, formatted.length - head - tail});
}

/* With a syntax error it changes nothing, and says nothing: many people format on every save. */
void answer_formatting(Request *request) {
    Job job = job_start(request->arena);
    Text text = buffer_text(&request->document->text);
    Encoding encoding = ENCODING_UTF8;
    Text formatted;
    if (text.length > MAX_SOURCE_BYTES ||
        !format_file(&job, sources_add(&job.sources, "", decode_text(job.arena, text, &encoding)),
                     &formatted)) {
        return;
    }
    formatted = encode_text(job.arena, formatted, encoding);
    JsonWriter edits = json_array(&request->response, "result", JSON_COMPACT);
    if (!texts_are_equal(formatted, text)) {
        write_difference(&edits, request, &job.sources, sources_add(&job.sources, "", text),
                         formatted);
    }
    json_end(&edits);
}

static void refuse_with_first_error(Request *request, const Job *job) {
    const Diagnostic *error = job->diagnostics.kept.items;
    while (error->severity != SEVERITY_ERROR) {
        error++;
    }
    refuse(request, ERROR_REFUSED, "there is no report: %s", error->message);
}

/* `layerc/report` is layerc's own method. Its result is the page of `layerc report`, as a string.
 */
void answer_report(Request *request) {
    const Analysis *analysis = request->unit->current;
    if (!analysis->compiled.solution) {
        refuse_with_first_error(request, &analysis->job);
        return;
    }
    Job job = job_start(request->arena);
    job.sources = analysis->job.sources;
    Buffer page = {.arena = job.arena};
    if (write_report(&job, &page, analysis->compiled.solution)) {
        json_text(&request->response, "result", buffer_text(&page));
    } else {
        refuse_with_first_error(request, &job);
    }
}
