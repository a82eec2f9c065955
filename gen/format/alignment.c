/* Braces line up on lines of one kind that touch, and comments within a paragraph. A line that
 * would push its neighbours past the margin starts a column of its own. */
#include "format/alignment.h"

#include "base/sizes.h"
#include "base/unicode.h"
#include "format/printer.h"

typedef enum { STOP_BRACE, STOP_COMMENT, STOP_KINDS } StopKind;

typedef struct {
    size_t start, end, indent;
    size_t stops[STOP_KINDS];
    size_t padding[STOP_KINDS];
} Line;

static size_t width_between(Text text, size_t start, size_t end) {
    return display_width((Text){text.bytes + start, end - start});
}

static size_t column_of(Text text, const Line *line, StopKind kind) {
    return width_between(text, line->start, line->stops[kind]) + line->padding[STOP_BRACE];
}

static bool has_blank_line(Text text, size_t start, size_t end) {
    for (size_t i = start; i + 1 < end; i++) {
        if (text.bytes[i] == '\n' && text.bytes[i + 1] == '\n') {
            return true;
        }
    }
    return false;
}

/* Whether they have the same indentation and first word. */
static bool begin_alike(Text text, const Line *above, const Line *below) {
    size_t length = above->indent + strcspn(text.bytes + above->start + above->indent, " \n") + 1;
    return strncmp(text.bytes + above->start, text.bytes + below->start, length) == 0;
}

static bool are_neighbours(Text text, const Line *above, const Line *below, StopKind kind) {
    return kind == STOP_BRACE ? below->start == above->end + 1 && begin_alike(text, above, below)
                              : !has_blank_line(text, above->end, below->start);
}

/* Aligns the lines that share a column with the first, and returns how many there are. */
static size_t align_run(Text text, Line **lines, size_t count, StopKind kind) {
    size_t column = 0;
    size_t longest_tail = 0;
    size_t size = 0;
    for (; size < count; size++) {
        const Line *line = lines[size];
        size_t wider = larger(column, column_of(text, line, kind));
        size_t tail_end =
            kind == STOP_BRACE && line->stops[STOP_COMMENT] ? line->stops[STOP_COMMENT] : line->end;
        size_t tail = larger(longest_tail, width_between(text, line->stops[kind], tail_end));
        bool is_alone = line->stops[kind] == line->start + line->indent;
        bool fits = wider + tail <= RULE_LINE_COLUMNS || (kind == STOP_COMMENT && is_alone);
        if (size > 0 && !(fits && are_neighbours(text, lines[size - 1], line, kind))) {
            break;
        }
        column = wider;
        longest_tail = tail;
    }
    for (size_t i = 0; i < size; i++) {
        lines[i]->padding[kind] = column - column_of(text, lines[i], kind);
    }
    return size;
}

static void align_stops(Arena *arena, Text text, Line *lines, size_t count, StopKind kind) {
    LIST(Line *) chosen = {0};
    for (size_t i = 0; i < count; i++) {
        if (lines[i].stops[kind] != 0) {
            LIST_ADD(arena, chosen, &lines[i]);
        }
    }
    for (size_t done = 0; done < chosen.count;) {
        done += align_run(text, chosen.items + done, chosen.count - done, kind);
    }
}

static Line measure_line(Text text, LineStops stops) {
    Line line = {stops.end, stops.end, .stops = {stops.brace, stops.comment}};
    while (line.start > 0 && text.bytes[line.start - 1] != '\n') {
        line.start--;
    }
    line.indent = strspn(text.bytes + line.start, " ");
    return line;
}

Text align_lines(Arena *arena, Text text, const LineStops *lines, size_t count) {
    Line *measured = NEW_ARRAY(arena, Line, count);
    for (size_t i = 0; i < count; i++) {
        measured[i] = measure_line(text, lines[i]);
    }
    align_stops(arena, text, measured, count, STOP_BRACE);
    align_stops(arena, text, measured, count, STOP_COMMENT);
    Buffer out = {.arena = arena};
    size_t done = 0;
    for (size_t i = 0; i < count; i++) {
        for (StopKind kind = 0; kind < STOP_KINDS; kind++) {
            size_t stop = larger(done, measured[i].stops[kind]);
            buffer_add_text(&out, (Text){text.bytes + done, stop - done});
            buffer_repeat(&out, ' ', measured[i].padding[kind]);
            done = stop;
        }
    }
    buffer_add_text(&out, (Text){text.bytes + done, text.length - done});
    return buffer_text(&out);
}
