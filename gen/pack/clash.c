/* Words the errors for `bits` that cannot be kept: a word that is too wide or empty, or a few words
 * that together make the rules impossible. */
#include "pack/clash.h"

#include <inttypes.h>

enum { MAX_LISTED_PAIRS = 24, MAX_NOTED_LAYERS = 12 };

/* Under `and`, no mask accepts a category of 0. */
static bool check_empty_word(Job *job, const Reduction *reduction, size_t id) {
    const Layer *layer = first_layer(reduction, id);
    for (size_t other = 0; other < reduction->count; other++) {
        if (!matrix_has(reduction->hits, other, id)) {
            continue;
        }
        if (other < reduction->layer_count) {
            report_error(job, "fixed-word", layer->bits_at,
                         "'%s' must interact with '%s', but no mask can accept a category of 0",
                         layer->entity.name, reduction->names[other]);
        } else {
            report_error(job, "fixed-word", layer->bits_at,
                         "'%s' is in the query '%s', but no mask can accept a category of 0",
                         layer->entity.name, reduction->names[other]);
        }
        report_advice(job, "give the category a bit, or remove 'bits'");
        return false;
    }
    return true;
}

bool check_fixed_words(Job *job, const Reduction *reduction) {
    size_t width = reduction->request.width;
    bool all_pass = true;
    for (size_t id = 0; id < reduction->layer_count; id++) {
        const Layer *layer = first_layer(reduction, id);
        size_t span = word_span(layer->bits);
        if (width > 0 && span > width) {
            report_error(job, "fixed-word", layer->bits_at,
                         "the category 0x%" PRIx64
                         " of '%s' needs %zu bits, so it cannot fit in %zu",
                         layer->bits, layer->entity.name, span, width);
            all_pass = false;
        } else if (span == 0 && has_fixed_word(layer) && reduction->request.rule == RULE_AND) {
            all_pass = check_empty_word(job, reduction, id) && all_pass;
        }
    }
    return all_pass;
}

/* Adds `demand` and the pairs, if there are any. `names` are those of the clash's nodes. A
 * one-sided query comes first in its pair, as the one that sees the other. */
static void list_pairs(Buffer *out, const Problem *clash, BitMatrix pairs, const char **names,
                       const char *demand) {
    size_t total = 0;
    for (size_t a = 0; a < clash->count; a++) {
        for (size_t b = a; b < clash->count; b++) {
            if (matrix_has(pairs, a, b) && total++ < MAX_LISTED_PAIRS) {
                bool sees = is_one_sided(clash, b);
                buffer_format(out, "%s'%s' %s '%s'", total > 1 ? ", " : demand, names[sees ? b : a],
                              sees ? "->" : "with", names[sees ? a : b]);
            }
        }
    }
    if (total > MAX_LISTED_PAIRS) {
        buffer_format(out, " and %zu more", total - MAX_LISTED_PAIRS);
    }
}

void report_clash(Job *job, const Reduction *reduction, const Problem *problem,
                  const FixedMasks *fixed) {
    const Problem *clash = &fixed->clash;
    const char **names = NEW_ARRAY(job->arena, const char *, clash->count);
    Span *places = NEW_ARRAY(job->arena, Span, clash->layer_count);
    size_t count = 0;
    FOR_EACH_BIT (id, fixed->clash_nodes, problem->wanted.words) {
        if (count < clash->layer_count) {
            places[count] = first_layer(reduction, id)->bits_at;
        }
        names[count++] = reduction->names[id];
    }
    Buffer pairs = {.arena = job->arena};
    list_pairs(&pairs, clash, clash->wanted, names, "pass ");
    list_pairs(&pairs, clash, clash->banned, names, " and yet stop ");
    report_error(job, "fixed-word", places[0],
                 "with these fixed categories, no masks under the '%s' rule can %s",
                 rule_name(reduction->request.rule), buffer_string(&pairs));
    for (size_t i = 1; i < clash->layer_count && i <= MAX_NOTED_LAYERS; i++) {
        report_note(job, places[i], "the category of '%s' is fixed here", names[i]);
    }
    report_advice(job, "remove 'bits' from one of these layers, or give it a bit of its own");
}
