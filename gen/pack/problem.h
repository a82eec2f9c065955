/* What the search works on, with no names or places: nodes, and which pairs of them must pass. */
#ifndef PACK_PROBLEM_H
#define PACK_PROBLEM_H

#include "base/hash.h"
#include "pack/words.h"

enum { WORD_BITS = 64 };

/* A node is a class of layers that are alike, or of queries. A link from a to b is open when a's
 * mask shares a bit with b's category; the rule says how many of its two links a pair needs. */
typedef struct {
    FilterRule rule; /* RULE_AND or RULE_OR: reduction.h says what becomes of the third */
    size_t count;
    size_t layer_count;       /* the nodes from here on are queries */
    BitMatrix wanted, banned; /* symmetric; a pair that is in neither may go either way */
    uint32_t *sizes;          /* how many layers or queries each node stands for */
    Word *fixed;              /* the nodes whose category is given */
    Word *fixed_words;        /* by node; 0 for a free one */
    Word fixed_bits;          /* the bits that any fixed word has */
    bool one_sided_queries;   /* they are then fixed, with a category of 0 */
} Problem;

static inline bool is_one_sided(const Problem *problem, size_t node) {
    return problem->one_sided_queries && node >= problem->layer_count;
}

/* No link to a one-sided query can open, so under `or` only the link from it counts. */
static inline FilterRule pair_rule(const Problem *problem, size_t a, size_t b) {
    return is_one_sided(problem, a > b ? a : b) ? RULE_OR : problem->rule;
}

/* Words for each node. All zeros stands for "none". */
typedef struct {
    Words words;
    size_t bits;
} BitCover;

/* For code that treats a node's two words alike. The other side is !side. */
enum { SIDE_MASK, SIDE_CATEGORY, SIDES };

/* Nothing is wanted, banned or fixed in it yet. */
Problem problem_new(Arena *arena, FilterRule rule, size_t count);

/* The problem for these nodes alone, numbered in the same order. */
Problem problem_part(Arena *arena, const Problem *whole, const Word *nodes);

/* A cover of at most 64 bits, from a word for each side of each node. */
BitCover cover_from_sides(Arena *arena, size_t count, Word *const sides[SIDES], size_t bits);

/* Sets bit i of `to` if `from` has the bit at places[i]. */
void pick_bits(Word *to, const Word *from, const uint32_t *places, size_t count);

/* No row of the matrix may have a bit at or above `columns`. */
BitMatrix transpose(Arena *arena, BitMatrix matrix, size_t rows, size_t columns);

/* The bits of `node`'s mask that can open no banned link to a fixed node. */
Word harmless_fixed_bits(const Problem *problem, size_t node);

/* Fills `keys` so that KEY_NODE of each lists the nodes from fewest pairs in `pairs` to most. Each
 * count is first raised by a random number below `noise`. */
void sort_by_degree(BitMatrix pairs, size_t count, uint32_t noise, Random *random, uint64_t *keys);
#define KEY_NODE(key) ((size_t)((key)&UINT32_MAX))

/* The number of bits up to the highest that is set. */
static inline size_t word_span(Word word) {
    size_t span = 0;
    for (; word; word >>= 1) {
        span++;
    }
    return span;
}

static inline bool pair_passes(FilterRule rule, Word forth, Word back) {
    return rule == RULE_AND ? forth && back : forth || back;
}

/* The lowest bit at or above `from` that no fixed word has. */
static inline size_t next_free_bit(Word fixed_bits, size_t from) {
    while (from < WORD_BITS && ((fixed_bits >> from) & 1)) {
        from++;
    }
    return from;
}

/* Work is counted, never timed, so that every machine gives the same words. Each loop charges
 * about one step for a word that it looks at. A budget may be overdrawn a little. */
typedef int64_t Steps;

/* Takes `share` steps out of a budget, or all that is left. Add back what is not spent. */
static inline Steps take_steps(Steps *budget, Steps share) {
    Steps taken = share < *budget ? share : *budget;
    *budget -= taken;
    return taken;
}

#endif
