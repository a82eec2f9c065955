/* The pairs of layers that belong to another event, or come to it in another order. Each is listed
 * in the order that its event now gives it, or else that it had. */
#include "diff/comparison.h"

/* In place of the old event of a pair with a new layer. */
enum { NEW_PAIR = MAX_EVENTS + 1 };

static bool order_changed(const Diff *diff, size_t a, size_t b) {
    const uint32_t *partners = diff->layers.after.partners;
    return layer_event(diff->before, partners[a], partners[b]).is_swapped !=
           layer_event(diff->after, a, b).is_swapped;
}

/* Returns the pair's old event if it is to be listed in this order, and else NOT_FOUND. */
static uint32_t changed_from(const Diff *diff, size_t a, size_t b, PairEvent after) {
    const uint32_t *partners = diff->layers.after.partners;
    if (partners[a] == NOT_FOUND || partners[b] == NOT_FOUND) {
        return after.index != 0 ? NEW_PAIR : NOT_FOUND;
    }
    PairEvent before = layer_event(diff->before, partners[a], partners[b]);
    bool is_listed = after.index == 0 ? before.index != 0 && !before.is_swapped
                                      : !is_same(&diff->events, before.index, after.index) ||
                                            before.is_swapped || order_changed(diff, b, a);
    return is_listed ? (uint32_t)before.index : NOT_FOUND;
}

static const char *describe_event_change(const Diff *diff, size_t before, size_t after) {
    const char *old_name = before == NEW_PAIR ? "new"
                           : before == 0      ? "(none)"
                                              : diff->events.before.names[before];
    const char *new_name = after == 0 ? "(none)" : diff->events.after.names[after];
    return before != NEW_PAIR && is_same(&diff->events, before, after)
               ? arena_format(diff->arena, "%s, in another order", new_name)
               : arena_format(diff->arena, "%s -> %s", old_name, new_name);
}

void diff_event_pairs(Diff *diff) {
    if (diff->events.before.named_count == 0 && diff->events.after.named_count == 0) {
        return;
    }
    const Roster *layers = &diff->layers.after;
    PairChanges changes = changes_among(diff->arena, layers);
    Map kinds = {.arena = diff->arena};
    for (size_t a = 0; a < layers->count; a++) {
        for (size_t b = 0; b < layers->count; b++) {
            PairEvent after = layer_event(diff->after, a, b);
            uint32_t before = after.is_swapped ? NOT_FOUND : changed_from(diff, a, b, after);
            if (before != NOT_FOUND) {
                uint32_t kind = map_classify(&kinds, (uint64_t)before << 32 | after.index, NO_TEXT);
                bits_add(changes_of(&changes, kind, a), b);
            }
        }
    }
    start_section(&diff->listing, "Event pairs", true);
    for (size_t kind = 0; kind < kinds.entries.count; kind++) {
        uint64_t key = kinds.entries.items[kind].scope;
        const char *change = describe_event_change(diff, (size_t)(key >> 32), (uint32_t)key);
        list_kind(&diff->listing, &changes, kind, (Wording){change, " with ", "", true});
    }
    end_section(&diff->listing);
}
