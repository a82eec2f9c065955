// Nested spaces of every kind, the game's own calls of dSpaceCollide, and what a change wakes.
#include "quirks_ode.h"
#include "expect.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <vector>

namespace {

using Counts = std::map<std::pair<dGeomID, dGeomID>, int>;

enum { KINDS = 4 };

dSpaceID new_space(int kind, dSpaceID parent) {
    const dVector3 centre = {0, 0, 0};
    const dVector3 extents = {64, 64, 64};
    switch (kind) {
    case 0:
        return dSimpleSpaceCreate(parent);
    case 1:
        return dHashSpaceCreate(parent);
    case 2:
        return dSweepAndPruneSpaceCreate(parent, dSAP_AXES_XZY);
    default:
        return dQuadTreeSpaceCreate(parent, centre, extents, 3);
    }
}

struct Level {
    explicit Level(int kind) : space(new_space(kind, nullptr)) {
        quirks_ode_hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](dGeomID, void *self) { return &static_cast<Level *>(self)->object; };
        hooks.near_callback = [](void *self, dGeomID a, dGeomID b) {
            static_cast<Level *>(self)->counts[std::minmax(a, b)]++;
        };
        quirks_ode_install(&adapter, space, &hooks);
    }

    ~Level() {
        dSpaceDestroy(space);
        dWorldDestroy(world);
    }

    dGeomID add(dSpaceID home, dReal x) {
        dGeomID ball = dCreateSphere(home, 1);
        dGeomSetBody(ball, dBodyCreate(world));
        dGeomSetPosition(ball, x, 0, 0);
        quirks_ode_set_object(&adapter, ball, on(QUIRKS_LAYER_SOLID));
        return ball;
    }

    bool meets_once(size_t pairs) {
        counts.clear();
        quirks_ode_collide(&adapter);
        return counts.size() == pairs && std::all_of(counts.begin(), counts.end(),
                                                     [](auto &seen) { return seen.second == 1; });
    }

    dWorldID world = dWorldCreate();
    dSpaceID space;
    quirks_ode_adapter adapter = {};
    layerc_object object = {};
    Counts counts;
};

void check_nested_spaces(int outer_kind, int inner_kind) {
    Level level(outer_kind);
    dSpaceID inner = new_space(inner_kind, level.space);
    dSpaceID innermost = dSimpleSpaceCreate(inner);
    level.add(innermost, 0);
    dGeomID mover = level.add(innermost, 9);
    expect(level.meets_once(0), "balls that are apart do not meet");
    dGeomSetPosition(mover, 1, 0, 0);
    expect(level.meets_once(1), "a space with no neighbour is visited");
    for (dSpaceID home : {inner, inner, level.space, level.space}) {
        level.add(home, 0.5);
    }
    expect(level.meets_once(6 * 5 / 2), "a space with many neighbours is visited once");
    level.counts.clear();
    dSpaceCollide(level.space, &level.adapter, quirks_ode_near_callback);
    expect(level.counts.size() == 1 + 2 * 4, "the callback alone leaves out the pairs within");
    dGeomDisable(reinterpret_cast<dGeomID>(inner));
    expect(level.meets_once(1), "a disabled space is not visited");
}

// The game's step: with the adapter's own walk, or with dSpaceCollide and perhaps finish_collide.
enum Loop { ADAPTERS, OWN_FINISHED, OWN };

void step(Level &level, Loop loop) {
    if (loop == ADAPTERS) {
        quirks_ode_collide(&level.adapter);
        return;
    }
    dSpaceCollide(level.space, &level.adapter, quirks_ode_near_callback);
    if (loop == OWN_FINISHED) {
        quirks_ode_finish_collide(&level.adapter);
    }
}

// There are more changes than the adapter has boxes for. A road and a solid have no bit in common.
void check_waking(int kind, Loop loop) {
    Level level(kind);
    std::vector<dBodyID> sleepers;
    std::vector<dGeomID> doors;
    for (int i = 0; i < 50; i++) {
        sleepers.push_back(dGeomGetBody(level.add(level.space, 5 * i)));
        doors.push_back(level.add(level.space, 5 * i + 1));
    }
    dBodyID far = dGeomGetBody(level.add(level.space, -9));
    step(level, loop);
    std::for_each(sleepers.begin(), sleepers.end(), dBodyDisable);
    dBodyDisable(far);
    level.add(level.space, -9);
    for (dGeomID door : doors) {
        quirks_ode_set_object(&level.adapter, door, on(QUIRKS_LAYER_ROAD));
    }
    expect(dBodyIsEnabled(sleepers[0]) == (loop == OWN),
           "set_object leaves the search to the step");
    step(level, loop);
    expect(std::all_of(sleepers.begin(), sleepers.end(), dBodyIsEnabled),
           "changes wake neighbours");
    expect(!dBodyIsEnabled(far), "but no others, and a new geom wakes none");
}

void check_contacts(Loop loop) {
    Level level(1);
    quirks_ode_pair_slot slots[4];
    quirks_ode_contact contact = {};
    quirks_ode_track(&level.adapter, slots, 4);
    level.add(level.space, 0);
    dGeomID mover = level.add(level.space, 1);
    dGeomID probe = dCreateSphere(nullptr, 9);
    step(level, loop);
    dSpaceCollide2(probe, reinterpret_cast<dGeomID>(level.space), &level.adapter,
                   quirks_ode_near_callback);
    dGeomDestroy(probe);
    expect(quirks_ode_next_contact(&level.adapter, &contact) && contact.began, "a contact begins");
    expect(!quirks_ode_next_contact(&level.adapter, &contact), "a query's geom begins none");
    dGeomDisable(mover);
    step(level, loop);
    expect(quirks_ode_next_contact(&level.adapter, &contact) && !contact.began,
           "it ends in a step that has no pairs");
    char text[200];
    quirks_ode_why(&level.adapter, contact.a, contact.b, text, sizeof text);
    expect(std::strstr(text, "; but one is disabled") != nullptr, "why gives ODE's own reason");
}

void check_reload_reaches_disabled_geoms() {
    Level level(2);
    dGeomID geom = level.add(dSimpleSpaceCreate(level.space), 0);
    dGeomDisable(geom);
    dGeomSetCategoryBits(geom, 0);
    quirks_ode_reload(&level.adapter, quirks_layer_rules());
    expect(dGeomGetCategoryBits(geom) == 1, "a reload sets the bits of a disabled geom");
}

} // namespace

int main() {
    dInitODE();
    for (int outer = 0; outer < KINDS; outer++) {
        for (int inner = 0; inner < KINDS; inner++) {
            check_nested_spaces(outer, inner);
        }
    }
    for (Loop loop : {ADAPTERS, OWN_FINISHED, OWN}) {
        for (int kind = 0; kind < KINDS; kind++) {
            check_waking(kind, loop);
        }
    }
    check_contacts(ADAPTERS);
    check_contacts(OWN_FINISHED);
    check_reload_reaches_disabled_geoms();
    dCloseODE();
    return failures;
}
