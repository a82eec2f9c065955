/* A line stands for a rectangle of pairs. The fullest row, with all the rows that equal it, makes
 * the next line, so that an edit of one rule usually comes out as one line. */
#include "diff/pair_lines.h"

PairChanges changes_among(Arena *arena, const Roster *roster) {
    return (PairChanges){.arena = arena,
                         .roster = roster,
                         .class_count = roster->count,
                         .rows = whole_roster(roster),
                         .members = bits_new(arena, words_for(roster->count))};
}

Word *changes_of(PairChanges *changes, size_t kind, size_t row) {
    while (changes->kinds.count <= kind) {
        LIST_ADD(changes->arena, changes->kinds, NULL);
    }
    if (!changes->kinds.items[kind]) {
        changes->kinds.items[kind] = NEW_ARRAY(changes->arena, Word *, range_size(changes->rows));
    }
    Word **columns = &changes->kinds.items[kind][row - changes->rows.first];
    if (!*columns) {
        *columns = bits_new(changes->arena, words_for(changes->class_count));
    }
    return *columns;
}

void record_change(PairChanges *changes, size_t kind, size_t a, size_t b) {
    bits_add(changes_of(changes, kind, a), b);
    bits_add(changes_of(changes, kind, b), a);
}

void record_word(PairChanges *changes, size_t row, size_t word, Word columns, const Word *kind_bits,
                 size_t bit_count) {
    while (columns != 0) {
        unsigned first = word_lowest_bit(columns);
        size_t kind = 0;
        Word alike = columns;
        for (size_t i = 0; i < bit_count; i++) {
            Word bit = (kind_bits[i] >> first) & 1;
            kind |= (size_t)bit << i;
            alike &= kind_bits[i] ^ (bit - 1);
        }
        changes_of(changes, kind, row)[word] |= alike;
        columns &= ~alike;
    }
}

/* The pairs of one kind, being taken out a rectangle at a time. */
typedef struct {
    Word **pairs;
    size_t first_row, row_count, words;
    size_t *counts; /* of the pairs left in each row */
    Word *rows, *columns;
} Rectangles;

/* Returns false if no pair is left. */
static bool take_rectangle(Rectangles *left) {
    size_t fullest = 0;
    for (size_t row = 1; row < left->row_count; row++) {
        fullest = left->counts[row] > left->counts[fullest] ? row : fullest;
    }
    size_t count = left->counts[fullest];
    if (count == 0) {
        return false;
    }
    bits_copy(left->columns, left->pairs[fullest], left->words);
    bits_clear(left->rows, left->words);
    for (size_t row = fullest; row < left->row_count; row++) {
        if (left->counts[row] == count &&
            bits_within(left->columns, left->pairs[row], left->words)) {
            bits_add(left->rows, left->first_row + row);
            bits_clear(left->pairs[row], left->words);
            left->counts[row] = 0;
        }
    }
    return true;
}

/* A line that has (a, b) has said (b, a) too. */
static void take_mirror_image(Rectangles *left) {
    size_t end = left->first_row + left->row_count;
    size_t words = words_for(end);
    for (size_t i = left->first_row / 64; i < words; i++) {
        for (size_t id = bits_next(left->columns, words, left->first_row);
             left->rows[i] && id < end; id = bits_next(left->columns, words, id + 1)) {
            size_t row = id - left->first_row;
            if (left->counts[row] > 0) {
                left->counts[row] -= word_count_bits(left->pairs[row][i] & left->rows[i]);
                left->pairs[row][i] &= ~left->rows[i];
            }
        }
    }
}

static Rectangles start_rectangles(const PairChanges *changes, Word **pairs) {
    size_t words = words_for(changes->class_count);
    Rectangles left = {.pairs = pairs,
                       .first_row = changes->rows.first,
                       .row_count = range_size(changes->rows),
                       .words = words,
                       .counts = NEW_ARRAY(changes->arena, size_t, range_size(changes->rows)),
                       .rows = bits_new(changes->arena, words),
                       .columns = bits_new(changes->arena, words)};
    for (size_t row = 0; row < left.row_count; row++) {
        left.counts[row] = pairs[row] ? bits_count(pairs[row], words) : 0;
    }
    return left;
}

static void add_classes(Listing *listing, const PairChanges *changes, const Word *classes) {
    if (!changes->first_member) {
        add_names(listing, changes->roster, classes, whole_roster(changes->roster));
        return;
    }
    Range bounds = {UINT32_MAX, 0};
    FOR_EACH_BIT (found, classes, words_for(changes->class_count)) {
        for (uint32_t id = changes->first_member[found]; id != NOT_FOUND;
             id = changes->next_member[id]) {
            bits_add(changes->members, id);
            bounds.first = id < bounds.first ? id : bounds.first;
            bounds.end = id >= bounds.end ? id + 1 : bounds.end;
        }
    }
    add_names(listing, changes->roster, changes->members, bounds);
    bits_set_range(changes->members, bounds.first, bounds.end, false);
}

void list_kind(Listing *listing, PairChanges *changes, size_t kind, Wording wording) {
    for (Rectangles left = start_rectangles(changes, changes->kinds.items[kind]);
         take_rectangle(&left);) {
        if (!wording.is_ordered) {
            take_mirror_image(&left);
        }
        if (start_line(listing)) {
            buffer_add(listing->out, wording.change);
            buffer_add(listing->out, ": ");
            add_classes(listing, changes, left.rows);
            buffer_add(listing->out, wording.joiner);
            add_classes(listing, changes, left.columns);
            buffer_add(listing->out, wording.condition);
            buffer_add_char(listing->out, '\n');
        }
    }
}

void list_changes(Listing *listing, PairChanges *changes, DescribeChange *describe) {
    for (size_t kind = 0; kind < changes->kinds.count; kind++) {
        if (changes->kinds.items[kind]) {
            list_kind(listing, changes, kind,
                      (Wording){describe(changes->arena, kind), " with ", "", false});
        }
    }
}
