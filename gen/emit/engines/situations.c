/* Reads the behaviours of a pair in both directions, since an engine's pair has no direction. */
#include "emit/engines/situations.h"

bool may_interact(const Solution *solution, size_t a, size_t b, unsigned flags) {
    unsigned responses =
        possible_responses(solution, a, b, flags) | possible_responses(solution, b, a, flags);
    return (responses & ~(1U << LAYERC_NONE)) != 0;
}

unsigned opened_flags(const Solution *solution, size_t a, size_t b) {
    if (behaviour_index(solution, a, b) < PLAIN_BEHAVIOURS &&
        behaviour_index(solution, b, a) < PLAIN_BEHAVIOURS) {
        return 0;
    }
    unsigned opened = 0;
    for (unsigned flags = 0; flags < FLAG_CHOICES; flags++) {
        if (layer_outcome(solution, a, b, flags) == LAYERC_NONE &&
            may_interact(solution, a, b, flags)) {
            opened |= 1U << flags;
        }
    }
    return opened;
}

LayerConditions layer_conditions(const Solution *solution, size_t layer) {
    const Model *model = solution->model;
    LayerConditions found = {0};
    if (solution->has_conditions) {
        FOR_EACH_BIT (other, model->used_layers, model->layer_words) {
            found.options |= behaviour_of(solution, layer, other)->options;
            found.options |= behaviour_of(solution, other, layer)->options;
            found.is_opened = found.is_opened || opened_flags(solution, layer, other) != 0;
        }
    }
    return found;
}
