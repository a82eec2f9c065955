/* Chooses the collision layer and mask of each of the rules' layers, and the names of the bits. */
#ifndef EXCHANGE_GODOT_BITS_H
#define EXCHANGE_GODOT_BITS_H

#include "exchange/godot/project.h"

typedef struct {
    const Solution *solution;
    const Model *model;
    GodotVersion version;
    NodeFilter *layers;  /* by number, each with the role and switches that suit its rules */
    NodeFilter *queries; /* by index among the sets */
    const char *names[GODOT_BITS];
    uint32_t repurposed; /* the bits whose names, given by the user, no longer hold */
    Map terms; /* from a name, in any case, to a layer's number or layer_count + a set's index */
} BitPlan;

/* Returns NULL after reporting that the rules do not fit. */
const BitPlan *plan_bits(const GodotProject *project, const Solution *solution);

/* In the default situation. A fluid counts as a sensor. */
layerc_interaction wanted_response(const Solution *solution, size_t a, size_t b);
bool responds_to_nothing(const Solution *solution, size_t layer);

#endif
