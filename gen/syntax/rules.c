/* The statements about pairs: rules, matrices and expectations. */
#include "syntax/parser.h"

#include "layerc.h"

/* list = ("*" | REFERENCE) ("," ("*" | REFERENCE))*
 * Returns how many names it added. */
static uint32_t parse_list(Parser *parser) {
    uint32_t count = 0;
    do {
        Span name = accept(parser, TOKEN_STAR) ? parser->previous.at
                                               : take_reference(parser, "a name or '*'");
        if (!parser->abandoned) {
            LIST_ADD(parser->job->arena, parser->syntax->names, name);
            count++;
        }
    } while (accept_comma(parser));
    return count;
}

/* selection = list ["except" list] */
Selection parse_selection(Parser *parser) {
    Selection selection = {.first = (uint32_t)parser->syntax->names.count};
    selection.included = parse_list(parser);
    selection.excluded = accept_word(parser, "except") ? parse_list(parser) : 0;
    return selection;
}

static void report_missing_with(Parser *parser) {
    bool name_left_out = token_is(parser, parser->previous, "with");
    if (!expected(parser, "'with'", "with except")) {
        return;
    }
    if (name_left_out) {
        report_advice(parser->job, "the 'with' here was read as a name: is a name missing before "
                                   "it, or is there a comma too many?");
    } else {
        report_advice(parser->job, "the two sides are parted by 'with', as in 'a, b with c'");
    }
}

/* pairing = selection "with" selection */
static Pairing parse_pairing(Parser *parser) {
    Pairing pairs = {.left = parse_selection(parser)};
    if (!accept_word(parser, "with")) {
        report_missing_with(parser);
    }
    pairs.right = parse_selection(parser);
    pairs.at = span_between(parser->keyword.at, parser->last_taken);
    return pairs;
}

/* The bit of the relation that a word names, or 0. */
static uint8_t relation_bit(const Parser *parser, Token word) {
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        if (token_is(parser, word, relation_word(relation))) {
            return (uint8_t)(1U << relation);
        }
    }
    return 0;
}

/* rule = (["no"] ("collide" | "sense" | "flow") | "ignore" | "allow") pairing */
void parse_rule(Parser *parser, const Block *block) {
    Token verb = parser->keyword;
    bool negated = token_is(parser, verb, "no");
    if (negated) {
        verb = parser->token;
        if (!relation_bit(parser, verb)) {
            expected(parser, "'collide', 'sense' or 'flow'", "collide sense flow");
        }
        accept(parser, TOKEN_WORD);
    }
    uint8_t relation = relation_bit(parser, verb);
    Rule rule = {.pairs = parse_pairing(parser),
                 .matrix = NO_MATRIX,
                 .relations = relation ? relation : ALL_RELATIONS,
                 .holds = !negated && !token_is(parser, verb, "ignore")};
    end_statement(parser, "except");
    if (parser->abandoned) {
        return;
    }
    if (block->kind == IN_COMPOUND) {
        LIST_ADD(parser->job->arena, parser->syntax->joints, (Joint){rule.pairs, block->part});
    } else {
        LIST_ADD(parser->job->arena, parser->syntax->rules, rule);
    }
}

/* A matrix is often pasted from a spreadsheet or a Markdown table. */
static void refuse_separator(Parser *parser) {
    bool is_bar =
        parser->token.kind == SLIP_CHARACTER && token_text(parser, parser->token).bytes[0] == '|';
    if ((is_bar || parser->token.kind == TOKEN_COMMA) && abandon(parser)) {
        report_error(parser->job, "syntax", parser->token.at,
                     "a matrix parts its names and cells with spaces, not '%c'",
                     is_bar ? '|' : ',');
    }
}

static uint32_t add_layer_name(Parser *parser) {
    refuse_separator(parser);
    Span name = take_name(parser, "a layer's name");
    LIST_ADD(parser->job->arena, parser->syntax->names, name);
    return (uint32_t)parser->syntax->names.count - 1;
}

static bool at_cell(const Parser *parser) {
    return parser->token.kind == TOKEN_DOT || token_is(parser, parser->token, "y") ||
           token_is(parser, parser->token, "n");
}

/* row = NAME ("Y" | "N" | ".")* */
static void parse_row(Parser *parser) {
    Syntax *syntax = parser->syntax;
    MatrixRow row = {.name = add_layer_name(parser), .first_cell = (uint32_t)syntax->cells.count};
    for (; !parser->abandoned && at_cell(parser); row.cells++) {
        LIST_ADD(parser->job->arena, syntax->cells, parser->token.at.start);
        advance(parser);
    }
    refuse_separator(parser);
    if (!at_statement_end(parser) && expected(parser, "a cell", "")) {
        report_advice(parser->job, "a cell is Y, N or '.', and cells are parted by spaces");
    }
    if (!parser->abandoned) {
        LIST_ADD(parser->job->arena, syntax->rows, row);
    }
}

/* A keyword may be the name of a row. The braces are counted only if no cell follows it, which is
 * an error in any case: otherwise sound matrices could each cost a pass over the file. */
static bool is_past_matrix(const Parser *parser) {
    Parser ahead = *parser;
    advance(&ahead);
    return !at_cell(&ahead) && !at_statement_end(&ahead) &&
           follows_missing_brace(parser, &(Block){.kind = IN_MATRIX, .depth = 1});
}

/* Moves to the start of the matrix's next line, if it has one. */
static bool next_matrix_line(Parser *parser, bool *is_sound) {
    if (parser->abandoned) {
        *is_sound = false;
        skip_statement(parser);
    }
    while (accept(parser, TOKEN_NEWLINE) || accept(parser, TOKEN_SEMICOLON)) {
    }
    return !at_statement_end(parser);
}

/* matrix = "matrix" "{" NAME* row* "}", with the names and each row on a line of their own */
void parse_matrix(Parser *parser, const Block *block) {
    (void)block;
    Syntax *syntax = parser->syntax;
    Rule rule = {.pairs.at = parser->keyword.at,
                 .matrix = (int32_t)syntax->matrices.count,
                 .relations = ALL_RELATIONS};
    if (!accept_open(parser)) {
        expected(parser, "'{'", "");
        return;
    }
    Span open = parser->previous.at;
    Matrix matrix = {.first_column = (uint32_t)syntax->names.count,
                     .first_row = (uint32_t)syntax->rows.count};
    bool is_sound = true;
    next_matrix_line(parser, &is_sound);
    for (; !parser->abandoned && !at_statement_end(parser); matrix.columns++) {
        add_layer_name(parser);
    }
    for (; next_matrix_line(parser, &is_sound) && !is_past_matrix(parser); matrix.rows++) {
        parse_row(parser);
    }
    close_block(parser, open);
    if (is_sound) {
        LIST_ADD(parser->job->arena, syntax->matrices, matrix);
        LIST_ADD(parser->job->arena, syntax->rules, rule);
    }
}

/* expectation = "expect" ("collide" | "sense" | "flow" | "ignore") pairing ["apart"] */
void parse_expectation(Parser *parser, const Block *block) {
    (void)block;
    Expectation expectation = {.outcome = LAYERC_NONE};
    while (expectation.outcome <= LAYERC_SENSOR &&
           !accept_word(parser, expectation_word(expectation.outcome))) {
        expectation.outcome++;
    }
    if (expectation.outcome > LAYERC_SENSOR &&
        expected(parser, "'collide', 'sense', 'flow' or 'ignore'", "collide sense flow ignore")) {
        report_advice(
            parser->job,
            "'expect' takes the final outcome; 'expect ignore a with b' says that there is none");
    }
    expectation.pairs = parse_pairing(parser);
    if (accept_word(parser, "apart")) {
        expectation.apart = parser->previous.at;
    }
    end_statement(parser, "except apart");
    if (!parser->abandoned) {
        LIST_ADD(parser->job->arena, parser->syntax->expectations, expectation);
    }
}
