/* A node gets a line only where it would otherwise have the wrong word. So an instance of a scene
 * whose root is in a group stays as it is, and follows that scene. */
#include "exchange/godot/export.h"

#include "exchange/godot/review.h"
#include "exchange/godot/script.h"

typedef struct {
    const GodotProject *project;
    const BitPlan *plan;
    Changes *changes;
    Job *job;
} NodeExport;

/* The layer or query that a node's group names, if it suits the node; or NOT_FOUND. */
static uint32_t term_of(const BitPlan *plan, const SceneNode *node) {
    uint32_t term = map_find(&plan->terms, 0, text_of(node->group));
    size_t layers = plan->model->layer_count;
    bool suits = node->filter.role == ROLE_RAY ? term != NOT_FOUND && term >= layers &&
                                                     plan->model->sets[term - layers].is_query
                                               : term < layers;
    return suits ? term : NOT_FOUND;
}

static const uint32_t *words_of(const BitPlan *plan, uint32_t term) {
    size_t layers = plan->model->layer_count;
    return term < layers ? plan->layers[term].words : plan->queries[term - layers].words;
}

static void report_unknown(const NodeExport *run, const SceneNode *node) {
    const Map *terms = &run->plan->terms;
    bool is_cast = node->filter.role == ROLE_RAY;
    report_error(run->job, "unknown-name", node->group_at, "the rules have no %s '%s'",
                 is_cast ? "query" : "layer", node->group);
    Suggestion closest = {.typed = text_of(node->group)};
    bool is_known = map_find(terms, 0, closest.typed) != NOT_FOUND;
    for (size_t i = 0; !is_known && job_shows_errors(run->job) && i < terms->entries.count; i++) {
        suggestion_consider(&closest,
                            (Text){terms->entries.items[i].bytes, terms->entries.items[i].length});
    }
    if (closest.best.length > 0) {
        report_advice(run->job, "did you mean the group '" GROUP_PREFIX "%.*s'?",
                      TEXT_ARGS(closest.best));
    } else {
        report_advice(run->job, "%s",
                      is_known ? "a cast's group must name a query, and another node's a layer"
                               : "declare it, or take the node out of that group");
    }
}

/* Where a node's or a tile set's words are written. */
typedef struct {
    Scene *scene;
    const WordLine *lines;
    Span after;         /* the statement that a new line follows */
    const char *prefix; /* of the keys */
    const uint32_t *inherited;
} WordPlace;

static void write_words(const NodeExport *run, const SceneNode *node, WordPlace place,
                        const uint32_t *words) {
    Arena *arena = run->job->arena;
    for (size_t word = node->filter.role == ROLE_RAY ? MASK : CATEGORY; word < WORD_COUNT; word++) {
        WordLine line = place.lines[word];
        unsigned long old = line.at.start != 0 ? line.value : place.inherited[word];
        unsigned long wanted = words[word];
        if (old == wanted && !line.is_odd) {
            continue;
        }
        add_difference(run->changes, "%s: %s is %lu in Godot, %lu in the rules",
                       node_address(arena, node), godot_word_keys[word], old, wanted);
        Replacement edit = {line.at, arena_format(arena, "%lu", wanted)};
        if (line.at.start == 0) {
            edit.at = span_end(place.after);
            bool ends_line = strchr("\r\n", *job_text(run->job, edit.at).bytes) != NULL;
            edit.text = arena_format(arena, "\n%s%s = %lu%s", place.prefix, godot_word_keys[word],
                                     wanted, ends_line ? "" : " ");
        }
        LIST_ADD(arena, place.scene->edits, edit);
    }
}

static void write_tile_set(const NodeExport *run, const SceneNode *node, uint32_t term) {
    Job *job = run->job;
    if (!node->tiles || node->tiles->layers.count != 1) {
        report_warning(job, "not-exported", node->heading,
                       "'%s' is left alone: it has no text tile set with exactly one physics layer",
                       node->name);
        report_advice(job, "give its tile set one, or set the physics layers in the editor");
        return;
    }
    TileLayer *layer = node->tiles->layers.items;
    if (!layer->claimed_by) {
        layer->claimed_by = node;
        NodeFilter fresh = default_filter(ROLE_STATIC);
        WordPlace place = {node->tiles->scene, layer->lines, layer->last_line,
                           arena_format(job->arena, "physics_layer_%u/", (unsigned)layer->number),
                           fresh.words};
        write_words(run, node, place, words_of(run->plan, term));
    } else if (term_of(run->plan, layer->claimed_by) != term) {
        report_error(job, "shared-tile-set", node->heading,
                     "this node's tile set cannot be both '%s' and '%s'", node->group,
                     layer->claimed_by->group);
        report_note(job, layer->claimed_by->heading, "this node uses it too");
        report_advice(job, "put both in one group, or make one's tile set unique");
    }
}

static void write_node(const NodeExport *run, const SceneNode *node, uint32_t term) {
    const SceneNode *base = node->base;
    NodeFilter fresh = default_filter(ROLE_BODY);
    uint32_t base_term =
        base && base->group && base->scene->is_listed ? term_of(run->plan, base) : NOT_FOUND;
    WordPlace place = {node->scene, node->lines, node->heading, "",
                       base_term != NOT_FOUND ? words_of(run->plan, base_term)
                       : base                 ? base->filter.words
                                              : fresh.words};
    write_words(run, node, place, words_of(run->plan, term));
}

static void export_node(const NodeExport *run, const SceneNode *node) {
    bool joins_here =
        !node->base || node->base->group != node->group || !node->base->scene->is_listed;
    if (!node->node_class) {
        if (joins_here) {
            report_warning(run->job, "not-exported", node->group_at,
                           "'%s' is left alone: it is not known to be a physics node", node->name);
            report_advice(run->job,
                          "put the body, area or cast itself in the group, or call apply()");
        }
        return;
    }
    if (node->dimension != run->project->dimension) {
        return;
    }
    uint32_t term = term_of(run->plan, node);
    if (term == NOT_FOUND) {
        if (joins_here) {
            report_unknown(run, node);
        }
        return;
    }
    if (joins_here) {
        NodeFilter filter = node->filter;
        memcpy(filter.words, words_of(run->plan, term), sizeof filter.words);
        review_member(run->job, run->plan, node, filter, term);
    }
    if (node->node_class->has_tiles && run->plan->version == GODOT_4) {
        write_tile_set(run, node, term);
    } else {
        write_node(run, node, term);
    }
}

void export_objects(const GodotProject *project, const Solution *solution, const char *script,
                    Changes *changes) {
    NodeExport run = {project, plan_bits(project, solution), changes, project->job};
    if (!run.plan) {
        return;
    }
    review_plan(project, run.plan);
    change_bit_names(changes, &project->settings, project->dimension, run.plan->names);
    for (size_t i = 0; i < project->scenes.count; i++) {
        const Scene *scene = project->scenes.items[i];
        for (size_t n = 0; scene->is_listed && n < scene->resolved_nodes; n++) {
            if (scene->nodes.items[n].group) {
                export_node(&run, &scene->nodes.items[n]);
            }
        }
    }
    for (size_t i = 0; i < project->scenes.count; i++) {
        change_project_file(changes, &project->scenes.items[i]->file,
                            &project->scenes.items[i]->edits);
    }
    /* With one name for both, each export would undo the other's. */
    const char *usual = !project->has_both_dimensions
                            ? "collision_layers.gd"
                            : arena_format(run.job->arena, "collision_layers_%s.gd",
                                           dimension_name(project->dimension));
    change_script(changes, script ? script : path_on_disk(project, usual),
                  render_gdscript(run.job->arena, run.plan));
    list_strays(changes, project, run.plan);
}
