// Nested spaces of every kind, and what set_object searches.
#include "quirks_ode.h"
#include "expect.h"

#include <algorithm>
#include <map>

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

// Waking a neighbour is the mark of a search, which costs a visit to every geom.
void check_only_changes_search() {
    Level level(1);
    dBodyID sleeper = dGeomGetBody(level.add(level.space, 0));
    dBodyDisable(sleeper);
    dGeomID ball = level.add(level.space, 1);
    expect(!dBodyIsEnabled(sleeper), "a new geom starts no search");
    quirks_ode_set_object(&level.adapter, ball, on(QUIRKS_LAYER_WATER));
    expect(dBodyIsEnabled(sleeper) != 0, "a change wakes the neighbours");
}

} // namespace

int main() {
    dInitODE();
    for (int outer = 0; outer < KINDS; outer++) {
        for (int inner = 0; inner < KINDS; inner++) {
            check_nested_spaces(outer, inner);
        }
    }
    check_only_changes_search();
    dCloseODE();
    return failures;
}
