/* Errors in the structure of a file: unknown and misplaced statements, and missing braces. */
#include "syntax/blocks.h"

#include "base/map.h"
#include "syntax/slips.h"

const Keyword *current_keyword(const Parser *parser) {
    return parser->token.kind == TOKEN_WORD ? find_keyword(token_text(parser, parser->token))
                                            : NULL;
}

/* The next token if it is a word, or else nothing. Looking ahead with a copy of the whole Parser
 * would swell the frame that each nested block and include puts on the stack. */
static Text next_word(Lexer *ahead) {
    return lex(ahead) == TOKEN_WORD
               ? (Text){(const char *)ahead->start, (size_t)(ahead->cursor - ahead->start)}
               : NO_TEXT;
}

/* As in "player ignores enemy" or "player collide enemy". */
static bool has_verb_second(const Parser *parser) {
    Lexer ahead = parser->lexer;
    Text word = next_word(&ahead);
    word.length -= word.length > 0 && ascii_lower(word.bytes[word.length - 1]) == 's';
    const Keyword *keyword = find_keyword(word);
    return keyword && keyword->form == FORM_RULE;
}

/* As in "sensor coin", but not "sensor coin with player", which is meant as a rule. */
static bool has_flag_first(const Parser *parser) {
    Token first = parser->token;
    if (!token_is(parser, first, "sensor") && !token_is(parser, first, "trigger") &&
        !token_is(parser, first, "fluid")) {
        return false;
    }
    Lexer ahead = parser->lexer;
    for (Text word = next_word(&ahead);
         word.length > 0 || *ahead.start == ',' || *ahead.start == '*'; word = next_word(&ahead)) {
        if (text_equals_folded(word, text_of("with"))) {
            return false;
        }
    }
    return true;
}

static void report_flag_first(Parser *parser) {
    const char *example =
        token_is(parser, parser->token, "fluid") ? "layer water fluid" : "layer coin sensor";
    if (expected(parser, "a statement", "")) {
        report_advice(parser->job, "a layer's flag follows its name, as in '%s'", example);
        Token name = peek(parser);
        if (name.kind == TOKEN_WORD && ends_statement(peek_past_next_name(parser))) {
            report_fix(parser->job, span_between(parser->token.at, name.at), "layer %.*s %s",
                       TEXT_ARGS(token_text(parser, name)), strrchr(example, ' ') + 1);
        }
    }
}

/* As in "group red { player, enemy }". Only a word with a name after it can be a misspelling. */
static void report_group_member(Parser *parser) {
    Lexer ahead = parser->lexer;
    if (expected(parser, "a nested 'group'", lex(&ahead) == TOKEN_WORD ? "group" : "")) {
        report_advice(parser->job, "a group holds no layers: name several layers with a 'set', or "
                                   "put a shape in the group with 'in GROUP'");
    }
}

static void report_unknown_keyword(Parser *parser) {
    Buffer keywords = {.arena = parser->job->arena};
    if (job_shows_errors(parser->job)) {
        add_keywords(&keywords);
    }
    const char *words = keywords.length > 0 ? buffer_string(&keywords) : "";
    if (expected(parser, "a statement", words) && parser->token.kind == TOKEN_WORD) {
        report_advice(parser->job, "a statement begins with one of: %s", words);
    }
}

void report_unknown_statement(Parser *parser, const Block *block) {
    bool is_word = parser->token.kind == TOKEN_WORD;
    if (is_word && has_verb_second(parser)) {
        expected(parser, "a statement", "");
        report_advice(parser->job, "a rule begins with its keyword, as in 'ignore a with b'");
    } else if (is_word && block->kind == IN_GROUP) {
        report_group_member(parser);
    } else if (block->kind == IN_FILE && has_flag_first(parser)) {
        report_flag_first(parser);
    } else {
        report_unknown_keyword(parser);
    }
}

void report_misplaced(Parser *parser, const Keyword *keyword, const Block *block) {
    const char *kind = block->kind == IN_GROUP  ? "group"
                       : block->kind == IN_BODY ? "body"
                                                : "compound";
    abandon(parser);
    if (keyword->form == FORM_TEAMS) {
        report_error(parser->job, "misplaced", parser->token.at,
                     "a team cannot be declared in a prefab: all instances share it");
        report_advice(parser->job, "declare it at the top level, and join it with 'in'");
        return;
    }
    report_error(parser->job, "misplaced", parser->token.at,
                 "'%s' cannot stand in a %s; it belongs %s", keyword->word, kind, keyword->belongs);
    if (block->kind == IN_GROUP && (keyword->blocks != IN_FILE)) {
        report_advice(parser->job, "a group's block holds only groups: 'in GROUP' joins a group, "
                                   "and its 'ignore' flag goes before the '{'");
    }
}

bool follows_missing_brace(const Parser *parser, const Block *block) {
    const Keyword *keyword = current_keyword(parser);
    if (!keyword || (keyword->blocks & block->kind) || !job_shows_errors(parser->job)) {
        return false;
    }
    Lexer ahead = parser->lexer;
    size_t depth = block->depth;
    for (TokenKind kind = TOKEN_WORD; kind != TOKEN_END && depth > 0; kind = lex(&ahead)) {
        depth = depth + (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE);
    }
    return depth > 0;
}

void close_block(Parser *parser, Span open) {
    if (!parser->halted && !accept(parser, TOKEN_CLOSE)) {
        report_error(parser->job, "unmatched-brace", open, "this '{' is never closed");
        report_note(parser->job, span_end(parser->last_taken), "expected '}' by here");
        report_fix(parser->job, span_end(parser->last_taken), "\n}");
        halt(parser);
    }
}
