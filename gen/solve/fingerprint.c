/* A hash of names, numbers and results, which games compare across builds and across releases.
 * What goes in, and in which order, must therefore never change. A feature that a later release
 * adds goes in after a tag of its own, and only if the file uses it. */
#include "solve/steps.h"

#include "base/hash.h"

enum { TAG_TEAMS = 1, TAG_OPTIONS, TAG_CONDITIONS, TAG_EVENTS, TAG_TIES };

static uint64_t add_name(uint64_t hash, const char *name) {
    for (; *name; name++) {
        hash = hash_add(hash, (unsigned char)*name);
    }
    return hash_add(hash, 0);
}

static uint64_t add_words(uint64_t hash, const Word *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        hash = hash_add(hash, words[i]);
    }
    return hash;
}

static uint64_t add_layers(uint64_t hash, const Solution *solution) {
    const Model *model = solution->model;
    hash = hash_add(hash, model->layer_count);
    for (size_t i = 0; i < model->layer_count; i++) {
        hash = hash_add(add_name(hash, model->layers[i].entity.name), model->layers[i].flags);
    }
    for (size_t i = 0; i < RELATION_COUNT; i++) {
        hash =
            add_words(hash, solution->relations[i].cells, model->layer_count * model->layer_words);
    }
    const Numbering *sets = &model->numbers[KIND_SET];
    hash = hash_add(hash, sets->count);
    for (size_t number = 0; number < sets->count; number++) {
        const Set *set = sets->entities[number] ? &model->sets[sets->indexes[number]] : NULL;
        hash = set ? add_words(add_name(hash, set->entity.name), set->members, model->layer_words)
                   : add_name(hash, "");
    }
    return hash;
}

/* Turns a set of indexes into the set of what `numbers` gives for them. */
static void renumber(const Word *set, size_t words, const uint32_t *numbers, Word *result) {
    for (size_t i = 0; i < words; i++) {
        for (Word left = set[i]; left; left &= left - 1) {
            bits_add(result, numbers[i * 64 + word_lowest_bit(left)]);
        }
    }
}

/* Ancestors settle every MRCA, and are the same however the parents were written. */
static uint64_t add_groups(uint64_t hash, Arena *arena, const Solution *solution) {
    const Model *model = solution->model;
    const Numbering *groups = &model->numbers[KIND_GROUP];
    size_t words = words_for(groups->count);
    Word *ancestors = bits_new(arena, words);
    uint32_t *numbers = NEW_ARRAY(arena, uint32_t, model->group_count);
    for (size_t i = 0; i < model->group_count; i++) {
        numbers[i] = model->groups[i].entity.number;
    }
    hash = hash_add(hash, groups->count);
    for (size_t number = 1; number < groups->count; number++) {
        size_t i = groups->indexes[number];
        hash = hash_add(add_name(hash, model->groups[i].entity.name), model->groups[i].ignore);
        bits_clear(ancestors, words);
        renumber(matrix_row(solution->ancestors, i), solution->ancestors.words, numbers, ancestors);
        hash = add_words(hash, ancestors, words);
    }
    return hash;
}

/* Each pair once. A body jointed to itself is left out, as that changes nothing. Bodies have no
 * number, so they are ranked by their first shape's. */
static uint64_t add_joints(uint64_t hash, Arena *arena, const Solution *solution) {
    const Model *model = solution->model;
    const Numbering *shapes = &model->numbers[KIND_SHAPE];
    uint32_t *ranks = NEW_ARRAY(arena, uint32_t, model->body_count);
    const Shape **first_shapes = NEW_ARRAY(arena, const Shape *, model->body_count);
    size_t words = words_for(model->body_count);
    Word *row = bits_new(arena, words);
    for (uint32_t number = 1, rank = 0; number < shapes->count; number++) {
        const Shape *shape = &model->shapes[shapes->indexes[number]];
        if (shapes->entities[number] && !bits_has(row, shape->body)) {
            bits_add(row, shape->body);
            first_shapes[rank] = shape;
            ranks[shape->body] = rank++;
        }
    }
    for (size_t a = 0; a < model->body_count; a++) {
        BitMatrix joints = solution->joints[first_shapes[a]->prefab];
        uint32_t base = model->prefabs[first_shapes[a]->prefab].bodies.first;
        if (!joints.cells) {
            continue;
        }
        bits_clear(row, words);
        renumber(matrix_row(joints, first_shapes[a]->body - base), joints.words, ranks + base, row);
        for (size_t b = bits_next(row, words, a + 1); b != NO_BIT;
             b = bits_next(row, words, b + 1)) {
            hash = hash_add(hash, (uint64_t)a << 32 | b);
        }
    }
    return hash;
}

/* A shape's full name says which body and prefab it is in. */
static uint64_t add_shapes(uint64_t hash, const Model *model) {
    const Numbering *shapes = &model->numbers[KIND_SHAPE];
    hash = hash_add(hash, shapes->count);
    for (size_t number = 1; number < shapes->count; number++) {
        const Shape *shape = &model->shapes[shapes->indexes[number]];
        hash = hash_add(add_name(hash, shape->entity.name), shape->layer);
        hash = hash_add(hash_add(hash, model->groups[shape->group].entity.number), shape->flags);
    }
    return hash;
}

static uint64_t add_teams(uint64_t hash, const Model *model) {
    const Numbering *groups = &model->numbers[KIND_GROUP];
    hash = hash_add(hash, TAG_TEAMS);
    for (size_t number = 1; number < groups->count; number++) {
        hash = hash_add(hash, is_team(model, groups->indexes[number]));
    }
    return hash;
}

/* Pinned groups may be declared in any order, so ancestors alone do not say who wins a tie. */
static uint64_t add_mrcas(uint64_t hash, const Solution *solution) {
    const Model *model = solution->model;
    const Numbering *groups = &model->numbers[KIND_GROUP];
    hash = hash_add(hash, TAG_TIES);
    for (size_t a = 1; a < groups->count; a++) {
        for (size_t b = 1; b <= a; b++) {
            for (int apart = 0; apart < 2; apart++) {
                size_t mrca = group_mrca(solution, groups->indexes[a], groups->indexes[b], apart);
                hash = hash_add(hash, model->groups[mrca].entity.number);
            }
        }
    }
    return hash;
}

static uint64_t add_names(uint64_t hash, const Numbering *numbering) {
    hash = hash_add(hash, numbering->count);
    for (size_t number = 0; number < numbering->count; number++) {
        hash = add_name(hash, numbering->entities[number] ? numbering->entities[number]->name : "");
    }
    return hash;
}

/* The relations in the default situation have gone in already, with their direction. */
static uint64_t add_conditions(uint64_t hash, Arena *arena, const Solution *solution) {
    const Behaviours *behaviours = &solution->behaviours;
    uint64_t *hashes = NEW_ARRAY(arena, uint64_t, behaviours->all.count);
    for (size_t i = 0; i < behaviours->all.count; i++) {
        for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
            hashes[i] = add_words(hashes[i], behaviours->all.items[i].holds[relation].words,
                                  behaviours->words);
        }
    }
    hash = hash_add(hash, TAG_CONDITIONS);
    for (size_t i = 0; i < solution->model->layer_count * solution->model->layer_count; i++) {
        hash = hash_add(hash, hashes[solution->pair_behaviours[i]]);
    }
    return hash;
}

static uint64_t add_events(uint64_t hash, const Solution *solution) {
    const Model *model = solution->model;
    hash = add_names(hash_add(hash, TAG_EVENTS), &model->numbers[KIND_EVENT]);
    for (size_t a = 0; a < model->layer_count; a++) {
        for (size_t b = 0; b < model->layer_count; b++) {
            PairEvent event = layer_event(solution, a, b);
            hash = hash_add(hash, model->events[event.index].entity.number * 2 + event.is_swapped);
        }
    }
    return hash;
}

uint64_t compute_fingerprint(Arena *arena, const Solution *solution) {
    const Model *model = solution->model;
    uint64_t hash = add_groups(add_layers(0, solution), arena, solution);
    hash = add_joints(add_shapes(hash, model), arena, solution);
    hash = solution->order_breaks_ties ? add_mrcas(hash, solution) : hash;
    hash = model->team_count > 0 ? add_teams(hash, model) : hash;
    if (model->option_count > 0) {
        hash = add_names(hash_add(hash, TAG_OPTIONS), &model->numbers[KIND_OPTION]);
        hash = hash_add(hash, model->default_options);
    }
    hash = solution->has_conditions ? add_conditions(hash, arena, solution) : hash;
    return solution->pair_events ? add_events(hash, solution) : hash;
}
