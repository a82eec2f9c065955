/* Runs the steps of plan.h, and says what differs and what is left out. */
#include "exchange/unreal/export.h"

#include "exchange/common/losses.h"
#include "exchange/unreal/plan.h"

static void list_new_things(const UnrealPlan *plan, Changes *changes) {
    const Channel *channels = plan->after.channels;
    for (unsigned i = FIRST_CUSTOM_CHANNEL; i < CHANNEL_COUNT; i++) {
        if (channels[i].name && !plan->before->channels[i].name) {
            add_difference(changes, "%s channel \"%s\": not in Unreal; it would take slot %u",
                           channels[i].is_trace ? "trace" : "object", channels[i].name,
                           i - FIRST_CUSTOM_CHANNEL + 1);
        }
    }
    for (size_t i = plan->before->profiles.count; i < plan->after.profiles.count; i++) {
        const Profile *profile = &plan->after.profiles.items[i];
        add_difference(changes, "profile \"%s\": not in Unreal; it would have the object type %s",
                       profile->name, channels[profile->type].name);
    }
}

static void list_differences_of(const UnrealPlan *plan, size_t a, Changes *changes) {
    const Profile *old = plan->before->profiles.items;
    const char *name = plan->layers[a]->entity.name;
    for (size_t b = a; b < plan->before->profiles.count; b++) {
        unsigned now = profile_pair(&old[a], &old[b]);
        if (now != wanted_pair(plan, a, b)) {
            add_difference(changes, "%s with %s: %s in Unreal, %s in the rules", name,
                           plan->layers[b]->entity.name, response_word(now),
                           response_word(wanted_pair(plan, a, b)));
        }
    }
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++) {
        const Set *query = plan->before->channels[channel].name ? plan->queries[channel] : NULL;
        bool is_found = trace_finds(&old[a], channel);
        if (query && is_found != bits_has(query->members, layer_number(plan, a))) {
            add_difference(changes, "query %s: finds %s in %s, but not in %s", query->entity.name,
                           name, is_found ? "Unreal" : "the rules",
                           is_found ? "the rules" : "Unreal");
        }
    }
}

/* The engine's own need no mention, and nor does a channel that a query could not describe. */
static void warn_of_undeclared(const UnrealPlan *plan) {
    const CollisionConfig *config = plan->before;
    for (size_t i = 0; i < config->profiles.count; i++) {
        const Profile *profile = &config->profiles.items[i];
        if (!plan->layers[i] && !profile->is_engines) {
            report_warning(plan->job, "not-in-rules", ini_field(profile->entry->value, "Name")->at,
                           "the profile '%s' is not in the rules, so its pairs stay as they are",
                           profile->name);
            report_advice(plan->job, "declare a layer for it, or delete it in Unreal");
        }
    }
    for (unsigned channel = FIRST_CUSTOM_CHANNEL; channel < CHANNEL_COUNT; channel++) {
        bool finds_any = false;
        for (size_t i = 0; i < config->profiles.count; i++) {
            finds_any |= trace_finds(&config->profiles.items[i], channel);
        }
        if (config->channels[channel].is_trace && !plan->queries[channel] && finds_any) {
            report_warning(plan->job, "not-in-rules", config->channels[channel].at,
                           "the trace channel '%s' is not in the rules, so it stays as it is",
                           config->channels[channel].name);
            report_advice(plan->job, "declare a query for it, or delete it in Unreal");
        }
    }
}

void export_profiles(const CollisionConfig *config, const Solution *solution, Changes *changes) {
    UnrealPlan *plan = NEW(changes->job->arena, UnrealPlan);
    *plan = (UnrealPlan){.job = changes->job, .solution = solution, .before = config};
    plan->after.section = config->section;
    memcpy(plan->after.channels, config->channels, sizeof config->channels);
    if (!find_targets(plan) || !choose_object_types(plan)) {
        return;
    }
    choose_responses(plan);
    warn_of_undeclared(plan);
    report_losses(plan->job, solution,
                  (Capacity){.holder = "Unreal's config", .ignore_call = "IgnoreActorWhenMoving"});
    list_new_things(plan, changes);
    for (size_t i = 0; i < config->profiles.count; i++) {
        if (plan->layers[i]) {
            list_differences_of(plan, i, changes);
        }
    }
    rewrite_config(plan, changes);
}
