/* The pairs of shapes that changed. There can be two billion, so only the classes that a change may
 * affect are compared, each with 64 others at a time, and they are listed a batch at a time. */
#include "base/sizes.h"
#include "diff/class_outcomes.h"

enum { BATCH_ROWS = 256, SIZE_BITS = 16 };

typedef struct {
    ShapeDiff shapes;
    PairChanges blank; /* what all prefabs share of it */
    uint32_t *next_member;
    size_t rows_listed;
    Followers followers;
} Section;

typedef struct {
    Section *section;
    ShapeClasses classes;
    size_t words;
    ClassOutcomes *outcomes[VERSIONS];
    PairChanges changes;
    Word *following;     /* with the current row */
    Word *all_following; /* with any row so far */
    BitMatrix size_bits; /* row n: the classes whose size has bit n */
    size_t size_bit_count;
} Comparison;

static Comparison start_comparison(Section *section, ShapeClasses classes) {
    Arena *arena = section->blank.arena;
    size_t words = words_for(classes.count);
    Comparison comparison = {.section = section,
                             .classes = classes,
                             .words = words,
                             .changes = section->blank,
                             .following = bits_new(arena, words),
                             .all_following = bits_new(arena, words),
                             .size_bits = matrix_new(arena, SIZE_BITS, classes.count)};
    comparison.changes.class_count = classes.count;
    comparison.changes.first_member = classes.first_member;
    for (size_t i = 0; i < classes.count; i++) {
        for (size_t bit = 0; classes.sizes[i] >> bit; bit++) {
            matrix_row(comparison.size_bits, bit)[i / 64] |= (Word)((classes.sizes[i] >> bit) & 1)
                                                             << (i % 64);
            comparison.size_bit_count = larger(comparison.size_bit_count, bit + 1);
        }
    }
    return comparison;
}

static inline OutcomeBits final_outcomes(const OutcomeRow *row, size_t word) {
    Word passing = row->ignored[word] | row->joined[word];
    return (OutcomeBits){row->of_shapes[word].low & ~passing, row->of_shapes[word].high & ~passing};
}

/* Finds the pairs whose shapes kept their layers and kinship, and changed as the layers did. */
static void find_following(Comparison *comparison, const OutcomeRow *before,
                           const OutcomeRow *after, size_t first_word) {
    Word *restrict following = comparison->following;
    const Word *kept_layer = comparison->classes.kept_layer;
    for (size_t i = first_word, words = comparison->words; i < words; i++) {
        OutcomeBits was = final_outcomes(before, i);
        OutcomeBits now = final_outcomes(after, i);
        Word other_kinship = (before->in_teams[i] ^ after->in_teams[i]) |
                             (before->in_one_team[i] ^ after->in_one_team[i]);
        following[i] = kept_layer[i] & ~other_kinship & outcomes_differ(was, now) &
                       ~(outcomes_differ(was, before->of_layers[i]) |
                         outcomes_differ(now, after->of_layers[i]));
    }
}

/* Counts the pairs of shapes that a row has with itself and with later classes. */
static void count_following(Comparison *comparison, size_t row) {
    Word *following = comparison->following;
    uint64_t size = comparison->classes.sizes[row];
    uint64_t pairs = bits_has(following, row) ? size * (size + 1) / 2 : 0;
    following[row / 64] &= ~low_bits(row % 64 + 1);
    for (size_t bit = 0; bit < comparison->size_bit_count; bit++) {
        const Word *sized = matrix_row(comparison->size_bits, bit);
        uint64_t others = 0;
        for (size_t i = row / 64, words = comparison->words; i < words; i++) {
            others += word_count_bits(following[i] & sized[i]);
        }
        pairs += size * others << bit;
    }
    if (pairs > 0) {
        bits_add(comparison->all_following, row);
        bits_union(comparison->all_following + row / 64, following + row / 64,
                   comparison->words - row / 64);
        comparison->section->followers.pairs += pairs;
    }
}

static void record_row(Comparison *comparison, size_t row, const OutcomeRow *before,
                       const OutcomeRow *after) {
    PairChanges *changes = &comparison->changes;
    const Word *following = comparison->following;
    for (size_t i = changes->rows.first / 64, words = comparison->words; i < words; i++) {
        OutcomeBits was = final_outcomes(before, i);
        OutcomeBits now = final_outcomes(after, i);
        Word changed = outcomes_differ(was, now) & ~following[i];
        /* A joint that makes no difference now will once an object changes its layer. */
        Word rejointed =
            (before->joined[i] ^ after->joined[i]) & ~(was.low | was.high | now.low | now.high);
        if (changed != 0) {
            record_outcomes(changes, row, i, changed, was, now);
        }
        if (rejointed & after->joined[i]) {
            changes_of(changes, KIND_JOINTED, row)[i] |= rejointed & after->joined[i];
        }
        if (rejointed & before->joined[i]) {
            changes_of(changes, KIND_UNJOINTED, row)[i] |= rejointed & before->joined[i];
        }
    }
}

/* The pairs with earlier batches have been dealt with from the other end. */
static void compare_row(Comparison *comparison, size_t row, bool is_listed) {
    size_t first_word = comparison->changes.rows.first / 64;
    OutcomeRow before = outcome_row(comparison->outcomes[BEFORE], row, first_word);
    OutcomeRow after = outcome_row(comparison->outcomes[AFTER], row, first_word);
    const ShapeClasses *classes = &comparison->classes;
    bool may_follow = !comparison->section->shapes.diff->listing.lists_all &&
                      bits_has(classes->kept_layer, row) &&
                      comparison->changes.rows.first < classes->affected_by_layer;
    if (may_follow) {
        find_following(comparison, &before, &after, first_word);
    }
    if (is_listed) {
        record_row(comparison, row, &before, &after);
    }
    if (may_follow) {
        count_following(comparison, row);
        bits_clear(comparison->following + first_word, comparison->words - first_word);
    }
}

static void compare_prefab(Section *section, size_t prefab) {
    Listing *listing = &section->shapes.diff->listing;
    ShapeClasses classes = classify_kept_shapes(&section->shapes, prefab, section->next_member);
    if (classes.count == 0) {
        return;
    }
    Comparison comparison = start_comparison(section, classes);
    for (size_t version = 0; version < VERSIONS; version++) {
        comparison.outcomes[version] =
            class_outcomes_new(&section->shapes, &comparison.classes, version);
    }
    for (size_t first = 0; first < classes.affected; first += BATCH_ROWS) {
        bool is_listed = section->rows_listed < BATCH_ROWS || !section_is_full(listing);
        size_t end =
            smaller(first + BATCH_ROWS, is_listed ? classes.affected : classes.affected_by_layer);
        comparison.changes.rows = (Range){(uint32_t)first, (uint32_t)end};
        for (size_t row = first; row < end; row++) {
            compare_row(&comparison, row, is_listed);
        }
        if (is_listed) {
            list_changes(listing, &comparison.changes, describe_outcome_change);
            section->rows_listed += end - first;
        }
        listing->has_uncounted_lines |= !is_listed;
    }
    FOR_EACH_BIT (found, comparison.all_following, comparison.words) {
        for (uint32_t id = classes.first_member[found]; id != NOT_FOUND;
             id = section->next_member[id]) {
            bits_add(section->followers.members, id);
        }
    }
}

static void write_section(ShapeDiff shapes, const char *title) {
    Diff *diff = shapes.diff;
    const Roster *roster = &diff->shapes.after;
    Section section = {.shapes = shapes,
                       .blank = changes_among(diff->arena, roster),
                       .next_member = NEW_ARRAY(diff->arena, uint32_t, roster->count),
                       .followers.members = bits_new(diff->arena, words_for(roster->count))};
    section.blank.next_member = section.next_member;
    start_section(&diff->listing, title, true);
    if (shapes.apart) {
        compare_prefab(&section, 0);
    }
    for (size_t id = 1; !shapes.apart && id < diff->after->model->prefab_count; id++) {
        /* One body is none with itself, whatever has changed. */
        if (range_size(diff->after->model->prefabs[id].bodies) > 1) {
            compare_prefab(&section, id);
        }
    }
    end_section(&diff->listing);
    list_followers(&diff->listing, "their layers", roster, section.followers);
}

void diff_shape_pairs(Diff *diff) {
    if (diff->shapes.before.named_count == 0 || diff->shapes.after.named_count == 0) {
        return;
    }
    ShapeDiff shapes = start_shape_diff(diff);
    write_section(shapes, "Shape pairs, in one instance");
    move_shapes_apart(&shapes);
    write_section(shapes, "Shape pairs, in two instances");
}
