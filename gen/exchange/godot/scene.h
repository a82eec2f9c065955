/* What a scene (.tscn) or a resource (.tres) says about physics. resolve.h adds what its nodes take
 * from other files. */
#ifndef EXCHANGE_GODOT_SCENE_H
#define EXCHANGE_GODOT_SCENE_H

#include "exchange/godot/physics.h"
#include "exchange/godot/reader.h"

#define GROUP_PREFIX "layerc_"

/* The value of a `collision_layer` or `collision_mask` line. */
typedef struct {
    Span at; /* NOWHERE if there is no such line */
    uint32_t value;
    bool is_odd; /* it is no decimal number, and Godot reads only its leading digits */
} WordLine;

/* One of the physics layers of a Godot 4 tile set. Each acts as a static body. */
typedef struct {
    uint32_t number;
    Span last_line;
    WordLine lines[WORD_COUNT];
    const struct SceneNode *claimed_by; /* the first node with a group that uses it */
} TileLayer;

typedef struct {
    struct Scene *scene;
    LIST(TileLayer) layers;
} TileSet;

typedef struct SceneNode {
    struct Scene *scene;
    const char *name;
    const char *path; /* "." for the root */
    Span heading;
    bool has_type;
    Piece instance, tile_set; /* ExtResource(...) or SubResource(...) */
    WordLine lines[WORD_COUNT];
    unsigned switches_on, switches_off;

    /* These start as the file has them. Resolving fills in those that it leaves out. */
    const NodeClass *node_class; /* or NULL */
    Dimension dimension;
    const char *group; /* the NAME of its layerc_NAME, or NULL */
    Span group_at;

    /* These are set by resolving. */
    const struct SceneNode *base; /* the node that it instances or overrides, or NULL */
    struct Scene *instanced;
    TileSet *tiles;
    NodeFilter filter;
    bool is_opaque;   /* it comes from a file that cannot be read */
    bool is_template; /* another node takes it as its base, and gives it other words */
} SceneNode;

/* An [ext_resource]. */
typedef struct {
    Piece path, uid;
} ExternalResource;

typedef enum { SCENE_UNRESOLVED, SCENE_RESOLVING, SCENE_RESOLVED } SceneState;

typedef struct Scene {
    const char *path; /* without "res://" */
    ProjectFile file;
    Fault fault; /* it has a cause if the file could not be read */
    Text uid;
    LIST(SceneNode) nodes; /* the root first */
    LIST(ExternalResource) externals;
    LIST(TileSet *) tile_sets;
    Map node_paths, external_ids, tile_set_ids; /* to indexes. A .tres itself has the id "" */
    Span first_change; /* where an animation or a built-in script first changes a filter */

    bool is_listed; /* a search of the project found it, and not just a reference */
    SceneState state;
    size_t resolved_nodes;
    Replacements edits;
} Scene;

/* Fills in the scene from its `file`, or else its `fault`. */
void parse_scene(Arena *arena, Scene *scene);

/* As "res://player/player.tscn:Hurtbox". */
const char *node_address(Arena *arena, const SceneNode *node);

static inline bool sets_a_word(const SceneNode *node) {
    return node->lines[CATEGORY].at.start != 0 || node->lines[MASK].at.start != 0;
}

#endif
