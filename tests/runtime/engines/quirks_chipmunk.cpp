// What only Chipmunk has: a false `separate` when a bump wakes a body, no continuous collision,
// and its own reasons.
#include "quirks_chipmunk.h"
#include "expect.h"

#include <deque>
#include <string>
#include <vector>

namespace {

struct Space {
    Space() {
        quirks_chipmunk_hooks hooks = {};
        hooks.object_of = [](cpShape *shape, void *) {
            return static_cast<layerc_object *>(cpShapeGetUserData(shape));
        };
        cpSpaceSetSleepTimeThreshold(space, 0.1);
        cpSpaceSetIdleSpeedThreshold(space, 0.05);
        quirks_chipmunk_install(&adapter, space, &hooks);
        quirks_chipmunk_track(&adapter, table, 16);
    }

    ~Space() {
        cpSpaceFree(space);
        for (cpShape *shape : shapes) {
            cpBodyFree(cpShapeGetBody(shape));
            cpShapeFree(shape);
        }
    }

    cpShape *add(cpBody *body, uint16_t layer, cpFloat x) {
        cpBodySetPosition(cpSpaceAddBody(space, body), cpv(x, 0));
        cpShape *shape = cpSpaceAddShape(space, cpCircleShapeNew(body, 1, cpvzero));
        cpShapeSetUserData(shape, &objects.emplace_back());
        quirks_chipmunk_set_object(&adapter, shape, on(layer));
        return shapes.emplace_back(shape);
    }

    // A + for each begin of a fluid pair, and a - for each end.
    std::string run(int steps) {
        std::string news;
        for (int step = 0; step < steps; step++) {
            cpSpaceStep(space, 1.0 / 60);
            for (quirks_chipmunk_contact next; quirks_chipmunk_next_contact(&adapter, &next);) {
                news += next.outcome != LAYERC_FLUID ? "" : next.began ? "+" : "-";
            }
        }
        return news;
    }

    bool says(cpShape *a, cpShape *b, const char *words) const {
        char text[200];
        char cut[8];
        int length = quirks_chipmunk_why(&adapter, a, b, text, sizeof text);
        std::string line = text;
        return line.find(words) != std::string::npos && length == static_cast<int>(line.size()) &&
               quirks_chipmunk_why(&adapter, a, b, cut, sizeof cut) == length &&
               quirks_chipmunk_why(&adapter, a, b, nullptr, 0) == length &&
               line.substr(0, 7) == cut;
    }

    cpSpace *space = cpSpaceNew();
    quirks_chipmunk_adapter adapter = {};
    quirks_chipmunk_pair_slot table[16] = {};
    std::deque<layerc_object> objects;
    std::vector<cpShape *> shapes;
};

void a_bumped_sleeper_stays_in_the_water() {
    for (bool then_leaves : {false, true}) {
        Space scene;
        scene.add(cpBodyNewStatic(), QUIRKS_LAYER_WATER, -1);
        cpBody *sleeper = cpShapeGetBody(scene.add(cpBodyNew(1, 1), QUIRKS_LAYER_WALKER, 0));
        expect(scene.run(30) == "+" && cpBodyIsSleeping(sleeper), "it falls asleep in the water");
        scene.add(cpBodyNew(1, 1), QUIRKS_LAYER_WALKER, 1.9);
        expect(scene.run(1).empty() && !cpBodyIsSleeping(sleeper), "a bump does not end that");
        cpBodySetPosition(sleeper, cpv(0, then_leaves ? 9 : 0));
        expect(scene.run(3) == (then_leaves ? "-" : ""), "it ends if it leaves straight after");
    }
}

// A step is 10 m long, so the shot is never seen in the water.
void a_fast_shot_crosses_water() {
    for (bool hits_wall : {false, true}) {
        Space scene;
        scene.add(cpBodyNewStatic(), QUIRKS_LAYER_WATER, 5);
        scene.add(cpBodyNewStatic(), QUIRKS_LAYER_WATER, -5);
        scene.add(cpBodyNewStatic(), QUIRKS_LAYER_SOLID, hits_wall ? 11.5 : -20);
        scene.run(1);
        cpBody *shot = cpShapeGetBody(scene.add(cpBodyNew(1, 1), QUIRKS_LAYER_WALKER, 0));
        cpBodySetVelocity(shot, cpv(600, 0));
        expect(scene.run(1) == "+-", "it begins and ends with the water ahead, and no other");
        expect(scene.run(3).empty(), "it does so once");
        expect((cpBodyGetPosition(shot).x < 11) == hits_wall, "a wall stops it");
    }
}

void a_reload_of_like_rules_wakes_nothing() {
    Space scene;
    scene.add(cpBodyNewStatic(), QUIRKS_LAYER_WATER, -1);
    cpBody *sleeper = cpShapeGetBody(scene.add(cpBodyNew(1, 1), QUIRKS_LAYER_WALKER, 0));
    scene.run(30);
    expect(quirks_chipmunk_reload(&scene.adapter, quirks_layer_rules()), "it reloads");
    expect(scene.run(1).empty() && cpBodyIsSleeping(sleeper), "the sleeper sleeps on");
}

void a_late_wildcard_handler_is_called() {
    Space scene;
    int calls = 0;
    scene.add(cpBodyNewStatic(), QUIRKS_LAYER_SOLID, 0);
    cpShapeSetCollisionType(scene.add(cpBodyNew(1, 1), QUIRKS_LAYER_SOLID, 1), 7);
    scene.run(2);
    cpCollisionHandler *handler = cpSpaceAddWildcardHandler(scene.space, 7);
    handler->userData = &calls;
    handler->preSolveFunc = [](cpArbiter *, cpSpace *, void *count) -> cpBool {
        return ++*static_cast<int *>(count) > 0;
    };
    handler->postSolveFunc = [](cpArbiter *, cpSpace *, void *count) {
        ++*static_cast<int *>(count);
    };
    scene.run(1);
    expect(calls == 2, "it gets a pair that was decided before");
}

void why_names_the_engines_reasons() {
    Space scene;
    cpShape *wall = scene.add(cpBodyNewStatic(), QUIRKS_LAYER_SOLID, 0);
    cpShape *floor = scene.add(cpBodyNewStatic(), QUIRKS_LAYER_SOLID, 0);
    cpShape *lift = scene.add(cpBodyNewKinematic(), QUIRKS_LAYER_SOLID, 0);
    cpShape *crate = scene.add(cpBodyNew(1, 1), QUIRKS_LAYER_SOLID, 0);
    expect(scene.says(wall, crate, "collision: ") && !scene.says(wall, crate, "; but"),
           "no reason");
    expect(scene.says(wall, floor, "; but both bodies are static"), "static bodies");
    expect(scene.says(wall, lift, "; but neither body is dynamic"), "no dynamic body");
    expect(scene.says(crate, crate, "; but both are on one body"), "one body");
    cpConstraint *pin = cpPinJointNew(cpShapeGetBody(wall), cpShapeGetBody(crate), {0, 0}, {1, 0});
    cpConstraintSetCollideBodies(cpSpaceAddConstraint(scene.space, pin), cpFalse);
    expect(scene.says(crate, wall, "; but a constraint"), "a joint");
    cpSpaceRemoveConstraint(scene.space, pin);
    cpConstraintFree(pin);
    cpShapeSetFilter(crate, CP_SHAPE_FILTER_NONE);
    expect(scene.says(crate, wall, "; but their category and mask bits"), "an edited filter");
    cpShapeSetUserData(crate, nullptr);
    expect(scene.says(crate, wall, "collision: a shape has no object"), "no object");
}

void the_compiled_solid_filter_passes_fluids() {
    Space scene;
    scene.add(cpBodyNewStatic(), QUIRKS_LAYER_WATER, 2);
    cpShape *fence = scene.add(cpBodyNewStatic(), QUIRKS_LAYER_FENCE, 5);
    cpShape *wall = scene.add(cpBodyNewStatic(), QUIRKS_LAYER_SOLID, 8);
    auto first_hit = [&](layerc_object mover) {
        return cpSpaceSegmentQueryFirst(scene.space, cpvzero, cpv(9, 0), 0,
                                        quirks_chipmunk_solid_filter(&mover), nullptr);
    };
    expect(first_hit(on(QUIRKS_LAYER_WALKER)) == wall, "a walker passes water and fences");
    expect(first_hit(on(QUIRKS_LAYER_SOLID)) == fence, "a fence stops the rest");
}

} // namespace

int main() {
    a_bumped_sleeper_stays_in_the_water();
    a_fast_shot_crosses_water();
    a_reload_of_like_rules_wakes_nothing();
    a_late_wildcard_handler_is_called();
    why_names_the_engines_reasons();
    the_compiled_solid_filter_passes_fluids();
    return failures > 0;
}
