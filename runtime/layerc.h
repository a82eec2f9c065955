/* layerc: the runtime that generated headers build on.
 *
 * Header only, C99 and C++11, freestanding. Names that begin layerc_impl_ or LAYERC_IMPL_ are for
 * generated code, and may change in any release. */
#ifndef LAYERC_H
#define LAYERC_H

#include <stdint.h>
#ifndef __cplusplus
#include <stdbool.h>
#endif

/* The layout of generated tables. A header generated for another number does not compile. */
#define LAYERC_FORMAT 1
/* It rises when generated headers need more of this one. Older headers still compile. */
#define LAYERC_IMPL_REVISION 2

/* Define it, as assert for example, to catch ids that are out of range. */
#ifndef LAYERC_ASSERT
#define LAYERC_ASSERT(condition) ((void)0)
#endif

#if defined(__GNUC__)
#define LAYERC_IMPL_INLINE static inline __attribute__((always_inline, unused))
#else
#define LAYERC_IMPL_INLINE static inline
#endif

#ifdef __cplusplus
#define LAYERC_IMPL_NULL nullptr
#else
#define LAYERC_IMPL_NULL ((void *)0)
#endif

/* What happens when two shapes touch. */
typedef enum { LAYERC_NONE, LAYERC_COLLISION, LAYERC_FLUID, LAYERC_SENSOR } layerc_interaction;

/* A sensor beats a fluid, and a fluid beats a collision. Each argument is 0 or 1, and the constant
 * lists the eight answers, two bits each. */
LAYERC_IMPL_INLINE layerc_interaction layerc_impl_outcome(unsigned collides, unsigned flows,
                                                          unsigned senses) {
    return (layerc_interaction)((0xFFA4U >> (2 * collides + 4 * flows + 8 * senses)) & 3U);
}

LAYERC_IMPL_INLINE void layerc_impl_check(unsigned id, unsigned count) {
    LAYERC_ASSERT(id < count);
    (void)id;
    (void)count;
}

/* Masks: sets of layers numbered below 64. */

typedef uint64_t layerc_mask;

LAYERC_IMPL_INLINE layerc_mask layerc_bit(unsigned layer) {
    layerc_impl_check(layer, 64);
    return (layerc_mask)(layer < 64) << (layer & 63);
}

LAYERC_IMPL_INLINE layerc_mask layerc_with(layerc_mask mask, unsigned layer) {
    return mask | layerc_bit(layer);
}

LAYERC_IMPL_INLINE layerc_mask layerc_without(layerc_mask mask, unsigned layer) {
    return mask & ~layerc_bit(layer);
}

LAYERC_IMPL_INLINE bool layerc_has(layerc_mask mask, unsigned layer) {
    return (mask & layerc_bit(layer)) != 0;
}

LAYERC_IMPL_INLINE bool layerc_intersects(layerc_mask a, layerc_mask b) {
    return (a & b) != 0;
}

/* Filters: category and mask bits that a game edits on one shape. */

/* Two channels pass if each mask accepts the other's category. So taking a layer out of one side
 * is enough, while putting it in takes both. */
typedef struct {
    layerc_mask category, mask;
} layerc_channel;

typedef struct {
    layerc_channel collide, sense, flow;
    bool sensor, fluid;
} layerc_filter;

/* Category 1 and a full mask in each channel; neither a sensor nor a fluid. */
LAYERC_IMPL_INLINE layerc_filter layerc_default_filter(void) {
    layerc_filter filter = {{1, UINT64_MAX}, {1, UINT64_MAX}, {1, UINT64_MAX}, false, false};
    return filter;
}

LAYERC_IMPL_INLINE unsigned layerc_impl_passes(const layerc_channel *a, const layerc_channel *b) {
    return (unsigned)layerc_intersects(a->category, b->mask) &
           (unsigned)layerc_intersects(b->category, a->mask);
}

/* The outcome for two filters. Branch-free. */
LAYERC_IMPL_INLINE layerc_interaction layerc_filter_pair(const layerc_filter *a,
                                                         const layerc_filter *b) {
    unsigned fluid = (unsigned)a->fluid | (unsigned)b->fluid;
    unsigned sensor = (unsigned)a->sensor | (unsigned)b->sensor;
    return layerc_impl_outcome(layerc_impl_passes(&a->collide, &b->collide),
                               layerc_impl_passes(&a->flow, &b->flow) & fluid,
                               layerc_impl_passes(&a->sense, &b->sense) & sensor);
}

/* Objects: what a game keeps beside each physics shape. All zeros but `layer` is a valid one. */

#define LAYERC_NO_SHAPE 0
#define LAYERC_NO_GROUP 0

typedef struct {
    uint16_t shape;     /* or LAYERC_NO_SHAPE */
    uint16_t layer;     /* change it for a dodge roll */
    uint16_t group;     /* or LAYERC_NO_GROUP; change it to join a team */
    bool sensor, fluid; /* on top of the layer's own */
    uint32_t instance;  /* 0: in an instance of its own */
    uint32_t owner;     /* 0: none. Objects with one owner meet only by `if same owner` rules */
} layerc_object;

#define LAYERC_NO_EVENT 0

/* The `event` that a pair of layers belongs to. If `swapped`, it has them the other way round. */
typedef struct {
    uint16_t id; /* or LAYERC_NO_EVENT */
    bool swapped;
} layerc_event;

/* Every outcome of a file's layers, for layerc_batch.h. It comes from game_layer_matrix(), and its
 * fields may change in any release. */
typedef struct {
    const void *impl_cells;
    const uint8_t *impl_tiles; /* only up to 32 layers */
    unsigned impl_layers, impl_shift;
    bool impl_is_paged;
} layerc_matrix;

/* The lookups behind generated headers; gen/layout/README.md describes their tables. Compilers turn
 * ?: and even `x & -(a < b)` into jumps, so these select by shifts, and by masks that are made by
 * subtracting and shifting. */

/* Where a shape or a group is in its prefab's block. In a square one, `block` is its own row. */
typedef struct {
    uint32_t block;
    uint16_t index, prefab;
} layerc_impl_slot;

typedef struct {
    uint16_t layer, group;
    bool sensor, fluid;
} layerc_impl_shape;

/* A file's rules as a value, for layerc_rules.h. It comes from game_layer_rules() or from
 * layerc_compile(), and its fields may change in any release. */

typedef struct {
    const char *const *names, *const *labels; /* by id; `labels` and any one of them may be null */
    const uint16_t *sorted;                   /* the ids in use, in the order of their names */
    const uint8_t *traits;
    uint32_t count, named; /* the highest id + 1, and how many are in use */
} layerc_impl_kind;

typedef struct {
    const void *cells; /* null if the file has no need of it */
    uint32_t row;
    uint8_t width;
    bool is_paged;
} layerc_impl_table;

typedef struct layerc_rules {
    const layerc_impl_kind *impl_kinds;
    const layerc_impl_table *impl_tables;
    const layerc_impl_slot *impl_group_slots, *impl_shape_slots;
    const layerc_impl_shape *impl_shapes;
    const bool *impl_flags;
    const char *const *impl_files;
    const uint32_t *impl_origins;
    uint64_t impl_fingerprint;
    unsigned impl_default_options;
    bool impl_has_square_blocks, impl_is_loaded;
} layerc_rules;

/* All ones if `value` is 0, and else 0. */
LAYERC_IMPL_INLINE uint32_t layerc_impl_if_zero(uint32_t value) {
    return (uint32_t)(((uint64_t)value - 1) >> 32);
}

/* 1 if the numbers are equal and not 0, and `also_differ` is 0. */
LAYERC_IMPL_INLINE unsigned layerc_impl_is_same(uint32_t a, uint32_t b, uint32_t also_differ) {
    return ((uint64_t)((a ^ b) | also_differ) << 32) < a;
}

/* A large table is a list of string literals, so a NUL follows every 2,048 bytes. */
LAYERC_IMPL_INLINE unsigned layerc_impl_paged(const void *table, uint32_t cell, unsigned width) {
    uint32_t offset = cell * width;
    const unsigned char *bytes = (const unsigned char *)table + offset + (offset >> 11);
    return bytes[0] | (unsigned)bytes[width - 1] << 8 * (width - 1);
}

/* A symmetric table is a square if it is small, and else only its lower triangle. */
LAYERC_IMPL_INLINE uint32_t layerc_impl_triangle(uint32_t a, uint32_t b) {
    uint32_t swap = (a - b) & (uint32_t)(((uint64_t)a - b) >> 32);
    return ((a - swap) * (a - swap + 1) >> 1) + b + swap;
}

/* All ones if the two are in one instance, and else 0. */
LAYERC_IMPL_INLINE uint32_t layerc_impl_if_together(const layerc_impl_slot *a, uint32_t instance_a,
                                                    const layerc_impl_slot *b,
                                                    uint32_t instance_b) {
    uint64_t differ = (instance_a ^ instance_b) | (uint32_t)(a->prefab ^ b->prefab);
    return (uint32_t)(((differ - 1) & (0 - (uint64_t)instance_a)) >> 32);
}

/* The pair's cell in its prefab's block if it is in one instance, and else cell 0. */
LAYERC_IMPL_INLINE uint32_t layerc_impl_triangle_cell(const layerc_impl_slot *a,
                                                      uint32_t instance_a,
                                                      const layerc_impl_slot *b,
                                                      uint32_t instance_b) {
    return (a->block + layerc_impl_triangle(a->index, b->index)) &
           layerc_impl_if_together(a, instance_a, b, instance_b);
}

LAYERC_IMPL_INLINE uint32_t layerc_impl_square_cell(const layerc_impl_slot *a, uint32_t instance_a,
                                                    const layerc_impl_slot *b,
                                                    uint32_t instance_b) {
    return (a->block + b->index) & layerc_impl_if_together(a, instance_a, b, instance_b);
}

/* `sum` is a's row key plus b's column key: prefab difference << 48 | cell if together << 24 |
 * cell if apart. */
LAYERC_IMPL_INLINE uint32_t layerc_impl_key_cell(uint64_t sum, uint32_t instance_a,
                                                 uint32_t instance_b) {
    unsigned together = layerc_impl_is_same(instance_a, instance_b, (uint32_t)(sum >> 48));
    return (uint32_t)(sum >> 24 * together) & 0xFFFFFF;
}

/* The local MRCA, or the shared one if there is none. */
LAYERC_IMPL_INLINE unsigned layerc_impl_mrca(unsigned local, unsigned shared) {
    return local | (shared & layerc_impl_if_zero(local));
}

/* 0 unless both have a team; then 1 for the same one, and 2 for another. One owner makes it 3. */
LAYERC_IMPL_INLINE unsigned layerc_impl_kinship(uint32_t team_a, uint32_t team_b) {
    return (2 & ~layerc_impl_if_zero(team_a * team_b)) - layerc_impl_is_same(team_a, team_b, 0);
}

/* `cell` has two bits for each choice of the objects' own flags. Each of up to three reasons to
 * ignore the pair shifts all eight away. */
LAYERC_IMPL_INLINE layerc_interaction layerc_impl_pick(const layerc_object *a,
                                                       const layerc_object *b, uint32_t cell,
                                                       unsigned vetoes) {
    unsigned own =
        ((unsigned)a->fluid | (unsigned)b->fluid) + ((unsigned)a->sensor | (unsigned)b->sensor) * 2;
    return (layerc_interaction)((cell >> 2 * (own + 4 * vetoes)) & 3);
}

/* For a file with prefabs and no conditions. `inside` is the shapes' cell: their local MRCA times
 * 2, plus 1 if they are one body or are jointed. */
LAYERC_IMPL_INLINE layerc_interaction layerc_impl_object_pair(const layerc_object *a,
                                                              const layerc_object *b,
                                                              const bool *flags, unsigned cell,
                                                              unsigned inside, unsigned shared) {
    unsigned vetoes = (inside & 1) + (unsigned)flags[layerc_impl_mrca(inside >> 1, shared)];
    return layerc_impl_pick(a, b, cell, vetoes + layerc_impl_is_same(a->owner, b->owner, 0));
}

LAYERC_IMPL_INLINE layerc_event layerc_impl_event(uint32_t cell) {
    layerc_event result = {(uint16_t)(cell >> 1), (cell & 1) != 0};
    return result;
}

LAYERC_IMPL_INLINE void layerc_impl_check_objects(const layerc_object *a, const layerc_object *b,
                                                  unsigned layers, unsigned shapes) {
    layerc_impl_check(a->layer, layers);
    layerc_impl_check(b->layer, layers);
    layerc_impl_check(a->shape, shapes);
    layerc_impl_check(b->shape, shapes);
}

LAYERC_IMPL_INLINE layerc_object layerc_impl_shape_object(const layerc_impl_shape *shapes,
                                                          unsigned id, uint32_t instance) {
    const layerc_impl_shape *s = &shapes[id];
    layerc_object object = {(uint16_t)id, s->layer, s->group, s->sensor, s->fluid, instance, 0};
    return object;
}

#endif
