/* A team's slot is known by its name, `red_shot`, so it stays where an earlier export put it. */
#include "exchange/unity/teams.h"

#include "exchange/common/losses.h"

static const char *team_slot_name(Arena *arena, const Group *team, const Layer *layer) {
    return arena_format(arena, "%s_%s", team->entity.name, layer->entity.name);
}

/* SLOT_COUNT if the project has none that the rules leave alone. */
static unsigned slot_called(const Export *plan, const char *name) {
    FOR_EACH_SLOT (slot, ~plan->declared) {
        if (slot_is_called(plan->project, slot, name)) {
            return slot;
        }
    }
    return SLOT_COUNT;
}

/* A number that the rules reserve may still be in old scenes. */
static Slots free_slots(const Export *plan) {
    const Word *reserved = plan->model->numbers[KIND_LAYER].reserved;
    Slots slots = 0;
    FOR_EACH_SLOT (slot, ~(plan->declared | plan->project->named)) {
        bool is_free = slot >= FIRST_USER_SLOT && plan->project->names[slot] &&
                       !(reserved && bits_has(reserved, slot));
        slots |= is_free ? slot_bit(slot) : 0;
    }
    return slots;
}

static size_t slots_needed(Arena *arena, const Export *plan, Slots layers) {
    const Model *model = plan->model;
    size_t count = 0;
    FOR_EACH_SLOT (slot, layers) {
        for (size_t team = 1; team < model->group_count && count <= SLOT_COUNT; team++) {
            count += is_team(model, team) &&
                     slot_called(plan, team_slot_name(arena, &model->groups[team],
                                                      plan->layers[slot])) == SLOT_COUNT;
        }
    }
    return count;
}

static bool name_is_taken(const Export *plan, const char *name) {
    FOR_EACH_SLOT (slot, plan->declared) {
        if (strcmp(plan->names[slot], name) == 0) {
            return true;
        }
    }
    return map_find(&plan->model->layer_names, 0, text_of(name)) != NOT_FOUND;
}

static void add_team_slot(Job *job, Export *plan, const Layer *layer, const Group *team) {
    const char *name = team_slot_name(job->arena, team, layer);
    if (name_is_taken(plan, name)) {
        report_error(job, "unity-slot", layer->entity.at,
                     "'%s' needs a Unity layer for the team '%s', but the name '%s' is taken",
                     layer->entity.name, team->entity.name, name);
        report_advice(job, "rename what has that name, or delete it if it was this team's layer");
        return;
    }
    unsigned slot = slot_called(plan, name);
    take_slot(plan, slot < SLOT_COUNT ? slot : slots_next(free_slots(plan), 0), layer, team, name);
}

/* A pair gains nothing unless both its layers are split. */
static void split_if_room(Job *job, Export *plan, Slots pair) {
    const Model *model = plan->model;
    Slots layers = pair & ~plan->split;
    if (slots_needed(job->arena, plan, layers) > word_count_bits(free_slots(plan))) {
        return;
    }
    FOR_EACH_SLOT (slot, layers) {
        for (size_t team = 1; team < model->group_count && !job_failed(job); team++) {
            if (is_team(model, team)) {
                add_team_slot(job, plan, plan->layers[slot], &model->groups[team]);
            }
        }
    }
    plan->split |= layers;
}

void add_team_slots(Job *job, Export *plan) {
    Slots own = plan->declared;
    FOR_EACH_SLOT (a, own) {
        FOR_EACH_SLOT (b, own >> a << a) {
            if (teams_decide_pair(plan->solution, a, b)) {
                split_if_room(job, plan, slot_bit(a) | slot_bit(b));
            }
        }
    }
}
