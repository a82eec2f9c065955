/* An export to Unreal as it is worked out. `after` starts as a copy of the project's config, and
 * each step brings it closer to the rules. */
#ifndef EXCHANGE_UNREAL_PLAN_H
#define EXCHANGE_UNREAL_PLAN_H

#include "exchange/common/changes.h"
#include "exchange/unreal/config.h"
#include "solve/solution.h"

typedef struct {
    Job *job;
    const Solution *solution;
    const CollisionConfig *before;
    CollisionConfig after; /* with the same profiles in the same order, and then the new ones */

    const Layer **layers;              /* for each profile; NULL if the rules do not declare it */
    const Set *queries[CHANNEL_COUNT]; /* likewise for each trace channel */
    uint8_t *wanted;                   /* a ChannelResponse for each pair of profiles */
} UnrealPlan;

static inline unsigned wanted_pair(const UnrealPlan *plan, size_t a, size_t b) {
    return plan->wanted[a * plan->after.profiles.count + b];
}

static inline bool is_new_profile(const UnrealPlan *plan, size_t profile) {
    return profile >= plan->before->profiles.count;
}

/* A profile that the rules do not declare keeps its response to each channel that it knows. */
static inline bool response_is_fixed(const UnrealPlan *plan, size_t profile, unsigned channel) {
    return !plan->layers[profile] && plan->before->channels[channel].name;
}

/* The steps, in order. Those that return false have reported errors. */

/* targets.c: finds or adds a profile for each layer and a channel for each query, and says what
 * each pair should come to. */
bool find_targets(UnrealPlan *plan);

/* object_types.c: gives each profile an object type, adding channels where it must. */
bool choose_object_types(UnrealPlan *plan);

/* responses.c: changes the responses that give a wrong result. */
void choose_responses(UnrealPlan *plan);

/* rewrite.c: puts what differs into the file's lines. */
void rewrite_config(const UnrealPlan *plan, Changes *changes);

/* targets.c, for the other steps. */

/* The slot that the next new channel takes, or CHANNEL_COUNT. */
unsigned next_free_channel(const Channel *channels);
size_t layer_number(const UnrealPlan *plan, size_t profile);

#endif
