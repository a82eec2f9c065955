/* The masks and the callback that shooter.layers replaces, for its five solid layers alone. This
 * program checks that the two agree on every pair. */
#include "shooter.h"

#include <stdio.h>

typedef struct {
    unsigned layer, team, owner;
} Thing;

static bool friendly_fire;

enum { WALL = 1, SOLDIER = 2, SHOT = 4 };
enum { SHIELD = 8, TURRET = 16, ALL = 31 };
static const unsigned masks[] = {
    ALL & ~SHIELD,  /* wall */
    ALL,            /* soldier */
    ALL & ~SHOT,    /* shot */
    SOLDIER | SHOT, /* shield */
    ALL & ~SHIELD,  /* turret */
};

static bool collide(Thing a, Thing b) {
    unsigned pair = 1U << a.layer | 1U << b.layer;
    if (!(masks[a.layer] >> b.layer & 1)) {
        return false;
    }
    if (a.owner && a.owner == b.owner) {
        return pair == (SOLDIER | TURRET);
    }
    if (!a.team || a.team != b.team) {
        return true;
    }
    bool is_hit = pair & SHOT && !(pair & WALL);
    return !(pair & SHIELD) && (!is_hit || friendly_fire);
}

enum { LAYERS = 5, TEAMS = 5, OWNERS = 3, THINGS = LAYERS * TEAMS * OWNERS };

static Thing nth_thing(unsigned n) {
    return (Thing){n % LAYERS, n / LAYERS % TEAMS, n / LAYERS / TEAMS};
}

static bool rules_collide(Thing a, Thing b) {
    layerc_object x = {.layer = (uint16_t)a.layer, .group = (uint16_t)a.team, .owner = a.owner};
    layerc_object y = {.layer = (uint16_t)b.layer, .group = (uint16_t)b.team, .owner = b.owner};
    unsigned options = friendly_fire ? SHOOTER_OPTION_FRIENDLY_FIRE : 0;
    return shooter_object_outcome(&x, &y, shooter_ignore_flags, options) == LAYERC_COLLISION;
}

int main(void) {
    unsigned differences = 0;
    for (unsigned n = 0; n < 2 * THINGS * THINGS; n++) {
        Thing a = nth_thing(n % THINGS);
        Thing b = nth_thing(n / THINGS % THINGS);
        friendly_fire = n >= THINGS * THINGS;
        differences += collide(a, b) != rules_collide(a, b);
    }
    printf("%u pairs differ\n", differences);
    return differences != 0;
}
