/* The pairs of layers whose outcome, responses or relations changed, in any situation. Pairs with
 * the same history are worked out once, and those with the same finding share their lines. */
#include "diff/bit_matrices.h"
#include "diff/situation_changes.h"

typedef struct {
    Diff *diff;
    Map histories;    /* to indexes in `runs` */
    LIST(Range) runs; /* of `findings` */
    Findings findings;
    LIST(uint32_t) kinds; /* of each finding */
    Map kinds_by_key;
    LIST(uint32_t) examples; /* a finding of each kind */
    PairChanges changes;
} LayerPairs;

/* Findings with one key share lines, and lines are listed in the order of their keys. */
static uint32_t key_of(Finding finding) {
    unsigned kinships = finding.when.kinships;
    unsigned breadth = (kinships & 1) ? 7 - kinships : 8 + word_lowest_bit(kinships);
    return (uint32_t)finding.topic << 28 | breadth << 24 | (unsigned)finding.when.off << 16 |
           (unsigned)finding.when.on << 8 | (unsigned)(finding.direction != BOTH_WAYS) << 7 |
           finding.change;
}

static Range findings_for(LayerPairs *pairs, PairHistory history) {
    Arena *arena = pairs->diff->arena;
    Text key = {(const char *)&history, sizeof history};
    uint32_t known = map_find(&pairs->histories, 0, key);
    if (known < pairs->runs.count) {
        return pairs->runs.items[known];
    }
    Range run = {.first = (uint32_t)pairs->findings.count};
    find_changes(pairs->diff, history, &pairs->findings);
    run.end = (uint32_t)pairs->findings.count;
    for (uint32_t i = run.first; i < run.end; i++) {
        uint32_t kind =
            map_classify(&pairs->kinds_by_key, key_of(pairs->findings.items[i]), NO_TEXT);
        LIST_ADD(arena, pairs->kinds, kind);
        if (kind == pairs->examples.count) {
            LIST_ADD(arena, pairs->examples, i);
        }
    }
    key.bytes = arena_copy_text(arena, key.bytes, key.length);
    map_classify(&pairs->histories, 0, key);
    LIST_ADD(arena, pairs->runs, run);
    return run;
}

/* Returns the flags of the two. */
static inline uint8_t read_pair(const Solution *solution, size_t a, size_t b,
                                uint16_t behaviours[2]) {
    behaviours[0] = (uint16_t)behaviour_index(solution, a, b);
    behaviours[1] =
        solution->has_one_way ? (uint16_t)behaviour_index(solution, b, a) : behaviours[0];
    return (uint8_t)(solution->model->layers[a].flags | solution->model->layers[b].flags);
}

static void compare_row(LayerPairs *pairs, size_t a) {
    const Diff *diff = pairs->diff;
    const uint32_t *partners = diff->layers.after.partners;
    PairHistory last = {0};
    Range run = {0, 0};
    for (size_t b = 0; b <= a; b++) {
        PairHistory history = {.is_new = partners[a] == NOT_FOUND || partners[b] == NOT_FOUND};
        history.flags_after = read_pair(diff->after, a, b, history.after);
        if (!history.is_new) {
            history.flags_before =
                read_pair(diff->before, partners[a], partners[b], history.before);
        }
        if (memcmp(&history, &last, sizeof history) != 0) {
            run = findings_for(pairs, history);
            last = history;
        }
        for (size_t i = run.first; i < run.end; i++) {
            Direction direction = pairs->findings.items[i].direction;
            if (direction != B_TO_A) {
                bits_add(changes_of(&pairs->changes, pairs->kinds.items[i], a), b);
            }
            if (direction != A_TO_B) {
                bits_add(changes_of(&pairs->changes, pairs->kinds.items[i], b), a);
            }
        }
    }
}

static const char *describe_relation_change(Arena *arena, unsigned change) {
    Buffer text = {.arena = arena};
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        if ((change >> relation) & 1) {
            bool holds = (change >> RELATION_COUNT >> relation) & 1;
            buffer_format(&text, "%s%s %s", text.length > 0 ? ", " : "", relation_word(relation),
                          holds ? "on" : "off");
        }
    }
    return buffer_string(&text);
}

static Wording wording_of(const Diff *diff, Finding finding) {
    bool is_one_way = finding.direction != BOTH_WAYS;
    return (Wording){.change = finding.topic == ABOUT_RELATIONS
                                   ? describe_relation_change(diff->arena, finding.change)
                                   : describe_outcome_change(diff->arena, finding.change),
                     .joiner = is_one_way ? " -> " : " with ",
                     .condition = circumstances_text(diff->arena, diff->after->model, finding.when),
                     .is_ordered = is_one_way};
}

void diff_layer_pairs(Diff *diff) {
    static const char *const titles[TOPICS] = {
        [ABOUT_OUTCOME] = "Layer pairs",
        [ABOUT_RESPONSE] = "Layer pairs, in one direction",
        [ABOUT_RELATIONS] = "Layer pairs with the same outcome, but other relations"};
    LayerPairs pairs = {.diff = diff,
                        .histories = {.arena = diff->arena},
                        .kinds_by_key = {.arena = diff->arena},
                        .changes = changes_among(diff->arena, &diff->layers.after)};
    for (size_t a = 0; a < diff->layers.after.count; a++) {
        compare_row(&pairs, a);
    }
    size_t count = pairs.examples.count;
    Word *order = bits_new(diff->arena, count);
    for (size_t kind = 0; kind < count; kind++) {
        order[kind] = (Word)key_of(pairs.findings.items[pairs.examples.items[kind]]) << 32 | kind;
    }
    sort_words(order, count);
    for (Topic topic = 0; topic < TOPICS; topic++) {
        start_section(&diff->listing, titles[topic], topic == ABOUT_RELATIONS);
        for (size_t i = 0; i < count; i++) {
            uint32_t kind = (uint32_t)order[i];
            Finding finding = pairs.findings.items[pairs.examples.items[kind]];
            if (finding.topic == topic) {
                list_kind(&diff->listing, &pairs.changes, kind, wording_of(diff, finding));
            }
        }
        end_section(&diff->listing);
    }
}
