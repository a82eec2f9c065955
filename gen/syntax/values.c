/* Takes the values out of tokens. */
#include "syntax/values.h"

#include "base/limits.h"
#include "syntax/slips.h"

static void advise_on_name(const Parser *parser) {
    if (parser->token.kind == TOKEN_STRING) {
        report_advice(parser->job, "a name has no quotes; a label follows it where it is declared, "
                                   "as in: layer menu \"Main Menu\"");
    } else if (parser->token.kind == TOKEN_PATH) {
        report_advice(parser->job, "this name cannot hold a dot; write '_' in its place");
        report_fix(parser->job, parser->token.at, "%s",
                   with_underscores(parser->job->arena, token_text(parser, parser->token)));
    }
}

static Span take(Parser *parser, TokenKind kind, const char *what) {
    if (accept(parser, kind)) {
        return parser->previous.at;
    }
    if (expected(parser, what, "") && kind == TOKEN_WORD) {
        advise_on_name(parser);
    }
    return NOWHERE;
}

static Span within_limit(Parser *parser, Span at, size_t length, const char *what, size_t limit) {
    if (length > limit && abandon(parser)) {
        report_error(parser->job, "limit", at, "this %s is %zu bytes long, past the limit of %zu",
                     what, length, limit);
    }
    return at;
}

Span take_name(Parser *parser, const char *what) {
    Span at = take(parser, TOKEN_WORD, what);
    return within_limit(parser, at, at.length, "name", MAX_NAME_BYTES);
}

Span take_reference(Parser *parser, const char *what) {
    if (!accept(parser, TOKEN_PATH)) {
        return take_name(parser, what);
    }
    Span at = parser->previous.at;
    return within_limit(parser, at, at.length, "full name", MAX_FULL_NAME_BYTES);
}

uint64_t take_number(Parser *parser, const char *what) {
    Span at = take(parser, TOKEN_NUMBER, what);
    Text digits = job_text(parser->job, at);
    char mark = ascii_lower(digits.bytes[digits.length > 2]);
    unsigned base = mark == 'x' ? 16 : mark == 'b' ? 2 : 10;
    uint64_t value = 0;
    for (size_t i = base == 10 ? 0 : 2; i < digits.length; i++) {
        unsigned digit = hex_digit_value(digits.bytes[i]);
        if (value > (UINT64_MAX - digit) / base && abandon(parser)) {
            report_error(parser->job, "limit", at, "this number is past the limit of 64 bits");
        }
        value = value * base + digit;
    }
    return value;
}

/* Returns the length without quotes and escapes. */
static size_t check_escapes(Parser *parser, Span at) {
    Text text = job_text(parser->job, at);
    size_t length = 0;
    for (uint32_t i = 1; i + 1 < text.length; i++, length++) {
        if (text.bytes[i] != '\\') {
            continue;
        }
        i++;
        if (text.bytes[i] != '\\' && text.bytes[i] != '"' && abandon(parser)) {
            report_error(parser->job, "bad-string", (Span){at.start + i - 1, 1},
                         "unknown escape: a string has only \\\" and \\\\");
            report_advice(parser->job, "write \\\\ for a backslash, and '/' between folders");
            report_fix(parser->job, (Span){at.start + i - 1, 1}, "%s",
                       token_is(parser, parser->keyword, "include") ? "/" : "\\\\");
        }
    }
    return length;
}

Span take_string(Parser *parser, const char *what) {
    Span at = take(parser, TOKEN_STRING, what);
    check_escapes(parser, at);
    return at;
}

Span accept_label(Parser *parser) {
    if (!accept(parser, TOKEN_STRING)) {
        return NOWHERE;
    }
    Span at = parser->previous.at;
    return within_limit(parser, at, check_escapes(parser, at), "label", MAX_NAME_BYTES);
}

Text unquote(Arena *arena, Text quoted) {
    char *bytes = NEW_ARRAY(arena, char, quoted.length);
    size_t length = 0;
    for (size_t i = 1; i + 1 < quoted.length; i++) {
        i += quoted.bytes[i] == '\\';
        bytes[length++] = quoted.bytes[i];
    }
    return (Text){bytes, length};
}
