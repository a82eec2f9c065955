/* The pairs of layers that changed. */
#include "diff/comparison.h"

/* A bit for each relation that holds. */
static unsigned relations_of(const Solution *solution, size_t a, size_t b) {
    unsigned holding = 0;
    for (unsigned relation = 0; relation < RELATION_COUNT; relation++) {
        holding |= (unsigned)matrix_has(solution->relations[relation], a, b) << relation;
    }
    return holding;
}

/* The kind is the relations that changed, and above them those of these that now hold. */
static const char *describe_relation_change(Arena *arena, size_t kind) {
    Buffer text = {.arena = arena};
    const char *separator = "";
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        if ((kind >> relation) & 1) {
            bool holds = (kind >> RELATION_COUNT >> relation) & 1;
            buffer_format(&text, "%s%s %s", separator, relation_word(relation),
                          holds ? "on" : "off");
            separator = ", ";
        }
    }
    return buffer_string(&text);
}

static void compare_layers(const Diff *diff, size_t a, size_t b, PairChanges *outcomes,
                           PairChanges *relations) {
    size_t old_a = diff->layers.after.partners[a];
    size_t old_b = diff->layers.after.partners[b];
    layerc_interaction after = layer_outcome(diff->after, a, b, 0);
    if (old_a == NOT_FOUND || old_b == NOT_FOUND) {
        if (after != LAYERC_NONE) {
            record_change(outcomes, KIND_NEW_PAIR + (unsigned)after, a, b);
        }
        return;
    }
    layerc_interaction before = layer_outcome(diff->before, old_a, old_b, 0);
    unsigned holding = relations_of(diff->after, a, b);
    unsigned changed = holding ^ relations_of(diff->before, old_a, old_b);
    if (before != after) {
        record_change(outcomes, (size_t)before * OUTCOME_COUNT + after, a, b);
    } else if (changed) {
        record_change(relations, (holding & changed) << RELATION_COUNT | changed, a, b);
    }
}

void diff_layer_pairs(Diff *diff) {
    const Roster *layers = &diff->layers.after;
    PairChanges outcomes = changes_among(diff->arena, layers);
    PairChanges relations = changes_among(diff->arena, layers);
    for (size_t a = 0; a < layers->count; a++) {
        for (size_t b = 0; b <= a; b++) {
            compare_layers(diff, a, b, &outcomes, &relations);
        }
    }
    start_section(&diff->listing, "Layer pairs", false);
    list_changes(&diff->listing, &outcomes, describe_outcome_change);
    start_section(&diff->listing, "Layer pairs with the same outcome, but other relations", true);
    list_changes(&diff->listing, &relations, describe_relation_change);
    end_section(&diff->listing);
}
