/* Reads the behaviours of a pair in both directions, since an engine's pair has no direction. */
#include "emit/engines/situations.h"

#include "pack/team_rows.h"

/* A bit for each kinship in which the two interact under some options. */
static unsigned interacting_kinships(const Solution *solution, size_t a, size_t b, unsigned flags) {
    flags |= solution->model->layers[a].flags | solution->model->layers[b].flags;
    return responding_kinships(solution, behaviour_of(solution, a, b), flags) |
           responding_kinships(solution, behaviour_of(solution, b, a), flags);
}

unsigned opened_cases(const Solution *solution, size_t a, size_t b, bool knows_teams) {
    if (behaviour_index(solution, a, b) < PLAIN_BEHAVIOURS &&
        behaviour_index(solution, b, a) < PLAIN_BEHAVIOURS) {
        return 0;
    }
    unsigned opened = 0;
    for (unsigned flags = 0; flags < FLAG_CHOICES; flags++) {
        unsigned kinships = interacting_kinships(solution, a, b, flags);
        kinships = knows_teams ? kinships : (unsigned)(kinships != 0) << KIN_NEUTRAL;
        for (unsigned kinship = 0; kinship < TEAM_KINSHIPS; kinship++) {
            Situation usual = {(Kinship)kinship, solution->model->default_options};
            if ((kinships >> kinship & 1) && kinship_can_occur(solution->model, kinship) &&
                layer_outcome_in(solution, usual, a, b, flags) == LAYERC_NONE) {
                opened |= 1U << (kinship * FLAG_CHOICES + flags);
            }
        }
    }
    return opened;
}

LayerConditions layer_conditions(const Solution *solution, size_t layer, bool knows_teams) {
    const Model *model = solution->model;
    LayerConditions found = {0};
    if (solution->has_conditions) {
        FOR_EACH_BIT (other, model->used_layers, model->layer_words) {
            const Behaviour *there = behaviour_of(solution, layer, other);
            const Behaviour *back = behaviour_of(solution, other, layer);
            found.options |= there->options | back->options;
            found.depends_on_teams |= there->depends_on_teams || back->depends_on_teams;
            found.is_opened = found.is_opened || opened_cases(solution, layer, other, knows_teams);
        }
    }
    return found;
}
