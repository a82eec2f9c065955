#include "solve/solver.h"

const Solution *solve(Job *job, const Model *model) {
    Solution *solution = NEW(job->arena, Solution);
    solution->model = model;
    RuleEffects effects = solve_relations(job->arena, solution);
    warn_about_rules(job, solution, effects);
    solve_joints(job, solution);
    solve_ancestry(job, solution);
    if (job_failed(job)) {
        return NULL;
    }
    solution->fingerprint = compute_fingerprint(solution);
    return solution;
}

layerc_interaction layer_outcome(const Solution *solution, size_t a, size_t b, unsigned flags) {
    const BitMatrix *relations = solution->relations;
    flags |= solution->model->layers[a].flags | solution->model->layers[b].flags;
    return layerc_impl_outcome(matrix_has(relations[RELATION_COLLIDE], a, b),
                               (flags & FLAG_FLUID) && matrix_has(relations[RELATION_FLOW], a, b),
                               (flags & FLAG_SENSOR) &&
                                   matrix_has(relations[RELATION_SENSE], a, b));
}

void layers_with_outcome(const Solution *solution, size_t layer, layerc_interaction outcome,
                         Word *row) {
    const Model *model = solution->model;
    bits_clear(row, model->layer_words);
    FOR_EACH_BIT (other, model->used_layers, model->layer_words) {
        if (layer_outcome(solution, layer, other, 0) == outcome) {
            bits_add(row, other);
        }
    }
}

Word *layers_that_carry(Arena *arena, const Model *model, unsigned flag) {
    Word *layers = bits_new(arena, model->layer_words);
    for (size_t i = 0; i < model->layer_count; i++) {
        if ((model->layers[i].flags | model->layers[i].shape_flags) & flag) {
            bits_add(layers, i);
        }
    }
    return layers;
}

unsigned group_mrca(const Solution *solution, size_t a, size_t b, bool apart) {
    const uint16_t *mrcas = apart ? solution->mrcas_apart : solution->mrcas_together;
    return mrcas[layerc_impl_triangle((uint32_t)a, (uint32_t)b)];
}

bool shapes_joined(const Solution *solution, size_t a, size_t b) {
    const Shape *first = &solution->model->shapes[a];
    const Shape *second = &solution->model->shapes[b];
    BitMatrix joints = solution->joints[first->prefab];
    uint32_t base = solution->model->prefabs[first->prefab].bodies.first;
    return first->body == second->body ||
           (joints.cells && matrix_has(joints, first->body - base, second->body - base));
}

bool shapes_pass_through(const Solution *solution, size_t a, size_t b, bool apart) {
    const Model *model = solution->model;
    const Shape *first = &model->shapes[a];
    const Shape *second = &model->shapes[b];
    apart = apart || first->prefab != second->prefab;
    return (!apart && shapes_joined(solution, a, b)) ||
           model->groups[group_mrca(solution, first->group, second->group, apart)].ignore;
}

layerc_interaction shape_outcome(const Solution *solution, size_t a, size_t b, bool apart) {
    const Shape *first = &solution->model->shapes[a];
    const Shape *second = &solution->model->shapes[b];
    return shapes_pass_through(solution, a, b, apart)
               ? LAYERC_NONE
               : layer_outcome(solution, first->layer, second->layer, first->flags | second->flags);
}

const char *outcome_name(layerc_interaction outcome) {
    static const char *const names[] = {[LAYERC_NONE] = "none",
                                        [LAYERC_COLLISION] = "collision",
                                        [LAYERC_FLUID] = "fluid",
                                        [LAYERC_SENSOR] = "sensor"};
    return names[outcome];
}
