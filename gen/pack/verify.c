/* Checks finished words on every pair. For speed it works a row at a time: the layers that a mask
 * accepts are the union, over its bits, of the layers that have that bit in their category. */
#include "pack/verify.h"

#include "pack/problem.h"

/* For each bit, the layers that have it in one of their words. */
typedef struct {
    BitMatrix layers;
    Range *extents; /* the Words of each row that are not 0: often one, in a wide packing */
} Holders;

typedef struct {
    FilterRule rule;
    Holders of_categories, of_masks;
    Word *forth, *back;
    size_t missing;
} Verifier;

static Holders find_holders(Arena *arena, BitMatrix words, size_t layers, size_t bits) {
    Holders holders;
    holders.layers = transpose(arena, words, layers, bits);
    holders.extents = NEW_ARRAY(arena, Range, bits);
    for (size_t bit = 0; bit < bits; bit++) {
        Range *extent = &holders.extents[bit];
        for (uint32_t i = 0; i < holders.layers.words; i++) {
            if (matrix_row(holders.layers, bit)[i]) {
                *extent = (Range){extent->end ? extent->first : i, i + 1};
            }
        }
    }
    return holders;
}

/* Fills `found` with the layers that share a bit with this row of `words`. */
static void find_sharers(Holders holders, BitMatrix words, size_t row, Word *found) {
    bits_clear(found, holders.layers.words);
    FOR_EACH_BIT (bit, matrix_row(words, row), words.words) {
        const Word *layers = matrix_row(holders.layers, bit);
        for (size_t i = holders.extents[bit].first; i < holders.extents[bit].end; i++) {
            found[i] |= layers[i];
        }
    }
}

/* Leaves in `forth` the layers that pass with this row of `words` and are not wanted. */
static void check_row(Verifier *verifier, Words words, size_t row, const Word *wanted) {
    find_sharers(verifier->of_categories, words.masks, row, verifier->forth);
    find_sharers(verifier->of_masks, words.categories, row, verifier->back);
    for (size_t i = 0; i < verifier->of_masks.layers.words; i++) {
        Word passing = verifier->forth[i];
        passing &= verifier->rule == RULE_AND ? verifier->back[i] : ~(Word)0;
        passing |= verifier->rule == RULE_OR ? verifier->back[i] : 0;
        verifier->missing += word_count_bits(wanted[i] & ~passing);
        verifier->forth[i] = passing & ~wanted[i];
    }
}

static bool words_fit(Words words, size_t count, size_t bits) {
    for (size_t row = 0; row < count; row++) {
        if (bits_next(matrix_row(words.categories, row), words.categories.words, bits) != NO_BIT ||
            bits_next(matrix_row(words.masks, row), words.masks.words, bits) != NO_BIT) {
            return false;
        }
    }
    return true;
}

static bool keeps_fixed_words(const PackRows *rows, BitMatrix categories) {
    FOR_EACH_BIT (row, rows->used, words_for(rows->count)) {
        const Layer *layer = row_layer(rows, row);
        const Word *category = matrix_row(categories, row);
        if (has_fixed_word(layer) &&
            (*category != layer->bits || !bits_is_empty(category + 1, categories.words - 1))) {
            return false;
        }
    }
    return true;
}

bool verify_packing(Arena *arena, const PackRows *rows, PackRequest request, Packing *packing) {
    const Model *model = rows->model;
    size_t words = words_for(rows->count);
    size_t bits = packing->bits;
    if (!words_fit(packing->layers, rows->count, bits) ||
        !words_fit(packing->queries, model->set_count, bits) ||
        !keeps_fixed_words(rows, packing->layers.categories)) {
        return false;
    }
    Verifier verifier = {.rule = request.rule};
    verifier.of_categories = find_holders(arena, packing->layers.categories, rows->count, bits);
    verifier.of_masks = find_holders(arena, packing->layers.masks, rows->count, bits);
    verifier.forth = bits_new(arena, words);
    verifier.back = bits_new(arena, words);

    size_t extra_cells = 0;
    size_t extra_on_diagonal = 0;
    for (size_t row = 0; row < rows->count; row++) {
        check_row(&verifier, packing->layers, row, matrix_row(rows->wanted, row));
        extra_cells += bits_count(verifier.forth, words);
        extra_on_diagonal += bits_has(verifier.forth, row);
    }
    packing->extra_pairs =
        request.rule == RULE_ONE_WAY ? extra_cells : (extra_cells + extra_on_diagonal) / 2;

    verifier.rule = has_one_sided_rays(request) ? RULE_ONE_WAY : request.rule;
    packing->extra_query_pairs = 0;
    Word *members = bits_new(arena, words);
    for (size_t set = 0; request.with_queries && set < model->set_count; set++) {
        if (model->sets[set].is_query) {
            rows_of_layers(rows, model->sets[set].members, members);
            check_row(&verifier, packing->queries, set, members);
            packing->extra_query_pairs += bits_count(verifier.forth, words);
        }
    }
    return verifier.missing == 0;
}
