/* Words are compared by what they do, so a mask with a bit that makes no difference still matches.
 */
#include "exchange/godot/review.h"

#include "base/unicode.h"
#include "exchange/common/losses.h"

/* Godot 3 has direction only by the types of nodes: no body responds to an area, and a static body
 * or an area that is not monitoring responds to nothing. */
static bool types_give_direction(const Solution *solution, size_t a, size_t b) {
    const Layer *layers = solution->model->layers;
    size_t passive = wanted_response(solution, a, b) == LAYERC_NONE ? a : b;
    size_t active = passive == a ? b : a;
    return (layers[active].flags && !layers[passive].flags) ||
           responds_to_nothing(solution, passive);
}

void review_plan(const GodotProject *project, const BitPlan *plan) {
    Job *job = project->job;
    report_losses(job, plan->solution,
                  (Capacity){.holder = plan->version == GODOT_3 ? "Godot 3" : "Godot",
                             .ignore_call = "add_collision_exception_with",
                             .holds_direction = plan->version == GODOT_4,
                             .holds_pair = types_give_direction});
    const BitNames *old = bit_names(&project->settings, project->dimension);
    for (unsigned bit = 0; bit < GODOT_BITS; bit++) {
        if (plan->repurposed & bit_of(bit)) {
            report_warning(job, "bit-reused", old->places[bit],
                           "bit %u stops standing for '%s', so that the rules fit", bit + 1,
                           old->names[bit]);
            report_advice(job, "scripts that use its number must use the generated constants");
        }
    }
}

static void review_cast(Job *job, const BitPlan *plan, const SceneNode *node, NodeFilter filter,
                        const Set *query) {
    FOR_EACH_BIT (layer, plan->model->used_layers, plan->model->layer_words) {
        bool hits = godot_response(plan->version, filter, plan->layers[layer]) != LAYERC_NONE;
        if (hits != bits_has(query->members, layer)) {
            report_warning(job, "wrong-node", node->heading,
                           "'%s' will %s '%s', unlike the query '%s'", node->name,
                           hits ? "hit" : "miss", plan->model->layers[layer].entity.name,
                           query->entity.name);
            report_advice(job, "turn its collide_with_%s %s",
                          plan->layers[layer].role == ROLE_AREA ? "areas" : "bodies",
                          hits ? "off" : "on");
            return;
        }
    }
}

void review_member(Job *job, const BitPlan *plan, const SceneNode *node, NodeFilter filter,
                   size_t term) {
    const Model *model = plan->model;
    if (term >= model->layer_count) {
        review_cast(job, plan, node, filter, &model->sets[term - model->layer_count]);
        return;
    }
    const char *name = model->layers[term].entity.name;
    bool is_area = filter.role == ROLE_AREA;
    if (is_area != (plan->layers[term].role == ROLE_AREA)) {
        report_warning(
            job, "wrong-node", node->heading,
            is_area ? "'%s' is an area, which nothing collides with, but '%s' is not a sensor"
                    : "'%s' is a solid body, but '%s' is a sensor",
            node->name, name);
        report_advice(job, "use areas for sensor and fluid layers, and bodies for the others");
        return;
    }
    bool is_passive = responds_to_nothing(plan->solution, term);
    FOR_EACH_BIT (other, model->used_layers, is_passive ? model->layer_words : 0) {
        if (godot_response(plan->version, filter, plan->layers[other]) != LAYERC_NONE) {
            report_warning(job, "wrong-node", node->heading,
                           "'%s' will respond to '%s', as masks in Godot 3 work both ways",
                           node->name, model->layers[other].entity.name);
            report_advice(job, "'%s' responds to nothing: %s", name,
                          is_area ? "turn the area's monitoring off" : "use a static body");
            return;
        }
    }
}

/* Whether the node would act the same if it had the other's words. */
static bool acts_as(const BitPlan *plan, NodeFilter own, NodeFilter other) {
    const Model *model = plan->model;
    NodeFilter given = {own.role, own.switches, {other.words[CATEGORY], other.words[MASK]}};
    FOR_EACH_BIT (layer, model->used_layers, model->layer_words) {
        NodeFilter met = plan->layers[layer];
        if (godot_response(plan->version, own, met) != godot_response(plan->version, given, met) ||
            godot_response(plan->version, met, own) != godot_response(plan->version, met, given)) {
            return false;
        }
    }
    for (size_t i = 0; i < model->set_count; i++) {
        NodeFilter cast = plan->queries[i];
        if (model->sets[i].is_query && godot_response(plan->version, cast, own) !=
                                           godot_response(plan->version, cast, given)) {
            return false;
        }
    }
    return true;
}

static bool matches_the_rules(const BitPlan *plan, NodeFilter filter) {
    const Model *model = plan->model;
    if (filter.role == ROLE_RAY) {
        for (size_t i = 0; i < model->set_count; i++) {
            if (model->sets[i].is_query && acts_as(plan, filter, plan->queries[i])) {
                return true;
            }
        }
        return false;
    }
    FOR_EACH_BIT (layer, model->used_layers, model->layer_words) {
        if (acts_as(plan, filter, plan->layers[layer])) {
            return true;
        }
    }
    return false;
}

static void add_comment_lines(Map *lines, bool is_query, const char *doc, size_t index) {
    for (Text rest = text_of(doc ? doc : ""); rest.length > 0;) {
        map_intern(lines, is_query, text_split(&rest, '\n'), (uint32_t)index);
    }
}

/* Import lists nodes in the comments. This leads from a line of one to its layer's number or, in
 * scope 1, to its query's index. */
static Map comment_lines(Arena *arena, const Model *model) {
    Map lines = {.arena = arena};
    FOR_EACH_BIT (layer, model->used_layers, model->layer_words) {
        add_comment_lines(&lines, false, model->layers[layer].entity.doc, layer);
    }
    for (size_t i = 0; i < model->set_count; i++) {
        if (model->sets[i].is_query) {
            add_comment_lines(&lines, true, model->sets[i].entity.doc, i);
        }
    }
    return lines;
}

/* `named` is the layer or query whose comment lists the node, or NOT_FOUND. Such a node must act as
 * that one: after an edit to the rules, its old words often pass as another's. */
static bool follows_the_rules(const BitPlan *plan, NodeFilter filter, uint32_t named) {
    if (named == NOT_FOUND) {
        return matches_the_rules(plan, filter);
    }
    return acts_as(plan, filter, (filter.role == ROLE_RAY ? plan->queries : plan->layers)[named]);
}

static void add_stray(Changes *changes, const BitPlan *plan, const char *address,
                      const PhysicsObject *object, uint32_t named) {
    const Model *model = plan->model;
    NodeFilter filter = object->filter;
    bool is_cast = filter.role == ROLE_RAY;
    unsigned long category = filter.words[CATEGORY];
    unsigned long mask = filter.words[MASK];
    if (named != NOT_FOUND && object->tile_layer && object->node->tiles->layers.count > 1) {
        const uint32_t *words = plan->layers[named].words;
        add_leftover(changes,
                     "%s: does not behave as '%s'; give it layer %lu and mask %lu in the editor",
                     address, model->layers[named].entity.name, (unsigned long)words[CATEGORY],
                     (unsigned long)words[MASK]);
    } else if (named != NOT_FOUND) {
        const char *name =
            is_cast ? model->sets[named].entity.name : model->layers[named].entity.name;
        add_leftover(changes, "%s: does not behave as '%s'; add it to the group " GROUP_PREFIX "%s",
                     address, name, name);
    } else if (is_cast) {
        add_leftover(changes, "%s: mask %lu matches no query", address, mask);
    } else {
        add_leftover(changes, "%s: layer %lu and mask %lu match no layer", address, category, mask);
    }
}

void list_strays(Changes *changes, const GodotProject *project, const BitPlan *plan) {
    Job *job = changes->job;
    Map lines = comment_lines(job->arena, plan->model);
    Map filters = {.arena = job->arena};
    Word *is_stray = bits_new(job->arena, words_for(project->objects.count));
    const SceneNode *first = NULL;
    size_t count = 0;
    for (uint32_t i = 0; i < project->objects.count; i++) {
        const PhysicsObject *object = &project->objects.items[i];
        const NodeFilter *filter = &object->filter;
        if (object->tile_layer ? object->tile_layer->claimed_by != NULL
                               : object->node->group != NULL) {
            continue;
        }
        Buffer address = {.arena = job->arena};
        add_printable(&address, text_of(object_address(job->arena, object)));
        uint32_t named = map_find(&lines, filter->role == ROLE_RAY, buffer_text(&address));
        uint32_t like =
            map_intern(&filters, named, (Text){(const char *)filter, sizeof *filter}, i);
        if (like == i ? follows_the_rules(plan, *filter, named) : !bits_has(is_stray, like)) {
            continue;
        }
        bits_add(is_stray, i);
        first = count++ == 0 ? object->node : first;
        add_stray(changes, plan, buffer_string(&address), object, named);
    }
    if (first) {
        report_warning(job, "stray-node", first->heading,
                       "this node%s no " GROUP_PREFIX " group, and do%s not follow the rules",
                       count > 1 ? arena_format(job->arena, " and %zu more are in", count - 1)
                                 : " is in",
                       count > 1 ? "" : "es");
        report_advice(job, "--check lists such nodes. Add each to the group " GROUP_PREFIX
                           "NAME of its layer or query");
    }
}
