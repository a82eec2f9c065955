/* The pairs of groups whose MRCA, or its `ignore`, changed. */
#include "diff/comparison.h"

enum { NOW_IGNORED, NO_LONGER_IGNORED, OTHER_MRCA };

static const char *describe_group_change(Arena *arena, size_t kind) {
    (void)arena;
    static const char *const texts[] = {[NOW_IGNORED] = "now ignored",
                                        [NO_LONGER_IGNORED] = "no longer ignored",
                                        [OTHER_MRCA] = "another MRCA, to the same effect"};
    return texts[kind];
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
