/* Clips a long line around the place, and lines the caret up under tabs and wide characters. */
#include "diagnostics/excerpt.h"

#include "base/sizes.h"
#include "base/terminal.h"
#include "base/unicode.h"

enum { LINE_BYTES = 160, BYTES_BEFORE_CARET = 80, TAB_WIDTH = 4 };

/* Moves `offset` back to the start of the character that it is in. */
static size_t character_start(Text line, size_t offset) {
    for (int i = 0; i < 3 && offset > 0 && offset < line.length; i++) {
        offset -= ((unsigned char)line.bytes[offset] & 0xC0) == 0x80;
    }
    return offset;
}

/* Adds the bytes from `first` to `end`, starting at `column`. Returns the column after them. */
static size_t add_piece(Buffer *out, Text line, size_t first, size_t end, size_t column) {
    Text rest = {line.bytes + first, end - first};
    while (rest.length > 0) {
        size_t before = rest.length;
        Text run = text_split(&rest, '\t');
        add_printable(out, run);
        column += display_width(run);
        if (run.length < before) {
            size_t spaces = TAB_WIDTH - column % TAB_WIDTH;
            buffer_repeat(out, ' ', spaces);
            column += spaces;
        }
    }
    return column;
}

void add_excerpt(Buffer *out, Place place, size_t length, bool colour) {
    Text line = place.line_text;
    size_t first = 0;
    if (line.length > LINE_BYTES && place.offset > BYTES_BEFORE_CARET) {
        first = character_start(line, place.offset - BYTES_BEFORE_CARET);
    }
    size_t end =
        line.length - first > LINE_BYTES ? character_start(line, first + LINE_BYTES) : line.length;
    size_t marked_end = smaller(place.offset + length, end);

    const char *lead = first > 0 ? "..." : "";
    buffer_add(out, lead);
    size_t caret = add_piece(out, line, first, place.offset, strlen(lead));
    size_t after = add_piece(out, line, place.offset, marked_end, caret);
    add_piece(out, line, marked_end, end, after);
    buffer_add(out, end < line.length ? "...\n" : "\n");

    buffer_repeat(out, ' ', caret);
    buffer_format(out, "%s^", style_if(colour, STYLE_GREEN));
    buffer_repeat(out, '~', after > caret ? after - caret - 1 : 0);
    buffer_format(out, "%s\n", style_if(colour, STYLE_RESET));
}
