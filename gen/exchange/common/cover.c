/* A greedy search. Each patch covers all that is left of at least one layer's row, which is why
 * there are never more patches than layers. Layers with equal rows always go together. */
#include "exchange/common/cover.h"

/* Length is counted in words. A line costs its verb, its `with`, and two for being a line. */
enum { RULE_COST = 4 };

static unsigned star_cost(Slots members, Slots layers) {
    return members == layers ? 1 : 2 + word_count_bits(layers & ~members);
}

bool is_shorter_with_star(Slots members, Slots layers) {
    return star_cost(members, layers) < word_count_bits(members);
}

static unsigned selection_cost(Slots members, Slots layers) {
    return is_shorter_with_star(members, layers) ? star_cost(members, layers)
                                                 : word_count_bits(members);
}

static unsigned patch_cost(Patch patch, Slots layers) {
    return RULE_COST + selection_cost(patch.left, layers) + selection_cost(patch.right, layers);
}

static Slots patch_row(Patch patch, unsigned slot) {
    return (slots_have(patch.left, slot) ? patch.right : 0) |
           (slots_have(patch.right, slot) ? patch.left : 0);
}

/* Pairs `right` with every layer whose row it finishes and does not spoil. */
static Patch patch_for(const Grid *wanted, const Grid *open, Slots right) {
    Patch patch = {.right = right};
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        if (open->rows[slot] && !(open->rows[slot] & ~right) && !(right & ~wanted->rows[slot])) {
            patch.left |= slot_bit(slot);
        }
    }
    return patch;
}

static unsigned patch_gain(Patch patch, const Grid *open) {
    unsigned gain = 0;
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        gain += word_count_bits(open->rows[slot] & patch_row(patch, slot));
    }
    return gain;
}

/* The most new pairs for each word. A whole row says some pairs again, but may suit `* except`. */
static Patch best_patch(const Grid *wanted, const Grid *open, Slots layers) {
    Patch best = {0};
    unsigned best_gain = 0;
    unsigned best_cost = 1;
    for (unsigned i = 0; i < 2 * SLOT_COUNT; i++) {
        Patch patch =
            patch_for(wanted, open, (i < SLOT_COUNT ? wanted : open)->rows[i % SLOT_COUNT]);
        unsigned gain = patch_gain(patch, open);
        unsigned cost = patch_cost(patch, layers);
        if (gain * best_cost > best_gain * cost) {
            best = patch;
            best_gain = gain;
            best_cost = cost;
        }
    }
    return best;
}

static bool is_needed(const Cover *cover, size_t index) {
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        Slots own = patch_row(cover->patches[index], slot);
        for (size_t i = 0; i < cover->count; i++) {
            own &= i == index ? own : ~patch_row(cover->patches[i], slot);
        }
        if (own) {
            return true;
        }
    }
    return false;
}

/* A rule that later ones say again in full would be warned about. */
static void drop_needless(Cover *cover) {
    for (size_t i = cover->count; i-- > 0;) {
        if (!is_needed(cover, i)) {
            cover->patches[i] = cover->patches[--cover->count];
        }
    }
}

/* Each rule is about its smaller side, and they come in the order of Unity's layers. */
static void arrange(Cover *cover) {
    for (size_t i = 0; i < cover->count; i++) {
        Patch patch = cover->patches[i];
        if (word_count_bits(patch.left) > word_count_bits(patch.right)) {
            patch = (Patch){patch.right, patch.left};
        }
        size_t at = i;
        for (; at > 0 && slots_next(cover->patches[at - 1].left, 0) > slots_next(patch.left, 0);
             at--) {
            cover->patches[at] = cover->patches[at - 1];
        }
        cover->patches[at] = patch;
    }
}

static Cover cover_one_way(const Grid *grid, Slots layers, bool is_allow_list) {
    Grid wanted = {{0}};
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        if (slots_have(layers, slot)) {
            wanted.rows[slot] = layers & (is_allow_list ? grid->rows[slot] : ~grid->rows[slot]);
        }
    }
    Grid open = wanted;
    Cover cover = {.is_allow_list = is_allow_list};
    for (Patch patch; (patch = best_patch(&wanted, &open, layers)).left != 0;) {
        cover.patches[cover.count++] = patch;
        for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
            open.rows[slot] &= ~patch_row(patch, slot);
        }
    }
    drop_needless(&cover);
    arrange(&cover);
    return cover;
}

static unsigned cover_cost(const Cover *cover, Slots layers) {
    unsigned cost = cover->is_allow_list ? patch_cost((Patch){layers, layers}, layers) : 0;
    for (size_t i = 0; i < cover->count; i++) {
        cost += patch_cost(cover->patches[i], layers);
    }
    return cost;
}

Cover find_cover(const Grid *grid, Slots layers) {
    Cover deny = cover_one_way(grid, layers, false);
    Cover allow = cover_one_way(grid, layers, true);
    bool allow_fits = allow.count < word_count_bits(layers);
    return allow_fits && cover_cost(&allow, layers) < cover_cost(&deny, layers) ? allow : deny;
}
