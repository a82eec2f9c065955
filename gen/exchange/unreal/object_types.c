/* Puts the profiles into object types, of which Unreal has few.
 *
 * A profile's response to a type must be at least the highest outcome that it wants with any
 * member. Call that its need. The types are sound if, for every pair, the lower of the two needs is
 * just what the pair wants. A profile alone in a new type is always sound, so this is like
 * colouring a graph: profiles that exist keep their types where they can, and a search with a
 * bounded effort places the rest in as few new types as it can. */
#include "exchange/unreal/plan.h"

/* In pairs looked at: about a tenth of a second, beyond what one pass over the profiles takes. */
enum { SEARCH_EFFORT = 10 * 1000 * 1000, EFFORT_FOR_EACH_PAIR = 200 };

/* The next profile to place is the one of this many that has the fewest types left to it. */
enum { PROFILES_COMPARED = 32, ENOUGH_CHOICES = 3 };

typedef struct {
    uint8_t *need;
    uint8_t was;
} Raise;

typedef struct {
    UnrealPlan *plan;
    const Profile *profiles;
    uint8_t (*needs)[CHANNEL_COUNT];
    unsigned *types;
    unsigned *namesakes; /* the object type that has a new profile's name, or CHANNEL_COUNT */
    LIST(size_t) placed, unplaced;
    LIST(size_t) members[CHANNEL_COUNT];
    LIST(Raise) raises; /* so that they can be undone */

    unsigned old_types[CHANNEL_COUNT], old_count; /* the most fitting first */
    unsigned new_types[CHANNEL_COUNT], free_count;
    unsigned *best_types, best_count; /* of new types; free_count + 1 while there is no answer */
    bool has_fixed_responses;
    int64_t effort;
} TypeSearch;

static bool pair_is_sound(TypeSearch *search, size_t a, size_t b) {
    search->effort--;
    return pair_response(search->profiles[a].enables, search->profiles[b].enables,
                         search->needs[a][search->types[b]],
                         search->needs[b][search->types[a]]) == wanted_pair(search->plan, a, b);
}

/* Raises a's need for b's type. Returns false if that spoils a pair with an earlier member. */
static bool raise_need(TypeSearch *search, size_t a, size_t b) {
    unsigned type = search->types[b];
    uint8_t *need = &search->needs[a][type];
    unsigned wanted = wanted_pair(search->plan, a, b);
    if (*need >= wanted || response_is_fixed(search->plan, a, type)) {
        return true;
    }
    LIST_ADD(search->plan->job->arena, search->raises, (Raise){need, *need});
    *need = (uint8_t)wanted;
    for (size_t i = 0; i < search->members[type].count; i++) {
        size_t member = search->members[type].items[i];
        if (wanted_pair(search->plan, a, member) < wanted &&
            search->needs[member][search->types[a]] > wanted_pair(search->plan, a, member) &&
            !pair_is_sound(search, a, member)) {
            return false;
        }
    }
    return true;
}

static void take_back(TypeSearch *search, size_t profile, size_t raise_count) {
    search->placed.count--;
    search->members[search->types[profile]].count--;
    while (search->raises.count > raise_count) {
        Raise last = search->raises.items[--search->raises.count];
        *last.need = last.was;
    }
}

/* Changes nothing unless it returns true. */
static bool place(TypeSearch *search, size_t profile, unsigned type) {
    Arena *arena = search->plan->job->arena;
    size_t raise_count = search->raises.count;
    search->types[profile] = type;
    LIST_ADD(arena, search->placed, profile);
    LIST_ADD(arena, search->members[type], profile);
    for (size_t i = 0; i < search->placed.count; i++) {
        size_t other = search->placed.items[i];
        if (!raise_need(search, profile, other) || !raise_need(search, other, profile) ||
            !pair_is_sound(search, profile, other)) {
            take_back(search, profile, raise_count);
            return false;
        }
    }
    return true;
}

static size_t count_changed_pairs(const TypeSearch *search, size_t a) {
    const Profile *old = search->plan->before->profiles.items;
    size_t count = 0;
    for (size_t b = 0; b < search->plan->before->profiles.count; b++) {
        count += profile_pair(&old[a], &old[b]) != wanted_pair(search->plan, a, b);
    }
    return count;
}

/* The least changed go first, and so stay: first of all those that the rules leave out. */
static void keep_old_types(TypeSearch *search) {
    const UnrealPlan *plan = search->plan;
    size_t count = plan->before->profiles.count;
    size_t *ranks = NEW_ARRAY(plan->job->arena, size_t, count + 1);
    for (size_t i = 0; i < count; i++) {
        ranks[i] = plan->layers[i] ? 1 + count_changed_pairs(search, i) : 0;
        search->has_fixed_responses |= !plan->layers[i];
        for (unsigned type = 0; type < CHANNEL_COUNT; type++) {
            search->needs[i][type] =
                response_is_fixed(plan, i, type) ? search->profiles[i].responses[type] : 0;
        }
    }
    for (size_t rank = 0; rank <= count + 1; rank++) {
        for (size_t i = 0; i < count; i++) {
            if (ranks[i] == rank && !place(search, i, search->profiles[i].type)) {
                LIST_ADD(plan->job->arena, search->unplaced, i);
            }
        }
    }
    for (size_t i = count; i < plan->after.profiles.count; i++) {
        unsigned namesake = find_channel(plan->before, search->profiles[i].name);
        bool is_type = namesake < CHANNEL_COUNT && !plan->before->channels[namesake].is_trace;
        search->namesakes[i] = is_type ? namesake : CHANNEL_COUNT;
        LIST_ADD(plan->job->arena, search->unplaced, i);
    }
}

/* The types that a profile may try, the most fitting first. Returns how many.
 *
 * One that must leave its type goes to a new one: the game's code may ask for the old ones, and
 * must not find a pawn among its vehicles. */
static unsigned list_choices(const TypeSearch *search, size_t profile, unsigned new_count,
                             unsigned *choices) {
    const UnrealPlan *plan = search->plan;
    unsigned count = 0;
    if (is_new_profile(plan, profile)) {
        unsigned namesake = search->namesakes[profile];
        bool has_empty = false;
        if (namesake < CHANNEL_COUNT) {
            choices[count++] = namesake;
        }
        for (unsigned i = 0; i < search->old_count; i++) {
            unsigned type = search->old_types[i];
            /* Empty types are all alike, unless some responses to them are fixed. */
            bool is_empty = search->members[type].count == 0 && !search->has_fixed_responses;
            if (type != namesake && !(is_empty && has_empty)) {
                choices[count++] = type;
            }
            has_empty |= is_empty;
        }
    }
    memcpy(choices + count, search->new_types, new_count * sizeof *choices);
    return count + new_count;
}

static size_t most_constrained(TypeSearch *search, size_t done, unsigned new_count) {
    size_t best = done;
    unsigned fewest = ENOUGH_CHOICES;
    for (size_t i = done; i < search->unplaced.count && i < done + PROFILES_COMPARED; i++) {
        size_t profile = search->unplaced.items[i];
        size_t raise_count = search->raises.count;
        unsigned choices[CHANNEL_COUNT];
        unsigned count = list_choices(search, profile, new_count, choices);
        unsigned fits = 0;
        for (unsigned choice = 0; choice < count && fits < fewest; choice++) {
            if (place(search, profile, choices[choice])) {
                take_back(search, profile, raise_count);
                fits++;
            }
        }
        best = fits < fewest ? i : best;
        fewest = fits < fewest ? fits : fewest;
    }
    return best;
}

static void place_the_rest(TypeSearch *search, size_t done, unsigned new_count) {
    size_t *unplaced = search->unplaced.items;
    if (done == search->unplaced.count) {
        search->best_count = new_count;
        memcpy(search->best_types, search->types, search->placed.count * sizeof *search->types);
        return;
    }
    size_t next = most_constrained(search, done, new_count);
    size_t profile = unplaced[next];
    size_t raise_count = search->raises.count;
    unsigned choices[CHANNEL_COUNT];
    unsigned count = list_choices(search, profile, new_count, choices);
    unplaced[next] = unplaced[done];
    for (unsigned i = 0; i <= count && search->effort > 0; i++) {
        unsigned now_new = i < count ? new_count : new_count + 1;
        if (now_new < search->best_count &&
            place(search, profile, i < count ? choices[i] : search->new_types[new_count])) {
            place_the_rest(search, done + 1, now_new);
            take_back(search, profile, raise_count);
        }
    }
    unplaced[next] = profile;
}

static void list_types(TypeSearch *search) {
    static const unsigned last_resorts[] = {CHANNEL_PHYSICS_BODY, CHANNEL_PAWN,
                                            CHANNEL_WORLD_STATIC, CHANNEL_DESTRUCTIBLE,
                                            CHANNEL_VEHICLE};
    Channel channels[CHANNEL_COUNT];
    memcpy(channels, search->plan->after.channels, sizeof channels);
    search->old_types[search->old_count++] = CHANNEL_WORLD_DYNAMIC;
    for (unsigned channel = FIRST_CUSTOM_CHANNEL; channel < CHANNEL_COUNT; channel++) {
        if (channels[channel].name && !channels[channel].is_trace) {
            search->old_types[search->old_count++] = channel;
        }
    }
    for (size_t i = 0; i < COUNT_OF(last_resorts); i++) {
        search->old_types[search->old_count++] = last_resorts[i];
    }
    for (unsigned channel; (channel = next_free_channel(channels)) < CHANNEL_COUNT;) {
        search->new_types[search->free_count++] = channel;
        channels[channel].name = "";
    }
}

/* A new type is named after its first member. */
static void adopt_type(UnrealPlan *plan, size_t index, unsigned type) {
    Profile *profile = &plan->after.profiles.items[index];
    const Entity *layer = &plan->layers[index]->entity;
    if (!plan->after.channels[type].name) {
        const char *name = layer->name;
        for (unsigned n = 2;
             find_channel(&plan->after, name) < CHANNEL_COUNT || same_name(name, "None"); n++) {
            name = arena_format(plan->job->arena, "%s%u", layer->name, n);
        }
        plan->after.channels[type] = (Channel){.name = name, .usual = RESPONSE_BLOCK};
    }
    if (is_new_profile(plan, index)) {
        bool is_new_type = !plan->before->channels[type].name;
        report_remark(plan->job, "unreal-object-type", NOWHERE,
                      "the new profile '%s' takes the %s object type '%s'%s", profile->name,
                      is_new_type ? "new" : "existing", plan->after.channels[type].name,
                      is_new_type ? "" : ", so code that looks for that type will find it");
    } else {
        report_warning(
            plan->job, "unreal-object-type", layer->at,
            "to follow these rules, '%s' leaves the object type '%s' for a new one, '%s'",
            profile->name, plan->after.channels[profile->type].name,
            plan->after.channels[type].name);
        report_advice(plan->job, "check the code and Blueprints that look for objects by type; or "
                                 "leave this profile as it was, and add a layer");
    }
    profile->type = type;
}

bool choose_object_types(UnrealPlan *plan) {
    Arena *arena = plan->job->arena;
    size_t count = plan->after.profiles.count;
    TypeSearch search = {.plan = plan, .profiles = plan->after.profiles.items};
    search.needs = arena_allocate(arena, count, sizeof *search.needs);
    search.types = NEW_ARRAY(arena, unsigned, count);
    search.namesakes = NEW_ARRAY(arena, unsigned, count);
    search.best_types = NEW_ARRAY(arena, unsigned, count);
    list_types(&search);
    keep_old_types(&search);
    search.best_count = search.free_count + 1;
    search.effort = (int64_t)(SEARCH_EFFORT + EFFORT_FOR_EACH_PAIR * count * count);
    place_the_rest(&search, 0, 0);
    if (search.best_count > search.free_count) {
        report_error(plan->job, "unreal-limit", plan->layers[search.unplaced.items[0]]->entity.at,
                     "%s more object types than Unreal has: %u of its 18 custom channels %s free",
                     search.effort > 0 ? "these rules need" : "every way that was found needs",
                     search.free_count, search.free_count == 1 ? "is" : "are");
        report_advice(plan->job,
                      "make more layers behave alike, or delete unused channels in Unreal");
        return false;
    }
    for (size_t i = 0; i < search.unplaced.count; i++) {
        size_t profile = search.unplaced.items[i];
        adopt_type(plan, profile, search.best_types[profile]);
    }
    return true;
}
