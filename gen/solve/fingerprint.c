/* A hash of names, numbers and results, which games compare across builds and across releases.
 * What goes in, and in which order, must therefore never change. */
#include "solve/solver.h"

#include "base/hash.h"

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
    hash = hash_add(hash, model->set_count);
    for (size_t i = 0; i < model->set_count; i++) {
        hash = add_name(hash, model->sets[i].entity.name);
        hash = add_words(hash, model->sets[i].members, model->layer_words);
    }
    return hash;
}

/* Ancestors settle every MRCA, and are the same however the parents were written. */
static uint64_t add_groups(uint64_t hash, const Solution *solution) {
    const Model *model = solution->model;
    hash = hash_add(hash, model->group_count);
    for (size_t i = 1; i < model->group_count; i++) {
        hash = hash_add(add_name(hash, model->groups[i].entity.name), model->groups[i].ignore);
        hash = add_words(hash, matrix_row(solution->ancestors, i), solution->ancestors.words);
    }
    return hash;
}

/* Each pair once. A body jointed to itself is left out, as that changes nothing. */
static uint64_t add_joints(uint64_t hash, BitMatrix joints, Range bodies) {
    for (size_t a = 0; joints.cells && a < range_size(bodies); a++) {
        const Word *row = matrix_row(joints, a);
        for (size_t b = bits_next(row, joints.words, a + 1); b != NO_BIT;
             b = bits_next(row, joints.words, b + 1)) {
            hash = hash_add(hash, (uint64_t)(bodies.first + a) << 32 | (bodies.first + b));
        }
    }
    return hash;
}

/* A shape's full name says which body and prefab it is in. */
static uint64_t add_shapes(uint64_t hash, const Solution *solution) {
    const Model *model = solution->model;
    hash = hash_add(hash, model->shape_count);
    for (size_t i = 1; i < model->shape_count; i++) {
        const Shape *shape = &model->shapes[i];
        hash = hash_add(add_name(hash, shape->entity.name), shape->layer);
        hash = hash_add(hash_add(hash, shape->group), shape->flags);
    }
    for (size_t i = 1; i < model->prefab_count; i++) {
        hash = add_joints(hash, solution->joints[i], model->prefabs[i].bodies);
    }
    return hash;
}

uint64_t compute_fingerprint(const Solution *solution) {
    return add_shapes(add_groups(add_layers(0, solution), solution), solution);
}
