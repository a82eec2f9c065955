/* Matches the rules' names with the project's, and works out what Unreal should do with each pair
 * of profiles, those that the rules leave out included. */
#include "exchange/unreal/plan.h"

#include "exchange/common/names.h"
#include "exchange/unreal/import.h"

size_t layer_number(const UnrealPlan *plan, size_t profile) {
    return (size_t)(plan->layers[profile] - plan->solution->model->layers);
}

/* Blueprints store a channel by its rank among the slots in use, so gaps are filled last, and
 * from the top. */
unsigned next_free_channel(const Channel *channels) {
    unsigned next = CHANNEL_COUNT;
    while (!channels[next - 1].name) {
        next--;
    }
    for (unsigned gap = END_OF_USUAL_CHANNELS; next >= END_OF_USUAL_CHANNELS && gap-- > 0;) {
        next = channels[gap].name ? next : gap;
    }
    return next < END_OF_USUAL_CHANNELS ? next : CHANNEL_COUNT;
}

static void match_layer(UnrealPlan *plan, Map *profiles, const Layer *layer) {
    Job *job = plan->job;
    const Entity *entity = &layer->entity;
    const char *name = entity->label && entity->label[0] ? entity->label : entity->name;
    size_t index = map_classify(profiles, 0, text_of(name));
    if (index == plan->after.profiles.count) {
        LIST_ADD(job->arena, plan->after.profiles,
                 (Profile){.name = name,
                           .edit = find_edit(plan->before, name),
                           .type = CHANNEL_WORLD_DYNAMIC});
    }
    if (same_name(name, "Custom") || same_name(name, "None")) {
        report_error(job, "unreal-name", entity->at, "Unreal keeps the name '%s' for itself", name);
        report_advice(job, "give the layer another label");
    } else if (plan->layers[index]) {
        report_error(job, "unreal-name", entity->at, "two layers would be the profile '%s'", name);
        report_note(job, plan->layers[index]->entity.at, "give this one another label");
    } else if (index == MAX_PROFILES) {
        report_error(job, "unreal-limit", entity->at, "'%s' is past the limit of %d profiles", name,
                     MAX_PROFILES);
    }
    plan->layers[index] = layer;
}

static void match_layers(UnrealPlan *plan) {
    const Model *model = plan->solution->model;
    Arena *arena = plan->job->arena;
    size_t old_count = plan->before->profiles.count;
    Map profiles = {.arena = arena, .folds_case = true};
    plan->layers = NEW_ARRAY(arena, const Layer *, old_count + model->layer_count);
    for (size_t i = 0; i < old_count; i++) {
        map_classify(&profiles, 0, text_of(plan->before->profiles.items[i].name));
        LIST_ADD(arena, plan->after.profiles, plan->before->profiles.items[i]);
    }
    FOR_EACH_BIT (number, model->used_layers, model->layer_words) {
        match_layer(plan, &profiles, &model->layers[number]);
    }
}

/* By the name that import gives it or else by its own, or CHANNEL_COUNT. */
static unsigned channel_of_query(const UnrealPlan *plan, const char **imported, const char *name) {
    unsigned by_own_name = CHANNEL_COUNT;
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (!imported[channel]) {
            continue;
        }
        if (same_name(imported[channel], name)) {
            return channel;
        }
        Text own = text_of(plan->before->channels[channel].name);
        by_own_name =
            same_name(name_from_text(plan->job->arena, own), name) ? channel : by_own_name;
    }
    return by_own_name;
}

static unsigned add_trace_channel(UnrealPlan *plan, const Set *query) {
    const Model *model = plan->solution->model;
    const Entity *entity = &query->entity;
    unsigned channel = next_free_channel(plan->after.channels);
    if (find_channel(&plan->after, entity->name) < CHANNEL_COUNT ||
        same_name(entity->name, "None")) {
        report_error(plan->job, "unreal-name", entity->at,
                     "the name '%s' is taken, so no trace channel can have it", entity->name);
        report_advice(plan->job, "rename the query");
        return CHANNEL_COUNT;
    }
    if (channel == CHANNEL_COUNT) {
        report_error(plan->job, "unreal-limit", entity->at,
                     "'%s' needs a trace channel, and all 18 custom channels are taken",
                     entity->name);
        report_advice(plan->job, "make it a set, or delete an unused channel in Unreal");
        return CHANNEL_COUNT;
    }
    bool finds_most = 2 * bits_count(query->members, model->layer_words) >=
                      bits_count(model->used_layers, model->layer_words);
    plan->after.channels[channel] =
        (Channel){.name = entity->name,
                  .is_trace = true,
                  .usual = finds_most ? RESPONSE_BLOCK : RESPONSE_IGNORE};
    return channel;
}

static void match_queries(UnrealPlan *plan) {
    const Model *model = plan->solution->model;
    const char **imported = query_names(plan->job->arena, plan->before);
    for (size_t i = 0; i < model->set_count; i++) {
        const Set *query = &model->sets[i];
        if (!query->is_query) {
            continue;
        }
        unsigned channel = channel_of_query(plan, imported, query->entity.name);
        channel = channel < CHANNEL_COUNT ? channel : add_trace_channel(plan, query);
        if (channel < CHANNEL_COUNT && plan->queries[channel]) {
            report_error(plan->job, "unreal-name", query->entity.at,
                         "two queries would be the channel '%s'",
                         plan->after.channels[channel].name);
            report_note(plan->job, plan->queries[channel]->entity.at, "this is the other");
        } else if (channel < CHANNEL_COUNT) {
            plan->queries[channel] = query;
        }
    }
}

static unsigned wanted_of(const UnrealPlan *plan, size_t a, size_t b) {
    const Profile *profiles = plan->after.profiles.items;
    if (plan->layers[a] && plan->layers[b]) {
        layerc_interaction outcome =
            layer_outcome(plan->solution, layer_number(plan, a), layer_number(plan, b), 0);
        return outcome == LAYERC_NONE        ? RESPONSE_IGNORE
               : outcome == LAYERC_COLLISION ? RESPONSE_BLOCK
                                             : RESPONSE_OVERLAP;
    }
    /* The rules say nothing of this pair, so it stays. A new profile starts like BlockAllDynamic
     * or, if it is a sensor or a fluid, like OverlapAllDynamic. */
    return profile_pair(&profiles[a], &profiles[b]);
}

static void start_new_profile(UnrealPlan *plan, size_t index) {
    Profile *profile = &plan->after.profiles.items[index];
    bool overlaps = plan->layers[index]->flags != 0;
    profile->enables = overlaps ? ENABLES_QUERY : ENABLES_QUERY | ENABLES_PHYSICS;
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++) {
        const Channel *known = &plan->before->channels[channel];
        unsigned most = overlaps ? RESPONSE_OVERLAP : RESPONSE_BLOCK;
        unsigned response = known->is_trace ? known->usual : RESPONSE_BLOCK;
        profile->responses[channel] = (uint8_t)(response < most ? response : most);
    }
}

/* Whether its CollisionEnabled keeps it from something that the rules give it. */
static bool needs_more_enabled(const UnrealPlan *plan, size_t a) {
    const Profile *profiles = plan->after.profiles.items;
    bool lacks_query = !(profiles[a].enables & ENABLES_QUERY);
    for (size_t b = 0; b < plan->after.profiles.count; b++) {
        unsigned wanted = wanted_pair(plan, a, b);
        bool is_solid_sensor =
            is_new_profile(plan, a) && plan->layers[b] && wanted == RESPONSE_BLOCK;
        if (is_solid_sensor ||
            (lacks_query &&
             wanted != pair_response(profiles[a].enables, profiles[b].enables, wanted, wanted))) {
            return true;
        }
    }
    for (unsigned channel = 0; channel < CHANNEL_COUNT && lacks_query; channel++) {
        const Set *query = plan->queries[channel];
        if (query && bits_has(query->members, layer_number(plan, a))) {
            return true;
        }
    }
    return false;
}

bool find_targets(UnrealPlan *plan) {
    match_layers(plan);
    match_queries(plan);
    if (job_failed(plan->job)) {
        return false;
    }
    size_t count = plan->after.profiles.count;
    for (size_t i = plan->before->profiles.count; i < count; i++) {
        start_new_profile(plan, i);
    }
    plan->wanted = NEW_ARRAY(plan->job->arena, uint8_t, count * count);
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++) {
            plan->wanted[a * count + b] = (uint8_t)wanted_of(plan, a, b);
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (plan->layers[i] && needs_more_enabled(plan, i)) {
            plan->after.profiles.items[i].enables = ENABLES_QUERY | ENABLES_PHYSICS;
        }
    }
    return true;
}
