/* Turns an offset into a file, a line and a column. */
#include "diagnostics/source.h"

#include "base/unicode.h"

SourceFile *sources_add(Sources *sources, const char *path, Text text) {
    SourceFile *file = NEW(sources->arena, SourceFile);
    *file = (SourceFile){.path = path, .text = text, .start = 1};
    if (sources->files.count > 0) {
        const SourceFile *last = sources->files.items[sources->files.count - 1];
        file->start = last->start + (uint32_t)last->text.length + 1;
    }
    LIST_ADD(sources->arena, sources->files, file);
    return file;
}

static SourceFile *file_of(const Sources *sources, Span span) {
    size_t low = 0;
    for (size_t high = sources->files.count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        *(sources->files.items[middle]->start <= span.start ? &low : &high) = middle;
    }
    return sources->files.items[low];
}

Text span_text(const Sources *sources, Span span) {
    if (span.start == 0) {
        return text_of("");
    }
    const SourceFile *file = file_of(sources, span);
    return (Text){file->text.bytes + (span.start - file->start), span.length};
}

static void index_lines(Arena *arena, SourceFile *file) {
    const char *bytes = file->text.bytes;
    LIST_ADD(arena, file->line_starts, 0);
    for (uint32_t i = 0; i < file->text.length; i++) {
        if (bytes[i] == '\n' || (bytes[i] == '\r' && bytes[i + 1] != '\n')) {
            LIST_ADD(arena, file->line_starts, i + 1);
        }
    }
}

static size_t line_of(const SourceFile *file, size_t offset) {
    size_t low = 0;
    for (size_t high = file->line_starts.count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        *(file->line_starts.items[middle] <= offset ? &low : &high) = middle;
    }
    return low;
}

size_t span_line(const Sources *sources, Span span) {
    SourceFile *file = file_of(sources, span);
    if (file->line_starts.count == 0) {
        index_lines(sources->arena, file);
    }
    return line_of(file, span.start - file->start) + 1;
}

Place span_place(const Sources *sources, Span span) {
    const SourceFile *file = file_of(sources, span);
    size_t offset = span.start - file->start;
    size_t line = span_line(sources, span) - 1;
    size_t start = file->line_starts.items[line];
    size_t end =
        line + 1 < file->line_starts.count ? file->line_starts.items[line + 1] : file->text.length;
    const char *bytes = file->text.bytes;
    while (end > offset && (bytes[end - 1] == '\n' || bytes[end - 1] == '\r')) {
        end--;
    }
    return (Place){
        .path = file->path,
        .line = line + 1,
        .column = utf8_count((Text){bytes + start, offset - start}) + 1,
        .line_text = {bytes + start, end - start},
        .offset = offset - start,
    };
}
