/* Parses a matrix: a line of column names, and then a line for each row. */
#include "syntax/matrices.h"

#include "syntax/blocks.h"
#include "syntax/conditions.h"
#include "syntax/slips.h"
#include "syntax/values.h"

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
    return add_mention(parser, take_name(parser, "a layer's name"));
}

static CellMark mark_of(const Parser *parser, Token token) {
    return token_is(parser, token, "y")   ? CELL_YES
           : token_is(parser, token, "n") ? CELL_NO
                                          : CELL_DOT;
}

static bool is_cell(const Parser *parser, Token token) {
    return token.kind == TOKEN_DOT || mark_of(parser, token) != CELL_DOT;
}

static void refuse_matrix_condition(Parser *parser) {
    bool is_arrow = parser->token.kind == TOKEN_ARROW && abandon(parser);
    if (is_arrow) {
        report_error(parser->job, "misplaced", parser->token.at, "a matrix takes no arrow");
    }
    if (is_arrow || refuse_condition(parser, "a matrix")) {
        report_advice(parser->job, "write the exceptions as rules below it, as in 'ignore a %s'",
                      is_arrow ? "-> b" : "with b if same team");
    }
}

/* row = NAME ("Y" | "N" | ".")* */
static void parse_row(Parser *parser) {
    Syntax *syntax = parser->syntax;
    MatrixRow row = {.name = add_layer_name(parser), .first_cell = (uint32_t)syntax->cells.count};
    for (; !parser->abandoned && is_cell(parser, parser->token); row.cells++) {
        Cell cell = {parser->token.at.start & 0x3FFFFFFFU, mark_of(parser, parser->token) & 3U};
        LIST_ADD(parser->arena, syntax->cells, cell);
        advance(parser);
    }
    offer_word(parser, "Y");
    offer_word(parser, "N");
    refuse_separator(parser);
    refuse_matrix_condition(parser);
    if (!at_statement_end(parser) && expected(parser, "a cell", "")) {
        report_advice(parser->job, "a cell is Y, N or '.', and cells are parted by spaces");
    }
    if (!parser->abandoned) {
        LIST_ADD(parser->arena, syntax->rows, row);
    }
}

/* A keyword may be the name of a row. The braces are counted only if no cell follows it, which is
 * an error in any case: otherwise sound matrices could each cost a pass over the file. */
static bool is_past_matrix(const Parser *parser) {
    Token next = peek(parser);
    return !is_cell(parser, next) && !ends_statement(next) &&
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
void parse_matrix(Parser *parser) {
    Syntax *syntax = parser->syntax;
    RuleSyntax rule = {.pairs.at = parser->keyword.at,
                       .matrix = (int32_t)syntax->matrices.count,
                       .relations = ALL_RELATIONS};
    refuse_matrix_condition(parser);
    if (!accept_open(parser)) {
        expected(parser, "'{'", "");
        return;
    }
    Span open = parser->previous.at;
    Matrix matrix = {.first_column = (uint32_t)syntax->mentions.count,
                     .first_row = (uint32_t)syntax->rows.count};
    bool is_sound = true;
    next_matrix_line(parser, &is_sound);
    for (; !parser->abandoned && !at_statement_end(parser); matrix.columns++) {
        add_layer_name(parser);
    }
    offer_names(parser, NAMES_LAYERS);
    for (; next_matrix_line(parser, &is_sound) && !is_past_matrix(parser); matrix.rows++) {
        parse_row(parser);
    }
    offer_names(parser, ends_statement(parser->previous) ? NAMES_LAYERS : 0);
    close_block(parser, open);
    refuse_matrix_condition(parser);
    if (is_sound) {
        LIST_ADD(parser->arena, syntax->matrices, matrix);
        LIST_ADD(parser->arena, syntax->rules, rule);
    }
}
