/* Objects are gathered twice: by their filters, which takes time in step with their number, and
 * then those few clusters by what they do, since a mask may have bits that make no difference. */
#include "exchange/godot/import.h"

#include "base/limits.h"
#include "base/unicode.h"
#include "exchange/common/names.h"
#include "exchange/godot/clusters.h"

/* The lists of nodes must leave room for the rules in a file of MAX_SOURCE_BYTES. */
enum { MAX_FILTERS = 2048, LISTING_BYTES = MAX_SOURCE_BYTES / 2 };

/* Puts an object in the cluster with this number, which may be the next new one. */
static void join(Arena *arena, Clusters *clusters, size_t number, const PhysicsObject *object) {
    if (number >= clusters->count) {
        LIST_ADD(arena, *clusters, (Cluster){object->filter, .group = object->node->group});
    }
    LIST_ADD(arena, clusters->items[number].objects, object);
}

/* Also fills in each object's cluster. */
static Clusters gather_by_filter(const GodotProject *project, uint32_t *numbers) {
    Arena *arena = project->job->arena;
    Map groups = {.arena = arena, .folds_case = true};
    Map filters = {.arena = arena};
    Clusters clusters = {0};
    for (size_t i = 0; i < project->objects.count; i++) {
        const PhysicsObject *object = &project->objects.items[i];
        const char *group = object->node->group;
        numbers[i] =
            map_classify(&filters, group ? 1U + map_classify(&groups, 0, text_of(group)) : 0U,
                         (Text){(const char *)&object->filter, sizeof object->filter});
        join(arena, &clusters, numbers[i], object);
    }
    return clusters;
}

/* Its bits, how it responds to each cluster and each to it, and its group. */
static Text behaviour_key(const GodotProject *project, Clusters clusters, const Cluster *cluster) {
    Buffer key = {.arena = project->job->arena};
    NodeFilter own = cluster->filter;
    buffer_format(&key, "%lu %d ", (unsigned long)own.words[CATEGORY],
                  own.role == ROLE_STATIC ? ROLE_BODY : (int)own.role);
    for (size_t i = 0; i < clusters.count; i++) {
        NodeFilter other = clusters.items[i].filter;
        bool responds = godot_response(project->settings.version, own, other) != LAYERC_NONE;
        bool is_met = godot_response(project->settings.version, other, own) != LAYERC_NONE;
        buffer_add_char(&key, (char)('0' + responds + 2 * is_met));
    }
    buffer_add(&key, cluster->group ? cluster->group : "");
    return buffer_text(&key);
}

static Clusters gather_by_behaviour(const GodotProject *project, Clusters exact,
                                    const uint32_t *numbers) {
    Arena *arena = project->job->arena;
    Map behaviours = {.arena = arena, .folds_case = true};
    uint32_t *merged = NEW_ARRAY(arena, uint32_t, exact.count);
    for (size_t i = 0; i < exact.count; i++) {
        merged[i] = map_classify(&behaviours, 0, behaviour_key(project, exact, &exact.items[i]));
    }
    Clusters clusters = {0};
    for (size_t i = 0; i < project->objects.count; i++) {
        join(arena, &clusters, merged[numbers[i]], &project->objects.items[i]);
    }
    return clusters;
}

static size_t listing_bytes(const GodotProject *project) {
    size_t bytes = 0;
    for (size_t i = 0; i < project->objects.count; i++) {
        const SceneNode *node = project->objects.items[i].node;
        bytes += strlen("## res://:\n") + strlen(node->scene->path) + strlen(node->path);
    }
    return bytes;
}

static const char *list_nodes(Arena *arena, const Cluster *cluster, size_t most_bytes) {
    Buffer list = {.arena = arena};
    for (size_t i = 0; i < cluster->objects.count; i++) {
        buffer_add(&list, i > 0 ? "\n" : "");
        if (list.length > most_bytes) {
            buffer_format(&list, "and %zu more", cluster->objects.count - i);
            break;
        }
        add_printable(&list, text_of(object_address(arena, cluster->objects.items[i])));
    }
    return buffer_string(&list);
}

/* Export knows a bit's set by these names: see bits.c. */
static void add_bit_sets(const GodotProject *project, ImportMatrix *matrix,
                         const NodeFilter *layers) {
    Map taken = {.arena = matrix->arena, .folds_case = true};
    for (unsigned bit = 0; bit < GODOT_BITS; bit++) {
        const char *name = bit_names(&project->settings, project->dimension)->names[bit];
        const char *title = name_from_text(matrix->arena, text_of(name));
        const char *doc = NULL;
        if (!title[0] || map_intern(&taken, 0, text_of(title), bit) != bit) {
            title = arena_format(matrix->arena, "bit_%u", bit + 1);
            doc = name[0] ? name : NULL;
        }
        Word *members = name[0] ? add_imported_set(matrix, title, doc, false) : NULL;
        for (size_t i = 0; i < matrix->layer_count; i++) {
            if (layers[i].words[CATEGORY] & bit_of(bit)) {
                members = members ? members : add_imported_set(matrix, title, doc, false);
                bits_add(members, i);
            }
        }
    }
}

/* The layers of one role that have a bit in one word, and those that they can respond to that have
 * it in the other. */
static void add_patch(ImportMatrix *matrix, const NodeFilter *layers, NodeRole role, size_t word,
                      unsigned bit) {
    Patch patch = {bits_new(matrix->arena, matrix->words), bits_new(matrix->arena, matrix->words),
                   true};
    NodeFilter plain = default_filter(role);
    for (size_t i = 0; i < matrix->layer_count; i++) {
        NodeFilter layer = {layers[i].role, layers[i].switches, {1, 1}};
        if ((layers[i].words[word] & bit_of(bit)) && layer.role == role &&
            godot_response(GODOT_4, layer, plain) != LAYERC_NONE) {
            bits_add(patch.left, i);
        }
        if ((layers[i].words[word == MASK ? CATEGORY : MASK] & bit_of(bit)) &&
            godot_response(GODOT_4, plain, layer) != LAYERC_NONE) {
            bits_add(patch.right, i);
        }
    }
    if (!bits_is_empty(patch.left, matrix->words) && !bits_is_empty(patch.right, matrix->words)) {
        LIST_ADD(matrix->arena, matrix->known_patches, patch);
    }
}

/* However many layers there are, a few rules for each bit say it all. */
static void add_known_patches(ImportMatrix *matrix, const NodeFilter *layers,
                              GodotVersion version) {
    for (unsigned bit = 0; bit < GODOT_BITS; bit++) {
        for (size_t word = version == GODOT_3 ? CATEGORY : MASK; word < WORD_COUNT; word++) {
            add_patch(matrix, layers, ROLE_BODY, word, bit);
            add_patch(matrix, layers, ROLE_AREA, word, bit);
        }
    }
}

static const char *heading_for(const GodotProject *project) {
    Arena *arena = project->job->arena;
    size_t unseen = project->blind_spots.count;
    return arena_format(
        arena,
        "The %s physics nodes of a Godot %d project, as its scenes start them. Each set holds "
        "what\n"
        "is on one of Godot's bits. A static body responds to nothing, and no body to an area.%s",
        project->dimension == DIMENSION_2D ? "2D" : "3D", (int)project->settings.version,
        unseen > 0 ? arena_format(arena, "\nThe import noted %zu place%s that it could not follow.",
                                  unseen, unseen == 1 ? "" : "s")
                   : "");
}

static ImportMatrix *fill_matrix(const GodotProject *project, Clusters clusters,
                                 size_t layer_count) {
    Arena *arena = project->job->arena;
    GodotVersion version = project->settings.version;
    ImportMatrix *matrix = import_matrix_new(arena, layer_count);
    NodeFilter *layers = NEW_ARRAY(arena, NodeFilter, layer_count);
    const char **titles = choose_titles(project, clusters);
    size_t most_bytes =
        listing_bytes(project) > LISTING_BYTES ? LISTING_BYTES / 2 / clusters.count : SIZE_MAX;
    for (size_t i = 0, layer = 0; i < clusters.count; i++) {
        const Cluster *cluster = &clusters.items[i];
        if (cluster->filter.role != ROLE_RAY) {
            layers[layer] = cluster->filter;
            matrix->layers[layer++] =
                (ImportedLayer){.title = titles[i],
                                .doc = list_nodes(arena, cluster, most_bytes),
                                .is_sensor = cluster->filter.role == ROLE_AREA};
        }
    }
    for (size_t a = 0; a < layer_count; a++) {
        for (size_t b = 0; b < layer_count; b++) {
            set_response(matrix, a, b, godot_response(version, layers[a], layers[b]));
        }
    }
    add_known_patches(matrix, layers, version);
    add_bit_sets(project, matrix, layers);
    for (size_t i = 0; i < clusters.count; i++) {
        const Cluster *cast = &clusters.items[i];
        if (cast->filter.role == ROLE_RAY) {
            Word *hit =
                add_imported_set(matrix, titles[i], list_nodes(arena, cast, most_bytes), true);
            for (size_t b = 0; b < layer_count; b++) {
                bits_set_range(hit, b, b + 1,
                               godot_response(version, cast->filter, layers[b]) != LAYERC_NONE);
            }
        }
    }
    matrix->heading = heading_for(project);
    return matrix;
}

const ImportMatrix *import_objects(const GodotProject *project) {
    Job *job = project->job;
    uint32_t *numbers = NEW_ARRAY(job->arena, uint32_t, project->objects.count);
    Clusters exact = gather_by_filter(project, numbers);
    if (exact.count > MAX_FILTERS) {
        report_error(job, "bad-project", exact.items[MAX_FILTERS].objects.items[0]->node->heading,
                     "this node is past the limit of %d different kinds of node, layer and mask",
                     MAX_FILTERS);
        report_advice(job, "put an empty .gdignore file in folders that the game does not use");
        return NULL;
    }
    Clusters clusters = gather_by_behaviour(project, exact, numbers);
    size_t layer_count = 0;
    for (size_t i = 0; i < clusters.count; i++) {
        layer_count += clusters.items[i].filter.role != ROLE_RAY;
    }
    if (layer_count == 0) {
        report_error(job, "no-physics", NOWHERE, "the project has no %s bodies or areas",
                     project->dimension == DIMENSION_2D ? "2D" : "3D");
        report_advice(job, "only .tscn scenes are read, and not nodes that scripts make");
        return NULL;
    }
    report_slips(project, exact);
    return fill_matrix(project, clusters, layer_count);
}
