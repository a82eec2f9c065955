/* Hands a file's tokens to the printer. Where lines break is the author's choice, and is kept: a
 * block on one line stays on one, and a list goes on breaking after the same commas. The formatter
 * decides the spaces, the indentation and the case of keywords, breaks lines that are too long, and
 * gives the braces of a longer block lines of their own.
 *
 * No word is reserved, so the syntax tree is asked which words are names. The rest are keywords. */
#include "format/format.h"

#include "base/bitset.h"
#include "base/sizes.h"
#include "base/unicode.h"
#include "format/alignment.h"
#include "format/printer.h"
#include "syntax/listing.h"

typedef struct {
    Job *job;
    const Syntax *syntax;
    const Token *token;
    const Word *names; /* a bit for each offset in the file at which a name starts */
    RulePrinter printer;
    LIST(LineStops) stops;

    /* Of the line that is being printed: */
    Text comment;
    bool comment_continues; /* the trailing comment of the line above */
    size_t brace;           /* where in it the `{` of a one-line block is, if that block ends it */
    bool wants_semicolon;   /* if another statement follows on it */
    bool is_full;           /* only a comment may follow on it */

    uint32_t line_start;   /* in the source */
    size_t comment_column; /* in the source, of a trailing comment on the line above; or 0 */
    size_t inline_depth;   /* how many blocks of one line are open */

    const Matrix *matrix; /* from its keyword to its `}`; else NULL */
    size_t matrices_done;
    MatrixLayout layout;
    bool has_columns;
} Formatter;

static void mark_name(Word *names, const SourceFile *file, Span name) {
    if (name.start != 0) {
        bits_add(names, name.start - file->start);
    }
}

static const Word *find_names(Arena *arena, const Syntax *syntax) {
    const SourceFile *file = syntax->file;
    Word *names = bits_new(arena, words_for(file->text.length + 1));
    Declarations declarations = list_declarations(arena, syntax);
    for (size_t i = 0; i < declarations.count; i++) {
        mark_name(names, file, declarations.items[i].head.name);
    }
    for (size_t i = 0; i < syntax->mentions.count; i++) {
        mark_name(names, file, syntax->mentions.items[i]);
    }
    for (size_t i = 0; i < syntax->parts.count; i++) {
        mark_name(names, file, syntax->parts.items[i].group);
    }
    for (size_t i = 0; i < syntax->shapes.count; i++) {
        mark_name(names, file, syntax->shapes.items[i].layer);
    }
    return names;
}

static Text current_text(const Formatter *formatter) {
    return job_text(formatter->job, formatter->token->at);
}

/* The last character of the line so far, or NUL. */
static char last_printed(const Formatter *formatter) {
    const Buffer *line = &formatter->printer.line;
    return (char)(line->length > 0 ? line->bytes[line->length - 1] : '\0');
}

static void finish_line(Formatter *formatter) {
    RulePrinter *printer = &formatter->printer;
    size_t length = printer->line.length;
    size_t comment = formatter->comment.length;
    bool has_brace = formatter->brace > 0 && last_printed(formatter) == '}';
    bool has_comment = comment > 0 && (length > 0 || formatter->comment_continues);
    end_line_with_comment(printer, formatter->comment);
    if (has_brace || has_comment) {
        size_t end = printer->out->length - 1;
        size_t code_end = end - (comment > 0 ? comment + strlen("  ") : 0);
        LineStops stops = {has_brace ? code_end - (length - formatter->brace) : 0,
                           has_comment ? end - comment : 0, end};
        LIST_ADD(formatter->job->arena, formatter->stops, stops);
    }
    formatter->comment = text_of("");
    formatter->brace = 0;
    formatter->wants_semicolon = formatter->is_full = false;
}

static void take_comment(Formatter *formatter) {
    Text comment = current_text(formatter);
    while (comment.bytes[comment.length - 1] == ' ' || comment.bytes[comment.length - 1] == '\t') {
        comment.length--;
    }
    size_t before = formatter->token->at.start - formatter->line_start;
    size_t column = display_width((Text){comment.bytes - before, before});
    size_t code = formatter->printer.line.length;
    formatter->comment = comment;
    formatter->comment_continues = code == 0 && column > 0 && column == formatter->comment_column;
    /* A comment after a lone brace is no further in than one on the next line would be anyway. */
    formatter->comment_column = code > 1 || formatter->comment_continues ? column : 0;
}

static bool opens_next(const Token *token) {
    while (token->kind == TOKEN_NEWLINE || token->kind == TOKEN_SPACE) {
        token++;
    }
    return token->kind == TOKEN_OPEN;
}

static void take_newline(Formatter *formatter) {
    bool has_code = formatter->printer.line.length > 0;
    formatter->line_start = span_end(formatter->token->at).start;
    if (formatter->comment.length > 0) {
        finish_line(formatter);
        return;
    }
    formatter->comment_column = 0;
    if (!has_code) {
        print_gap(&formatter->printer);
    } else if (!opens_next(formatter->token)) {
        finish_line(formatter);
    }
}

/* One that begins a line stays, since it parts a `##` line from what follows. */
static void take_semicolon(Formatter *formatter) {
    char last = last_printed(formatter);
    if (formatter->matrix) {
        return;
    }
    if (last == '\0') {
        print_word(&formatter->printer, ";");
    }
    formatter->wants_semicolon = last != '\0' && last != ';' && last != '{';
}

static bool closes_on_its_line(const Token *open) {
    size_t depth = 0;
    for (const Token *token = open; token->kind != TOKEN_NEWLINE; token++) {
        depth = depth + (token->kind == TOKEN_OPEN) - (token->kind == TOKEN_CLOSE);
        if (depth == 0) {
            return true;
        }
    }
    return false;
}

static void take_open(Formatter *formatter) {
    bool is_inline =
        formatter->inline_depth > 0 || ((!formatter->matrix || formatter->matrix->columns == 0) &&
                                        closes_on_its_line(formatter->token));
    begin_block(&formatter->printer);
    if (is_inline && formatter->inline_depth == 0) {
        formatter->brace = formatter->printer.line.length - 1;
    }
    formatter->inline_depth += is_inline;
    formatter->is_full = !is_inline;
}

static void take_close(Formatter *formatter) {
    formatter->matrix = NULL;
    formatter->wants_semicolon = false;
    if (formatter->inline_depth > 0) {
        formatter->inline_depth--;
        print_attached(&formatter->printer, text_of(last_printed(formatter) == '{' ? "}" : " }"));
        return;
    }
    finish_line(formatter);
    end_block(&formatter->printer);
    formatter->is_full = true;
}

static void take_comma(Formatter *formatter) {
    formatter->is_full = false;
    if (formatter->inline_depth > 0) {
        print_attached(&formatter->printer, text_of(","));
    } else {
        formatter->brace = 0;
        print_comma(&formatter->printer);
    }
}

static void begin_matrix(Formatter *formatter) {
    const Syntax *syntax = formatter->syntax;
    const Matrix *matrix = &syntax->matrices.items[formatter->matrices_done++];
    Text *columns = NEW_ARRAY(formatter->job->arena, Text, matrix->columns);
    for (uint32_t i = 0; i < matrix->columns; i++) {
        columns[i] = job_text(formatter->job, syntax->mentions.items[matrix->first_column + i]);
    }
    formatter->layout = (MatrixLayout){columns, matrix->columns, 0};
    for (uint32_t i = 0; i < matrix->rows; i++) {
        Span name = syntax->mentions.items[syntax->rows.items[matrix->first_row + i].name];
        formatter->layout.longest_row_name =
            larger(formatter->layout.longest_row_name, name.length);
    }
    formatter->matrix = matrix;
    formatter->has_columns = false;
}

/* Takes the column names or a whole row, and stops on the last token of it. */
static void take_matrix_line(Formatter *formatter) {
    Text name = current_text(formatter);
    Buffer cells = {.arena = formatter->job->arena};
    for (TokenKind next = formatter->token[1].kind;
         next == TOKEN_SPACE || next == TOKEN_WORD || next == TOKEN_DOT;
         next = formatter->token[1].kind) {
        formatter->token++;
        buffer_add_text(&cells, (Text){current_text(formatter).bytes, next != TOKEN_SPACE});
    }
    finish_line(formatter);
    if (formatter->has_columns) {
        print_matrix_row(&formatter->printer, &formatter->layout, name, buffer_text(&cells));
    } else {
        print_matrix_columns(&formatter->printer, &formatter->layout);
    }
    formatter->has_columns = true;
}

static void take_keyword(Formatter *formatter) {
    Text word = current_text(formatter);
    Buffer *line = &formatter->printer.line;
    print_token(&formatter->printer, word);
    for (size_t i = line->length - word.length; i < line->length; i++) {
        line->bytes[i] = ascii_lower(line->bytes[i]);
    }
    if (text_equals_folded(word, text_of("matrix"))) {
        begin_matrix(formatter);
    }
}

static void take_other(Formatter *formatter) {
    RulePrinter *printer = &formatter->printer;
    const Token *token = formatter->token;
    if (formatter->is_full) {
        finish_line(formatter);
    } else if (formatter->wants_semicolon) {
        print_attached(printer, text_of(";"));
    }
    formatter->wants_semicolon = false;
    if (token->kind == TOKEN_WORD &&
        !bits_has(formatter->names, token->at.start - formatter->syntax->file->start)) {
        take_keyword(formatter);
    } else if (token->kind == TOKEN_OPEN_SQUARE || token->kind == TOKEN_CLOSE_SQUARE ||
               last_printed(formatter) == '[') {
        print_attached(printer, current_text(formatter));
    } else {
        print_token(printer, current_text(formatter));
    }
}

static void take_token(Formatter *formatter) {
    static void (*const takers[SLIP_BYTE + 1])(Formatter *) = {
        [TOKEN_NEWLINE] = take_newline, [TOKEN_COMMENT] = take_comment,
        [TOKEN_DOC] = take_comment,     [TOKEN_SEMICOLON] = take_semicolon,
        [TOKEN_OPEN] = take_open,       [TOKEN_CLOSE] = take_close,
        [TOKEN_COMMA] = take_comma};
    TokenKind kind = formatter->token->kind;
    if (takers[kind]) {
        takers[kind](formatter);
    } else if (kind != TOKEN_SPACE) {
        (formatter->matrix ? take_matrix_line : take_other)(formatter);
    }
}

static Text with_line_ends_of(Arena *arena, Text text, Text original) {
    size_t first = 0;
    while (first < original.length && original.bytes[first] != '\n' &&
           original.bytes[first] != '\r') {
        first++;
    }
    if (original.bytes[first] != '\r') {
        return text;
    }
    Buffer out = {.arena = arena};
    while (text.length > 0) {
        buffer_add_text(&out, text_split(&text, '\n'));
        buffer_add(&out, original.bytes[first + 1] == '\n' ? "\r\n" : "\r");
    }
    return buffer_text(&out);
}

bool format_file(Job *job, const SourceFile *file, Text *formatted) {
    Arena *arena = job->arena;
    size_t errors = job->diagnostics.errors;
    const Syntax *syntax = parse_file(job, arena, file, NEW(arena, Tally));
    if (job->diagnostics.errors > errors) {
        return false;
    }
    Buffer out = {.arena = arena};
    Formatter formatter = {job,
                           syntax,
                           file_tokens(arena, file),
                           find_names(arena, syntax),
                           rule_printer(&out),
                           .comment = text_of(""),
                           .line_start = file->start};
    for (; formatter.token->kind != TOKEN_END; formatter.token++) {
        take_token(&formatter);
    }
    finish_line(&formatter);
    Text aligned =
        align_lines(arena, buffer_text(&out), formatter.stops.items, formatter.stops.count);
    *formatted = with_line_ends_of(arena, aligned, file->text);
    return true;
}
