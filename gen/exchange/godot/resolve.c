/* Scenes are never expanded: a level of instances of instances can have more nodes than memory
 * holds. Only nodes with a heading of their own are resolved, each from the one node that is its
 * base. A node inside an instance that nothing overrides is the same as in its own scene. */
#include "exchange/godot/resolve.h"

/* The path without "res://", "." or "..". It is NULL if it leaves the project. */
static const char *plain_path(Arena *arena, const Scene *from, const char *written) {
    Text rest = text_of(written);
    if (!take_prefix(&rest, "res://")) {
        rest = text_of(arena_format(arena, "%s/../%s", from->path, written));
    }
    Buffer path = {.arena = arena};
    while (rest.length > 0) {
        Piece step = {.text = text_split(&rest, '/')};
        if (piece_is(step, "..")) {
            if (path.length == 0) {
                return NULL;
            }
            while (path.length > 0 && path.bytes[--path.length] != '/') {
            }
        } else if (step.text.length > 0 && !piece_is(step, ".")) {
            buffer_add(&path, path.length > 0 ? "/" : "");
            buffer_add_text(&path, step.text);
        }
    }
    return buffer_string(&path);
}

/* Godot 4 goes by the uid, so a file may have moved. A copy of a file has its uid too. */
static Scene *find_scene(const GodotProject *project, const char *path, Text uid) {
    uint32_t index = path ? map_find(&project->scene_paths, 0, text_of(path)) : NOT_FOUND;
    Scene *at_path = index == NOT_FOUND ? NULL : project->scenes.items[index];
    index = map_find(&project->scene_uids, 0, uid);
    return index == NOT_FOUND || (at_path && text_equals_folded(at_path->uid, uid))
               ? at_path
               : project->scenes.items[index];
}

/* The file that an ExtResource(...) names. NULL means an error, or a file that is not text. */
static Scene *follow(GodotProject *project, const Scene *from, Piece reference, const char *what) {
    Job *job = project->job;
    uint32_t index = map_find(&from->external_ids, 0, id_in(reference));
    if (index == NOT_FOUND || !take_prefix(&reference.text, "ExtResource")) {
        report_fault(job, (Fault){reference.at, "no [ext_resource] has this id", RESTORE_IT});
        return NULL;
    }
    ExternalResource external = from->externals.items[index];
    const char *written = string_in(job->arena, external.path);
    const char *path = plain_path(job->arena, from, written);
    Scene *scene = find_scene(project, path, id_in(external.uid));
    /* Models are often kept out of version control, and could not be read in any case. */
    if (!scene && path && !is_godots_own(path)) {
        add_binary_file(project, reference.at, what, path);
        return NULL;
    }
    if (!scene && (!path || !path_holds(job, path_on_disk(project, path), FILE_REGULAR))) {
        report_error(job, "missing-scene", reference.at, "the %s '%s' is missing", what, written);
        report_advice(job, "restore it, or mend the dependency in Godot's editor");
        return NULL;
    }
    if (!scene && !is_text_resource(path)) {
        add_binary_file(project, reference.at, what, path);
        return NULL;
    }
    scene = scene ? scene : scene_at(project, path);
    if (scene->fault.cause) {
        report_fault(job, scene->fault);
        return NULL;
    }
    return scene;
}

static TileSet *find_tile_set(GodotProject *project, const SceneNode *node) {
    Piece reference = node->tile_set;
    if (piece_is(reference, "null")) {
        return NULL;
    }
    Text text = reference.text;
    bool is_inside = take_prefix(&text, "SubResource");
    const Scene *scene =
        is_inside ? node->scene : follow(project, node->scene, reference, "tile set");
    if (!scene) {
        return NULL;
    }
    uint32_t index = map_find(&scene->tile_set_ids, 0, is_inside ? id_in(reference) : text_of(""));
    if (index == NOT_FOUND) {
        report_fault(project->job, (Fault){reference.at, "this is not a tile set", RESTORE_IT});
        return NULL;
    }
    return scene->tile_sets.items[index];
}

static SceneNode *node_at(const Scene *scene, Text path) {
    uint32_t index = map_find(&scene->node_paths, 0, path);
    return index < scene->resolved_nodes ? &scene->nodes.items[index] : NULL;
}

/* The nearest node above a path that is not an override. The path becomes the one within that. */
static const SceneNode *enter_instance(const Scene *scene, Text *path) {
    for (size_t length = path->length; length-- > 0;) {
        const SceneNode *above =
            path->bytes[length] == '/' ? node_at(scene, (Text){path->bytes, length}) : NULL;
        if (above && (is_present(above->instance) || above->has_type)) {
            *path = (Text){path->bytes + length + 1, path->length - length - 1};
            return above;
        }
    }
    return node_at(scene, text_of("."));
}

/* The node that a heading with neither a type nor an instance overrides, or NULL. */
static SceneNode *find_overridden(SceneNode *node) {
    Text path = text_of(node->path);
    for (const Scene *scene = node->scene;;) {
        const SceneNode *instance = enter_instance(scene, &path);
        if (!instance || !instance->instanced) {
            node->is_opaque = instance && instance->is_opaque;
            return NULL;
        }
        scene = instance->instanced;
        SceneNode *found = node_at(scene, path);
        if (found) {
            return found;
        }
    }
}

static void inherit(SceneNode *node, const SceneNode *base) {
    node->base = base;
    node->node_class = base->node_class;
    node->dimension = base->dimension;
    node->filter = base->filter;
    node->tiles = base->tiles;
    node->is_opaque = base->is_opaque;
    if (!node->group) {
        node->group = base->group;
        node->group_at = base->group_at;
    }
}

static void apply_lines(NodeFilter *filter, const WordLine *lines) {
    for (size_t word = filter->role == ROLE_RAY ? MASK : CATEGORY; word < WORD_COUNT; word++) {
        filter->words[word] = lines[word].at.start != 0 ? lines[word].value : filter->words[word];
    }
}

static bool uses_tile_set(const GodotProject *project, const SceneNode *node) {
    return node->node_class->has_tiles && project->settings.version == GODOT_4;
}

static void resolve_node(GodotProject *project, SceneNode *node) {
    SceneNode *base = node->instanced                                ? node->instanced->nodes.items
                      : node->has_type || is_present(node->instance) ? NULL
                                                                     : find_overridden(node);
    if (base) {
        inherit(node, base);
    } else if (node->node_class) {
        node->filter = default_filter(node->node_class->role);
        node->filter.switches ^=
            node->node_class->starts_without_collision ? SWITCH_HAS_COLLISION : 0;
    }
    if (!node->node_class) {
        if (sets_a_word(node) && node->scene->is_listed) {
            add_blind_spot(project, node->heading,
                           base || node->has_type || node->is_opaque
                               ? "this node has a collision layer or mask, but is left out, as its "
                                 "type is not known to have them"
                               : "this overrides a node that is gone, so Godot passes over it too");
        }
        return;
    }
    apply_lines(&node->filter, node->lines);
    node->filter.switches = (node->filter.switches | node->switches_on) & ~node->switches_off;
    if (base && memcmp(&base->filter, &node->filter, sizeof node->filter) != 0) {
        base->is_template = true;
    }
    if (uses_tile_set(project, node) && is_present(node->tile_set)) {
        node->tiles = find_tile_set(project, node);
    }
}

/* Returns the scene that must be resolved before this node can be, if any. */
static Scene *find_instanced(GodotProject *project, SceneNode *node) {
    if (!is_present(node->instance) || node->instanced) {
        return NULL;
    }
    Scene *scene = follow(project, node->scene, node->instance, "scene");
    if (scene && scene->state == SCENE_RESOLVING) {
        report_error(project->job, "scene-cycle", node->instance.at,
                     "this makes a cycle of scenes: res://%s would contain itself", scene->path);
        report_advice(project->job, "remove this node, or add it from a script");
    } else if (scene && scene->nodes.count == 0) {
        report_fault(project->job,
                     (Fault){node->instance.at, "this names a file that has no nodes", RESTORE_IT});
    } else {
        node->instanced = scene;
    }
    node->is_opaque = !node->instanced;
    return node->instanced && scene->state == SCENE_UNRESOLVED ? scene : NULL;
}

/* With a stack of its own, as scenes may be nested to any depth. */
static void resolve_scenes(GodotProject *project) {
    LIST(Scene *) stack = {0};
    for (size_t next = 0; next < project->scenes.count || stack.count > 0;) {
        if (stack.count == 0) {
            LIST_ADD(project->job->arena, stack, project->scenes.items[next]);
            next++;
        }
        Scene *scene = stack.items[stack.count - 1];
        if (scene->fault.cause || scene->resolved_nodes == scene->nodes.count) {
            scene->state = SCENE_RESOLVED;
            stack.count--;
            continue;
        }
        scene->state = SCENE_RESOLVING;
        SceneNode *node = &scene->nodes.items[scene->resolved_nodes];
        Scene *first = find_instanced(project, node);
        if (first) {
            LIST_ADD(project->job->arena, stack, first);
        } else {
            resolve_node(project, node);
            scene->resolved_nodes++;
        }
    }
}

static void add_objects(GodotProject *project, const SceneNode *node) {
    PhysicsObject object = {.node = node, .filter = node->filter};
    if (!uses_tile_set(project, node)) {
        LIST_ADD(project->job->arena, project->objects, object);
    }
    for (size_t i = 0; node->tiles && i < node->tiles->layers.count; i++) {
        object.tile_layer = &node->tiles->layers.items[i];
        object.filter = default_filter(ROLE_STATIC);
        apply_lines(&object.filter, object.tile_layer->lines);
        LIST_ADD(project->job->arena, project->objects, object);
    }
}

static bool choose_dimension(GodotProject *project, Dimension dimension) {
    size_t count = project->objects.count;
    size_t in_2d = 0;
    for (size_t i = 0; i < count; i++) {
        in_2d += project->objects.items[i].node->dimension == DIMENSION_2D;
    }
    project->has_both_dimensions = in_2d > 0 && in_2d < count;
    if (dimension == DIMENSION_UNSAID && (project->has_both_dimensions || count == 0)) {
        report_error(project->job, "which-dimension", NOWHERE, "the project has %s physics nodes",
                     count > 0 ? "both 2D and 3D" : "no 2D or 3D");
        report_advice(project->job, "say which the rules are for, with --2d or --3d");
        return false;
    }
    project->dimension = dimension != DIMENSION_UNSAID ? dimension
                         : in_2d > 0                   ? DIMENSION_2D
                                                       : DIMENSION_3D;
    project->objects.count = 0;
    for (size_t i = 0; i < count; i++) {
        if (project->objects.items[i].node->dimension == project->dimension) {
            project->objects.items[project->objects.count++] = project->objects.items[i];
        }
    }
    return true;
}

bool resolve_project(GodotProject *project, Dimension dimension) {
    resolve_scenes(project);
    for (size_t i = 0; i < project->scenes.count; i++) {
        const Scene *scene = project->scenes.items[i];
        for (size_t n = 0; scene->is_listed && n < scene->resolved_nodes; n++) {
            const SceneNode *node = &scene->nodes.items[n];
            if (node->node_class && (node->filter.switches & SWITCH_HAS_COLLISION)) {
                add_objects(project, node);
            }
        }
    }
    if (job_failed(project->job)) {
        return false;
    }
    report_blind_spots(project);
    return choose_dimension(project, dimension);
}
