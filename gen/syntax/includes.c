/* Follows includes. Each file is parsed alone and once, by whatever path it is named. */
#include "syntax/includes.h"

#include "base/limits.h"
#include "base/map.h"
#include "host/files.h"

#include <errno.h>

typedef struct {
    bool is_open;
    Span included_at;
    uint32_t index; /* in Program.files, or NO_FILE */
} KnownFile;

typedef struct {
    Job *job;
    Arena *arena;
    Arena *scratch; /* for a path until it turns out to name a new file */
    Program *program;
    Map identities; /* to indexes in `known` */
    LIST(KnownFile) known;
    size_t source_bytes;
} Reader;

static uint32_t refuse_file(Reader *reader, const char *path, Span included_at, int error) {
    reader->program->is_cut_short = true;
    if (error == EFBIG) {
        report_error(reader->job, "limit", included_at,
                     "'%s' takes the source text past the limit of 16 MiB", path);
        reader->program->tally.must_stop = true;
        return NO_FILE;
    }
    report_error(reader->job, "cannot-read", included_at, "cannot read '%s': %s", path,
                 strerror(error));
    if (included_at.start != 0 && strchr(path, '\\')) {
        report_advice(reader->job, "write '/' between folders: it works on every system");
    }
    return NO_FILE;
}

static uint32_t load_file(Reader *reader, const char *path, Span included_at) {
    Job *job = reader->job;
    Program *program = reader->program;
    Text bytes;
    int error = read_file(job->arena, path, MAX_SOURCE_BYTES - reader->source_bytes, &bytes);
    if (error) {
        return refuse_file(reader, path, included_at, error);
    }
    reader->source_bytes += bytes.length;
    Encoding encoding = ENCODING_UTF8;
    Text text = decode_text(job->arena, bytes, &encoding);
    SourceFile *file = sources_add(&job->sources, arena_format(job->arena, "%s", path), text);
    file->encoding = encoding;
    file->holds_rules = true;
    ParsedFile parsed = {.syntax = parse_file(job, reader->arena, file, &program->tally)};
    parsed.targets = NEW_ARRAY(reader->arena, uint32_t, parsed.syntax->includes.count);
    program->is_cut_short |= parsed.syntax->is_cut_short;
    LIST_ADD(reader->arena, program->files, parsed);
    return (uint32_t)program->files.count - 1;
}

static uint32_t report_cycle(Reader *reader, const char *path, Span included_at, KnownFile first) {
    report_error(reader->job, "include-cycle", included_at,
                 "'%s' includes itself: includes cannot form a cycle", path);
    if (first.included_at.start != 0) {
        report_note(reader->job, first.included_at, "it was first included here");
    }
    return NO_FILE;
}

static uint32_t read_rule_file(Reader *reader, const char *path, Span included_at, unsigned depth);

static uint32_t follow_include(Reader *reader, const SourceFile *from, Span at, unsigned depth) {
    Program *program = reader->program;
    if (depth > MAX_NESTING && !program->tally.must_stop) {
        report_error(reader->job, "limit", at, "includes nest deeper than the limit of %d",
                     MAX_NESTING);
        program->tally.must_stop = true;
    }
    if (program->tally.must_stop) {
        program->is_cut_short = true;
        return NO_FILE;
    }
    arena_free(reader->scratch);
    const char *name = unquote(reader->scratch, job_text(reader->job, at)).bytes;
    return read_rule_file(reader, path_join(reader->scratch, path_directory(from->path), name), at,
                          depth);
}

/* A repeated line is settled without asking the file system again. */
static void follow_includes(Reader *reader, ParsedFile file, unsigned depth) {
    Map lines = {.arena = reader->arena};
    for (uint32_t i = 0; i < file.syntax->includes.count; i++) {
        Span at = file.syntax->includes.items[i].path;
        uint32_t first = map_intern(&lines, 0, job_text(reader->job, at), i);
        file.targets[i] = first < i ? file.targets[first]
                                    : follow_include(reader, file.syntax->file, at, depth + 1);
    }
}

/* Returns its index in Program.files, or NO_FILE after an error. */
static uint32_t read_rule_file(Reader *reader, const char *path, Span included_at, unsigned depth) {
    Host *host = reader->job->host;
    FileInfo info;
    int error = host->inspect(host, path, &info);
    if (error || info.kind == FILE_DIRECTORY) {
        return refuse_file(reader, path, included_at, error ? error : EISDIR);
    }
    Text identity = {(const char *)info.identity, sizeof info.identity};
    uint32_t known = map_find(&reader->identities, 0, identity);
    if (known < reader->known.count) {
        KnownFile first = reader->known.items[known];
        return first.is_open ? report_cycle(reader, path, included_at, first) : first.index;
    }
    identity.bytes = arena_copy_text(reader->arena, identity.bytes, identity.length);
    known = map_classify(&reader->identities, 0, identity);
    uint32_t index = load_file(reader, path, included_at);
    LIST_ADD(reader->arena, reader->known, (KnownFile){true, included_at, index});
    if (index != NO_FILE) {
        follow_includes(reader, reader->program->files.items[index], depth);
    }
    reader->known.items[known].is_open = false;
    return index;
}

const Program *read_program(Job *job, Arena *arena, const char *path) {
    Reader reader = {.job = job,
                     .arena = arena,
                     .scratch = arena_branch(arena),
                     .program = NEW(arena, Program),
                     .identities = {.arena = arena}};
    read_rule_file(&reader, path, NOWHERE, 0);
    return reader.program;
}
