/* Gives each layer its slot and each pair its box. */
#include "exchange/unity/export.h"

void take_slot(Export *plan, unsigned slot, const Layer *layer, const Group *team,
               const char *name) {
    plan->declared |= slot_bit(slot);
    plan->layers[slot] = layer;
    plan->teams[slot] = team;
    plan->names[slot] = name;
    plan->renamed |= slot_is_called(plan->project, slot, name) ? 0 : slot_bit(slot);
}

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
        take_slot(plan, slot, &model->layers[number], NULL,
                  layer->label && layer->label[0] ? layer->label : layer->name);
        if (!plan->project->names[slot]) {
            report_error(job, "unity-slot", layer->at, "'%s' has no entry for layer %u to go in",
                         plan->project->tags.file.source->path, slot);
            report_advice(job, "add empty entries to its 'layers' list until there are 32");
        }
    }
}

layerc_interaction slot_outcome(const Export *plan, unsigned a, unsigned b, unsigned flags) {
    Situation situation = default_situation(plan->model);
    if (plan->teams[a] && plan->teams[b]) {
        situation.kinship = plan->teams[a] == plan->teams[b] ? KIN_SAME_TEAM : KIN_OTHER_TEAM;
    }
    return layer_outcome_in(plan->solution, situation, plan->layers[a]->entity.number,
                            plan->layers[b]->entity.number, flags);
}

/* Unity asks the matrix about triggers too, so any outcome at all needs the box ticked. */
void tick_boxes(Export *plan) {
    FOR_EACH_SLOT (a, plan->declared) {
        plan->grid.rows[a] &= ~plan->declared;
        FOR_EACH_SLOT (b, plan->declared) {
            unsigned flags = plan->layers[a]->shape_flags | plan->layers[b]->shape_flags;
            plan->grid.rows[a] |= slot_outcome(plan, a, b, flags) != LAYERC_NONE ? slot_bit(b) : 0;
        }
    }
}

Export *plan_export(Job *job, const Solution *solution, const Project *project) {
    Export *plan = NEW(job->arena, Export);
    *plan = (Export){
        .project = project, .solution = solution, .model = solution->model, .grid = project->grid};
    take_layers(job, plan);
    return job_failed(job) ? NULL : plan;
}

void add_differences(Changes *changes, const Export *plan) {
    const Project *project = plan->project;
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
            add_difference(
                changes, "%s with %s: %s", slot_identifier(plan, a), slot_identifier(plan, b),
                slots_have(plan->grid.rows[a], b) ? "not ticked in Unity, allowed by the rules"
                                                  : "ticked in Unity, ignored by the rules");
        }
    }
}
