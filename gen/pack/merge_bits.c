/* Makes a cover narrower by merging bits. One bit that stands for two opens every link that either
 * did, so no wanted pair is lost. Each surplus bit goes where it opens the fewest further links. */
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

static void merge(Blocks merged, size_t into, Blocks wide, size_t bit) {
    for (int side = 0; side < SIDES; side++) {
        bits_union(matrix_row(merged.holders[side], into), matrix_row(wide.holders[side], bit),
                   wide.holders[side].words);
    }
}

static size_t cheapest_home(Blocks merged, size_t width, Blocks wide, size_t bit) {
    size_t best = 0;
    uint64_t least = UINT64_MAX;
    for (size_t home = 0; home < width; home++) {
        uint64_t growth =
            merged_area(merged, home, wide, bit) - merged_area(merged, home, merged, home);
        if (growth < least) {
            least = growth;
            best = home;
        }
    }
    return best;
}

static BitCover pass_everything(Arena *arena, const Problem *problem, size_t width) {
    BitCover cover = {words_new(arena, problem->count, width), width};
    for (size_t node = 0; node < problem->count; node++) {
        cover.words.masks.cells[node] = low_bits(width);
        cover.words.categories.cells[node] =
            bits_has(problem->fixed, node) ? problem->fixed_words[node] : low_bits(width);
    }
    return cover;
}

/* The low bits stay where they are. No fixed word has a higher one, so none of those changes. */
BitCover merge_bits(Arena *arena, const Problem *problem, BitCover cover, size_t width) {
    if (cover.bits == 0) {
        return pass_everything(arena, problem, width);
    }
    size_t count = problem->count;
    Blocks wide;
    wide.holders[SIDE_MASK] = transpose(arena, cover.words.masks, count, cover.bits);
    wide.holders[SIDE_CATEGORY] = transpose(arena, cover.words.categories, count, cover.bits);
    Blocks merged = blocks_new(arena, width, count);
    for (size_t bit = 0; bit < cover.bits; bit++) {
        merge(merged, bit < width ? bit : cheapest_home(merged, width, wide, bit), wide, bit);
    }
    BitCover result = {.bits = width};
    result.words.masks = transpose(arena, merged.holders[SIDE_MASK], width, count);
    result.words.categories = transpose(arena, merged.holders[SIDE_CATEGORY], width, count);
    return result;
}
