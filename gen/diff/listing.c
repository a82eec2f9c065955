#include "diff/listing.h"

#include "base/terminal.h"

enum { MOST_LINES = 24, MOST_NAMES = 12 };

void start_section(Listing *listing, const char *title, bool may_be_cut) {
    listing->title = title;
    listing->is_capped = may_be_cut && !listing->lists_all;
    listing->lines = 0;
}

void end_section(Listing *listing) {
    if (listing->is_capped && listing->lines > MOST_LINES) {
        buffer_format(listing->out, "  and %zu more lines\n", listing->lines - MOST_LINES);
        listing->left_some_out = true;
    }
    listing->lines = 0;
}

void start_summary_line(Listing *listing) {
    if (listing->title) {
        buffer_format(listing->out, "%s%s%s%s\n", listing->differs ? "\n" : "",
                      style_if(listing->colour, STYLE_BOLD), listing->title,
                      style_if(listing->colour, STYLE_RESET));
    }
    listing->title = NULL;
    listing->differs = true;
    buffer_add(listing->out, "  ");
}

bool start_line(Listing *listing) {
    listing->lines++;
    if ((listing->is_capped && listing->lines > MOST_LINES) || !buffer_drain(listing->out)) {
        return false;
    }
    start_summary_line(listing);
    return true;
}

bool start_item(Listing *listing, size_t index, size_t count) {
    if (listing->is_capped && index == MOST_NAMES) {
        buffer_format(listing->out, " and %zu more", count - index);
        listing->left_some_out = true;
        return false;
    }
    buffer_add(listing->out, index > 0 ? ", " : "");
    return true;
}

void add_names(Listing *listing, const Roster *roster, const Word *members) {
    size_t words = words_for(roster->count);
    size_t count = bits_count(members, words);
    size_t others = bits_count(roster->named, words) - count;
    bool names_others = count > MOST_NAMES && others < count / 2;
    if (names_others) {
        buffer_add(listing->out, others > 0 ? "* except " : "*");
        count = others;
    }
    size_t index = 0;
    FOR_EACH_BIT (id, names_others ? roster->named : members, words) {
        if (names_others && bits_has(members, id)) {
            continue;
        }
        if (!start_item(listing, index++, count)) {
            return;
        }
        buffer_add(listing->out, roster->names[id]);
    }
}

void list_followers(Listing *listing, const char *cause, const Roster *roster,
                    Followers followers) {
    if (followers.pairs == 0) {
        return;
    }
    start_summary_line(listing);
    buffer_format(listing->out, "as %s: ", cause);
    buffer_add_number(listing->out, followers.pairs);
    buffer_add(listing->out, followers.pairs == 1 ? " pair among " : " pairs among ");
    add_names(listing, roster, followers.members);
    buffer_add_char(listing->out, '\n');
    listing->left_some_out = true;
}

PairChanges changes_among(Arena *arena, const Roster *roster) {
    return (PairChanges){.arena = arena,
                         .roster = roster,
                         .thing_count = roster->count,
                         .class_count = roster->count};
}

void record_change(PairChanges *changes, unsigned kind, size_t class_a, size_t class_b) {
    BitMatrix *pairs = &changes->pairs[kind];
    if (!pairs->cells) {
        *pairs = matrix_new(changes->arena, changes->class_count, changes->class_count);
    }
    bits_add(matrix_row(*pairs, class_a), class_b);
    bits_add(matrix_row(*pairs, class_b), class_a);
}

/* The pairs of one kind, being taken out a rectangle at a time. */
typedef struct {
    BitMatrix pairs;
    size_t size;
    size_t *counts; /* of the pairs left in each row */
    Word *rows, *columns;
} Cover;

static void remove_from_rows(Cover *cover, const Word *rows, const Word *columns) {
    size_t words = cover->pairs.words;
    FOR_EACH_BIT (row, rows, words) {
        bits_subtract(matrix_row(cover->pairs, row), columns, words);
        cover->counts[row] = bits_count(matrix_row(cover->pairs, row), words);
    }
}

/* Takes the fullest row, and all that equal it. An edit of one rule usually comes out as one
 * rectangle. Returns false if no pair is left. */
static bool take_rectangle(Cover *cover) {
    size_t words = cover->pairs.words;
    size_t fullest = 0;
    for (size_t row = 1; row < cover->size; row++) {
        fullest = cover->counts[row] > cover->counts[fullest] ? row : fullest;
    }
    if (cover->counts[fullest] == 0) {
        return false;
    }
    bits_copy(cover->columns, matrix_row(cover->pairs, fullest), words);
    bits_clear(cover->rows, words);
    for (size_t row = fullest; row < cover->size; row++) {
        if (cover->counts[row] == cover->counts[fullest] &&
            bits_within(cover->columns, matrix_row(cover->pairs, row), words)) {
            bits_add(cover->rows, row);
        }
    }
    remove_from_rows(cover, cover->rows, cover->columns);
    remove_from_rows(cover, cover->columns, cover->rows);
    return true;
}

static Cover start_cover(const PairChanges *changes, BitMatrix pairs) {
    Cover cover = {.pairs = pairs,
                   .size = changes->class_count,
                   .counts = NEW_ARRAY(changes->arena, size_t, changes->class_count),
                   .rows = bits_new(changes->arena, pairs.words),
                   .columns = bits_new(changes->arena, pairs.words)};
    for (size_t row = 0; row < cover.size; row++) {
        cover.counts[row] = bits_count(matrix_row(pairs, row), pairs.words);
    }
    return cover;
}

/* `members` is room for a set of things. */
static void add_classes(Listing *listing, const PairChanges *changes, const Word *classes,
                        Word *members) {
    bits_clear(members, words_for(changes->roster->count));
    for (size_t i = 0; i < changes->thing_count; i++) {
        size_t found = changes->class_of ? changes->class_of[i] : i;
        if (found != NOT_FOUND && bits_has(classes, found)) {
            bits_add(members, changes->first_thing + i);
        }
    }
    add_names(listing, changes->roster, members);
}

void list_changes(Listing *listing, PairChanges *changes, DescribeChange *describe) {
    Word *members = NULL;
    for (unsigned kind = 0; kind < CHANGE_KINDS; kind++) {
        if (!changes->pairs[kind].cells) {
            continue;
        }
        for (Cover cover = start_cover(changes, changes->pairs[kind]); take_rectangle(&cover);) {
            if (!start_line(listing)) {
                continue;
            }
            members =
                members ? members : bits_new(changes->arena, words_for(changes->roster->count));
            describe(listing->out, kind);
            buffer_add(listing->out, ": ");
            add_classes(listing, changes, cover.rows, members);
            buffer_add(listing->out, " with ");
            add_classes(listing, changes, cover.columns, members);
            buffer_add_char(listing->out, '\n');
        }
    }
}
