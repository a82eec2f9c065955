/* With the object types chosen, raises each response that is too low for some pair, and then lowers
 * one side of each pair that comes out too high. Every other response stays. */
#include "exchange/unreal/plan.h"

/* The highest outcome that the profile wants with any member of each type. */
static void find_needs(const UnrealPlan *plan, size_t a, uint8_t *needs) {
    for (size_t b = 0; b < plan->after.profiles.count; b++) {
        uint8_t *need = &needs[plan->after.profiles.items[b].type];
        *need = (uint8_t)(wanted_pair(plan, a, b) > *need ? wanted_pair(plan, a, b) : *need);
    }
}

static void raise_responses(const UnrealPlan *plan, size_t index, const uint8_t *needs) {
    Profile *profile = &plan->after.profiles.items[index];
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++) {
        uint8_t *response = &profile->responses[channel];
        const Set *query = plan->layers[index] ? plan->queries[channel] : NULL;
        if (!plan->before->channels[channel].name) {
            *response = plan->after.channels[channel].usual;
        }
        if (query &&
            bits_has(query->members, layer_number(plan, index)) != trace_finds(profile, channel)) {
            *response = trace_finds(profile, channel) ? RESPONSE_IGNORE : RESPONSE_BLOCK;
        }
        *response = needs[channel] > *response ? needs[channel] : *response;
    }
}

/* Lowers a's response to b's type, if no other pair needs it and that is enough. */
static bool lower_response(const UnrealPlan *plan, size_t a, size_t b, const uint8_t *needs) {
    Profile *profiles = plan->after.profiles.items;
    unsigned type = profiles[b].type;
    if (response_is_fixed(plan, a, type) ||
        pair_response(profiles[a].enables, profiles[b].enables, needs[type],
                      profiles[b].responses[profiles[a].type]) != wanted_pair(plan, a, b)) {
        return false;
    }
    profiles[a].responses[type] = needs[type];
    return true;
}

void choose_responses(UnrealPlan *plan) {
    const Profile *profiles = plan->after.profiles.items;
    size_t count = plan->after.profiles.count;
    uint8_t(*needs)[CHANNEL_COUNT] = arena_allocate(plan->job->arena, count, sizeof *needs);
    for (size_t i = 0; i < count; i++) {
        find_needs(plan, i, needs[i]);
        raise_responses(plan, i, needs[i]);
    }
    /* The later profile gives way if it can: the project's own, rather than the engine's. */
    for (size_t a = count; a-- > 0;) {
        for (size_t b = 0; b <= a; b++) {
            if (profile_pair(&profiles[a], &profiles[b]) != wanted_pair(plan, a, b) &&
                !lower_response(plan, a, b, needs[a])) {
                lower_response(plan, b, a, needs[b]);
            }
        }
    }
}
