/* Reads and writes UTF-8, and knows which characters are safe to show and how wide they are. */
#include "base/unicode.h"

#include "base/unicode_widths.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD, LAST_CHARACTER = 0x10FFFF };

static bool is_surrogate(uint32_t character) {
    return character >= 0xD800 && character <= 0xDFFF;
}

static uint32_t decode(const unsigned char *bytes, size_t length) {
    static const uint32_t least[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    uint32_t character = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return INVALID_CHARACTER;
        }
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    bool valid =
        character >= least[length] && character <= LAST_CHARACTER && !is_surrogate(character);
    return valid ? character : INVALID_CHARACTER;
}

uint32_t utf8_next(Text *text) {
    const unsigned char *bytes = (const unsigned char *)text->bytes;
    uint32_t character = bytes[0];
    size_t length = 1;
    if (character >= 0x80) {
        size_t wanted = character >= 0xF0 ? 4 : character >= 0xE0 ? 3 : 2;
        bool leads = character >= 0xC0 && character < 0xF8 && wanted <= text->length;
        character = leads ? decode(bytes, wanted) : INVALID_CHARACTER;
        length = character == INVALID_CHARACTER ? 1 : wanted;
    }
    *text = (Text){text->bytes + length, text->length - length};
    return character;
}

void utf8_add(Buffer *out, uint32_t character) {
    static const uint32_t lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    unsigned more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    buffer_add_char(out, (char)(lead[more] | character >> (6 * more)));
    while (more-- > 0) {
        buffer_add_char(out, (char)(0x80 | ((character >> (6 * more)) & 0x3F)));
    }
}

bool utf8_is_valid(Text text) {
    while (text.length > 0) {
        if (utf8_next(&text) == INVALID_CHARACTER) {
            return false;
        }
    }
    return true;
}

size_t utf8_count(Text text) {
    size_t count = 0;
    for (; text.length > 0; count++) {
        utf8_next(&text);
    }
    return count;
}

bool is_unprintable(uint32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0) || character == 0x200E ||
           character == 0x200F || (character >= 0x2028 && character <= 0x202E) ||
           (character >= 0x2066 && character <= 0x2069) || character == INVALID_CHARACTER;
}

void add_printable(Buffer *out, Text text) {
    while (text.length > 0) {
        uint32_t character = utf8_next(&text);
        if (character == '\t') {
            character = ' ';
        }
        utf8_add(out, is_unprintable(character) ? REPLACEMENT_CHARACTER : character);
    }
}

void add_clipped(Buffer *out, Text text, size_t limit) {
    if (text.length <= limit) {
        add_printable(out, text);
        return;
    }
    add_printable(out, (Text){text.bytes, limit / 2});
    buffer_add(out, "...");
    add_printable(out, (Text){text.bytes + text.length - limit / 2, limit / 2});
}

static bool in_ranges(uint32_t character, const CharacterRange *ranges, size_t count) {
    for (size_t i = 0; i < count && ranges[i].first <= character; i++) {
        if (character <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

size_t display_width(Text text) {
    size_t width = 0;
    while (text.length > 0) {
        uint32_t character = utf8_next(&text);
        if (!in_ranges(character, zero_width_ranges, COUNT_OF(zero_width_ranges))) {
            width += in_ranges(character, wide_ranges, COUNT_OF(wide_ranges)) ? 2U : 1U;
        }
    }
    return width;
}
