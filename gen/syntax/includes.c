/* From a path to statements: reading, decoding and `include`. */
#include "syntax/parser.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "host/files.h"

#include <errno.h>

static bool starts_with(Text text, const char *bytes, size_t length) {
    return text.length >= length && memcmp(text.bytes, bytes, length) == 0;
}

static Text decode(Arena *arena, Text raw) {
    bool big_endian = starts_with(raw, "\xFE\xFF", 2);
    if (big_endian || starts_with(raw, "\xFF\xFE", 2)) {
        Buffer decoded = {.arena = arena};
        utf16_to_utf8(&decoded, (Text){raw.bytes + 2, raw.length - 2}, big_endian);
        return buffer_text(&decoded);
    }
    return starts_with(raw, "\xEF\xBB\xBF", 3) ? (Text){raw.bytes + 3, raw.length - 3} : raw;
}

static void refuse_file(Reader *reader, const char *path, Span included_at, int error) {
    reader->lost_declaration = true;
    if (error == EFBIG) {
        report_error(reader->job, "limit", included_at,
                     "'%s' takes the source text past the limit of 16 MiB", path);
        reader->halted = true;
        return;
    }
    report_error(reader->job, "cannot-read", included_at, "cannot read '%s': %s", path,
                 strerror(error));
    if (included_at.start != 0 && strchr(path, '\\')) {
        report_advice(reader->job, "write '/' between folders: it works on every system");
    }
}

/* A NUL among the first bytes is an encoding, not one slip for each letter of the file. */
static bool check_encoding(Reader *reader, const SourceFile *file) {
    Text text = file->text;
    if (text.length < 2 || (text.bytes[0] != '\0' && text.bytes[1] != '\0') ||
        (text.bytes[0] == '#' && text.length > 3 && text.bytes[3] != '\0')) {
        return true;
    }
    report_error(reader->job, "encoding", (Span){file->start, 0},
                 "this file is binary, UTF-32, or UTF-16 without a byte order mark");
    report_advice(reader->job, "save it as UTF-8");
    reader->lost_declaration = true;
    return false;
}

static void parse_file(Reader *reader, const char *path, Span included_at) {
    Job *job = reader->job;
    Text raw;
    int error = read_file(job->arena, path, MAX_SOURCE_BYTES - reader->source_bytes, &raw);
    if (error) {
        refuse_file(reader, path, included_at, error);
        return;
    }
    reader->source_bytes += raw.length;
    SourceFile *file = sources_add(&job->sources, path, decode(job->arena, raw));
    file->holds_rules = true;
    if (included_at.start == 0) {
        reader->syntax->start = (Span){file->start, 0};
    }
    if (check_encoding(reader, file)) {
        const unsigned char *bytes = (const unsigned char *)file->text.bytes;
        Parser *parser = NEW(job->arena, Parser);
        *parser = (Parser){.reader = reader,
                           .job = job,
                           .syntax = reader->syntax,
                           .file = file,
                           .lexer = {bytes, bytes, bytes + file->text.length},
                           .token = {.kind = TOKEN_NEWLINE}};
        advance(parser);
        parse_statements(parser, &(Block){.kind = IN_FILE, .part = NO_PART, .prefab = NO_PART});
    }
}

static void report_cycle(Reader *reader, const char *path, Span included_at, KnownFile first) {
    report_error(reader->job, "include-cycle", included_at,
                 "'%s' includes itself: includes cannot form a cycle", path);
    if (first.included_at.start != 0) {
        report_note(reader->job, first.included_at, "it was first included here");
    }
}

static void read_rule_file(Reader *reader, const char *path, Span included_at) {
    Job *job = reader->job;
    FileInfo *info = NEW(job->arena, FileInfo);
    int error = job->host->inspect(job->host, path, info);
    if (error || info->kind == FILE_DIRECTORY) {
        refuse_file(reader, path, included_at, error ? error : EISDIR);
        return;
    }
    Text identity = {(const char *)info->identity, sizeof info->identity};
    uint32_t index = map_classify(&reader->files_by_identity, 0, identity);
    if (index == reader->files.count) {
        LIST_ADD(job->arena, reader->files, (KnownFile){true, included_at});
        parse_file(reader, path, included_at);
        reader->files.items[index].is_open = false;
    } else if (reader->files.items[index].is_open) {
        report_cycle(reader, path, included_at, reader->files.items[index]);
    }
}

/* include = "include" STRING */
void parse_include(Parser *parser, const Block *block) {
    (void)block;
    Reader *reader = parser->reader;
    Span at = take_string(parser, "a path in double quotes");
    end_statement(parser, "");
    if (parser->abandoned) {
        return;
    }
    /* A repeated line is settled without asking the file system again. */
    Text quoted = job_text(parser->job, at);
    if (map_intern(&reader->mentions, parser->file->start, quoted, at.start) != at.start) {
        return;
    }
    if (reader->include_depth == MAX_NESTING) {
        report_error(parser->job, "limit", at, "includes nest deeper than the limit of %d",
                     MAX_NESTING);
        halt(parser);
        return;
    }
    Arena *arena = parser->job->arena;
    const char *path =
        path_join(arena, path_directory(parser->file->path), unquote(arena, quoted).bytes);
    reader->include_depth++;
    read_rule_file(reader, path, at);
    reader->include_depth--;
}

const Syntax *parse_rules(Job *job, const char *path) {
    Reader reader = {.job = job,
                     .syntax = NEW(job->arena, Syntax),
                     .files_by_identity = {.arena = job->arena},
                     .mentions = {.arena = job->arena}};
    reader.syntax->first_file = job->sources.files.count;
    read_rule_file(&reader, path, NOWHERE);
    return reader.lost_declaration ? NULL : reader.syntax;
}
