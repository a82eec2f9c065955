/* The usual packing, with a bit for each layer, extended to fixed words and queries. It always
 * works, so it is the cover that the search has to beat. */
#include "pack/plain.h"

#include "base/limits.h"
#include "base/sizes.h"

enum { MAX_PLAIN_BITS = 2 * MAX_LAYERS };

typedef struct {
    const Reduction *reduction;
    const Problem *problem;
    Word *fixed_layers;
    size_t *own_bits; /* for each class that is not fixed: its category's one bit, or NO_BIT */
    Word *low_masks;  /* for each class: the fixed bits in its mask */
    size_t ray_bit;   /* shared by queries and accepted by every layer; or NO_BIT */
    size_t next_bit;
} PlainBits;

static size_t take_bit(PlainBits *plan) {
    plan->next_bit = next_free_bit(plan->problem->fixed_bits, plan->next_bit) + 1;
    return plan->next_bit - 1;
}

/* Finds the fixed bits that no fixed layer outside a query has. Returns whether they reach all
 * the fixed layers in it. */
static bool can_single_out(const PlainBits *plan, size_t query, Word *mask) {
    const Problem *problem = plan->problem;
    const Word *members = matrix_row(plan->reduction->hits, query);
    size_t words = plan->reduction->hits.words;
    *mask = problem->fixed_bits;
    FOR_EACH_BIT (layer, plan->fixed_layers, words) {
        *mask &= bits_has(members, layer) ? ~(Word)0 : ~problem->fixed_words[layer];
    }
    FOR_EACH_BIT (layer, plan->fixed_layers, words) {
        if (bits_has(members, layer) && !(*mask & problem->fixed_words[layer])) {
            return false;
        }
    }
    return true;
}

/* A class with a bit of its own leaves it to the fixed layers' masks to accept or refuse it. A
 * one-sided query cannot do that, and then it returns false. */
static bool plan_class(PlainBits *plan, size_t id) {
    const Problem *problem = plan->problem;
    if (is_one_sided(problem, id)) {
        return can_single_out(plan, id, &plan->low_masks[id]);
    }
    if (id < problem->layer_count || !can_single_out(plan, id, &plan->low_masks[id])) {
        plan->own_bits[id] = take_bit(plan);
        plan->low_masks[id] = problem->rule == RULE_AND ? problem->fixed_bits : 0;
    } else if (problem->rule == RULE_AND && plan->ray_bit == NO_BIT) {
        plan->ray_bit = take_bit(plan);
    }
    return true;
}

static void write_class(const PlainBits *plan, size_t id, Words words) {
    const Reduction *reduction = plan->reduction;
    Word *category = matrix_row(words.categories, id);
    Word *mask = matrix_row(words.masks, id);
    size_t own_bit = plan->own_bits[id];
    bool is_query = id >= reduction->layer_count;
    *mask |= plan->low_masks[id];
    *category = is_query ? 0 : plan->problem->fixed_words[id];
    if (own_bit != NO_BIT) {
        bits_add(category, own_bit);
    }
    if (plan->ray_bit != NO_BIT && (!is_query || own_bit == NO_BIT)) {
        bits_add(is_query ? category : mask, plan->ray_bit);
    }
    FOR_EACH_BIT (layer, matrix_row(reduction->hits, id), reduction->hits.words) {
        if (plan->own_bits[layer] != NO_BIT) {
            bits_add(mask, plan->own_bits[layer]);
        }
        if (is_query && own_bit != NO_BIT) {
            bits_add(matrix_row(words.masks, layer), own_bit);
        }
    }
}

BitCover plain_cover(Arena *arena, const Reduction *reduction, const Problem *problem,
                     const Word *fixed_masks) {
    PlainBits plan = {.reduction = reduction, .problem = problem, .ray_bit = NO_BIT};
    plan.own_bits = NEW_ARRAY(arena, size_t, reduction->count);
    plan.low_masks = NEW_ARRAY(arena, Word, reduction->count);
    plan.fixed_layers = bits_new(arena, reduction->hits.words);
    bits_add_range(plan.fixed_layers, 0, reduction->layer_count);
    bits_intersect(plan.fixed_layers, problem->fixed, reduction->hits.words);
    for (size_t id = 0; id < reduction->count; id++) {
        plan.own_bits[id] = NO_BIT;
        if (id < reduction->layer_count && bits_has(problem->fixed, id)) {
            plan.low_masks[id] = fixed_masks[id];
        } else if (!plan_class(&plan, id)) {
            return (BitCover){0};
        }
    }
    size_t span = word_span(problem->fixed_bits | 1);
    size_t bits = larger(plan.next_bit, span);
    if (bits > MAX_PLAIN_BITS) {
        return (BitCover){0};
    }
    Words words = words_new(arena, reduction->count, bits);
    for (size_t id = 0; id < reduction->count; id++) {
        write_class(&plan, id, words);
    }
    return (BitCover){words, bits};
}
