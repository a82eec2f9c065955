/* Finds each layer, group or other thing of one version in the other, by its name. */
#ifndef DIFF_MATCHING_H
#define DIFF_MATCHING_H

#include "model/model.h"

/* The things of one kind in one version. */
typedef struct {
    size_t count;
    const char **names; /* "" for an index that nothing has */
    uint32_t *numbers;  /* the ids that users see */
    Word *named;
    size_t named_count;
    uint32_t *partners; /* the index in the other version, or NOT_FOUND */
} Roster;

typedef struct {
    Roster before, after;
} Matching;

/* The arrays hold structs of `stride` bytes that begin with an Entity. */
Matching match_by_name(Arena *arena, const void *before, size_t before_count, const void *after,
                       size_t after_count, size_t stride);

static inline Range whole_roster(const Roster *roster) {
    return (Range){0, (uint32_t)roster->count};
}

/* Whether two indexes mean the same thing. "No group" is the same as "no group". */
static inline bool is_same(const Matching *matching, size_t before, size_t after) {
    return matching->after.partners[after] == before ||
           (matching->before.names[before][0] == '\0' && matching->after.names[after][0] == '\0');
}

/* Puts sets of old things into the new order, a run of neighbours at a time. */
typedef struct {
    uint32_t before, after, length; /* within one word of each */
} KeptRun;

typedef struct {
    const uint32_t *partners;
    size_t words;
    LIST(KeptRun) runs;
    Word *kept; /* the new things that have a partner */
} Reordering;

/* `partners` has the old index of each of `count` new things, or NOT_FOUND. */
Reordering reordering_new(Arena *arena, const uint32_t *partners, size_t count);
void reorder_row(const Reordering *order, const Word *old_row, Word *new_row);

#endif
