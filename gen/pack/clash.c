/* Words the errors for `bits` that cannot be kept: a word that is too wide or empty, or a few words
 * that together make the rules impossible. */
#include "pack/clash.h"

#include <inttypes.h>

enum { MAX_LISTED_PAIRS = 24, MAX_NOTED_LAYERS = 12 };

static const Layer *first_layer(const Reduction *reduction, size_t id) {
    return &reduction->model->layers[reduction->firsts[id]];
}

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
                         layer->entity.name, first_layer(reduction, other)->entity.name);
        } else {
            report_error(job, "fixed-word", layer->bits_at,
                         "'%s' is in the query '%s', but no mask can accept a category of 0",
                         layer->entity.name,
                         reduction->model->sets[reduction->firsts[other]].entity.name);
        }
        report_advice(job, "give the word a bit, or remove 'bits'");
        return false;
    }
    return true;
}

bool check_fixed_words(Job *job, const Reduction *reduction, const Problem *problem, size_t width) {
    bool all_pass = true;
    FOR_EACH_BIT (id, problem->fixed, problem->wanted.words) {
        const Layer *layer = first_layer(reduction, id);
        size_t span = word_span(layer->bits);
        if (width > 0 && span > width) {
            report_error(job, "fixed-word", layer->bits_at,
                         "the word 0x%" PRIx64 " of '%s' needs %zu bits, so it cannot fit in %zu",
                         layer->bits, layer->entity.name, span, width);
            all_pass = false;
        } else if (span == 0 && problem->rule == RULE_AND) {
            all_pass = check_empty_word(job, reduction, id) && all_pass;
        }
    }
    return all_pass;
}

/* Adds `demand` and the pairs, if there are any. `layers` are those of the clash's nodes. */
static void list_pairs(Buffer *out, BitMatrix pairs, const Layer *const *layers, size_t count,
                       const char *demand) {
    size_t total = 0;
    for (size_t a = 0; a < count; a++) {
        for (size_t b = a; b < count; b++) {
            if (matrix_has(pairs, a, b) && total++ < MAX_LISTED_PAIRS) {
                buffer_format(out, "%s'%s' with '%s'", total > 1 ? ", " : demand,
                              layers[a]->entity.name, layers[b]->entity.name);
            }
        }
    }
    if (total > MAX_LISTED_PAIRS) {
        buffer_format(out, " and %zu more", total - MAX_LISTED_PAIRS);
    }
}

void report_clash(Job *job, const Reduction *reduction, const FixedMasks *fixed) {
    const Problem *clash = &fixed->clash;
    const Layer **layers = NEW_ARRAY(job->arena, const Layer *, clash->count);
    size_t count = 0;
    FOR_EACH_BIT (id, fixed->clash_nodes, reduction->hits.words) {
        layers[count++] = first_layer(reduction, id);
    }
    Buffer pairs = {.arena = job->arena};
    list_pairs(&pairs, clash->wanted, layers, count, "pass ");
    list_pairs(&pairs, clash->banned, layers, count, " and yet stop ");
    report_error(job, "fixed-word", layers[0]->bits_at,
                 "with these fixed words, no masks under the '%s' rule can %s",
                 rule_name(clash->rule), buffer_string(&pairs));
    for (size_t i = 1; i < count && i <= MAX_NOTED_LAYERS; i++) {
        report_note(job, layers[i]->bits_at, "the word of '%s' is fixed here",
                    layers[i]->entity.name);
    }
    report_advice(job, "remove 'bits' from one of these layers, or give it a bit of its own");
}
