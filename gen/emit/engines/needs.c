/* Finds what an engine's masks cannot say about a rule file, and what its adapter cannot. */
#include "emit/engines/needs.h"

static bool has_ignoring_group(const Model *model) {
    for (size_t group = 1; group < model->group_count; group++) {
        if (model->groups[group].ignore) {
            return true;
        }
    }
    return false;
}

static bool has_joints(const Solution *solution) {
    for (size_t prefab = 1; prefab < solution->model->prefab_count; prefab++) {
        if (solution->joints[prefab].cells) {
            return true;
        }
    }
    return false;
}

static bool has_pairs_of(const Solution *solution, unsigned flag, layerc_interaction overlap) {
    const Model *model = solution->model;
    FOR_EACH_BIT (id, model->used_layers, model->layer_words) {
        if (!(carried_flags(model, id, id) & flag)) {
            continue;
        }
        FOR_EACH_BIT (other, model->used_layers, model->layer_words) {
            if ((possible_responses(solution, id, other, flag) |
                 possible_responses(solution, other, id, flag)) &
                1U << overlap) {
                return true;
            }
        }
    }
    return false;
}

Reasons adapter_reasons(Arena *arena, const Solution *solution, const EngineWords *words) {
    const struct {
        bool holds;
        const char *text;
    } reasons[] = {
        {words->has_extra_pairs, "the filters let through layers that cannot interact"},
        {words->loose_query != NULL, "a query's filter lets through layers that are not in it"},
        {solution->depends_on_teams && !words->knows_teams,
         "rules ask about teams, which do not fit"},
        {solution->depends_on_owners, "rules let objects with one owner interact"},
        {solution->options_that_matter != 0, "rules ask about options"},
        {has_ignoring_group(solution->model), "a group has `ignore`"},
        {has_joints(solution), "a compound has `ignore`"},
        {has_pairs_of(solution, FLAG_SENSOR, LAYERC_SENSOR), "sensor pairs must not be solved"},
        {has_pairs_of(solution, FLAG_FLUID, LAYERC_FLUID), "fluid pairs must not be solved"},
    };
    Reasons found = {0};
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        if (reasons[i].holds) {
            LIST_ADD(arena, found, reasons[i].text);
        }
    }
    return found;
}

/* How two shapes differ to a filter, or NULL if they do not. */
static const char *difference(const Model *model, const Shape *a, const Shape *b) {
    unsigned flags = (a->flags ^ b->flags) & ~model->layers[a->layer].flags;
    if (a->layer != b->layer) {
        return "layer";
    }
    if (flags) {
        return flags & FLAG_SENSOR ? "`sensor`" : "`fluid`";
    }
    return a->group != b->group ? "group" : NULL;
}

/* A body's shapes are numbered in one run. Each body gets one warning at most. */
static void warn_of_mixed_bodies(Job *job, const Model *model, const Engine *engine) {
    const Shape *first = NULL;
    bool has_warned = false;
    for (size_t id = 1; id < model->shape_count; id++) {
        const Shape *shape = &model->shapes[id];
        if (!first || shape->body != first->body) {
            first = shape;
            has_warned = false;
        }
        const char *what = has_warned ? NULL : difference(model, first, shape);
        if (what) {
            report_warning(job, "engine-limit", shape->entity.at,
                           "'%s' and '%s' differ in %s, but %s has one filter for a whole body",
                           shape->entity.name, first->entity.name, what, engine->title);
            report_advice(job,
                          "give each its own body, here and in the game, and `ignore` the two");
            has_warned = true;
        }
    }
}

void warn_of_engine_limits(Job *job, const Model *model, const Engine *engine,
                           const EngineWords *words) {
    if (engine->filters_bodies) {
        warn_of_mixed_bodies(job, model, engine);
    }
    if (engine->filters_rays && words->loose_query) {
        report_warning(
            job, "loose-query", words->loose_query->entity.at,
            "in the %u bits of %s, rays of query '%s' also hit layers that are not in it",
            engine->width, engine->title, words->loose_query->entity.name);
        report_advice(job, "test each hit with the header's query_accepts, or have fewer queries");
    }
}
