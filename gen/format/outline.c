/* Parses one file again, quietly, to answer an editor's question about it. */
#include "format/outline.h"

#include "host/files.h"
#include "syntax/listing.h"

/* A job whose only source is the first `length` bytes of the file, at the file's own places. */
static Job *job_for(Arena *arena, const SourceFile *file, size_t length) {
    Job *job = NEW(arena, Job);
    *job = job_start(arena);
    Text text = {arena_copy_text(arena, file->text.bytes, length), length};
    sources_add(&job->sources, file->path, text)->start = file->start;
    return job;
}

static const Syntax *parse_quietly(Arena *arena, const SourceFile *file) {
    Job *job = job_for(arena, file, file->text.length);
    return parse_file(job, arena, job->sources.files.items[0], NEW(arena, Tally));
}

static bool contains(Span outer, Span inner) {
    return inner.start - outer.start < outer.length;
}

/* A statement around the place that has been reached, and the last item that it declared. */
typedef struct {
    Statement statement;
    size_t item;
} OpenStatement;

typedef LIST(OpenStatement) OpenStatements;

static void leave_statements_before(OpenStatements *open, Span at) {
    while (open->count > 0 && !contains(open->items[open->count - 1].statement.at, at)) {
        open->count--;
    }
}

static void add_item(Arena *arena, Outline *outline, OpenStatements open, Declaration declaration) {
    OpenStatement *own = &open.items[open.count - 1];
    Span name = declaration.head.name;
    OutlineItem item = {declaration.keyword, name,
                        own->statement.items > 1 ? name : own->statement.at, 0};
    for (size_t i = 0; i + 1 < open.count; i++) {
        if (open.items[i].item >= outline->count) { /* it declared nothing */
            continue;
        }
        Span *whole = &outline->items[open.items[i].item].whole;
        if (span_end(*whole).start < span_end(item.whole).start) {
            *whole = span_between(*whole, item.whole);
        }
        item.depth++;
    }
    own->item = outline->count;
    LIST_ADD(arena, *outline, item);
}

Outline file_outline(Arena *arena, const SourceFile *file) {
    const Syntax *syntax = parse_quietly(arena, file);
    Declarations declarations = list_declarations(arena, syntax);
    Outline outline = {0};
    OpenStatements open = {0};
    for (size_t i = 0, next = 0; i < declarations.count; i++) {
        Span name = declarations.items[i].head.name;
        for (; next < syntax->statements.count &&
               syntax->statements.items[next].at.start < name.start;
             next++) {
            leave_statements_before(&open, syntax->statements.items[next].at);
            LIST_ADD(arena, open, (OpenStatement){syntax->statements.items[next], SIZE_MAX});
        }
        leave_statements_before(&open, name);
        if (open.count > 0) {
            add_item(arena, &outline, open, declarations.items[i]);
        }
    }
    return outline;
}

Includes file_includes(Arena *arena, const SourceFile *file) {
    const Syntax *syntax = parse_quietly(arena, file);
    Includes includes = {0};
    for (size_t i = 0; i < syntax->includes.count; i++) {
        Span at = syntax->includes.items[i].path;
        Text name = unquote(arena, (Text){file->text.bytes + (at.start - file->start), at.length});
        Include include = {at, path_join(arena, path_directory(file->path), name.bytes)};
        LIST_ADD(arena, includes, include);
    }
    return includes;
}

static bool ends_in_comment_or_string(Arena *arena, Text text) {
    size_t start = text.length;
    while (start > 0 && text.bytes[start - 1] != '\n' && text.bytes[start - 1] != '\r') {
        start--;
    }
    SourceFile line = {.text = {text.bytes + start, text.length - start}};
    for (const Token *token = file_tokens(arena, &line); token->kind != TOKEN_END; token++) {
        if (token->kind == TOKEN_COMMENT || token->kind == TOKEN_DOC ||
            token->kind == SLIP_BROKEN_STRING) {
            return true;
        }
    }
    return false;
}

Choices choices_at(Arena *arena, const SourceFile *file, uint32_t place) {
    const char *text = file->text.bytes;
    size_t end = place - file->start;
    size_t start = end;
    while (start > 0 && (is_name_character(text[start - 1]) || text[start - 1] == '.')) {
        start--;
    }
    Choices choices = {.typed = {file->start + (uint32_t)start, (uint32_t)(end - start)}};
    Job *job = job_for(arena, file, start);
    const SourceFile *before = job->sources.files.items[0];
    if (!ends_in_comment_or_string(arena, before->text)) {
        find_choices(job, before, &choices);
    }
    return choices;
}
