/* Reads answers out of a finished solution. */
#include "solve/solution.h"

size_t behaviour_index(const Solution *solution, size_t a, size_t b) {
    if (solution->pair_behaviours) {
        return solution->pair_behaviours[a * solution->model->layer_count + b];
    }
    const BitMatrix *relations = solution->relations;
    return (size_t)matrix_has(relations[RELATION_COLLIDE], a, b) << RELATION_COLLIDE |
           (size_t)matrix_has(relations[RELATION_FLOW], a, b) << RELATION_FLOW |
           (size_t)matrix_has(relations[RELATION_SENSE], a, b) << RELATION_SENSE;
}

static unsigned with_layer_flags(const Model *model, size_t a, size_t b, unsigned flags) {
    return flags | model->layers[a].flags | model->layers[b].flags;
}

layerc_interaction layer_response(const Solution *solution, Situation situation, size_t a, size_t b,
                                  unsigned flags) {
    const Behaviours *behaviours = &solution->behaviours;
    size_t index = behaviour_index(solution, a, b);
    bool is_usual = index < PLAIN_BEHAVIOURS && situation.kinship != KIN_SAME_OWNER;
    unsigned relations = is_usual ? (unsigned)index
                                  : relations_in(&behaviours->all.items[index],
                                                 situation_index(behaviours, situation));
    return response_of(relations, with_layer_flags(solution->model, a, b, flags));
}

layerc_interaction layer_outcome_in(const Solution *solution, Situation situation, size_t a,
                                    size_t b, unsigned flags) {
    layerc_interaction there = layer_response(solution, situation, a, b, flags);
    layerc_interaction back =
        solution->has_one_way ? layer_response(solution, situation, b, a, flags) : there;
    return there > back ? there : back;
}

layerc_interaction layer_outcome(const Solution *solution, size_t a, size_t b, unsigned flags) {
    return layer_outcome_in(solution, default_situation(solution->model), a, b, flags);
}

unsigned possible_responses(const Solution *solution, size_t a, size_t b, unsigned flags) {
    return behaviour_of(solution, a, b)->responses[with_layer_flags(solution->model, a, b, flags)];
}

PairEvent layer_event(const Solution *solution, size_t a, size_t b) {
    unsigned cell =
        solution->pair_events ? solution->pair_events[a * solution->model->layer_count + b] : 0;
    return (PairEvent){cell / 2, cell % 2 != 0};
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
    Situation situation = {group_kinship(solution->model, first->group, second->group),
                           solution->model->default_options};
    return shapes_pass_through(solution, a, b, apart)
               ? LAYERC_NONE
               : layer_outcome_in(solution, situation, first->layer, second->layer,
                                  first->flags | second->flags);
}

const char *outcome_name(layerc_interaction outcome) {
    static const char *const names[] = {[LAYERC_NONE] = "none",
                                        [LAYERC_COLLISION] = "collision",
                                        [LAYERC_FLUID] = "fluid",
                                        [LAYERC_SENSOR] = "sensor"};
    return names[outcome];
}
