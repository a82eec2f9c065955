/* Asks, for each layer, which rule decides each of its pairs, and keeps the answers that name this
 * one. That is done for the situation that the rule names, and then for the others that it applies
 * in, since a later rule may override it in only some of them. */
#include "lsp/rule_hover.h"

#include "model/selection.h"
#include "solve/decision.h"

/* The budget keeps a hover quick in a file of thousands of layers and many options. */
enum { MOST_NAMES = 30, MOST_LINES = 20, MOST_STEPS = 20 * 1000 * 1000 };

typedef struct {
    const Model *model;
    const Rule *rule;
    Decisions *row;
    Word layers[MAX_LAYER_WORDS]; /* those on its left, or all for a matrix */
    uint64_t steps;
} Search;

void add_layer_names(Buffer *out, const Model *model, const Word *layers) {
    size_t count = 0;
    FOR_EACH_BIT (layer, layers, model->layer_words) {
        if (count++ < MOST_NAMES) {
            buffer_format(out, "%s`%s`", count > 1 ? ", " : "", model->layers[layer].entity.name);
        }
    }
    if (count > MOST_NAMES) {
        buffer_format(out, " and %zu more", count - MOST_NAMES);
    }
}

static bool decides(const Rule *rule, const Decisions *decisions) {
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        if (decisions->of[relation].rule == rule) {
            return true;
        }
    }
    return false;
}

/* Row a of `pairs` gains b if the rule decides how either responds to the other. */
static void find_pairs(Search *search, Situation situation, BitMatrix pairs) {
    const Model *model = search->model;
    Direction last = search->rule->one_way ? FROM_LAYER : TO_LAYER;
    FOR_EACH_BIT (layer, search->layers, model->layer_words) {
        for (Direction direction = FROM_LAYER; direction <= last && search->steps < MOST_STEPS;
             direction++) {
            search->steps += model->layer_count +
                             find_row_decisions(model, situation, layer, direction, search->row);
            for (size_t other = 0; other < model->layer_count; other++) {
                if (decides(search->rule, &search->row[other])) {
                    bits_add(matrix_row(pairs, layer), other);
                }
            }
        }
    }
}

static void find_in_other_situations(Search *search, BitMatrix pairs) {
    const Model *model = search->model;
    unsigned asked = 0; /* the options that a later rule asks about */
    bool asks_kinship = false;
    for (const Rule *later = search->rule + 1; later < model->rules + model->rule_count; later++) {
        asked |= (unsigned)later->condition.on | later->condition.off;
        asks_kinship |= later->condition.kinship != KIN_NEUTRAL;
    }
    Situation own = named_situation(search->rule->condition, default_situation(model));
    for (unsigned i = 1; i < (unsigned)KINSHIPS << model->option_count; i++) {
        unsigned flipped = i / KINSHIPS;
        Situation situation = {(Kinship)((own.kinship + i) % KINSHIPS), own.options ^ flipped};
        if ((flipped & ~asked) == 0 && (asks_kinship || situation.kinship == own.kinship) &&
            kinship_can_occur(model, situation.kinship) &&
            condition_holds(search->rule->condition, situation)) {
            find_pairs(search, situation, pairs);
        }
    }
}

/* Leaves each pair once, and returns how many there are. */
static size_t count_pairs(const Search *search, BitMatrix pairs) {
    size_t count = 0;
    FOR_EACH_BIT (a, search->layers, pairs.words) {
        FOR_EACH_BIT (b, matrix_row(pairs, a), pairs.words) {
            if (b > a && !search->rule->one_way) {
                bits_remove(matrix_row(pairs, b), a);
            }
            count++;
        }
    }
    return count;
}

static void list_pairs(Buffer *out, const Search *search, BitMatrix pairs) {
    const Model *model = search->model;
    size_t lines = 0;
    FOR_EACH_BIT (layer, search->layers, pairs.words) {
        if (!bits_is_empty(matrix_row(pairs, layer), pairs.words) && lines++ < MOST_LINES) {
            buffer_format(out, "\n- `%s` %s ", model->layers[layer].entity.name,
                          search->rule->one_way ? "->" : "with");
            add_layer_names(out, model, matrix_row(pairs, layer));
        }
    }
    if (lines > MOST_LINES) {
        buffer_format(out, "\n- and those of %zu more layers", lines - MOST_LINES);
    }
}

void describe_rule(Buffer *out, const Model *model, const Rule *rule) {
    Arena *arena = out->arena;
    Search search = {model, rule, .row = NEW_ARRAY(arena, Decisions, model->layer_count)};
    if (rule->matrix == NO_MATRIX) {
        select_layers(model, rule->pairs.left, search.layers);
    } else {
        bits_copy(search.layers, model->used_layers, model->layer_words);
    }
    BitMatrix own = matrix_new(arena, model->layer_count, model->layer_count);
    BitMatrix others = matrix_new(arena, model->layer_count, model->layer_count);
    find_pairs(&search, named_situation(rule->condition, default_situation(model)), own);
    bool is_complete = search.steps < MOST_STEPS;
    find_in_other_situations(&search, others);
    bits_subtract(others.cells, own.cells, model->layer_count * own.words);

    size_t count = count_pairs(&search, own);
    size_t other_count = count_pairs(&search, others);
    buffer_format(out, "This %s decides %s%zu pair%s%s%s",
                  rule->matrix == NO_MATRIX ? "rule" : "matrix", is_complete ? "" : "at least ",
                  count, count == 1 ? "" : "s", count > 0 ? ":" : ".", count > 0 ? "\n" : "");
    list_pairs(out, &search, own);
    if (other_count > 0) {
        buffer_format(out, "\n\nWith other teams or options it also decides %s%zu:\n",
                      search.steps < MOST_STEPS ? "" : "at least ", other_count);
        list_pairs(out, &search, others);
    }
}
