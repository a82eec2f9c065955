/* Lays out rule text in the one style. The caller gives the words of each statement in order, and
 * the printer decides the spaces, the indentation and where a long list breaks.
 *
 *     RulePrinter printer = rule_printer(out);
 *     print_word(&printer, "layer");
 *     print_word(&printer, "Ignore_Raycast");
 *     print_label(&printer, text_of("Ignore Raycast"));
 *     end_line(&printer);
 */
#ifndef FORMAT_PRINTER_H
#define FORMAT_PRINTER_H

#include "base/buffer.h"

enum { RULE_LINE_COLUMNS = 100 };

typedef struct {
    Buffer *out;
    size_t depth;        /* of the blocks that are open */
    Buffer line;         /* the statement so far, unbroken */
    LIST(size_t) breaks; /* the offsets in `line` just after each comma */
    bool wants_gap;      /* a blank line comes before the next line */
    bool is_at_opening;  /* of the text or of a block, where no blank line goes */
    bool is_continued;   /* the last line ended in a comma, so the next is indented */
} RulePrinter;

RulePrinter rule_printer(Buffer *out);

/* A keyword, a name, a number or a symbol such as `=`, `*` or `->`, with a space before it. */
void print_token(RulePrinter *printer, Text token);
void print_word(RulePrinter *printer, const char *word);
/* With no space before it, for the parts of `[4]` and for `;`. */
void print_attached(RulePrinter *printer, Text token);
/* A long line breaks only after one of these. */
void print_comma(RulePrinter *printer);
/* Adds the quotes and escapes. See can_be_label. */
void print_label(RulePrinter *printer, Text label);

/* Writes the statement so far, if there is one. */
void end_line(RulePrinter *printer);
/* The same, with a comment after it. `comment` has its own `#`, and is written as it is. */
void end_line_with_comment(RulePrinter *printer, Text comment);

/* Each line of `text` after `marker`, which is "#" or "##". The text may hold any bytes. */
void print_comment(RulePrinter *printer, const char *marker, Text text);

/* Asks for a blank line. Several give one, and there is none at either end of a file or block. */
void print_gap(RulePrinter *printer);

/* Adds `{` to the statement. The lines after it are indented. */
void begin_block(RulePrinter *printer);
/* Ends any statement, and begins a line with `}`. */
void end_block(RulePrinter *printer);

/* The lines inside `matrix { }`: the column names, and then each row, with every cell under the
 * first letter of its column. `cells` holds a character for each. Comments may come between. */
typedef struct {
    const Text *columns;
    size_t column_count;
    size_t longest_row_name;
} MatrixLayout;

void print_matrix_columns(RulePrinter *printer, const MatrixLayout *layout);
void print_matrix_row(RulePrinter *printer, const MatrixLayout *layout, Text name, Text cells);

/* Whether it is one line of valid UTF-8, short enough, and with no NUL. */
bool can_be_label(Text text);

/* No word is reserved, but nobody wants to read `ignore with with * except except`. */
bool reads_as_keyword(Text name);

#endif
