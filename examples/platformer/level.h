/* The things in the scene, and the Chipmunk space that holds them. Lengths are in metres. */
#ifndef LEVEL_H
#define LEVEL_H

#include "platformer_chipmunk.h"

enum { MAX_THINGS = 40, MAX_JOINTS = 10, STEPS = 720, STEPS_PER_SECOND = 120, HERO_ID = 1 };

#define PLATFORM_TOP 2.4
#define WATER_TOP (-0.3)

/* A body with one shape: a box, or a capsule along its own y axis. */
typedef struct {
    layerc_object object;
    cpBody *body;
    cpShape *shape;
    cpVect half; /* of the box; or the capsule's radius, and half the length of its spine */
    bool is_box, is_collected;
    int first_step;
    cpVect trail[STEPS];
} Thing;

typedef struct {
    cpSpace *space;
    platformer_chipmunk_adapter adapter;
    Thing things[MAX_THINGS];
    cpConstraint *joints[MAX_JOINTS];
    int thing_count, joint_count, step;
    Thing *hero, *crate, *shot;
} Level;

/* The adapter must be installed by now. */
void build_level(Level *level);
void free_level(Level *level);

Thing *add_capsule(Level *level, layerc_object object, cpVect at, cpVect half, cpFloat density);

static inline Thing *thing_of(const cpShape *shape) {
    return cpShapeGetUserData(shape);
}

#endif
