/* An open-addressed hash table over a list of entries, which stay in the order of insertion. */
#include "base/map.h"

#include "base/hash.h"

static uint64_t hash_key(const Map *map, uint64_t scope, Text key) {
    uint64_t hash = hash_scramble(scope);
    for (size_t i = 0; i < key.length; i++) {
        int byte = map->folds_case ? ascii_lower(key.bytes[i]) : key.bytes[i];
        hash = (hash ^ (unsigned char)byte) * GOLDEN_RATIO_64;
    }
    return hash_scramble(hash);
}

static bool has_key(const Map *map, const MapEntry *entry, uint64_t scope, Text key) {
    if (entry->scope != scope || entry->length != key.length) {
        return false;
    }
    return map->folds_case ? text_equals_folded((Text){entry->bytes, entry->length}, key)
                           : memcmp(entry->bytes, key.bytes, key.length) == 0;
}

/* The slot that holds the key, or the empty one where it belongs. */
static uint32_t *find_slot(const Map *map, uint64_t scope, Text key) {
    size_t last = map->slot_count - 1;
    size_t index = (size_t)hash_key(map, scope, key) & last;
    while (map->slots[index] &&
           !has_key(map, &map->entries.items[map->slots[index] - 1], scope, key)) {
        index = (index + 1) & last;
    }
    return &map->slots[index];
}

static void grow(Map *map) {
    map->slot_count = map->slot_count ? map->slot_count * 2 : 16;
    map->slots = NEW_ARRAY(map->arena, uint32_t, map->slot_count);
    for (uint32_t i = 0; i < map->entries.count; i++) {
        const MapEntry *entry = &map->entries.items[i];
        *find_slot(map, entry->scope, (Text){entry->bytes, entry->length}) = i + 1;
    }
}

uint32_t map_find(const Map *map, uint64_t scope, Text key) {
    uint32_t slot = map->slots ? *find_slot(map, scope, key) : 0;
    return slot ? map->entries.items[slot - 1].value : NOT_FOUND;
}

uint32_t map_intern(Map *map, uint64_t scope, Text key, uint32_t value) {
    if (map->entries.count * 2 >= map->slot_count) {
        grow(map);
    }
    uint32_t *slot = find_slot(map, scope, key);
    if (*slot == 0) {
        LIST_ADD(map->arena, map->entries,
                 (MapEntry){key.bytes, scope, (uint32_t)key.length, value});
        *slot = (uint32_t)map->entries.count;
    }
    return map->entries.items[*slot - 1].value;
}
