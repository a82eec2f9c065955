/* What several handlers need. */
#include "lsp/request.h"

#include "base/escape.h"

void refuse(Request *request, int code, const char *format, ...) {
    Buffer message = {.arena = request->arena};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&message, format, arguments);
    va_end(arguments);
    request->error_code = code;
    request->error = buffer_string(&message);
}

const Reference *reference_at_cursor(const Request *request) {
    return reference_at(references_of(request->unit->current), request->cursor.start);
}

void write_location(JsonWriter *parent, const char *key, const Request *request,
                    const Analysis *analysis, Span at) {
    JsonWriter json = json_object(parent, key, JSON_COMPACT);
    json_string(&json, "uri",
                uri_of_file(request->arena, request->workspace, file_of_place(analysis, at)));
    write_range(&json, "range", request->client.units, &analysis->job.sources, at);
    json_end(&json);
}

JsonWriter begin_file_edits(JsonWriter *changes, const Request *request, NamedFile file) {
    Buffer quoted = {.arena = request->arena};
    add_json_string(&quoted, text_of(uri_of_file(request->arena, request->workspace, file)));
    quoted.length--;
    return json_array(changes, buffer_string(&quoted) + 1, JSON_COMPACT);
}
