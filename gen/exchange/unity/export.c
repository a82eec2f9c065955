/* Gives each layer its slot and each pair its box. */
#include "exchange/unity/export.h"

static void take_layers(Job *job, Export *plan) {
    const Model *model = plan->model;
    FOR_EACH_BIT (number, model->used_layers, model->layer_words) {
        const Entity *layer = &model->layers[number].entity;
        if (number >= SLOT_COUNT) {
            report_error(job, "unity-slot", layer->at,
                         "layer '%s' has the number %zu, and Unity's end at 31", layer->name,
                         number);
            report_advice(job, "pin it to a free number, or merge layers until 32 are enough");
            continue;
        }
        unsigned slot = (unsigned)number;
        plan->declared |= slot_bit(slot);
        plan->names[slot] = layer->label && layer->label[0] ? layer->label : layer->name;
        plan->renamed |=
            slot_is_called(plan->project, slot, plan->names[slot]) ? 0 : slot_bit(slot);
        if (!plan->project->names[slot]) {
            report_error(job, "unity-slot", layer->at, "'%s' has no entry for layer %u to go in",
                         plan->project->tags.file.source->path, slot);
            report_advice(job, "add empty entries to its 'layers' list until there are 32");
        }
    }
}

/* Unity asks the matrix about triggers too, so any outcome at all needs the box ticked. */
static bool is_ticked(const Solution *solution, unsigned a, unsigned b) {
    const Layer *layers = solution->model->layers;
    return layer_outcome(solution, a, b, layers[a].shape_flags | layers[b].shape_flags) !=
           LAYERC_NONE;
}

static void take_pairs(Export *plan, const Solution *solution) {
    Slots declared = plan->declared;
    for (unsigned a = slots_next(declared, 0); a < SLOT_COUNT; a = slots_next(declared, a + 1)) {
        plan->grid.rows[a] &= ~declared;
        for (unsigned b = slots_next(declared, 0); b < SLOT_COUNT;
             b = slots_next(declared, b + 1)) {
            plan->grid.rows[a] |= is_ticked(solution, a, b) ? slot_bit(b) : 0;
        }
    }
}

const Export *plan_export(Job *job, const Solution *solution, const Project *project) {
    Export *plan = NEW(job->arena, Export);
    *plan = (Export){
        .project = project, .solution = solution, .model = solution->model, .grid = project->grid};
    take_layers(job, plan);
    if (job_failed(job)) {
        return NULL;
    }
    take_pairs(plan, solution);
    return plan;
}

void add_differences(Changes *changes, const Export *plan) {
    const Project *project = plan->project;
    const Layer *layers = plan->model->layers;
    FOR_EACH_SLOT (slot, plan->renamed) {
        const char *old =
            slots_have(project->named, slot)
                ? arena_format(changes->job->arena, "\"%s\"", slot_name(project, slot).bytes)
                : "unnamed";
        add_difference(changes, "layer %u: %s in Unity, \"%s\" in the rules", slot, old,
                       plan->names[slot]);
    }
    FOR_EACH_SLOT (a, plan->declared) {
        FOR_EACH_SLOT (b, (plan->grid.rows[a] ^ project->grid.rows[a]) >> a << a) {
            add_difference(changes, "%s with %s: %s", layers[a].entity.name, layers[b].entity.name,
                           slots_have(plan->grid.rows[a], b)
                               ? "not ticked in Unity, allowed by the rules"
                               : "ticked in Unity, ignored by the rules");
        }
    }
}
