/* Sets out an explanation, or what one thing interacts with, as text for a terminal. */
#include "explain/explain.h"

#include "base/terminal.h"
#include "base/unicode.h"
#include "diagnostics/excerpt.h"
#include "explain/outline.h"

enum { LIST_COLUMNS = 80, LIST_INDENT = 13 };

typedef struct {
    Buffer *out;
    const Solution *solution;
    bool colour;
} Printer;

static void add_styled(const Printer *printer, const char *style, const char *text) {
    buffer_add(printer->out, style_if(printer->colour, style));
    add_printable(printer->out, text_of(text));
    buffer_add(printer->out, style_if(printer->colour, STYLE_RESET));
}

static void add_outcome(const Printer *printer, layerc_interaction outcome) {
    static const char *const styles[] = {[LAYERC_NONE] = STYLE_BOLD,
                                         [LAYERC_COLLISION] = STYLE_GREEN,
                                         [LAYERC_FLUID] = STYLE_BLUE,
                                         [LAYERC_SENSOR] = STYLE_YELLOW};
    add_styled(printer, styles[outcome], outcome_name(outcome));
}

static void add_indented(Buffer *out, const char *lines) {
    for (Text rest = text_of(lines); rest.length > 0;) {
        buffer_add(out, "    ");
        buffer_add_text(out, text_split(&rest, '\n'));
        buffer_add_char(out, '\n');
    }
}

static const char *quote_of(const Printer *printer, Step step) {
    const Sources *sources = printer->solution->model->sources;
    if (!step.matrix) {
        return quote_source(printer->out->arena, sources, step.at);
    }
    Buffer excerpt = {.arena = printer->out->arena};
    add_excerpt(&excerpt, span_place(sources, step.at), step.at.length, printer->colour);
    return buffer_string(&excerpt);
}

static void print_step(const Printer *printer, Step step) {
    Buffer *out = printer->out;
    if (step.at.start != 0) {
        Place place = span_place(printer->solution->model->sources, step.at);
        add_styled(printer, STYLE_BOLD,
                   arena_format(out->arena, "%s:%zu: ", place.path, place.line));
    }
    add_printable(out, text_of(step.text));
    buffer_add(out, step.line ? ":\n" : "\n");
    add_indented(out, step.at.start != 0 ? quote_of(printer, step) : "");
    add_indented(out, step.line ? step.line : "");
}

static void print_section(const Printer *printer, const Findings *found, Section section) {
    StepList steps = section_steps(printer->out->arena, found, section);
    bool is_others = section == SECTION_OTHERS;
    buffer_add(printer->out, is_others && steps.list.count > 0 ? "\nOther answers:\n" : "");
    for (size_t i = 0; i < steps.list.count; i++) {
        buffer_add(printer->out, is_others ? "  " : "");
        print_step(printer, steps.list.items[i]);
    }
}

void write_explanation(Buffer *out, const Solution *solution, Question question, bool colour) {
    const Model *model = solution->model;
    Printer printer = {out, solution, colour};
    Findings found = investigate(out->arena, solution, question);
    const char *instances = instance_remark(&found);
    const char *situation = situation_text(out->arena, model, found.situation);
    buffer_format(out, "%s %s %s%s%s%s%s: ", subject_entity(model, question.a)->name,
                  link_word(question.one_way), subject_entity(model, question.b)->name,
                  instances ? ", " : "", instances ? instances : "",
                  instances && situation[0] ? "," : "", situation);
    add_outcome(&printer, found.answer);
    buffer_add(out, "\n\n");
    for (Section section = 0; section < SECTIONS; section++) {
        if (section == SECTION_EDITS) {
            buffer_add(out, "\nTo make it ");
            add_outcome(&printer, found.wanted);
            buffer_add(out, ":\n");
        }
        print_section(&printer, &found, section);
    }
}

/* Returns how many of `others` have this outcome with `question.a`. */
static size_t list_outcome(const Printer *printer, Question question, const Word *others,
                           size_t words, layerc_interaction outcome) {
    Buffer *out = printer->out;
    size_t count = 0;
    size_t column = LIST_INDENT;
    FOR_EACH_BIT (other, others, words) {
        question.b = (Subject){question.a.is_shape, other};
        if (answer(printer->solution, question) != outcome) {
            continue;
        }
        const char *name = subject_entity(printer->solution->model, question.b)->name;
        if (count++ == 0) {
            buffer_add(out, "  ");
            add_outcome(printer, outcome);
            buffer_repeat(out, ' ', LIST_INDENT - 2 - strlen(outcome_name(outcome)));
        } else if (column + strlen(name) >= LIST_COLUMNS) {
            buffer_format(out, ",\n%*s", LIST_INDENT, "");
            column = LIST_INDENT;
        } else {
            buffer_add(out, ", ");
        }
        buffer_add(out, name);
        column += strlen(name) + 2;
    }
    buffer_add(out, count > 0 ? "\n" : "");
    return count;
}

/* `others` are of the kind of `question.a`, and `whom` says what they are. */
static void list_partners(const Printer *printer, Question question, const Word *others,
                          size_t words, const char *whom) {
    const Model *model = printer->solution->model;
    buffer_format(printer->out, "%s, %s %s%s:\n", subject_entity(model, question.a)->name,
                  question.one_way ? "responding to" : "with", whom,
                  condition_text(printer->out->arena, model, question.condition));
    size_t left = bits_count(others, words);
    for (layerc_interaction outcome = LAYERC_COLLISION; outcome <= LAYERC_SENSOR; outcome++) {
        left -= list_outcome(printer, question, others, words, outcome);
    }
    if (left > 0) {
        buffer_format(printer->out, "  none       (%zu %s%s)\n", left,
                      question.a.is_shape ? "shape" : "layer", left == 1 ? "" : "s");
    }
}

static void list_shape_partners(const Printer *printer, Question question) {
    const Model *model = printer->solution->model;
    size_t words = words_for(model->shape_count);
    Word *others = bits_new(printer->out->arena, words);
    Range siblings = model->prefabs[model->shapes[question.a.id].prefab].shapes;
    if (!question.apart && range_size(siblings) > 1) {
        bits_add_range(others, siblings.first, siblings.end);
        bits_remove(others, question.a.id);
        list_partners(printer, question, others, words, "the shapes of its own instance");
        buffer_add_char(printer->out, '\n');
    }
    question.apart = true;
    bits_add_range(others, 1, model->shape_count);
    list_partners(printer, question, others, words, "the shapes of other instances");
}

void write_partners(Buffer *out, const Solution *solution, Question question, bool colour) {
    const Model *model = solution->model;
    Printer printer = {out, solution, colour};
    if (question.a.is_shape) {
        list_shape_partners(&printer, question);
    } else {
        list_partners(&printer, question, model->used_layers, model->layer_words, "each layer");
    }
}
