/* Unity's 32 layer slots, and sets of them. */
#ifndef EXCHANGE_UNITY_SLOTS_H
#define EXCHANGE_UNITY_SLOTS_H

#include "base/bitset.h"

enum {
    SLOT_COUNT = 32,
    FIRST_USER_SLOT = 8,
    ROW_DIGITS = 8,
    MATRIX_DIGITS = SLOT_COUNT * ROW_DIGITS
};

typedef uint32_t Slots;

#define ALL_SLOTS UINT32_MAX

/* Row i holds the slots that collide with slot i: those whose box is ticked. */
typedef struct {
    Slots rows[SLOT_COUNT];
} Grid;

static inline Slots slot_bit(size_t slot) {
    return (Slots)1 << slot;
}

static inline bool slots_have(Slots slots, size_t slot) {
    return (slots >> slot) & 1;
}

/* The lowest member that is at least `from`, or SLOT_COUNT. */
static inline unsigned slots_next(Slots slots, unsigned from) {
    return word_lowest_bit(((Word)slots | (Word)1 << SLOT_COUNT) >> from << from);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `slot` is being declared */
#define FOR_EACH_SLOT(slot, slots)                                                                 \
    for (unsigned slot = slots_next(slots, 0); slot < SLOT_COUNT;                                  \
         slot = slots_next(slots, slot + 1))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Which hex digit of the stored matrix holds a cell: rows are little-endian, but bytes are not. */
static inline unsigned digit_of_cell(unsigned row, unsigned column) {
    return row * ROW_DIGITS + ((column / 4) ^ 1);
}

#endif
