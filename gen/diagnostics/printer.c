/* Turns diagnostic records into text, within a budget of bytes. */
#include "diagnostics/printer.h"

#include "base/terminal.h"
#include "base/unicode.h"
#include "diagnostics/excerpt.h"

/* Warnings get only part of the budget, so that they cannot crowd out an error. What is past
 * ALL_BYTES is kept for the closing count. */
enum { WARNING_BYTES = 9000, ERROR_BYTES = 16000, ALL_BYTES = 19500, PATH_BYTES = 500 };

static const struct {
    const char *word, *style;
    size_t last_start;
} severities[] = {[SEVERITY_ERROR] = {"error", STYLE_RED, ERROR_BYTES},
                  [SEVERITY_WARNING] = {"warning", STYLE_MAGENTA, WARNING_BYTES},
                  [SEVERITY_REMARK] = {"note", STYLE_CYAN, ALL_BYTES}};

const char *severity_word(Severity severity) {
    return severities[severity].word;
}

/* `lead` stands where the place would. Returns false, and adds nothing, if it does not fit. */
static bool print_message(Printer *printer, const Job *job, Severity severity, Note message,
                          const char *lead) {
    Buffer *out = printer->out;
    size_t start = out->length;
    Place place = {0};
    buffer_add(out, style_if(printer->colour, STYLE_BOLD));
    if (message.at.start == 0) {
        buffer_add(out, lead);
    } else {
        place = span_place(&job->sources, message.at);
        add_clipped(out, text_of(place.path), PATH_BYTES);
        buffer_format(out, ":%zu:%zu: ", place.line, place.column);
    }
    buffer_format(out, "%s%s:%s %s\n", style_if(printer->colour, severities[severity].style),
                  severity_word(severity), style_if(printer->colour, STYLE_RESET), message.message);
    if (message.at.start != 0) {
        add_excerpt(out, place, message.at.length, printer->colour);
    }
    if (printer->bytes + out->length - start > ALL_BYTES) {
        out->length = start;
        return false;
    }
    printer->bytes += out->length - start;
    return true;
}

static void print_diagnostic(Printer *printer, const Job *job, const Diagnostic *diagnostic) {
    Note headline = {diagnostic->at, diagnostic->message};
    if ((printer->bytes >= severities[diagnostic->severity].last_start && !diagnostic->is_grave) ||
        !print_message(printer, job, diagnostic->severity, headline, "layerc: ")) {
        printer->hidden++;
        return;
    }
    for (size_t i = 0; i < diagnostic->notes.count; i++) {
        print_message(printer, job, SEVERITY_REMARK, diagnostic->notes.items[i], "  ");
    }
}

void print_diagnostics(Printer *printer, const Job *job) {
    for (; printer->done < job->diagnostics.kept.count; printer->done++) {
        print_diagnostic(printer, job, &job->diagnostics.kept.items[printer->done]);
    }
}

void finish_diagnostics(Printer *printer, const Job *job) {
    print_diagnostics(printer, job);
    size_t hidden = printer->hidden + job->diagnostics.dropped;
    if (hidden > 0) {
        buffer_format(printer->out, "layerc: note: %zu more message%s not shown\n", hidden,
                      hidden == 1 ? " is" : "s are");
    }
}
