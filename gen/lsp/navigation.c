/* Ways to get about: definition, references, the uses in one file, and the outline. */
#include "lsp/occurrences.h"

#include "format/outline.h"
#include "lsp/uri.h"

/* On the path of an `include`, the definition is the file. */
static void answer_included_file(Request *request) {
    const Analysis *analysis = request->unit->current;
    Includes includes = file_includes(request->arena, request->source);
    for (size_t i = 0; i < includes.count; i++) {
        if (request->cursor.start - includes.items[i].at.start < includes.items[i].at.length) {
            const SourceFile *file =
                source_with_key(analysis, file_key(request->arena, includes.items[i].path));
            if (file) {
                write_location(&request->response, "result", request, analysis,
                               (Span){file->start, 0});
            }
        }
    }
}

void answer_definition(Request *request) {
    const Analysis *analysis = request->unit->current;
    const Reference *reference = reference_at_cursor(request);
    if (!reference) {
        answer_included_file(request);
        return;
    }
    write_location(&request->response, "result", request, analysis,
                   symbol_entity(analysis->compiled.model, reference->symbol)->at);
}

/* Teams with a count share a declaration, but `race_2` is no use of `race_1`. */
static bool is_use_of(const Request *request, const Reference *asked, Text name) {
    const Analysis *analysis = request->unit->current;
    Span declared = symbol_entity(analysis->compiled.model, asked->symbol)->at;
    return asked->at.start == declared.start || name.length == declared.length ||
           text_equals_folded(name, job_text(&analysis->job, asked->at));
}

void answer_references(Request *request) {
    const Reference *reference = reference_at_cursor(request);
    if (!reference) {
        return;
    }
    bool wants_declaration =
        value_is_true(value_at(request->parameters, "context.includeDeclaration"));
    Occurrences all = find_occurrences(request, fresh_includes(request), reference);
    JsonWriter locations = json_array(&request->response, "result", JSON_COMPACT);
    for (size_t i = 0; i < all.count; i++) {
        Occurrence use = all.items[i];
        if (use.is_declaration
                ? wants_declaration
                : is_use_of(request, reference, job_text(&use.analysis->job, use.at))) {
            write_location(&locations, NULL, request, use.analysis, use.at);
        }
    }
    json_end(&locations);
}

void answer_highlights(Request *request) {
    const Reference *reference = reference_at_cursor(request);
    if (!reference) {
        return;
    }
    Occurrences all = find_own_occurrences(request, reference);
    JsonWriter list = json_array(&request->response, "result", JSON_COMPACT);
    for (size_t i = 0; i < all.count; i++) {
        Occurrence use = all.items[i];
        if (strcmp(use.file.key, request->document->key) == 0 &&
            is_use_of(request, reference, job_text(&use.analysis->job, use.at))) {
            JsonWriter json = json_object(&list, NULL, JSON_COMPACT);
            write_range(&json, "range", request->client.units, &use.analysis->job.sources, use.at);
            json_end(&json);
        }
    }
    json_end(&list);
}

/* The protocol's SymbolKind, which chooses an icon. */
static unsigned symbol_kind(const char *keyword) {
    static const struct {
        const char *keyword;
        unsigned kind;
    } kinds[] = {{"layer", 22}, {"set", 18},     {"query", 18}, {"group", 3},  {"team", 3},
                 {"body", 23},  {"compound", 5}, {"event", 24}, {"option", 17}};
    enum { FIELD = 8 };
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (strcmp(kinds[i].keyword, keyword) == 0) {
            return kinds[i].kind;
        }
    }
    return FIELD;
}

/* Writes one item and those inside it, and returns the index of the next. */
static size_t write_symbol(JsonWriter *list, const Request *request, Outline outline,
                           size_t index) {
    const Analysis *analysis = request->unit->current;
    const Sources *sources = &analysis->job.sources;
    OutlineItem item = outline.items[index++];
    JsonWriter json = json_object(list, NULL, JSON_COMPACT);
    json_text(&json, "name", span_text(sources, item.name));
    json_number(&json, "kind", symbol_kind(item.keyword));
    if (request->client.nests_symbols) {
        json_string(&json, "detail", item.keyword);
        write_range(&json, "range", request->client.units, sources, item.whole);
        write_range(&json, "selectionRange", request->client.units, sources, item.name);
        JsonWriter children = json_array(&json, "children", JSON_COMPACT);
        while (index < outline.count && outline.items[index].depth > item.depth) {
            index = write_symbol(&children, request, outline, index);
        }
        json_end(&children);
    } else {
        write_location(&json, "location", request, analysis, item.whole);
    }
    json_end(&json);
    return index;
}

void answer_outline(Request *request) {
    Outline outline = file_outline(request->arena, request->source);
    JsonWriter list = json_array(&request->response, "result", JSON_COMPACT);
    for (size_t i = 0; i < outline.count;) {
        i = write_symbol(&list, request, outline, i);
    }
    json_end(&list);
}
