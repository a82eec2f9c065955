/* The tables are constant, but a game is not: four ways to change an outcome while running. */
#include "game.h"

#include <stdio.h>
#include <string.h>

static bool check(const char *claim, bool holds) {
    printf("%s: %s\n", holds ? "ok" : "WRONG", claim);
    return holds;
}

static bool collide(const layerc_filter *a, const layerc_filter *b) {
    return layerc_filter_pair(a, b) == LAYERC_COLLISION;
}

/* A filter belongs to one shape, so editing it leaves the rest of the layer alone. */
static bool flip_a_mask(void) {
    layerc_filter hero = game_layer_filter(GAME_LAYER_PLAYER);
    layerc_filter other = game_layer_filter(GAME_LAYER_PLAYER);
    layerc_filter enemy = game_layer_filter(GAME_LAYER_ENEMY);
    bool ok = check("the hero hits an enemy", collide(&hero, &enemy));

    hero.collide.mask ^= layerc_bit(GAME_LAYER_ENEMY);
    ok &= check("with the bit flipped, the hero passes through it", !collide(&hero, &enemy));
    ok &= check("another player still hits it", collide(&other, &enemy));

    hero.collide.mask ^= layerc_bit(GAME_LAYER_ENEMY);
    return ok & check("flipped back, the hero hits it again", collide(&hero, &enemy));
}

/* The lookup takes the groups' flags as an argument, so a game can keep a copy of its own. */
static bool flip_an_ignore_flag(void) {
    bool flags[GAME_NUM_GROUPS];
    memcpy(flags, game_ignore_flags, sizeof flags);
    layerc_object hero = game_shape_object(GAME_SHAPE_HERO, 1);
    layerc_object mate = game_shape_object(GAME_SHAPE_FRIEND, 2);
    bool ok = check("team mates pass through each other",
                    game_object_pair(&hero, &mate, flags) == LAYERC_NONE);

    flags[GAME_GROUP_TEAM] = false;
    return ok & check("with the team's flag off, they collide",
                      game_object_pair(&hero, &mate, flags) == LAYERC_COLLISION);
}

/* A shield stops every danger but enemies, and rests on the ground. */
static bool chain_masks(void) {
    layerc_filter shield = game_layer_filter(GAME_LAYER_PLAYER);
    shield.collide.mask =
        layerc_with(layerc_without(GAME_MASK_DANGERS, GAME_LAYER_ENEMY), GAME_LAYER_GROUND);

    layerc_filter bullet = game_layer_filter(GAME_LAYER_BULLET);
    layerc_filter enemy = game_layer_filter(GAME_LAYER_ENEMY);
    layerc_filter ground = game_layer_filter(GAME_LAYER_GROUND);
    bool ok = check("the shield stops a bullet", collide(&shield, &bullet));
    ok &= check("it lets an enemy through", !collide(&shield, &enemy));
    return ok & check("it rests on the ground", collide(&shield, &ground));
}

enum { PLATFORM_HEIGHT = 30, JUMP_SPEED = 10 };

typedef struct {
    int height, speed, peak;
    layerc_filter filter;
} Jumper;

/* One tick of a very small physics engine. Returns false once the jumper has hit something. */
static bool step(Jumper *jumper) {
    layerc_filter platform = game_layer_filter(GAME_LAYER_PLATFORM);
    int next = jumper->height + jumper->speed--;
    bool crosses = (jumper->height < PLATFORM_HEIGHT) != (next < PLATFORM_HEIGHT);
    if (crosses && collide(&jumper->filter, &platform)) {
        jumper->height = PLATFORM_HEIGHT;
        return false;
    }
    jumper->height = next;
    jumper->peak = next > jumper->peak ? next : jumper->peak;
    return next > 0;
}

/* The platform is solid only while the jumper falls. */
static bool jump_through_a_platform(void) {
    Jumper jumper = {.speed = JUMP_SPEED, .filter = game_layer_filter(GAME_LAYER_PLAYER)};
    do {
        layerc_mask mask = jumper.filter.collide.mask;
        jumper.filter.collide.mask = jumper.speed > 0 ? layerc_without(mask, GAME_LAYER_PLATFORM)
                                                      : layerc_with(mask, GAME_LAYER_PLATFORM);
    } while (step(&jumper));
    bool ok = check("the jumper passes up through the platform", jumper.peak > PLATFORM_HEIGHT);
    return ok & check("and lands on it", jumper.height == PLATFORM_HEIGHT);
}

int main(void) {
    bool ok = flip_a_mask();
    ok &= flip_an_ignore_flag();
    ok &= chain_masks();
    ok &= jump_through_a_platform();
    return ok ? 0 : 1;
}
