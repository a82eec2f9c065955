/* Lists of statements: which may stand where, and carrying on after an error. */
#include "syntax/parser.h"

#include "base/limits.h"

typedef struct {
    const char *keyword;
    void (*parse)(Parser *parser, const Block *block);
    unsigned blocks;
    bool declares;
    const char *belongs;
} Statement;

#define TOP_LEVEL "at the top level"
enum { ANYWHERE = IN_FILE | IN_GROUP | IN_BODY | IN_COMPOUND };

static const Statement statements[] = {
    {"layer", parse_layers, IN_FILE, true, TOP_LEVEL},
    {"set", parse_set, IN_FILE, true, TOP_LEVEL},
    {"query", parse_set, IN_FILE, true, TOP_LEVEL},
    {"group", parse_group, ANYWHERE, true, "anywhere"},
    {"shape", parse_shape, IN_FILE | IN_BODY, true, "in a body, or " TOP_LEVEL},
    {"body", parse_container, IN_FILE | IN_COMPOUND, true, "in a compound, or " TOP_LEVEL},
    {"compound", parse_container, IN_FILE | IN_COMPOUND, true, "in a compound, or " TOP_LEVEL},
    {"ignore", parse_rule, IN_FILE | IN_COMPOUND, false, "in a compound, or " TOP_LEVEL},
    {"allow", parse_rule, IN_FILE, false, TOP_LEVEL},
    {"collide", parse_rule, IN_FILE, false, TOP_LEVEL},
    {"sense", parse_rule, IN_FILE, false, TOP_LEVEL},
    {"flow", parse_rule, IN_FILE, false, TOP_LEVEL},
    {"no", parse_rule, IN_FILE, false, TOP_LEVEL},
    {"matrix", parse_matrix, IN_FILE, false, TOP_LEVEL},
    {"expect", parse_expectation, IN_FILE, false, TOP_LEVEL},
    {"include", parse_include, IN_FILE, true, TOP_LEVEL},
};

static const Statement *find_statement(Text word) {
    for (size_t i = 0; i < COUNT_OF(statements); i++) {
        if (text_equals_folded(word, text_of(statements[i].keyword))) {
            return &statements[i];
        }
    }
    return NULL;
}

static const Statement *current_statement(const Parser *parser) {
    return parser->token.kind == TOKEN_WORD ? find_statement(token_text(parser, parser->token))
                                            : NULL;
}

bool is_statement_keyword(Text word) {
    return find_statement(word) != NULL;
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
    const Statement *statement = find_statement(word);
    return statement && statement->parse == parse_rule;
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
    for (size_t i = 0; i < COUNT_OF(statements) && job_shows_errors(parser->job); i++) {
        buffer_format(&keywords, i == 0 ? "%s" : " %s", statements[i].keyword);
    }
    const char *words = keywords.length > 0 ? buffer_string(&keywords) : "";
    if (expected(parser, "a statement", words) && parser->token.kind == TOKEN_WORD) {
        report_advice(parser->job, "a statement begins with one of: %s", words);
    }
}

static void report_unknown_statement(Parser *parser, const Block *block) {
    bool is_word = parser->token.kind == TOKEN_WORD;
    if (is_word && has_verb_second(parser)) {
        expected(parser, "a statement", "");
        report_advice(parser->job, "a rule begins with its verb, as in 'ignore a with b'");
    } else if (is_word && block->kind == IN_GROUP) {
        report_group_member(parser);
    } else if (block->kind == IN_FILE && has_flag_first(parser)) {
        report_flag_first(parser);
    } else {
        report_unknown_keyword(parser);
    }
}

static void report_misplaced(Parser *parser, const Statement *statement, const Block *block) {
    const char *kind = block->kind == IN_GROUP  ? "group"
                       : block->kind == IN_BODY ? "body"
                                                : "compound";
    abandon(parser);
    report_error(parser->job, "misplaced", parser->token.at,
                 "'%s' cannot stand in a %s; it belongs %s", statement->keyword, kind,
                 statement->belongs);
    if (block->kind == IN_GROUP && (statement->blocks != IN_FILE)) {
        report_advice(parser->job, "a group's block holds only groups: 'in GROUP' joins a group, "
                                   "and its 'ignore' flag goes before the '{'");
    }
}

bool follows_missing_brace(const Parser *parser, const Block *block) {
    const Statement *statement = current_statement(parser);
    if (!statement || (statement->blocks & block->kind) || !job_shows_errors(parser->job)) {
        return false;
    }
    Lexer ahead = parser->lexer;
    size_t depth = block->depth;
    for (TokenKind kind = TOKEN_WORD; kind != TOKEN_END && depth > 0; kind = lex(&ahead)) {
        depth = depth + (kind == TOKEN_OPEN) - (kind == TOKEN_CLOSE);
    }
    return depth > 0;
}

/* Passes over any blocks in the statement too, without recursion. */
void skip_statement(Parser *parser) {
    parser->abandoned = false;
    size_t depth = 0;
    while (parser->token.kind != TOKEN_END && !parser->reader->halted) {
        if (accept_open(parser)) {
            depth++;
        } else if (depth == 0 && at_statement_end(parser)) {
            return;
        } else if (accept(parser, TOKEN_COMMA) || parser->token.kind == TOKEN_NEWLINE) {
            while (accept(parser, TOKEN_NEWLINE)) {
            }
        } else {
            depth -= parser->token.kind == TOKEN_CLOSE;
            advance(parser);
        }
    }
}

static void parse_statement(Parser *parser, const Block *block) {
    const Statement *statement = current_statement(parser);
    if (!statement) {
        report_unknown_statement(parser, block);
    } else if (!(statement->blocks & block->kind)) {
        report_misplaced(parser, statement, block);
    } else {
        parser->keyword = parser->token;
        advance(parser);
        statement->parse(parser, block);
    }
    if (parser->abandoned) {
        parser->reader->lost_declaration |= !statement || statement->declares;
        skip_statement(parser);
    }
}

/* statements = (statement | ";" | NEWLINE)* */
void parse_statements(Parser *parser, const Block *block) {
    while (parser->token.kind != TOKEN_END && !parser->reader->halted) {
        if ((parser->token.kind == TOKEN_CLOSE && block->kind != IN_FILE) ||
            follows_missing_brace(parser, block)) {
            return;
        }
        if (accept(parser, TOKEN_CLOSE)) {
            report_error(parser->job, "unmatched-brace", parser->previous.at,
                         "this '}' closes no block");
        } else if (!accept(parser, TOKEN_NEWLINE) && !accept(parser, TOKEN_SEMICOLON)) {
            parse_statement(parser, block);
        }
    }
}

void close_block(Parser *parser, Span open) {
    if (!parser->reader->halted && !accept(parser, TOKEN_CLOSE)) {
        report_error(parser->job, "unmatched-brace", open, "this '{' is never closed");
        report_note(parser->job, span_end(parser->last_taken), "expected '}' by here");
        halt(parser);
    }
}

/* block = "{" statements "}" */
void parse_block(Parser *parser, Block block) {
    Span open = parser->previous.at;
    if (++block.depth > MAX_NESTING) {
        report_error(parser->job, "limit", open, "blocks nest deeper than the limit of %d",
                     MAX_NESTING);
        halt(parser);
        return;
    }
    parse_statements(parser, &block);
    close_block(parser, open);
}
