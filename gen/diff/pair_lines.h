/* Gathers changed pairs into lines such as `collision -> none: A, B with C, D`. */
#ifndef DIFF_PAIR_LINES_H
#define DIFF_PAIR_LINES_H

#include "diff/listing.h"

/* The changed pairs of some classes of things, sorted by a small number for the kind of change.
 * Only the classes in `rows` have their pairs recorded, so that a large set can be listed a batch
 * of rows at a time. Listing a kind empties it, after which `rows` may move on, but not grow. */
typedef struct {
    Arena *arena;
    const Roster *roster;
    size_t class_count;
    Range rows;
    /* Chains of each class's things, ended by NOT_FOUND. If NULL, each thing is its own class. */
    const uint32_t *first_member, *next_member;
    Word *members;       /* an empty set of things, to work in */
    LIST(Word **) kinds; /* a row is NULL until it has a pair */
} PairChanges;

/* With a class and a row for each thing in the roster. */
PairChanges changes_among(Arena *arena, const Roster *roster);

/* The classes with which `row` has this kind of change, for the caller to add to. */
Word *changes_of(PairChanges *changes, size_t kind, size_t row);
/* Adds a pair to the rows of both its classes. */
void record_change(PairChanges *changes, size_t kind, size_t a, size_t b);

/* Records the pairs of `row` with the `columns` in one word of it. The kind of each pair is a
 * number with one bit from each of `kind_bits`, the lowest first. */
void record_word(PairChanges *changes, size_t row, size_t word, Word columns, const Word *kind_bits,
                 size_t bit_count);

/* A line reads `change: A joiner B condition`. Unless it `is_ordered`, it says (b, a) as well. */
typedef struct {
    const char *change, *joiner, *condition;
    bool is_ordered;
} Wording;

/* Writes lines that hold each pair of this kind once. */
void list_kind(Listing *listing, PairChanges *changes, size_t kind, Wording wording);

/* The same for every kind, as `change: A with B`. */
typedef const char *DescribeChange(Arena *arena, size_t kind);
void list_changes(Listing *listing, PairChanges *changes, DescribeChange *describe);

#endif
