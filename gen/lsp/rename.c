/* Renames a thing everywhere, but only after trying it out.
 *
 * A new name can go wrong in many ways: it may be taken, hide a shared group, make a short path
 * ambiguous, win over a shape in an `expect`, or clash in C. In place of a rule for each, every
 * program that has an edited file is compiled with the edits. Each of its names must then refer to
 * what it did before, and there must be no new error. */
#include "lsp/occurrences.h"

#include "host/files.h"

/* The part of a name that was declared: all of it, or the `race` of `race_3`. */
static Span declared_part(const Request *request, const Reference *reference, Span use) {
    const Model *model = request->unit->current->compiled.model;
    return (Span){use.start, symbol_entity(model, reference->symbol)->at.length};
}

static const Reference *renamable_reference(Request *request) {
    const Reference *reference = reference_at_cursor(request);
    if (!reference) {
        refuse(request, ERROR_REFUSED, "there is no declared name here");
    }
    return reference;
}

void answer_rename_range(Request *request) {
    const Reference *reference = renamable_reference(request);
    if (!reference) {
        return;
    }
    const Sources *sources = &request->unit->current->job.sources;
    Span stem = declared_part(request, reference, reference->at);
    if (request->cursor.start > span_end(stem).start) {
        refuse(request, ERROR_REFUSED, "teams with a count are renamed together: choose the '%.*s'",
               TEXT_ARGS(span_text(sources, stem)));
        return;
    }
    write_range(&request->response, "result", request->client.units, sources, stem);
}

static bool is_name(Text text) {
    for (size_t i = 0; i < text.length; i++) {
        if (!is_name_character(text.bytes[i])) {
            return false;
        }
    }
    return text.length > 0 && !is_digit(text.bytes[0]);
}

/* The end of the run of occurrences that are in the same file as `first`. */
static size_t end_of_file(Occurrences all, size_t first) {
    size_t end = first;
    while (end < all.count && strcmp(all.items[end].file.key, all.items[first].file.key) == 0) {
        end++;
    }
    return end;
}

static OverlayFile renamed_file(Arena *arena, const Occurrence *uses, size_t count, Text name) {
    Text text = source_with_key(uses->analysis, uses->file.key)->text;
    Buffer out = {.arena = arena};
    size_t done = 0;
    for (size_t i = 0; i < count; i++) {
        buffer_add_text(&out, (Text){text.bytes + done, uses[i].offset - done});
        buffer_add_text(&out, name);
        done = uses[i].offset + uses[i].at.length;
    }
    buffer_add_text(&out, (Text){text.bytes + done, text.length - done});
    return (OverlayFile){uses->file.path, buffer_text(&out)};
}

static const char *place_text(Arena *arena, const Analysis *analysis, Span at) {
    Place place = span_place(&analysis->job.sources, at);
    return arena_format(arena, "%s:%zu", path_file_name(place.path), place.line);
}

static bool has_message(const Analysis *analysis, const char *message) {
    const Diagnostics *all = &analysis->job.diagnostics;
    for (size_t i = 0; i < all->kept.count; i++) {
        if (strcmp(all->kept.items[i].message, message) == 0) {
            return true;
        }
    }
    return false;
}

static void refuse_new_error(Request *request, const Analysis *before, const Analysis *after) {
    const Diagnostics *all = &after->job.diagnostics;
    const char *message = "there would be more errors";
    for (size_t i = all->kept.count; i-- > 0;) {
        const Diagnostic *error = &all->kept.items[i];
        if (error->severity == SEVERITY_ERROR && !has_message(before, error->message)) {
            message = error->message;
        }
    }
    refuse(request, ERROR_REFUSED, "this name would break %s: %s",
           path_file_name(before->root.path), message);
}

static void compare_meanings(Request *request, Analysis *before, Analysis *after) {
    References old = references_of(before);
    References renamed = references_of(after);
    size_t same = 0;
    while (same < old.count && same < renamed.count &&
           old.items[same].symbol.kind == renamed.items[same].symbol.kind &&
           old.items[same].symbol.index == renamed.items[same].symbol.index) {
        same++;
    }
    if (same < old.count || same < renamed.count) {
        bool is_gained = renamed.count > old.count;
        Analysis *analysis = is_gained ? after : before;
        Span at = (is_gained ? renamed : old).items[same].at;
        refuse(request, ERROR_REFUSED, "this name would change what '%.*s' means at %s",
               TEXT_ARGS(job_text(&analysis->job, at)), place_text(request->arena, analysis, at));
    }
}

static void try_in_program(Request *request, NamedFile root, OverlayFiles now,
                           OverlayFiles renamed) {
    Arena *arena = arena_branch(request->arena);
    Analysis *before = analyse(arena, root, now);
    Analysis *after = analyse(arena, root, renamed);
    const Model *model = before->compiled.model;
    if (!model || model->has_syntax_errors) {
        refuse(request, ERROR_REFUSED,
               "%s has a syntax error or an include that cannot be read, so a use could be missed",
               path_file_name(root.path));
    } else if (after->job.diagnostics.errors > before->job.diagnostics.errors) {
        refuse_new_error(request, before, after);
    } else {
        compare_meanings(request, before, after);
    }
    arena_free(arena);
}

static void try_renaming(Request *request, IncludeLinks links, Occurrences all, Text name) {
    Arena *arena = request->arena;
    NamedFiles roots = {0};
    OverlayFiles now = {0};
    OverlayFiles renamed = {0};
    for (size_t i = 0; i < all.count; i = end_of_file(all, i)) {
        OverlayFile file = renamed_file(arena, all.items + i, end_of_file(all, i) - i, name);
        LIST_ADD(arena, renamed, file);
        add_roots(arena, &roots, links, all.items[i].file);
    }
    add_documents(arena, &now, &request->workspace->documents);
    add_documents(arena, &renamed, &request->workspace->documents);
    for (size_t i = 0; i < roots.count && !request->error; i++) {
        try_in_program(request, roots.items[i], now, renamed);
    }
}

static void write_renaming(Request *request, Occurrences all, Text name) {
    JsonWriter result = json_object(&request->response, "result", JSON_COMPACT);
    JsonWriter changes = json_object(&result, "changes", JSON_COMPACT);
    for (size_t i = 0; i < all.count;) {
        JsonWriter edits = begin_file_edits(&changes, request, all.items[i].file);
        for (size_t end = end_of_file(all, i); i < end; i++) {
            write_edit(&edits, request->client.units, &all.items[i].analysis->job.sources,
                       all.items[i].at, name);
        }
        json_end(&edits);
    }
    json_end(&changes);
    json_end(&result);
}

void answer_rename(Request *request) {
    Text name = value_text(value_at(request->parameters, "newName"));
    if (!is_name(name)) {
        refuse(request, ERROR_REFUSED,
               "a name has only A-Z, a-z, 0-9 and '_', and does not begin with a digit");
        return;
    }
    const Reference *reference = renamable_reference(request);
    if (!reference) {
        return;
    }
    IncludeLinks links = fresh_includes(request);
    Occurrences all = find_occurrences(request, links, reference);
    for (size_t i = 0; i < all.count; i++) {
        all.items[i].at = declared_part(request, reference, all.items[i].at);
    }
    try_renaming(request, links, all, name);
    if (!request->error) {
        write_renaming(request, all, name);
    }
}
