/* The bodies of each prefab that an `ignore` in one of its compounds keeps apart. */
#include "solve/steps.h"

#include "model/selection.h"
#include "solve/pairs.h"

/* The tables take a cell for each pair of a prefab's bodies. Refusing here, before they are laid
 * out, saves making a matrix of up to half a gigabyte. */
static bool bodies_fit(Job *job, const Model *model) {
    uint64_t cells = 0;
    for (size_t i = 1; i < model->prefab_count; i++) {
        const Prefab *prefab = &model->prefabs[i];
        cells += triangle_cells(range_size(prefab->bodies));
        if (cells > MAX_TABLE_BYTES) {
            report_error(job, "limit", model->parts[prefab->part].entity.at,
                         "the %zu bodies of this prefab take the tables past the limit of 64 MiB",
                         range_size(prefab->bodies));
            report_advice(job, "its tables grow with the square of its bodies: split it up");
            return false;
        }
    }
    return true;
}

static uint32_t prefab_of(const Model *model, const Joint *joint) {
    return model->parts[joint->compound].prefab;
}

/* Applies the run of joints that are in one prefab, and returns the one after it. */
static const Joint *solve_prefab(Job *job, Solution *solution, const Joint *joint, const Joint *end,
                                 BitMatrix sides) {
    const Model *model = solution->model;
    uint32_t prefab = prefab_of(model, joint);
    size_t count = range_size(model->prefabs[prefab].bodies);
    size_t words = words_for(count);
    Word *left = matrix_row(sides, 0);
    Word *right = matrix_row(sides, 1);
    PairSet *unjoined = NULL;
    if (count > 0) {
        bits_clear(left, words);
        bits_add_range(left, 0, count);
        unjoined = pair_set_of(job->arena, left, count);
        solution->joints[prefab] = matrix_new(job->arena, count, count);
    }
    for (; joint < end && prefab_of(model, joint) == prefab; joint++) {
        select_bodies(model, joint->pairs.left, joint->compound, left);
        select_bodies(model, joint->pairs.right, joint->compound, right);
        bool left_is_empty = bits_is_empty(left, words);
        if (left_is_empty || bits_is_empty(right, words)) {
            warn_empty_selection(job, model, left_is_empty ? joint->pairs.left : joint->pairs.right,
                                 "body with a shape");
        } else {
            take_pairs(unjoined, left, right, &solution->joints[prefab]);
        }
    }
    return joint;
}

void solve_joints(Job *job, Solution *solution) {
    const Model *model = solution->model;
    solution->joints = NEW_ARRAY(job->arena, BitMatrix, model->prefab_count);
    if (!bodies_fit(job, model) || model->joint_count == 0) {
        return;
    }
    BitMatrix sides = matrix_new(job->arena, 2, model->body_count);
    const Joint *joint = model->joints;
    for (const Joint *end = joint + model->joint_count; joint < end;) {
        joint = solve_prefab(job, solution, joint, end, sides);
    }
}
