/* The pairs of layers and of groups that changed. */
#include "diff/comparison.h"

void describe_outcome_change(Buffer *out, unsigned kind) {
    if (kind >= KIND_JOINTED) {
        buffer_add(out, kind == KIND_JOINTED ? "now jointed" : "no longer jointed");
        buffer_add(out, ", with the same outcome");
        return;
    }
    buffer_format(out, "%s -> %s",
                  kind >= KIND_NEW_PAIR ? "new"
                                        : outcome_name((layerc_interaction)(kind / OUTCOME_COUNT)),
                  outcome_name((layerc_interaction)(kind % OUTCOME_COUNT)));
}

/* A bit for each relation that holds. */
static unsigned relations_of(const Solution *solution, size_t a, size_t b) {
    unsigned holding = 0;
    for (unsigned relation = 0; relation < RELATION_COUNT; relation++) {
        holding |= (unsigned)matrix_has(solution->relations[relation], a, b) << relation;
    }
    return holding;
}

/* The kind is the relations that changed, and above them those of these that now hold. */
static void describe_relation_change(Buffer *out, unsigned kind) {
    const char *separator = "";
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        if ((kind >> relation) & 1) {
            bool holds = (kind >> RELATION_COUNT >> relation) & 1;
            buffer_format(out, "%s%s %s", separator, relation_word(relation), holds ? "on" : "off");
            separator = ", ";
        }
    }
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
        record_change(outcomes, outcome_change(before, after), a, b);
    } else if (changed) {
        record_change(relations, (holding & changed) << RELATION_COUNT | changed, a, b);
    }
}

void diff_layer_pairs(Diff *diff) {
    const Roster *layers = &diff->layers.after;
    PairChanges outcomes = changes_among(diff->arena, layers);
    PairChanges relations = outcomes;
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

enum { NOW_IGNORED, NO_LONGER_IGNORED, OTHER_MRCA };

static void describe_group_change(Buffer *out, unsigned kind) {
    static const char *const texts[] = {[NOW_IGNORED] = "now ignored",
                                        [NO_LONGER_IGNORED] = "no longer ignored",
                                        [OTHER_MRCA] = "another MRCA, to the same effect"};
    buffer_add(out, texts[kind]);
}

static void compare_groups(const Diff *diff, size_t a, size_t b, bool apart, PairChanges *changes,
                           Followers *followers) {
    const uint32_t *partners = diff->groups.after.partners;
    if (partners[a] == NOT_FOUND || partners[b] == NOT_FOUND) {
        return;
    }
    size_t before = group_mrca(diff->before, partners[a], partners[b], apart);
    size_t after = group_mrca(diff->after, a, b, apart);
    bool ignores = diff->after->model->groups[after].ignore;
    bool flipped = ignores != diff->before->model->groups[before].ignore;
    bool moved = !is_same(&diff->groups, before, after);
    if (flipped && !moved && !diff->listing.lists_all) {
        followers->pairs++;
        bits_add(followers->members, a);
        bits_add(followers->members, b);
    } else if (flipped) {
        record_change(changes, ignores ? NOW_IGNORED : NO_LONGER_IGNORED, a, b);
    } else if (moved) {
        record_change(changes, OTHER_MRCA, a, b);
    }
}

/* Being apart matters only to two local groups of one prefab. */
void diff_group_pairs(Diff *diff, bool apart) {
    const Model *model = diff->after->model;
    PairChanges changes = changes_among(diff->arena, &diff->groups.after);
    Followers followers = {.members = bits_new(diff->arena, words_for(model->group_count))};
    for (size_t a = 1; a < model->group_count; a++) {
        uint32_t prefab = model->groups[a].prefab;
        if (apart && prefab == 0) {
            continue;
        }
        for (size_t b = apart ? model->prefabs[prefab].groups.first : 1; b <= a; b++) {
            compare_groups(diff, a, b, apart, &changes, &followers);
        }
    }
    start_section(&diff->listing, apart ? "Local group pairs, in two instances" : "Group pairs",
                  true);
    list_changes(&diff->listing, &changes, describe_group_change);
    end_section(&diff->listing);
    list_followers(&diff->listing, "their MRCA's flag", &diff->groups.after, followers);
}
