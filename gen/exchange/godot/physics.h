/* Which of Godot's nodes take part in physics, and when one responds to another. */
#ifndef EXCHANGE_GODOT_PHYSICS_H
#define EXCHANGE_GODOT_PHYSICS_H

#include "exchange/common/format.h"

enum { GODOT_BITS = 32 };

typedef enum { GODOT_3 = 3, GODOT_4 = 4 } GodotVersion;

typedef enum { ROLE_STATIC, ROLE_BODY, ROLE_AREA, ROLE_RAY } NodeRole;

/* A node's true-or-false properties. */
enum {
    SWITCH_MONITORING = 1,
    SWITCH_MONITORABLE = 2,
    SWITCH_HITS_AREAS = 4,
    SWITCH_HITS_BODIES = 8,
    SWITCH_HAS_COLLISION = 16
};

enum { CATEGORY, MASK, WORD_COUNT };

/* "collision_layer" and "collision_mask". */
extern const char *const godot_word_keys[WORD_COUNT];

/* All that decides what a node meets. It has no padding, so its bytes can be a key. */
typedef struct {
    uint32_t role; /* a NodeRole */
    uint32_t switches;
    uint32_t words[WORD_COUNT];
} NodeFilter;

typedef struct {
    const char *name_3d, *name_2d; /* NULL if there is none. Godot 4 adds "3D" to the first */
    NodeRole role;
    bool starts_without_collision;
    bool has_tiles; /* in Godot 4, its words are those of its tile set */
} NodeClass;

/* NULL for a node that is no part of physics. */
const NodeClass *find_node_class(Text type, Dimension *dimension);

/* The switch that a property sets, or 0. */
unsigned find_switch(Text key);

/* That of a new node. */
NodeFilter default_filter(NodeRole role);

/* How a responds to b. For a ray, a collision is a hit. */
layerc_interaction godot_response(GodotVersion version, NodeFilter a, NodeFilter b);

static inline const char *dimension_name(Dimension dimension) {
    return dimension == DIMENSION_2D ? "2d" : "3d";
}

static inline uint32_t bit_of(unsigned bit) {
    return (uint32_t)1 << bit;
}

#endif
