/* One scene for every engine: two team mates and a coin, all overlapping, and no gravity.
 *
 * An engine's program first defines E() and CONSTANT(), which make its names; SHAPE(i) and
 * HANDLE(i), for reading and for changing thing i; step(); mates_are_solved(); and, unless it is
 * Jolt, the fields CATEGORY and MASK of its filters. */
#ifndef RELEASE_SCENE_H
#define RELEASE_SCENE_H

#ifdef CATEGORY
static void check_filters(void) {
    const layerc_object coin = {0, GAME_LAYER_COIN, 0, false, false, 0, 0};
    layerc_filter edited = game_layer_filter(GAME_LAYER_PLAYER);
    edited.collide.mask = layerc_without(edited.collide.mask, GAME_LAYER_WORLD);
    CHECK(CONSTANT(PACKED) == 0);
    CHECK(E(layer_filter)(GAME_LAYER_PLAYER).CATEGORY == 2);
    CHECK((E(layer_filter)(GAME_LAYER_PLAYER).MASK & 15) == 11);
    CHECK(E(object_filter)(&coin).CATEGORY == 8 && (E(object_filter)(&coin).MASK & 15) == 10);
    CHECK((E(convert_filter)(&edited).MASK & 15) == 10);
    CHECK((E(query_filter)(GAME_SET_SIGHT).MASK & 15) == 3);
}
#endif

static void steps(void) {
    overlaps = 0;
    for (int i = 0; i < 20; i++) {
        step();
    }
}

static void play(E(adapter) * adapter) {
    layerc_object player = {0, GAME_LAYER_PLAYER, GAME_GROUP_RED, false, false, 0, 0};
    layerc_object coin = {0, GAME_LAYER_COIN, 0, false, false, 0, 0};
#if CONSTANT(MASKS_SUFFICE) || !CONSTANT(EXACT)
#error "these rules need the adapter, and their filters are exact"
#endif
#ifdef CATEGORY
    check_filters();
#endif
    E(set_object)(adapter, HANDLE(HERO), player);
    E(set_object)(adapter, HANDLE(MATE), player);
    E(set_object)(adapter, HANDLE(COIN), coin);
    CHECK(objects[COIN].layer == GAME_LAYER_COIN);
    CHECK(E(outcome)(adapter, SHAPE(HERO), SHAPE(MATE)) == LAYERC_NONE);
    CHECK(E(outcome)(adapter, SHAPE(HERO), SHAPE(COIN)) == LAYERC_SENSOR);
    CHECK(E(query_accepts)(adapter, GAME_SET_SIGHT, SHAPE(HERO)));
    CHECK(!E(query_accepts)(adapter, GAME_SET_SIGHT, SHAPE(COIN)));
    CHECK(E(query_accepts)(NULL, GAME_SET_SIGHT, SHAPE(HERO)));
    steps();
    CHECK(overlaps > 0 && !mates_are_solved());

    coin.layer = GAME_LAYER_GHOST;
    E(set_object)(adapter, HANDLE(COIN), coin);
    E(set_ignore)(adapter, GAME_GROUP_RED, false);
    CHECK(E(outcome)(adapter, SHAPE(HERO), SHAPE(MATE)) == LAYERC_COLLISION);
    steps();
    CHECK(overlaps == 0 && mates_are_solved());
}

#endif
