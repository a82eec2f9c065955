/* Changes from one outcome to another: finding them 64 pairs at a time, and naming them. */
#ifndef DIFF_OUTCOME_CHANGES_H
#define DIFF_OUTCOME_CHANGES_H

#include "diff/pair_lines.h"
#include "solve/solution.h"

/* The two bits of each of 64 layerc_interaction values. */
typedef struct {
    Word low, high;
} OutcomeBits;

static inline Word all_bits_if(bool condition) {
    return condition ? ~(Word)0 : 0;
}

/* layerc_impl_outcome, for 64 pairs. */
static inline OutcomeBits outcome_bits(Word collides, Word flows, Word senses) {
    return (OutcomeBits){senses | (collides & ~flows), senses | flows};
}

static inline Word outcomes_differ(OutcomeBits a, OutcomeBits b) {
    return (a.low ^ b.low) | (a.high ^ b.high);
}

static inline OutcomeBits choose_outcomes(Word condition, OutcomeBits if_set,
                                          OutcomeBits if_clear) {
    return (OutcomeBits){(condition & if_set.low) | (~condition & if_clear.low),
                         (condition & if_set.high) | (~condition & if_clear.high)};
}

/* A kind of change is the old outcome times OUTCOME_COUNT plus the new one, or KIND_NEW_PAIR plus
 * the new one, or one of the last two. */
enum { OUTCOME_COUNT = 4, KIND_NEW_PAIR = 16, KIND_JOINTED = 20, KIND_UNJOINTED };

static inline void record_outcomes(PairChanges *changes, size_t row, size_t word, Word columns,
                                   OutcomeBits before, OutcomeBits after) {
    const Word kind_bits[] = {after.low, after.high, before.low, before.high};
    record_word(changes, row, word, columns, kind_bits, COUNT_OF(kind_bits));
}

static inline const char *describe_outcome_change(Arena *arena, size_t kind) {
    if (kind >= KIND_JOINTED) {
        return kind == KIND_JOINTED ? "now jointed, with the same outcome"
                                    : "no longer jointed, with the same outcome";
    }
    return arena_format(
        arena, "%s -> %s",
        kind >= KIND_NEW_PAIR ? "new" : outcome_name((layerc_interaction)(kind / OUTCOME_COUNT)),
        outcome_name((layerc_interaction)(kind % OUTCOME_COUNT)));
}

#endif
