/* Searches the joints of one prefab, which are one run of the model's. */
#include "explain/joints.h"

#include "model/selection.h"

static uint32_t first_joint_from(const Model *model, uint32_t prefab) {
    Range range = {0, (uint32_t)model->joint_count};
    while (range.first < range.end) {
        uint32_t middle = range.first + (range.end - range.first) / 2;
        bool is_before = model->parts[model->joints[middle].compound].prefab < prefab;
        range = is_before ? (Range){middle + 1, range.end} : (Range){range.first, middle};
    }
    return range.first;
}

Range joints_of_prefab(const Model *model, uint32_t prefab) {
    return (Range){first_joint_from(model, prefab), first_joint_from(model, prefab + 1)};
}

static bool joins(const Model *model, const Joint *joint, uint32_t left, uint32_t right) {
    return selection_has_body(model, joint->pairs.left, joint->compound, left) &&
           selection_has_body(model, joint->pairs.right, joint->compound, right);
}

JointMatches find_joints(const Model *model, Range joints, uint32_t body_a, uint32_t body_b) {
    JointMatches matches = {{0}, 0};
    for (uint32_t i = joints.first; i < joints.end && matches.count <= JOINTS_SHOWN; i++) {
        const Joint *joint = &model->joints[i];
        if (joins(model, joint, body_a, body_b) || joins(model, joint, body_b, body_a)) {
            if (matches.count < JOINTS_SHOWN) {
                matches.found[matches.count] = i;
            }
            matches.count++;
        }
    }
    return matches;
}
