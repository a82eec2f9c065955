/* Builds the scene in Chipmunk, and frees it. */
#include "level.h"

/* A density of 0 makes it static. Water's is 1. */
static Thing *add_thing(Level *level, layerc_object object, cpVect at, cpVect half, cpFloat density,
                        bool is_box) {
    Thing *thing = &level->things[level->thing_count++];
    thing->half = half;
    thing->is_box = is_box;
    thing->first_step = level->step;
    thing->body = cpSpaceAddBody(level->space, density > 0 ? cpBodyNew(0, 0) : cpBodyNewStatic());
    cpBodySetPosition(thing->body, at);

    cpVect spine = cpv(0, half.y);
    thing->shape = is_box       ? cpBoxShapeNew(thing->body, 2 * half.x, 2 * half.y, 0)
                   : half.y > 0 ? cpSegmentShapeNew(thing->body, cpvneg(spine), spine, half.x)
                                : cpCircleShapeNew(thing->body, half.x, cpvzero);
    cpShapeSetUserData(thing->shape, thing);
    cpShapeSetFriction(thing->shape, 0.7);
    cpSpaceAddShape(level->space, thing->shape);
    if (density > 0) {
        cpShapeSetDensity(thing->shape, density);
    }
    platformer_chipmunk_set_object(&level->adapter, thing->shape, object);
    return thing;
}

Thing *add_capsule(Level *level, layerc_object object, cpVect at, cpVect half, cpFloat density) {
    return add_thing(level, object, at, half, density, false);
}

static Thing *add_box(Level *level, uint16_t layer, cpBB box, cpFloat density) {
    cpVect half = cpv((box.r - box.l) / 2, (box.t - box.b) / 2);
    return add_thing(level, (layerc_object){.layer = layer}, cpBBCenter(box), half, density, true);
}

/* The joints leave collisions on: the rules say which parts pass through each other. */
static void add_ragdoll(Level *level, uint32_t instance, cpVect at, cpFloat angle) {
    static const struct {
        unsigned shape;
        cpVect joint;
        cpFloat angle, reach;
        cpVect half;
    } parts[] = {
        {PLATFORMER_SHAPE_RAGDOLL_HEAD_SKULL, {0, 0.4}, 3.14, 0.15, {0.2, 0}},
        {PLATFORMER_SHAPE_RAGDOLL_LEFT_ARM_BONE, {-0.15, 0.22}, -1.2, 0.3, {0.07, 0.3}},
        {PLATFORMER_SHAPE_RAGDOLL_RIGHT_ARM_BONE, {0.15, 0.22}, 1.2, 0.3, {0.07, 0.3}},
        {PLATFORMER_SHAPE_RAGDOLL_LEFT_LEG_BONE, {-0.1, -0.32}, -0.4, 0.35, {0.08, 0.35}},
        {PLATFORMER_SHAPE_RAGDOLL_RIGHT_LEG_BONE, {0.1, -0.32}, 0.4, 0.35, {0.08, 0.35}},
    };
    layerc_object chest = platformer_shape_object(PLATFORMER_SHAPE_RAGDOLL_TORSO_CHEST, instance);
    cpBody *torso = add_capsule(level, chest, at, cpv(0.18, 0.22), 0.8)->body;
    cpBodySetAngle(torso, angle);
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        cpVect joint = cpBodyLocalToWorld(torso, parts[i].joint);
        cpVect reach = cpvrotate(cpv(0, -parts[i].reach), cpvforangle(angle + parts[i].angle));
        layerc_object object = platformer_shape_object(parts[i].shape, instance);
        cpBody *part = add_capsule(level, object, cpvadd(joint, reach), parts[i].half, 0.8)->body;
        cpBodySetAngle(part, angle + parts[i].angle);
        level->joints[level->joint_count++] =
            cpSpaceAddConstraint(level->space, cpPivotJointNew(torso, part, joint));
    }
}

void build_level(Level *level) {
    add_box(level, PLATFORMER_LAYER_WATER, cpBBNew(8, -2, 13, WATER_TOP), 0);
    add_box(level, PLATFORMER_LAYER_GROUND, cpBBNew(0, -2.5, 8, 0), 0);
    add_box(level, PLATFORMER_LAYER_GROUND, cpBBNew(8, -2.5, 13, -2), 0);
    add_box(level, PLATFORMER_LAYER_GROUND, cpBBNew(13, -2.5, 18, 0), 0);
    add_box(level, PLATFORMER_LAYER_GROUND, cpBBNew(7.4, 0, 8, PLATFORM_TOP), 0);
    add_box(level, PLATFORMER_LAYER_PLATFORM, cpBBNew(1, PLATFORM_TOP - 0.2, 6, PLATFORM_TOP), 0);

    const cpVect coins[] = {{2.2, 3.9}, {3.6, 3}, {5.3, 1.2}, {6.6, 3}};
    for (size_t i = 0; i < sizeof coins / sizeof *coins; i++) {
        add_capsule(level, (layerc_object){.layer = PLATFORMER_LAYER_COIN}, coins[i], cpv(0.18, 0),
                    0);
    }
    add_ragdoll(level, 1, cpv(15.3, 1.2), 1.3);
    add_ragdoll(level, 2, cpv(15.7, 3.2), -1);
    level->crate = add_box(level, PLATFORMER_LAYER_CRATE, cpBBNew(7.4, 2.4, 8.1, 3.1), 0.5);

    layerc_object hero = {.layer = PLATFORMER_LAYER_HERO, .owner = HERO_ID};
    level->hero = add_capsule(level, hero, cpv(0.8, 0.5), cpv(0.3, 0.2), 1);
    cpBodySetMoment(level->hero->body, INFINITY);
}

void free_level(Level *level) {
    cpSpaceFree(level->space);
    for (int i = 0; i < level->joint_count; i++) {
        cpConstraintFree(level->joints[i]);
    }
    for (int i = 0; i < level->thing_count; i++) {
        cpShapeFree(level->things[i].shape);
        cpBodyFree(level->things[i].body);
    }
}
