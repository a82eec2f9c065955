/* Collects a statement on one line, and breaks it at its commas once the whole of it is known. */
#include "format/printer.h"

#include "base/escape.h"
#include "base/limits.h"
#include "base/unicode.h"
#include "syntax/tree.h"

enum { INDENT_COLUMNS = 4, CELL_GAP = 2 };

RulePrinter rule_printer(Buffer *out) {
    return (RulePrinter){.out = out, .line = {.arena = out->arena}, .is_at_opening = true};
}

void print_attached(RulePrinter *printer, Text token) {
    buffer_add_text(&printer->line, token);
}

void print_token(RulePrinter *printer, Text token) {
    buffer_add(&printer->line, printer->line.length > 0 ? " " : "");
    print_attached(printer, token);
}

void print_word(RulePrinter *printer, const char *word) {
    print_token(printer, text_of(word));
}

void print_comma(RulePrinter *printer) {
    buffer_add_char(&printer->line, ',');
    LIST_ADD(printer->line.arena, printer->breaks, printer->line.length);
}

void print_label(RulePrinter *printer, Text label) {
    print_word(printer, "\"");
    add_backslashed(&printer->line, label);
    buffer_add_char(&printer->line, '"');
}

/* What lies between two commas, with the space before it and the comma after it. */
static Text list_item(RulePrinter *printer, size_t index) {
    size_t start = index > 0 ? printer->breaks.items[index - 1] : 0;
    size_t end =
        index < printer->breaks.count ? printer->breaks.items[index] : printer->line.length;
    return (Text){buffer_string(&printer->line) + start, end - start};
}

/* A continued line that begins like a statement gets a warning. A keyword with a comma after it
 * does not look like one. */
static bool may_begin_line(Text item) {
    text_split(&item, ' ');
    Text word = {item.bytes, 0};
    while (word.length < item.length && is_name_character(item.bytes[word.length])) {
        word.length++;
    }
    bool has_comma = word.length < item.length && item.bytes[word.length] == ',';
    return item.length > 0 && (has_comma || !is_statement_keyword(word));
}

static void write_broken(RulePrinter *printer, size_t indent) {
    size_t column = indent + (printer->is_continued ? INDENT_COLUMNS : 0);
    buffer_repeat(printer->out, ' ', column);
    for (size_t i = 0; i <= printer->breaks.count; i++) {
        Text item = list_item(printer, i);
        size_t width = display_width(item);
        if (i > 0 && column + width > RULE_LINE_COLUMNS && may_begin_line(item)) {
            column = indent + INDENT_COLUMNS - 1; /* the item brings the last space */
            buffer_add_char(printer->out, '\n');
            buffer_repeat(printer->out, ' ', column);
        }
        buffer_add_text(printer->out, item);
        column += width;
    }
}

void end_line_with_comment(RulePrinter *printer, Text comment) {
    Text line = buffer_text(&printer->line);
    if (line.length == 0 && comment.length == 0) {
        return;
    }
    bool opens_block = line.length > 0 && line.bytes[line.length - 1] == '{';
    buffer_add(printer->out, printer->wants_gap && !printer->is_at_opening ? "\n" : "");
    write_broken(printer, INDENT_COLUMNS * printer->depth);
    buffer_add(printer->out, line.length > 0 && comment.length > 0 ? "  " : "");
    buffer_add_text(printer->out, comment);
    buffer_add_char(printer->out, '\n');
    printer->is_continued =
        line.length > 0 ? line.bytes[line.length - 1] == ',' : printer->is_continued;
    printer->line.length = printer->breaks.count = 0;
    printer->wants_gap = false;
    printer->is_at_opening = opens_block;
    printer->depth += opens_block;
}

void end_line(RulePrinter *printer) {
    end_line_with_comment(printer, text_of(""));
}

void print_comment(RulePrinter *printer, const char *marker, Text text) {
    end_line(printer);
    Buffer comment = {.arena = printer->line.arena};
    while (text.length > 0) {
        Text line = text_split(&text, '\n');
        comment.length = 0;
        buffer_format(&comment, "%s%s", marker, line.length > 0 ? " " : "");
        add_printable(&comment, line);
        end_line_with_comment(printer, buffer_text(&comment));
    }
}

void print_gap(RulePrinter *printer) {
    end_line(printer);
    printer->wants_gap = true;
}

void begin_block(RulePrinter *printer) {
    print_word(printer, "{");
}

void end_block(RulePrinter *printer) {
    end_line(printer);
    printer->depth -= printer->depth > 0;
    printer->wants_gap = false;
    print_word(printer, "}");
}

void print_matrix_columns(RulePrinter *printer, const MatrixLayout *layout) {
    end_line(printer);
    for (size_t i = 0; i < layout->column_count; i++) {
        buffer_repeat(&printer->line, ' ', (i == 0 ? layout->longest_row_name : 0) + CELL_GAP);
        buffer_add_text(&printer->line, layout->columns[i]);
    }
}

void print_matrix_row(RulePrinter *printer, const MatrixLayout *layout, Text name, Text cells) {
    end_line(printer);
    buffer_add_text(&printer->line, name);
    size_t column = layout->longest_row_name + CELL_GAP;
    for (size_t i = 0; i < cells.length; i++) {
        buffer_repeat(&printer->line, ' ', column - printer->line.length);
        buffer_add_char(&printer->line, ascii_upper(cells.bytes[i]));
        column += (i < layout->column_count ? layout->columns[i].length : 1) + CELL_GAP;
    }
}

bool can_be_label(Text text) {
    for (size_t i = 0; i < text.length; i++) {
        if (text.bytes[i] == '\0' || text.bytes[i] == '\r' || text.bytes[i] == '\n') {
            return false;
        }
    }
    return text.length <= MAX_NAME_BYTES && utf8_is_valid(text);
}

bool reads_as_keyword(Text name) {
    static const char *const words[] = {"with", "except", "within", "if"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (text_equals_folded(name, text_of(words[i]))) {
            return true;
        }
    }
    return false;
}
