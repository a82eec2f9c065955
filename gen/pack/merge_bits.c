/* Two bits merged into one open all that either did, so a folded cover never passes too little. */
#include "pack/approximate.h"

/* For each side and bit, the nodes that have it. */
typedef struct {
    BitMatrix holders[SIDES];
} Blocks;

static Blocks blocks_new(Arena *arena, size_t bits, size_t count) {
    Blocks blocks;
    for (int side = 0; side < SIDES; side++) {
        blocks.holders[side] = matrix_new(arena, bits, count);
    }
    return blocks;
}

static uint64_t count_union(const Word *a, const Word *b, size_t words) {
    uint64_t count = 0;
    for (size_t i = 0; i < words; i++) {
        count += word_count_bits(a[i] | b[i]);
    }
    return count;
}

/* How many links would be opened by one bit that did the work of both. */
static uint64_t merged_area(Blocks left, size_t a, Blocks right, size_t b) {
    uint64_t area = 1;
    for (int side = 0; side < SIDES; side++) {
        area *= count_union(matrix_row(left.holders[side], a), matrix_row(right.holders[side], b),
                            left.holders[side].words);
    }
    return area;
}

static void merge(Blocks folded, size_t into, Blocks wide, size_t bit) {
    for (int side = 0; side < SIDES; side++) {
        bits_union(matrix_row(folded.holders[side], into), matrix_row(wide.holders[side], bit),
                   wide.holders[side].words);
    }
}

static size_t cheapest_home(Blocks folded, size_t width, Blocks wide, size_t bit) {
    size_t best = 0;
    uint64_t least = UINT64_MAX;
    for (size_t home = 0; home < width; home++) {
        uint64_t growth =
            merged_area(folded, home, wide, bit) - merged_area(folded, home, folded, home);
        if (growth < least) {
            least = growth;
            best = home;
        }
    }
    return best;
}

static Cover pass_everything(Arena *arena, const Problem *problem, size_t width) {
    Cover cover = {words_new(arena, problem->count, width), width};
    for (size_t node = 0; node < problem->count; node++) {
        cover.words.masks.cells[node] = low_bits(width);
        cover.words.categories.cells[node] =
            bits_has(problem->fixed, node) ? problem->fixed_words[node] : low_bits(width);
    }
    return cover;
}

/* The low bits stay where they are. No fixed word has a higher one, so none of those changes. */
Cover fold_cover(Arena *arena, const Problem *problem, Cover cover, size_t width) {
    if (cover.bits == 0) {
        return pass_everything(arena, problem, width);
    }
    size_t count = problem->count;
    Blocks wide;
    wide.holders[SIDE_MASK] = transpose(arena, cover.words.masks, count, cover.bits);
    wide.holders[SIDE_CATEGORY] = transpose(arena, cover.words.categories, count, cover.bits);
    Blocks folded = blocks_new(arena, width, count);
    for (size_t bit = 0; bit < cover.bits; bit++) {
        merge(folded, bit < width ? bit : cheapest_home(folded, width, wide, bit), wide, bit);
    }
    Cover result = {.bits = width};
    result.words.masks = transpose(arena, folded.holders[SIDE_MASK], width, count);
    result.words.categories = transpose(arena, folded.holders[SIDE_CATEGORY], width, count);
    return result;
}
