/* Picks the nodes, references and tile sets out of a file's statements. */
#include "exchange/godot/scene.h"

enum { MAX_NODE_PATH_BYTES = 4096, MAX_TILE_LAYERS = 64 };

typedef struct {
    Arena *arena;
    Scene *scene;
    SceneReader reader;
    bool is_tile_set_file;
    Map animated; /* the paths of tracks, such as "Hitbox:monitoring" */
    /* What the last heading began; at most one is set. */
    SceneNode *node;
    TileSet *tiles;
} SceneParser;

static bool read_groups(SceneParser *parser, SceneNode *node) {
    Piece groups = heading_field(&parser->reader, "groups");
    for (const char *group; (group = take_quoted(parser->arena, &groups.text)) != NULL;) {
        Text name = text_of(group);
        if (!take_prefix(&name, GROUP_PREFIX)) {
            continue;
        }
        if (node->group && strcmp(node->group, name.bytes) != 0) {
            return fail(&parser->scene->fault, groups.at,
                        "this node is in two " GROUP_PREFIX " groups, and can have only one layer",
                        "take it out of one, or declare a layer that has the rules of both");
        }
        node->group = name.bytes;
        node->group_at = groups.at;
    }
    return true;
}

static bool begin_node(SceneParser *parser) {
    Scene *scene = parser->scene;
    const SceneReader *reader = &parser->reader;
    Piece type = heading_field(reader, "type");
    Piece parent = heading_field(reader, "parent");
    SceneNode node = {.scene = scene,
                      .name = string_in(parser->arena, heading_field(reader, "name")),
                      .heading = reader->whole,
                      .instance = heading_field(reader, "instance")};
    node.is_opaque = is_present(heading_field(reader, "instance_placeholder"));
    node.has_type = node.is_opaque || (is_present(type) && !is_present(node.instance));
    node.node_class = node.has_type ? find_node_class(id_in(type), &node.dimension) : NULL;
    if (is_present(parent) != (scene->nodes.count > 0)) {
        return fail(&scene->fault, node.heading,
                    is_present(parent) ? "the first node of a scene is its root, and has no parent"
                                       : "this node has no parent, and is not the first",
                    RESTORE_IT);
    }
    const char *above = string_in(parser->arena, parent);
    node.path = !is_present(parent)       ? "."
                : strcmp(above, ".") == 0 ? node.name
                                          : arena_format(parser->arena, "%s/%s", above, node.name);
    if (strlen(node.path) > MAX_NODE_PATH_BYTES) {
        return fail(&scene->fault, node.heading, "this node's path is past the limit of 4096 bytes",
                    "shorten the names in it");
    }
    map_intern(&scene->node_paths, 0, text_of(node.path), (uint32_t)scene->nodes.count);
    LIST_ADD(parser->arena, scene->nodes, node);
    parser->node = &scene->nodes.items[scene->nodes.count - 1];
    return read_groups(parser, parser->node);
}

static void begin_tile_set(SceneParser *parser, Text id) {
    Scene *scene = parser->scene;
    parser->tiles = NEW(parser->arena, TileSet);
    parser->tiles->scene = scene;
    map_intern(&scene->tile_set_ids, 0, id, (uint32_t)scene->tile_sets.count);
    LIST_ADD(parser->arena, scene->tile_sets, parser->tiles);
}

static bool has_tile_set_type(const SceneReader *reader) {
    return piece_is(heading_field(reader, "type"), "\"TileSet\"");
}

static bool take_heading(SceneParser *parser) {
    Scene *scene = parser->scene;
    const SceneReader *reader = &parser->reader;
    parser->node = NULL;
    parser->tiles = NULL;
    if (piece_is(reader->key, "node")) {
        return begin_node(parser);
    }
    Text id = id_in(heading_field(reader, "id"));
    if (piece_is(reader->key, "ext_resource")) {
        map_intern(&scene->external_ids, 0, id, (uint32_t)scene->externals.count);
        LIST_ADD(parser->arena, scene->externals,
                 (ExternalResource){heading_field(reader, "path"), heading_field(reader, "uid")});
    } else if (piece_is(reader->key, "sub_resource") && has_tile_set_type(reader)) {
        begin_tile_set(parser, id);
    } else if (piece_is(reader->key, "resource") && parser->is_tile_set_file) {
        begin_tile_set(parser, text_of(""));
    }
    return true;
}

static void take_word(WordLine *lines, Piece key, Piece value) {
    for (size_t word = 0; word < WORD_COUNT; word++) {
        if (piece_is(key, godot_word_keys[word])) {
            Text rest = value.text;
            bool is_negative = take_prefix(&rest, "-");
            uint32_t number = 0;
            bool is_number = take_digits(&rest, &number);
            take_prefix(&rest, ".0");
            lines[word] = (WordLine){value.at, is_negative ? 0U - number : number,
                                     !is_number || rest.length > 0};
        }
    }
}

/* Areas are often saved off, for an animation to turn on. Tracks come before nodes in a file. */
static bool is_animated(const SceneParser *parser, Piece key) {
    const char *track =
        arena_format(parser->arena, "%s:%.*s", parser->node->path, TEXT_ARGS(key.text));
    return map_find(&parser->animated, 0, text_of(track)) != NOT_FOUND;
}

static void take_node_property(const SceneParser *parser, Piece key, Piece value) {
    SceneNode *node = parser->node;
    take_word(node->lines, key, value);
    unsigned bit = find_switch(key.text);
    bool is_on = !piece_is(value, "false") || (bit && is_animated(parser, key));
    node->switches_on = (node->switches_on & ~bit) | (is_on ? bit : 0);
    node->switches_off = (node->switches_off & ~bit) | (is_on ? 0 : bit);
    if (piece_is(key, "tile_set")) {
        node->tile_set = value;
    }
}

static bool take_tile_property(SceneParser *parser, Piece key) {
    TileSet *tiles = parser->tiles;
    uint32_t number = 0;
    if (!take_prefix(&key.text, "physics_layer_") || !take_digits(&key.text, &number) ||
        !take_prefix(&key.text, "/")) {
        return true;
    }
    size_t index = 0;
    while (index < tiles->layers.count && tiles->layers.items[index].number != number) {
        index++;
    }
    if (index == MAX_TILE_LAYERS) {
        return fail(&parser->scene->fault, key.at,
                    "this tile set is past the limit of 64 physics layers", "split it in two");
    }
    if (index == tiles->layers.count) {
        LIST_ADD(parser->arena, tiles->layers, (TileLayer){.number = number});
    }
    tiles->layers.items[index].last_line = parser->reader.whole;
    take_word(tiles->layers.items[index].lines, key, parser->reader.value);
    return true;
}

static Span change_in_property(Arena *arena, Piece key, Piece value) {
    if (piece_is(key, "script/source")) {
        Piece code = {text_of(string_in(arena, value)), value.at};
        return find_filter_change(code).start != 0 ? key.at : NOWHERE;
    }
    return take_prefix(&key.text, "tracks/") ? find_filter_change(value) : NOWHERE;
}

static void take_change(SceneParser *parser, Span change) {
    Scene *scene = parser->scene;
    if (change.start != 0) {
        map_intern(&parser->animated, 0, id_in(parser->reader.value), 0);
        scene->first_change = scene->first_change.start != 0 ? scene->first_change : change;
    }
}

static bool take_property(SceneParser *parser) {
    const SceneReader *reader = &parser->reader;
    if (parser->node) {
        take_node_property(parser, reader->key, reader->value);
    } else if (parser->tiles) {
        return take_tile_property(parser, reader->key);
    } else {
        take_change(parser, change_in_property(parser->arena, reader->key, reader->value));
    }
    return true;
}

void parse_scene(Arena *arena, Scene *scene) {
    const SourceFile *source = scene->file.source;
    SceneParser parser = {arena, scene, .reader = scene_reader(arena, source, &scene->fault)};
    SceneReader *reader = &parser.reader;
    scene->node_paths = scene->external_ids = scene->tile_set_ids = parser.animated =
        (Map){.arena = arena};
    if (!read_statement(reader) || !reader->is_heading ||
        !(piece_is(reader->key, "gd_scene") || piece_is(reader->key, "gd_resource"))) {
        fail(&scene->fault, (Span){source->start, 0},
             "this file does not begin with [gd_scene] or [gd_resource]", RESTORE_IT);
        return;
    }
    scene->uid = id_in(heading_field(reader, "uid"));
    parser.is_tile_set_file = has_tile_set_type(reader);
    for (bool is_sound = true; is_sound && read_statement(reader);) {
        is_sound = reader->is_heading ? take_heading(&parser) : take_property(&parser);
    }
}

const char *node_address(Arena *arena, const SceneNode *node) {
    return arena_format(arena, "res://%s:%s", node->scene->path, node->path);
}
