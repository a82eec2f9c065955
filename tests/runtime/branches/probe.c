/* A function around each lookup that is promised to be branch-free, to be disassembled. */
#include "game.h"

#define PROBE(name, parameters, lookup)                                                            \
    uint64_t name parameters;                                                                      \
    uint64_t name parameters {                                                                     \
        return (uint64_t)(lookup);                                                                 \
    }

PROBE(layer_pair, (unsigned a, unsigned b), game_layer_pair(a, b))
PROBE(shape_pair, (unsigned a, uint32_t i, unsigned b, uint32_t j), game_shape_pair(a, i, b, j))
PROBE(object_pair, (const layerc_object *a, const layerc_object *b, const bool *flags),
      game_object_pair(a, b, flags))
PROBE(object_outcome,
      (const layerc_object *a, const layerc_object *b, const bool *flags, unsigned options),
      game_object_outcome(a, b, flags, options))
PROBE(object_response,
      (const layerc_object *a, const layerc_object *b, const bool *flags, unsigned options),
      game_object_response(a, b, flags, options))
PROBE(layer_response, (unsigned a, unsigned b), game_layer_response(a, b))
PROBE(event_id, (unsigned a, unsigned b), game_layer_event(a, b).id)
PROBE(event_swapped, (unsigned a, unsigned b), game_layer_event(a, b).swapped)
PROBE(group_team, (unsigned group), game_group_team(group))
PROBE(mrca, (unsigned a, unsigned b), game_mrca(a, b))
PROBE(ignored, (unsigned a, unsigned b), game_ignored(a, b))
PROBE(in_set, (unsigned set, unsigned layer), game_in_set(set, layer))
PROBE(filter_pair, (const layerc_filter *a, const layerc_filter *b), layerc_filter_pair(a, b))

/* Controls, which the test must catch. */

uint64_t elsewhere(void);

PROBE(control_branch, (const volatile unsigned *maybe), maybe ? *maybe : 0)
PROBE(control_call, (void), elsewhere() + 1)
PROBE(control_tail_call, (void), elsewhere())
