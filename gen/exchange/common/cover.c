/* A greedy search. Each patch covers all that is left of at least one layer's row, which is why
 * there are never more patches than layers. Layers with equal rows always go together. */
#include "exchange/common/cover.h"

/* Each patch is the best that a few rows suggest, and the longer the rows, the fewer. Trying every
 * row would take time in the fourth power of the layers. */
enum { MOST_ROWS_TRIED = 32, CELLS_TRIED = 2048 };

typedef struct {
    const Speller *speller;
    size_t count, words;
    BitMatrix needed;
    BitMatrix open;   /* needed, and in no patch yet */
    Word *left, *row; /* scratch */
} CoverSearch;

static size_t patch_length(const Speller *speller, Patch patch) {
    size_t left = spelling_length(spell_selection(speller, patch.left, true));
    return RULE_LENGTH + left + spelling_length(spell_selection(speller, patch.right, true));
}

/* The cells of a layer's row that a patch touches. They are valid until the next call. */
static const Word *patch_row(const CoverSearch *search, Patch patch, size_t layer) {
    bits_clear(search->row, search->words);
    if (bits_has(patch.left, layer)) {
        bits_union(search->row, patch.right, search->words);
    }
    if (!patch.is_one_way && bits_has(patch.right, layer)) {
        bits_union(search->row, patch.left, search->words);
    }
    return search->row;
}

static bool touches_row(Patch patch, size_t layer) {
    return bits_has(patch.left, layer) || (!patch.is_one_way && bits_has(patch.right, layer));
}

/* Fills the left side with every layer whose row the right side finishes and does not spoil. */
static void fill_left(const CoverSearch *search, BitMatrix allowed, Patch patch) {
    bits_clear(patch.left, search->words);
    for (size_t layer = 0; layer < search->count; layer++) {
        const Word *open = matrix_row(search->open, layer);
        if (bits_within(open, patch.right, search->words) && !bits_is_empty(open, search->words) &&
            bits_within(patch.right, matrix_row(allowed, layer), search->words)) {
            bits_add(patch.left, layer);
        }
    }
}

static uint64_t patch_gain(const CoverSearch *search, Patch patch) {
    uint64_t gain = 0;
    for (size_t layer = 0; layer < search->count; layer++) {
        if (touches_row(patch, layer)) {
            patch_row(search, patch, layer);
            bits_intersect(search->row, matrix_row(search->open, layer), search->words);
            gain += bits_count(search->row, search->words);
        }
    }
    return gain;
}

/* The most new pairs for each word, among the rows from `first`. A whole row says some pairs
 * again, but may suit `* except`. */
static Patch best_patch(const CoverSearch *search, BitMatrix allowed, size_t first, size_t rows,
                        bool is_one_way) {
    Arena *arena = search->speller->matrix->arena;
    Patch best = {.left = bits_new(arena, search->words), .is_one_way = is_one_way};
    best.right = bits_new(arena, search->words);
    uint64_t best_gain = 0;
    uint64_t best_length = 1;
    for (size_t i = 0; i < 2 * rows; i++) {
        Word *right = matrix_row(i < rows ? allowed : search->open, first + i % rows);
        Patch patch = {search->left, right, is_one_way};
        fill_left(search, allowed, patch);
        uint64_t gain = patch_gain(search, patch);
        uint64_t length = gain > 0 ? patch_length(search->speller, patch) : 1;
        if (gain * best_length > best_gain * length) {
            bits_copy(best.left, patch.left, search->words);
            bits_copy(best.right, patch.right, search->words);
            best_gain = gain;
            best_length = length;
        }
    }
    return best;
}

static void close_pairs(const CoverSearch *search, Patch patch) {
    for (size_t layer = 0; layer < search->count; layer++) {
        bits_subtract(matrix_row(search->open, layer), patch_row(search, patch, layer),
                      search->words);
    }
}

/* Adds patches until no pair is open. */
static void add_patches(const CoverSearch *search, BitMatrix allowed, bool is_one_way,
                        RuleCover *cover) {
    size_t rows = search->count < MOST_ROWS_TRIED ? search->count : MOST_ROWS_TRIED;
    rows = rows * search->count > CELLS_TRIED ? 1 + CELLS_TRIED / search->count : rows;
    for (size_t layer = 0; layer < search->count; layer++) {
        size_t first = layer + rows <= search->count ? layer : search->count - rows;
        while (!bits_is_empty(matrix_row(search->open, layer), search->words)) {
            Patch patch = best_patch(search, allowed, first, rows, is_one_way);
            LIST_ADD(search->speller->matrix->arena, cover->patches, patch);
            close_pairs(search, patch);
        }
    }
}

static bool has_pair_of_its_own(const CoverSearch *search, const RuleCover *cover, size_t index) {
    const Patch *patches = cover->patches.items;
    Word *own = search->left;
    for (size_t layer = 0; layer < search->count; layer++) {
        bits_copy(own, patch_row(search, patches[index], layer), search->words);
        for (size_t i = 0; i < cover->patches.count && !bits_is_empty(own, search->words); i++) {
            if (i != index && touches_row(patches[i], layer)) {
                bits_subtract(own, patch_row(search, patches[i], layer), search->words);
            }
        }
        if (!bits_is_empty(own, search->words)) {
            return true;
        }
    }
    return false;
}

/* A rule that others say again in full would be warned about. */
static void drop_needless(const CoverSearch *search, RuleCover *cover) {
    for (size_t i = cover->patches.count; i-- > 0;) {
        if (!has_pair_of_its_own(search, cover, i)) {
            cover->patches.items[i] = cover->patches.items[--cover->patches.count];
        }
    }
}

/* Each `with` is about its smaller side, and the rules come in the order of the layers. */
static void arrange(const CoverSearch *search, RuleCover *cover) {
    Patch *patches = cover->patches.items;
    size_t words = search->words;
    for (size_t i = 0; i < cover->patches.count; i++) {
        Patch patch = patches[i];
        if (!patch.is_one_way && bits_count(patch.left, words) > bits_count(patch.right, words)) {
            patch = (Patch){patch.right, patch.left, false};
        }
        size_t at = i;
        size_t first = bits_next(patch.left, words, 0);
        for (; at > 0 && bits_next(patches[at - 1].left, words, 0) > first; at--) {
            patches[at] = patches[at - 1];
        }
        patches[at] = patch;
        cover->length += patch_length(search->speller, patch);
    }
}

static void reopen(const CoverSearch *search, BitMatrix pairs) {
    bits_copy(search->open.cells, pairs.cells, search->count * search->words);
}

/* Finishes a cover, which may be empty, with one-way patches. */
static RuleCover finish_one_way(const CoverSearch *search, RuleCover cover) {
    reopen(search, search->needed);
    for (size_t i = 0; i < cover.patches.count; i++) {
        close_pairs(search, cover.patches.items[i]);
    }
    add_patches(search, search->needed, true, &cover);
    drop_needless(search, &cover);
    arrange(search, &cover);
    return cover;
}

/* The cells whose mirror image is set too. */
static BitMatrix mutual_pairs(const CoverSearch *search, BitMatrix pairs) {
    BitMatrix mutual = matrix_new(search->speller->matrix->arena, search->count, search->count);
    for (size_t a = 0; a < search->count; a++) {
        FOR_EACH_BIT (b, matrix_row(pairs, a), search->words) {
            if (matrix_has(pairs, b, a)) {
                bits_add(matrix_row(mutual, a), b);
            }
        }
    }
    return mutual;
}

static CoverSearch search_new(const Speller *speller, BitMatrix needed) {
    const ImportMatrix *matrix = speller->matrix;
    CoverSearch search = {
        .speller = speller, .count = matrix->layer_count, .words = matrix->words, .needed = needed};
    search.open = matrix_new(matrix->arena, search.count, search.count);
    search.left = bits_new(matrix->arena, search.words);
    search.row = bits_new(matrix->arena, search.words);
    return search;
}

RuleCover known_cover(const Speller *speller) {
    const ImportMatrix *matrix = speller->matrix;
    CoverSearch search = search_new(speller, matrix->responds);
    RuleCover cover = {0};
    for (size_t i = 0; i < matrix->known_patches.count; i++) {
        LIST_ADD(matrix->arena, cover.patches, matrix->known_patches.items[i]);
    }
    drop_needless(&search, &cover);
    arrange(&search, &cover);
    return cover;
}

RuleCover find_cover(const Speller *speller, BitMatrix needed) {
    CoverSearch search = search_new(speller, needed);
    BitMatrix mutual = mutual_pairs(&search, needed);
    RuleCover mixed = {0};
    reopen(&search, mutual);
    add_patches(&search, mutual, false, &mixed);
    mixed = finish_one_way(&search, mixed);
    if (bits_within(needed.cells, mutual.cells, search.count * search.words)) {
        return mixed;
    }
    RuleCover one_way = finish_one_way(&search, (RuleCover){0});
    return mixed.length <= one_way.length && mixed.patches.count <= search.count ? mixed : one_way;
}
