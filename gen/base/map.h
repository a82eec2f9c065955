/* A hash map from (scope, text) to a number. Start one as {.arena = arena}. */
#ifndef BASE_MAP_H
#define BASE_MAP_H

#include "base/arena.h"
#include "base/text.h"

#define NOT_FOUND UINT32_MAX

typedef struct {
    const char *bytes; /* not copied: it must outlive the map */
    uint64_t scope;
    uint32_t length;
    uint32_t value;
} MapEntry;

typedef struct {
    Arena *arena;
    bool folds_case;
    LIST(MapEntry) entries;
    uint32_t *slots; /* an entry's index + 1, or 0 */
    size_t slot_count;
} Map;

uint32_t map_find(const Map *map, uint64_t scope, Text key);

/* Stores `value` unless the key is there already. Returns what the key now maps to. */
uint32_t map_intern(Map *map, uint64_t scope, Text key, uint32_t value);

/* Numbers distinct keys from 0, in the order in which they are first seen. */
static inline uint32_t map_classify(Map *map, uint64_t scope, Text key) {
    return map_intern(map, scope, key, (uint32_t)map->entries.count);
}

/* For keys that are a scope alone. */
#define NO_TEXT ((Text){"", 0})

#endif
