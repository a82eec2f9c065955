/* The files of a Godot project. It has no index of them, so its folders are searched as the editor
 * searches them. */
#ifndef EXCHANGE_GODOT_PROJECT_H
#define EXCHANGE_GODOT_PROJECT_H

#include "exchange/godot/scene.h"
#include "exchange/godot/settings.h"

/* A node, or one physics layer of a Godot 4 tile map. */
typedef struct {
    const SceneNode *node;
    TileLayer *tile_layer; /* or NULL */
    NodeFilter filter;
} PhysicsObject;

/* Something that may change who meets whom, and that layerc cannot follow. */
typedef struct {
    Span at;
    const char *message;
} BlindSpot;

typedef struct {
    Job *job;
    const char *folder;
    GodotSettings settings;
    LIST(Scene *) scenes; /* and resources, in the order of their paths */
    Map scene_paths, scene_uids, binary_paths;
    LIST(BlindSpot) blind_spots;

    /* Set by resolve_project. */
    Dimension dimension;
    bool has_both_dimensions;
    LIST(PhysicsObject) objects; /* those of that dimension */
} GodotProject;

/* Reads project.godot and every scene, resource and script. Returns NULL after reporting errors. */
GodotProject *load_godot_project(Job *job, const char *folder);

/* Where a path without "res://" is on the disk. */
const char *path_on_disk(const GodotProject *project, const char *path);

/* Whether it ends in .tscn or .tres. */
bool is_text_resource(const char *path);
/* Those, or their binary forms .scn and .res. */
bool is_godots_own(const char *path);

/* The file at such a path, which is read now if the search passed it over. See its `fault`. */
Scene *scene_at(GodotProject *project, const char *path);

void add_blind_spot(GodotProject *project, Span at, const char *message);

/* A blind spot, unless that file has one. `what` is "scene" or "tile set". */
void add_binary_file(GodotProject *project, Span at, const char *what, const char *path);

/* A remark for each of the first few. */
void report_blind_spots(const GodotProject *project);

/* Its node's address, and which physics layer it is if a tile set has several. */
const char *object_address(Arena *arena, const PhysicsObject *object);

#endif
