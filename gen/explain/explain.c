#include "explain/explain.h"

#include "base/terminal.h"
#include "base/unicode.h"
#include "diagnostics/excerpt.h"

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
    if (!step.is_cell) {
        return quote_source(printer->out->arena, sources, step.at);
    }
    Buffer excerpt = {.arena = printer->out->arena};
    add_excerpt(&excerpt, span_place(sources, step.at), step.at.length, printer->colour);
    return buffer_string(&excerpt);
}

static void add_step(const Printer *printer, Step step) {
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

static void add_story(const Printer *printer, Story story) {
    for (size_t i = 0; i < story.steps.count; i++) {
        add_step(printer, story.steps.items[i]);
    }
}

void write_explanation(Buffer *out, const Solution *solution, Pair pair, bool colour) {
    const Model *model = solution->model;
    Printer printer = {out, solution, colour};
    const char *instances = instance_remark(model, pair);
    buffer_format(out, "%s with %s%s%s: ", subject_name(model, pair.of_shapes, pair.a),
                  subject_name(model, pair.of_shapes, pair.b), instances ? ", " : "",
                  instances ? instances : "");
    add_outcome(&printer, pair_outcome(solution, pair));
    buffer_add(out, "\n\n");
    add_story(&printer, reasons_for(out->arena, solution, pair));

    layerc_interaction wanted = likely_wish(solution, pair);
    buffer_add(out, "\nTo make it ");
    add_outcome(&printer, wanted);
    buffer_add(out, ":\n");
    add_story(&printer, edits_for(out->arena, solution, pair, wanted));
}

/* Returns how many of `others` have this outcome with `pair.a`. */
static size_t list_outcome(const Printer *printer, Pair pair, const Word *others, size_t words,
                           layerc_interaction outcome) {
    Buffer *out = printer->out;
    size_t count = 0;
    size_t column = LIST_INDENT;
    FOR_EACH_BIT (other, others, words) {
        pair.b = other;
        if (pair_outcome(printer->solution, pair) != outcome) {
            continue;
        }
        const char *name = subject_name(printer->solution->model, pair.of_shapes, other);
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

static void list_partners(const Printer *printer, Pair pair, const Word *others, size_t words) {
    size_t left = bits_count(others, words);
    for (layerc_interaction outcome = LAYERC_COLLISION; outcome <= LAYERC_SENSOR; outcome++) {
        left -= list_outcome(printer, pair, others, words, outcome);
    }
    if (left > 0) {
        buffer_format(printer->out, "  none       (%zu %s%s)\n", left,
                      pair.of_shapes ? "shape" : "layer", left == 1 ? "" : "s");
    }
}

static void list_shape_partners(const Printer *printer, Pair pair) {
    const Model *model = printer->solution->model;
    const Shape *shape = &model->shapes[pair.a];
    size_t words = words_for(model->shape_count);
    Word *others = bits_new(printer->out->arena, words);
    Range siblings = model->prefabs[shape->prefab].shapes;
    if (!pair.apart && range_size(siblings) > 1) {
        bits_add_range(others, siblings.first, siblings.end);
        bits_remove(others, pair.a);
        buffer_format(printer->out, "%s, with the shapes of its own instance:\n",
                      shape->entity.name);
        list_partners(printer, pair, others, words);
        buffer_add_char(printer->out, '\n');
    }
    pair.apart = true;
    bits_add_range(others, 1, model->shape_count);
    buffer_format(printer->out, "%s, with the shapes of other instances:\n", shape->entity.name);
    list_partners(printer, pair, others, words);
}

void write_partners(Buffer *out, const Solution *solution, Pair pair, bool colour) {
    const Model *model = solution->model;
    Printer printer = {out, solution, colour};
    if (pair.of_shapes) {
        list_shape_partners(&printer, pair);
        return;
    }
    buffer_format(out, "%s, with each layer:\n", model->layers[pair.a].entity.name);
    list_partners(&printer, pair, model->used_layers, model->layer_words);
}
