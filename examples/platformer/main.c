/* Plays six seconds of a scripted platformer, checks what happened, and draws it. */
#include "picture.h"

#define GRAVITY 10.0

typedef struct {
    Level level;
    bool is_dropping, stood_on_platform, shot_was_inside_hero;
    int coins;
    bool solved[PLATFORMER_NUM_LAYERS][PLATFORMER_NUM_LAYERS];
    bool joint_was_solved, own_limbs_met, ragdolls_met;
} Game;

static layerc_object *object_of(cpShape *shape, void *game) {
    (void)game;
    return &thing_of(shape)->object;
}

/* Lifts a thing by the weight of the water that it displaces, going by its bounding box. */
static void buoy(Thing *thing) {
    cpBB box = cpShapeGetBB(thing->shape);
    cpFloat sunk = cpfclamp01((WATER_TOP - box.b) / (box.t - box.b));
    cpFloat water = sunk * cpShapeGetArea(thing->shape);
    cpVect drag = cpvmult(cpBodyGetVelocity(thing->body), -6 * water);
    cpBodySetForce(thing->body, cpvadd(cpv(0, GRAVITY * water), drag));
    cpBodySetTorque(thing->body, -0.3 * water * cpBodyGetAngularVelocity(thing->body));
}

static void on_overlap(cpShape *a, cpShape *b, layerc_interaction outcome, void *context) {
    Game *game = context;
    bool a_is_static = cpBodyGetType(cpShapeGetBody(a)) == CP_BODY_TYPE_STATIC;
    Thing *zone = thing_of(a_is_static ? a : b);
    if (outcome == LAYERC_FLUID) {
        buoy(thing_of(a_is_static ? b : a));
    } else if (!zone->is_collected) {
        zone->is_collected = true;
        game->coins++;
    }
}

/* The game's own handler, which the adapter leaves working. */
static void after_solving(cpArbiter *arbiter, cpSpace *space, void *context) {
    Game *game = context;
    CP_ARBITER_GET_SHAPES(arbiter, first, second);
    const layerc_object *a = &thing_of(first)->object;
    const layerc_object *b = &thing_of(second)->object;
    game->solved[a->layer][b->layer] = game->solved[b->layer][a->layer] = true;
    if (a->layer == PLATFORMER_LAYER_LIMB && b->layer == PLATFORMER_LAYER_LIMB) {
        bool is_joint = a->shape == PLATFORMER_SHAPE_RAGDOLL_TORSO_CHEST ||
                        b->shape == PLATFORMER_SHAPE_RAGDOLL_TORSO_CHEST;
        game->ragdolls_met |= a->instance != b->instance;
        game->own_limbs_met |= a->instance == b->instance && !is_joint;
        game->joint_was_solved |= a->instance == b->instance && is_joint;
    }
    (void)space;
}

static const Thing *footing_of(const Level *level) {
    cpVect at = cpBodyGetPosition(level->hero->body);
    cpShapeFilter filter = platformer_chipmunk_query_filter(PLATFORMER_SET_FOOTING);
    cpShape *hit =
        cpSpaceSegmentQueryFirst(level->space, at, cpv(at.x, at.y - 0.55), 0, filter, NULL);
    return hit ? thing_of(hit) : NULL;
}

/* The one-way platform: it is solid only to a hero whose feet are above it. */
static void choose_hero_layer(Game *game) {
    Thing *hero = game->level.hero;
    bool is_above = cpShapeGetBB(hero->shape).b > PLATFORM_TOP - 0.1;
    layerc_object object = hero->object;
    object.layer =
        is_above && !game->is_dropping ? PLATFORMER_LAYER_HERO : PLATFORMER_LAYER_SLIPPING_HERO;
    if (object.layer != hero->object.layer) {
        platformer_chipmunk_set_object(&game->level.adapter, hero->shape, object);
    }
}

/* The shot starts in the middle of the hero. Their owner is all that keeps them from colliding. */
static void shoot(Game *game) {
    Level *level = &game->level;
    layerc_object shot = {.layer = PLATFORMER_LAYER_SHOT, .owner = HERO_ID};
    level->shot = add_capsule(level, shot, cpBodyGetPosition(level->hero->body), cpv(0.1, 0), 3);
    cpBodySetVelocity(level->shot->body, cpv(12, 1.2));
    game->shot_was_inside_hero = cpShapesCollide(level->shot->shape, level->hero->shape).count > 0;
}

static void follow_script(Game *game) {
    enum { JUMP = 30, SHOOT = 270, DROP = 330, STOP = 430 };
    Level *level = &game->level;
    const Thing *footing = footing_of(level);
    cpFloat climb = level->step == JUMP ? 8 : cpBodyGetVelocity(level->hero->body).y;
    cpBodySetVelocity(level->hero->body, cpv(level->step < STOP ? 1.4 : 0, climb));
    if (level->step == SHOOT) {
        game->stood_on_platform = footing && footing->object.layer == PLATFORMER_LAYER_PLATFORM;
        shoot(game);
    }
    game->is_dropping = level->step >= DROP;
}

static void play(Game *game) {
    Level *level = &game->level;
    for (level->step = 0; level->step < STEPS; level->step++) {
        follow_script(game);
        choose_hero_layer(game);
        cpSpaceStep(level->space, 1.0 / STEPS_PER_SECOND);
        for (int i = 0; i < level->thing_count; i++) {
            level->things[i].trail[level->step] = cpBodyGetPosition(level->things[i].body);
        }
    }
}

static bool check_what_happened(const Game *game) {
    const Level *level = &game->level;
    const bool *shot_hit = game->solved[PLATFORMER_LAYER_SHOT];
    const Thing *footing = footing_of(level);
    const struct {
        bool holds;
        const char *text;
    } checks[] = {
        {game->stood_on_platform, "the hero jumped up through the platform and stood on it"},
        {footing && footing->object.layer == PLATFORMER_LAYER_GROUND &&
             cpBodyGetPosition(level->hero->body).y < 1,
         "the hero dropped down through it"},
        {game->coins == 3, "the hero collected three coins; the shot passed the fourth"},
        {game->shot_was_inside_hero && !shot_hit[PLATFORMER_LAYER_HERO],
         "the shot missed its shooter"},
        {shot_hit[PLATFORMER_LAYER_CRATE], "the shot hit the crate"},
        {cpfabs(cpBodyGetPosition(level->crate->body).y - WATER_TOP) < 0.15, "the crate floats"},
        {!game->joint_was_solved, "no torso hit a part that is jointed to it"},
        {game->own_limbs_met && game->ragdolls_met, "limbs hit their own and the other ragdoll's"},
    };
    bool all_hold = true;
    for (size_t i = 0; i < sizeof checks / sizeof *checks; i++) {
        printf("%s %s\n", checks[i].holds ? "ok    " : "FAILED", checks[i].text);
        all_hold &= checks[i].holds;
    }
    return all_hold;
}

int main(int argc, char **argv) {
    static Game game;
    Level *level = &game.level;
    level->space = cpSpaceNew();
    cpSpaceSetGravity(level->space, cpv(0, -GRAVITY));
    cpSpaceSetCollisionSlop(level->space, 0.005);
    cpCollisionHandler *handler = cpSpaceAddDefaultCollisionHandler(level->space);
    handler->postSolveFunc = after_solving;
    handler->userData = &game;

    platformer_chipmunk_hooks hooks = {object_of, on_overlap, &game};
    platformer_chipmunk_install(&level->adapter, level->space, &hooks);

    build_level(level);
    play(&game);
    bool is_well = check_what_happened(&game);
    if (argc > 1 && !save_picture(level, argv[1])) {
        perror(argv[1]);
        is_well = false;
    }
    free_level(level);
    return is_well ? 0 : 1;
}
