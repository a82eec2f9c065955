/* Byte order marks and UTF-16. */
#include "base/encoding.h"

#include "base/unicode.h"

static const char *const marks[] = {[ENCODING_UTF8] = "",
                                    [ENCODING_UTF8_MARKED] = "\xEF\xBB\xBF",
                                    [ENCODING_UTF16_LE] = "\xFF\xFE",
                                    [ENCODING_UTF16_BE] = "\xFE\xFF"};

static uint32_t unit_at(Text text, size_t offset, bool big_endian) {
    const unsigned char *bytes = (const unsigned char *)text.bytes + offset;
    return (uint32_t)bytes[!big_endian] << 8 | bytes[big_endian];
}

static Text from_utf16(Arena *arena, Text utf16, bool big_endian) {
    Buffer out = {.arena = arena};
    for (size_t i = 0; i + 1 < utf16.length; i += 2) {
        uint32_t character = unit_at(utf16, i, big_endian);
        uint32_t next = i + 3 < utf16.length ? unit_at(utf16, i + 2, big_endian) : 0;
        if ((character & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (next & 0x3FF));
            i += 2;
        }
        utf8_add(&out, character);
    }
    buffer_add(&out, utf16.length % 2 != 0 ? "\xFF" : "");
    return buffer_text(&out);
}

Text decode_text(Arena *arena, Text bytes, Encoding *encoding) {
    Encoding found = ENCODING_UTF16_BE;
    while (bytes.length < strlen(marks[found]) ||
           memcmp(bytes.bytes, marks[found], strlen(marks[found])) != 0) {
        found--;
    }
    *encoding = found;
    Text text = {bytes.bytes + strlen(marks[found]), bytes.length - strlen(marks[found])};
    return found < ENCODING_UTF16_LE ? text : from_utf16(arena, text, found == ENCODING_UTF16_BE);
}

static void add_unit(Buffer *out, uint32_t unit, bool big_endian) {
    buffer_add_char(out, (char)(big_endian ? unit >> 8 : unit));
    buffer_add_char(out, (char)(big_endian ? unit : unit >> 8));
}

/* As utf8_next, but it also takes the lone surrogates that from_utf16 lets through. */
static uint32_t next_character(Text *text) {
    const unsigned char *bytes = (const unsigned char *)text->bytes;
    if (text->length >= 3 && bytes[0] == 0xED) {
        *text = (Text){text->bytes + 3, text->length - 3};
        return 0xD000 | (bytes[1] & 0x3FU) << 6 | (bytes[2] & 0x3FU);
    }
    uint32_t character = utf8_next(text);
    return character == INVALID_CHARACTER ? 0xFFFD : character;
}

Text encode_text(Arena *arena, Text text, Encoding encoding) {
    Buffer out = {.arena = arena};
    buffer_add(&out, marks[encoding]);
    if (encoding < ENCODING_UTF16_LE) {
        buffer_add_text(&out, text);
        return buffer_text(&out);
    }
    while (text.length > 0) {
        uint32_t character = next_character(&text);
        if (character >= 0x10000) {
            add_unit(&out, 0xD800 + ((character - 0x10000) >> 10), encoding == ENCODING_UTF16_BE);
            character = 0xDC00 + (character & 0x3FF);
        }
        add_unit(&out, character, encoding == ENCODING_UTF16_BE);
    }
    return buffer_text(&out);
}
