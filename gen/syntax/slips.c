/* Works out what was probably meant by a token that does not fit. */
#include "syntax/slips.h"

#include "base/map.h"
#include "base/unicode.h"

typedef struct {
    uint32_t first, last;
    const char *what, *advice;
} Lookalike;

static const Lookalike lookalikes[] = {
    {0xFF0C, 0xFF0C, "a full-width comma", "type an ASCII ','"},
    {0x3001, 0x3001, "an ideographic comma", "type an ASCII ','"},
    {0xFF1A, 0xFF1A, "a full-width colon", "type an ASCII ':'"},
    {0xFF1B, 0xFF1B, "a full-width semicolon", "type an ASCII ';'"},
    {0xFF01, 0xFF5E, "a full-width character", "switch the keyboard to half-width, and retype it"},
    {0x2018, 0x201F, "a curly quote", "put a label or a path in straight double quotes: \"...\""},
    {'\'', '\'', "a single quote", "put a label or a path in double quotes: \"...\""},
    {0xFEFF, 0xFEFF, "a byte order mark inside the text", "delete it; joining files leaves these"},
    {0x200B, 0x200F, "an invisible character", "delete it, or retype the line"},
    {0x2000, 0x200A, "a typographic space", "type an ordinary space"},
    {'|', '|', "not an operator here", "part the names of a list with commas"},
    {'!', '!', "not an operator here", "leave names out of a list with 'except'"},
    {0x1B, 0x1B, "a terminal's escape code", "copy the text again, without its colours"},
    {0, 0, "a NUL byte", "delete it, and save the file as UTF-8"},
};

static bool is_conflict_marker(const Parser *parser) {
    Text text = token_text(parser, parser->token);
    return parser->previous.kind == TOKEN_NEWLINE &&
           (strncmp(text.bytes, "<<<<<<<", 7) == 0 || strncmp(text.bytes, ">>>>>>>", 7) == 0 ||
            strncmp(text.bytes, "=======", 7) == 0);
}

static bool is_wrong_quote(uint32_t character) {
    return character == '\'' || (character >= 0x2018 && character <= 0x201F);
}

/* Both quotes are replaced in one edit. `quote` is the first, in the source text. */
static void fix_quotes(Job *job, Span at, Text quote) {
    const char *start = quote.bytes + quote.length;
    for (Text rest = {start, strcspn(start, "\"\\\r\n")}; rest.length > 0;) {
        Text inside = {start, (size_t)(rest.bytes - start)};
        if (is_wrong_quote(utf8_next(&rest))) {
            report_fix(job, (Span){at.start, (uint32_t)(rest.bytes - quote.bytes)}, "\"%.*s\"",
                       TEXT_ARGS(inside));
            return;
        }
    }
}

static void fix_lookalike(Job *job, Span at, Text text, uint32_t character) {
    enum { FULL_WIDTH_SHIFT = 0xFF01 - '!' };
    if (is_wrong_quote(character)) {
        fix_quotes(job, at, text);
    } else if (character >= 0xFF01 && character <= 0xFF5E) {
        report_fix(job, at, "%c", (char)(character - FULL_WIDTH_SHIFT));
    } else if (character == 0x3001) {
        report_fix(job, at, ",");
    } else if (character >= 0x2000) {
        report_fix(job, at, "%s", character <= 0x200A ? " " : "");
    }
}

static void report_character(Job *job, Span at, Text text) {
    Text rest = text;
    uint32_t character = utf8_next(&rest);
    const char *shown = character == '\'' ? "\"'\""
                        : character > ' ' && character < 0x7F
                            ? arena_format(job->arena, "'%c'", (char)character)
                            : arena_format(job->arena, "U+%04X", (unsigned)character);
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++) {
        if (character >= lookalikes[i].first && character <= lookalikes[i].last) {
            report_error(job, "bad-character", at, "%s is %s", shown, lookalikes[i].what);
            report_advice(job, "%s", lookalikes[i].advice);
            fix_lookalike(job, at, text, character);
            return;
        }
    }
    report_error(job, "bad-character", at, "unexpected character %s", shown);
}

static void report_broken_string(Job *job, Span at, Text text) {
    if (!utf8_is_valid(text) || memchr(text.bytes, '\0', text.length)) {
        report_error(job, "encoding", at, "this string is not valid UTF-8 text");
        report_advice(job, "save the file as UTF-8");
        return;
    }
    report_error(job, "bad-string", at, "this string has no closing '\"' on its line");
    const char *curly = strstr(text.bytes, "\xE2\x80\x9D");
    if (curly && curly < text.bytes + text.length) {
        report_advice(job, "it ends in a curly quote; type a straight one");
        report_fix(job, (Span){at.start + (uint32_t)(curly - text.bytes), 3}, "\"");
    }
}

const char *with_underscores(Arena *arena, Text name) {
    char *copy = arena_copy_text(arena, name.bytes, name.length);
    for (char *mark = strpbrk(copy, "-."); mark; mark = strpbrk(mark, "-.")) {
        *mark = '_';
    }
    return copy;
}

/* An arrow that points left has no fix, as the sides would have to change places. */
static void fix_arrow(Job *job, Span at, Text arrow) {
    if (texts_are_equal(arrow, text_of("<->")) || texts_are_equal(arrow, text_of("\xE2\x86\x94"))) {
        report_fix(job, at, " with ");
    } else if (arrow.bytes[0] != '<' && !texts_are_equal(arrow, text_of("\xE2\x86\x90"))) {
        report_fix(job, at, "->");
    }
}

static void report_slip(Job *job, Token token, Text text) {
    Span at = token.at;
    switch (token.kind) {
    case SLIP_FOREIGN_WORD:
        report_error(job, "bad-name", at,
                     "'%.*s' is not ASCII: a name has only A-Z, a-z, 0-9 and '_'", TEXT_ARGS(text));
        report_advice(job, "choose an ASCII name, and put this after it as a label: name \"%.*s\"",
                      TEXT_ARGS(text));
        break;
    case SLIP_HYPHENATED_WORD:
        report_error(job, "bad-name", at, "a name cannot hold a hyphen");
        report_advice(job, "write '_' in its place");
        report_fix(job, at, "%s", with_underscores(job->arena, text));
        break;
    case SLIP_DIGIT_FIRST:
        report_error(job, "bad-name", at, "'%.*s' is neither a number nor a name", TEXT_ARGS(text));
        report_advice(job, "a name cannot begin with a digit; numbers look like 12, 0xc or 0b1100");
        break;
    case SLIP_NEGATIVE_NUMBER:
        report_error(job, "bad-number", at, "a number cannot be negative");
        break;
    case SLIP_BROKEN_STRING:
        report_broken_string(job, at, text);
        break;
    case SLIP_BLOCK_COMMENT:
        report_error(job, "syntax", at, "there are no block comments");
        report_advice(job, "begin each line of a comment with '#' or '//'");
        break;
    case SLIP_ARROW:
        report_error(job, "bad-arrow", at, "the only arrow is '->'");
        report_advice(job, "put the side that responds first, as in 'ignore a -> b'; 'with' means "
                           "both ways");
        fix_arrow(job, at, text);
        break;
    case SLIP_BYTE:
        report_error(job, "encoding", at, "byte 0x%02X is not valid UTF-8",
                     (unsigned char)text.bytes[0]);
        report_advice(job, "save the file as UTF-8; only comments may hold other bytes");
        break;
    default:
        report_character(job, at, text);
    }
}

/* Words that mean a keyword without being spelt like it: the outcomes' names, and Unity's term. */
static const struct {
    const char *typed, *keyword;
} synonyms[] = {
    {"collision", "collide"}, {"sensor", "sense"},  {"fluid", "flow"}, {"none", "ignore"},
    {"trigger", "sensor"},    {"trigger", "sense"}, {"when", "if"}};

static bool is_synonym(Text typed, Text keyword) {
    for (size_t i = 0; i < COUNT_OF(synonyms); i++) {
        if (text_equals_folded(typed, text_of(synonyms[i].typed)) &&
            text_equals_folded(keyword, text_of(synonyms[i].keyword))) {
            return true;
        }
    }
    return false;
}

static Text closest_word(Text typed, const char *words) {
    Suggestion suggestion = {.typed = typed};
    for (Text rest = text_of(words); rest.length > 0;) {
        Text word = text_split(&rest, ' ');
        if (is_synonym(typed, word)) {
            return word;
        }
        suggestion_consider(&suggestion, word);
    }
    return suggestion.best;
}

/* For a keyword that the statement can have, but not at this point. */
static void report_repeated(Job *job, Span at, Text word) {
    report_error(job, "syntax", at, "'%.*s' is repeated here, or out of order", TEXT_ARGS(word));
    if (text_equals_folded(word, text_of("except")) ||
        text_equals_folded(word, text_of("within"))) {
        report_advice(job, "each side is 'LIST within LIST except LIST', with each word at most "
                           "once; part the names of a list with commas");
    }
}

static bool report_unexpected(Parser *parser, const char *what, const char *words) {
    Job *job = parser->job;
    Token token = parser->token;
    Text text = token_text(parser, token);
    if (token.kind == TOKEN_NEWLINE || token.kind == TOKEN_END) {
        report_error(job, "syntax", span_end(parser->last_taken),
                     "expected %s before the end of the %s", what,
                     token.kind == TOKEN_END ? "file" : "line");
        return true;
    }
    Text meant = token.kind == TOKEN_WORD ? closest_word(text, words) : NO_TEXT;
    if (text_equals_folded(meant, text)) {
        report_repeated(job, token.at, text);
        return false;
    }
    if (meant.length > 0) {
        report_error(job, "syntax", token.at, "unexpected '%.*s'; did you mean '%.*s'?",
                     TEXT_ARGS(text), TEXT_ARGS(meant));
        report_fix(job, token.at, "%.*s", TEXT_ARGS(meant));
        return false;
    }
    report_error(job, "syntax", token.at, "expected %s, found '%.*s'", what, TEXT_ARGS(text));
    return true;
}

bool expected(Parser *parser, const char *what, const char *words) {
    if (!abandon(parser)) {
        return false;
    }
    if (!job_shows_errors(parser->job)) {
        report_error(parser->job, "syntax", parser->token.at, "expected %s", what);
    } else if (is_conflict_marker(parser)) {
        report_error(parser->job, "merge-conflict", parser->token.at,
                     "this is a merge conflict marker");
        report_advice(parser->job, "finish the merge first");
        parser->tally->must_stop = true;
    } else if (parser->token.kind >= SLIP_FOREIGN_WORD) {
        report_slip(parser->job, parser->token, token_text(parser, parser->token));
    } else {
        return report_unexpected(parser, what, words);
    }
    return false;
}

void end_statement(Parser *parser, const char *words) {
    if (at_statement_end(parser) || !expected(parser, "the end of the statement", words)) {
        return;
    }
    if (parser->token.kind == TOKEN_WORD && parser->previous.kind == TOKEN_WORD) {
        report_advice(parser->job, "a name is one word, names in a list are parted by commas, and "
                                   "statements by ';' or a new line");
    }
}
