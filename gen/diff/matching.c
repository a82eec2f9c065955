/* Pairs up the things of two versions, and translates sets of them from one to the other. */
#include "diff/matching.h"

static Roster make_roster(Arena *arena, const void *things, size_t stride, size_t count) {
    Roster roster = {.count = count,
                     .names = NEW_ARRAY(arena, const char *, count),
                     .numbers = NEW_ARRAY(arena, uint32_t, count),
                     .named = bits_new(arena, words_for(count)),
                     .partners = NEW_ARRAY(arena, uint32_t, count)};
    for (size_t id = 0; id < count; id++) {
        const void *thing = (const char *)things + id * stride;
        roster.names[id] = ((const Entity *)thing)->name;
        roster.numbers[id] = ((const Entity *)thing)->number;
        roster.partners[id] = NOT_FOUND;
        if (roster.names[id][0] != '\0') {
            bits_add(roster.named, id);
            roster.named_count++;
        }
    }
    return roster;
}

Matching match_by_name(Arena *arena, const void *before, size_t before_count, const void *after,
                       size_t after_count, size_t stride) {
    Matching matching = {.before = make_roster(arena, before, stride, before_count)};
    matching.after = make_roster(arena, after, stride, after_count);
    Map old_ids = {.arena = arena, .folds_case = true};
    FOR_EACH_BIT (id, matching.before.named, words_for(before_count)) {
        map_intern(&old_ids, 0, text_of(matching.before.names[id]), (uint32_t)id);
    }
    FOR_EACH_BIT (id, matching.after.named, words_for(after_count)) {
        uint32_t old_id = map_find(&old_ids, 0, text_of(matching.after.names[id]));
        matching.after.partners[id] = old_id;
        if (old_id != NOT_FOUND) {
            matching.before.partners[old_id] = (uint32_t)id;
        }
    }
    return matching;
}

Reordering reordering_new(Arena *arena, const uint32_t *partners, size_t count) {
    Reordering order = {
        .partners = partners, .words = words_for(count), .kept = bits_new(arena, words_for(count))};
    for (uint32_t id = 0; id < count; id++) {
        if (partners[id] == NOT_FOUND) {
            continue;
        }
        bits_add(order.kept, id);
        if (id % 64 != 0 && partners[id] % 64 != 0 && partners[id - 1] == partners[id] - 1) {
            order.runs.items[order.runs.count - 1].length++;
        } else {
            LIST_ADD(arena, order.runs, (KeptRun){partners[id], id, 1});
        }
    }
    return order;
}

void reorder_row(const Reordering *order, const Word *old_row, Word *new_row) {
    bits_clear(new_row, order->words);
    for (size_t i = 0; i < order->runs.count; i++) {
        KeptRun run = order->runs.items[i];
        Word bits = (old_row[run.before / 64] >> (run.before % 64)) & low_bits(run.length);
        new_row[run.after / 64] |= bits << (run.after % 64);
    }
}
