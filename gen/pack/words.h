/* The category and mask words of a list of things. */
#ifndef PACK_WORDS_H
#define PACK_WORDS_H

#include "base/bitset.h"

typedef enum {
    RULE_AND,    /* (a.category & b.mask) && (b.category & a.mask) */
    RULE_OR,     /* (a.category & b.mask) || (b.category & a.mask) */
    RULE_ONE_WAY /* a responds to b if a.mask & b.category, whatever b does */
} FilterRule;

static inline const char *rule_name(FilterRule rule) {
    return rule == RULE_AND ? "and" : (rule == RULE_OR ? "or" : "one-way");
}

/* A row for each thing. Rows are longer than one Word only in a packing of over 64 bits. */
typedef struct {
    BitMatrix categories, masks;
} Words;

static inline Words words_new(Arena *arena, size_t count, size_t bits) {
    Words words;
    words.categories = matrix_new(arena, count, bits);
    words.masks = matrix_new(arena, count, bits);
    return words;
}

/* These two give the low 64 bits, which is all of a word that fits an engine. */
static inline uint64_t category_word(Words words, size_t index) {
    return *matrix_row(words.categories, index);
}

static inline uint64_t mask_word(Words words, size_t index) {
    return *matrix_row(words.masks, index);
}

#endif
