/* Names a cluster after its layerc_ group, or what its nodes' names share, or a bit that it alone
 * is on, or its first node. Where titles clash, the scenes' names go in front: Player_Hurtbox and
 * Bat_Hurtbox. */
#include "exchange/godot/clusters.h"

#include "exchange/common/names.h"

enum { SHORTEST_STEM = 3 };

static bool is_lower(char c) {
    return c >= 'a' && c <= 'z';
}

/* Whether a word ends here, as in enemy|_boss, Floor|Left and Coin|2. */
static bool ends_word(const char *name, size_t length) {
    return !is_lower(name[length]) && (name[length] == '\0' || is_lower(name[length - 1]) ||
                                       !is_name_character(name[length]) || name[length] == '_');
}

/* The words that both begin with. */
static Text shared_stem(Text stem, const char *name) {
    size_t length = 0;
    while (length < stem.length && ascii_lower(stem.bytes[length]) == ascii_lower(name[length])) {
        length++;
    }
    while (length > 0 && !(ends_word(stem.bytes, length) && ends_word(name, length))) {
        length--;
    }
    return (Text){stem.bytes, length};
}

static const char *scene_name(const SceneNode *node) {
    return node->scene->nodes.items[0].name;
}

/* A node that was never renamed says nothing about itself. */
static const char *own_name(const SceneNode *node) {
    Dimension dimension = DIMENSION_UNSAID;
    const NodeClass *named_as = find_node_class(text_of(node->name), &dimension);
    return named_as && !named_as->has_tiles ? scene_name(node) : node->name;
}

typedef const char *NodeNamer(const SceneNode *node);

/* Of the original nodes, if there are any. It is "" if they share too little. */
static const char *shared_name(Arena *arena, const Cluster *cluster, NodeNamer *name_of,
                               const char **first) {
    Text stem = {NULL, 0};
    for (size_t i = 0; i < cluster->objects.count; i++) {
        const PhysicsObject *object = cluster->objects.items[i];
        if (is_original(object) || (!stem.bytes && i + 1 == cluster->objects.count)) {
            const char *name = name_of(object->node);
            stem = stem.bytes ? shared_stem(stem, name) : text_of(name);
        }
    }
    *first = stem.bytes ? stem.bytes : "";
    bool is_enough =
        stem.bytes && (stem.length >= SHORTEST_STEM || stem.bytes[stem.length] == '\0');
    return is_enough ? name_from_text(arena, stem) : "";
}

static const char *plain_title(const GodotProject *project, const Cluster *cluster,
                               uint32_t shared_bits) {
    Arena *arena = project->job->arena;
    const char *first = "";
    const char *title = shared_name(arena, cluster, own_name, &first);
    uint32_t category = cluster->filter.words[CATEGORY];
    if (!title[0] && word_count_bits(category) == 1 && !(category & shared_bits)) {
        const BitNames *bits = bit_names(&project->settings, project->dimension);
        title = name_from_text(arena, text_of(bits->names[word_lowest_bit(category)]));
    }
    return title[0] ? title : name_from_text(arena, text_of(first));
}

static const char *qualified_title(Arena *arena, const Cluster *cluster, const char *title) {
    const char *first = "";
    const char *scene = shared_name(arena, cluster, scene_name, &first);
    scene = scene[0] ? scene : name_from_text(arena, text_of(first));
    if (!text_equals_folded(text_of(scene), text_of(title))) {
        return arena_format(arena, "%s %s", scene, title);
    }
    bool is_root = false;
    for (size_t i = 0; i < cluster->objects.count; i++) {
        is_root |= strcmp(cluster->objects.items[i]->node->path, ".") == 0;
    }
    NodeRole role = (NodeRole)cluster->filter.role;
    return is_root ? title
                   : arena_format(arena, "%s %s", title,
                                  role == ROLE_AREA  ? "area"
                                  : role == ROLE_RAY ? "ray"
                                                     : "body");
}

const char **choose_titles(const GodotProject *project, Clusters clusters) {
    Arena *arena = project->job->arena;
    const char **titles = NEW_ARRAY(arena, const char *, clusters.count);
    uint32_t *firsts = NEW_ARRAY(arena, uint32_t, clusters.count);
    bool *is_shared = NEW_ARRAY(arena, bool, clusters.count);
    bool *is_a_group = NEW_ARRAY(arena, bool, clusters.count);
    Map taken = {.arena = arena, .folds_case = true};
    uint32_t used_bits = 0;
    uint32_t shared_bits = 0;
    for (size_t i = 0; i < clusters.count; i++) {
        shared_bits |= used_bits & clusters.items[i].filter.words[CATEGORY];
        used_bits |= clusters.items[i].filter.words[CATEGORY];
    }
    for (uint32_t i = 0; i < clusters.count; i++) {
        const Cluster *cluster = &clusters.items[i];
        titles[i] = cluster->group ? cluster->group : plain_title(project, cluster, shared_bits);
        firsts[i] = map_intern(&taken, 0, text_of(titles[i]), i);
        is_shared[firsts[i]] = firsts[i] != i;
        is_a_group[firsts[i]] |= cluster->group != NULL;
    }
    for (size_t i = 0; i < clusters.count; i++) {
        if (is_shared[firsts[i]] && !clusters.items[i].group) {
            titles[i] = is_a_group[firsts[i]]
                            ? arena_format(arena, "other %s", titles[i])
                            : qualified_title(arena, &clusters.items[i], titles[i]);
        }
    }
    return titles;
}
