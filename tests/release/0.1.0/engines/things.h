/* What the game of scene.h keeps, whatever its engine. */
#ifndef RELEASE_THINGS_H
#define RELEASE_THINGS_H

#include "game.h"

#include <stdio.h>
#include <stdlib.h>

#define CHECK(condition)                                                                           \
    ((condition) ? (void)0 : (fprintf(stderr, "failed: %s\n", #condition), exit(1)))

/* Balls of radius 1, which start at these places on the x axis. */
enum { HERO, MATE, COIN, THINGS };
static const float starts[THINGS] = {0, 0.5F, 0.25F};
static layerc_object objects[THINGS];
static int overlaps;

/* The game's own, which the adapters' headers must leave free. */
extern int game_state, game_pair, game_rules, game_event, game_contact;

/* For on_overlap. The hooks' context is `overlaps`. */
static void count_overlap(layerc_interaction outcome, void *context) {
    CHECK(outcome == LAYERC_SENSOR && context == &overlaps);
    overlaps++;
}

#endif
