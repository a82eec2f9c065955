/* Spells a selection in both forms, taking the largest sets that fit first, and keeps the shorter.
 */
#include "exchange/common/selection.h"

Speller speller_new(const ImportMatrix *matrix) {
    Arena *arena = matrix->arena;
    Speller speller = {.matrix = matrix};
    speller.all = bits_new(arena, matrix->words);
    speller.others = bits_new(arena, matrix->words);
    speller.left = bits_new(arena, matrix->words);
    speller.listed = NEW_ARRAY(arena, size_t, matrix->layer_count);
    speller.omitted = NEW_ARRAY(arena, size_t, matrix->layer_count);
    bits_add_range(speller.all, 0, matrix->layer_count);
    return speller;
}

/* The set within `members` that holds the most of what is left, if that is two or more. */
static size_t best_set(const Speller *speller, const Word *members) {
    const ImportMatrix *matrix = speller->matrix;
    size_t best = NO_BIT;
    size_t most = 1;
    for (size_t i = 0; i < matrix->sets.count; i++) {
        const ImportedSet *set = &matrix->sets.items[i];
        if (set->is_query || !bits_within(set->members, members, matrix->words)) {
            continue;
        }
        size_t count = 0;
        for (size_t word = 0; word < matrix->words; word++) {
            count += word_count_bits(set->members[word] & speller->left[word]);
        }
        if (count > most) {
            best = i;
            most = count;
        }
    }
    return best;
}

static Spelling spell_list(const Speller *speller, const Word *members, bool may_use_sets,
                           size_t *terms) {
    const ImportMatrix *matrix = speller->matrix;
    Spelling list = {.terms = terms};
    bits_copy(speller->left, members, matrix->words);
    for (size_t set; may_use_sets && (set = best_set(speller, members)) != NO_BIT;) {
        terms[list.count++] = matrix->layer_count + set;
        bits_subtract(speller->left, matrix->sets.items[set].members, matrix->words);
    }
    FOR_EACH_BIT (layer, speller->left, matrix->words) {
        terms[list.count++] = layer;
    }
    return list;
}

size_t spelling_length(Spelling spelling) {
    return spelling.count + (!spelling.has_star ? 0 : spelling.count == 0 ? 1 : 2);
}

Spelling spell_selection(const Speller *speller, const Word *members, bool may_use_sets) {
    bits_copy(speller->others, speller->all, speller->matrix->words);
    bits_subtract(speller->others, members, speller->matrix->words);
    Spelling list = spell_list(speller, members, may_use_sets, speller->listed);
    Spelling star = spell_list(speller, speller->others, may_use_sets, speller->omitted);
    star.has_star = true;
    return spelling_length(star) < spelling_length(list) ? star : list;
}
