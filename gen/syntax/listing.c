/* Merges the tree's lists of declarations. */
#include "syntax/listing.h"

#include <stdlib.h>

static void add(Arena *arena, Declarations *all, Head head, const char *keyword) {
    if (head.name.start != 0) {
        LIST_ADD(arena, *all, (Declaration){head, keyword});
    }
}

static int compare_places(const void *a, const void *b) {
    uint32_t first = ((const Declaration *)a)->head.name.start;
    uint32_t second = ((const Declaration *)b)->head.name.start;
    return (first > second) - (first < second);
}

Declarations list_declarations(Arena *arena, const Syntax *syntax) {
    Declarations all = {0};
    for (size_t i = 0; i < syntax->layers.count; i++) {
        add(arena, &all, syntax->layers.items[i].head, "layer");
    }
    for (size_t i = 0; i < syntax->sets.count; i++) {
        const SetSyntax *set = &syntax->sets.items[i];
        add(arena, &all, set->head, set->is_query ? "query" : "set");
    }
    for (size_t i = 0; i < syntax->includes.count; i++) {
        add(arena, &all, syntax->includes.items[i].alias, "set");
    }
    for (size_t i = 0; i < syntax->groups.count; i++) {
        const GroupSyntax *group = &syntax->groups.items[i];
        add(arena, &all, group->head, group->is_team ? "team" : "group");
    }
    for (size_t i = 0; i < syntax->parts.count; i++) {
        add(arena, &all, syntax->parts.items[i].head, part_word(syntax->parts.items[i].kind));
    }
    for (size_t i = 0; i < syntax->events.count; i++) {
        add(arena, &all, syntax->events.items[i].head, "event");
    }
    for (size_t i = 0; i < syntax->options.count; i++) {
        add(arena, &all, syntax->options.items[i].head, "option");
    }
    if (all.count > 0) {
        qsort(all.items, all.count, sizeof *all.items, compare_places);
    }
    return all;
}
