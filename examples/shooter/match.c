/* The game. Who can touch whom is not here: that is all in shooter.layers. */
#include "match.h"

#include <math.h>

enum { FULL_HEALTH = 6, WALKING_SPEED = 3, SHOT_SPEED = 18, STEPS_TO_LOAD = 40 };

static bool is(const Thing *thing, unsigned layer) {
    return thing->life == ALIVE && thing->object.layer == layer;
}

static float distance(Point a, Point b) {
    return hypotf(b.x - a.x, b.y - a.y);
}

static Point towards(Point from, Point to, float speed) {
    float scale = speed / fmaxf(distance(from, to), 0.001F);
    return (Point){(to.x - from.x) * scale, (to.y - from.y) * scale};
}

void open_match(Match *match) {
    open_world(&match->adapter);
    ENGINE(track)(&match->adapter, match->slots, sizeof match->slots / sizeof *match->slots);
}

Thing *spawn(Match *match, layerc_object object, Point at, Point half) {
    for (Thing *thing = match->things; thing < match->things + MAX_THINGS; thing++) {
        if (thing->life == UNUSED) {
            *thing = (Thing){.life = ALIVE, .start = at, .half = half, .health = FULL_HEALTH};
            thing->shape = add_shape(thing, at, half);
            ENGINE(set_object)(&match->adapter, thing->shape, object);
            return thing;
        }
    }
    return NULL;
}

/* Its contacts end now, and it is removed once they have been read. */
static void doom(Match *match, Thing *thing) {
    thing->life = DYING;
    ENGINE(forget)(&match->adapter, thing->shape);
}

/* The shot starts inside the gunner, and misses him because it has his owner. */
static void shoot(Match *match, const Thing *gunner, const Thing *target) {
    layerc_object object = gunner->object;
    Point from = position_of(gunner->shape);
    object.layer = SHOOTER_LAYER_SHOT;
    Thing *shot = target ? spawn(match, object, from, (Point){0.1F, 0}) : NULL;
    if (shot) {
        set_velocity(shot->shape, towards(from, position_of(target->shape), SHOT_SPEED));
    }
}

static Thing *nearest_of_another_team(Match *match, const Thing *soldier, unsigned layer) {
    Point at = position_of(soldier->shape);
    Thing *nearest = NULL;
    for (Thing *other = match->things; other < match->things + MAX_THINGS; other++) {
        if (is(other, layer) && other->object.group != soldier->object.group &&
            (!nearest ||
             distance(at, position_of(other->shape)) < distance(at, position_of(nearest->shape)))) {
            nearest = other;
        }
    }
    return nearest;
}

/* He keeps to his zone until he dies, and may fall asleep there. */
static void march(Match *match, Thing *soldier) {
    Point at = position_of(soldier->shape);
    if (!soldier->target) {
        soldier->target = nearest_of_another_team(match, soldier, SHOOTER_LAYER_CAPTURE);
    }
    Point goal = soldier->target ? soldier->target->start : at;
    set_velocity(soldier->shape, towards(at, goal, distance(at, goal) > 1 ? WALKING_SPEED : 0));
}

/* A zone goes to the team with the most soldiers in it, while they stand there. */
static void hold(Match *match, Thing *zone) {
    layerc_object object = zone->object;
    for (unsigned team = 1; team < SHOOTER_NUM_GROUPS; team++) {
        object.group =
            zone->inside[team] > zone->inside[object.group] ? (uint16_t)team : object.group;
    }
    if (object.group != zone->object.group) {
        ENGINE(set_object)(&match->adapter, zone->shape, object);
        match->tally.captures++;
    }
    match->scores[object.group]++;
}

static void act(Match *match, Thing *thing) {
    bool is_loaded = (match->step + 7 * (thing - match->things)) % STEPS_TO_LOAD == 0;
    if (is(thing, SHOOTER_LAYER_SOLDIER)) {
        march(match, thing);
        if (is_loaded) {
            shoot(match, thing, nearest_of_another_team(match, thing, SHOOTER_LAYER_SOLDIER));
        }
    } else if (is(thing, SHOOTER_LAYER_RANGE) && is_loaded) {
        shoot(match, thing, thing->target);
    } else if (is(thing, SHOOTER_LAYER_CAPTURE)) {
        hold(match, thing);
    }
}

static void hit(Match *match, Thing *shot, Thing *victim) {
    bool is_friendly = victim->object.group == shot->object.group;
    doom(match, shot);
    if (!is(victim, SHOOTER_LAYER_SOLDIER)) {
        match->tally.blocked++;
        return;
    }
    *(is_friendly ? &match->tally.friendly_hits : &match->tally.hits) += 1;
    if (match->hit_count < MAX_HITS) {
        match->hits[match->hit_count++] =
            (Hit){shot->start, position_of(shot->shape), shot->object.group, is_friendly};
    }
    if (--victim->health == 0) {
        match->tally.kills++;
        doom(match, victim);
    }
}

static void visit(Match *match, Thing *zone, Thing *soldier, bool enters) {
    zone->inside[soldier->object.group] += enters ? 1 : -1;
    if (is(zone, SHOOTER_LAYER_RANGE) && (enters || zone->target == soldier)) {
        zone->target = enters ? soldier : NULL;
    } else if (is(zone, SHOOTER_LAYER_HEAL) && enters) {
        soldier->health = FULL_HEALTH;
        match->tally.heals++;
    } else if (is(zone, SHOOTER_LAYER_PICKUP) && enters) {
        soldier->health += FULL_HEALTH;
        match->tally.pickups++;
        doom(match, zone);
    }
}

static void read_contacts(Match *match) {
    for (ENGINE(contact) contact; ENGINE(next_contact)(&match->adapter, &contact);) {
        if (contact.event == SHOOTER_EVENT_HIT && contact.began) {
            hit(match, user_data_of(contact.a), user_data_of(contact.b));
        } else if (contact.event == SHOOTER_EVENT_VISIT) {
            visit(match, user_data_of(contact.a), user_data_of(contact.b), contact.began);
        }
    }
}

void play_step(Match *match) {
    for (int i = 0; i < MAX_THINGS; i++) {
        act(match, &match->things[i]);
    }
    step_world(1.0F / STEPS_A_SECOND);
    match->step++;
    read_contacts(match);
    for (Thing *thing = match->things; thing < match->things + MAX_THINGS; thing++) {
        if (thing->life == DYING) {
            remove_shape(thing->shape);
            thing->life = UNUSED;
            if (thing->object.layer == SHOOTER_LAYER_SOLDIER) {
                spawn(match, thing->object, thing->start, thing->half);
            }
        }
    }
}

bool close_match(Match *match) {
    bool are_empty = true;
    for (Thing *thing = match->things; thing < match->things + MAX_THINGS; thing++) {
        if (thing->life == ALIVE) {
            doom(match, thing);
        }
    }
    read_contacts(match);
    for (Thing *thing = match->things; thing < match->things + MAX_THINGS; thing++) {
        for (unsigned team = 0; team < SHOOTER_NUM_GROUPS; team++) {
            are_empty = are_empty && thing->inside[team] == 0;
        }
        if (thing->life == DYING) {
            remove_shape(thing->shape);
        }
    }
    close_world();
    return are_empty;
}
