// A small Jolt world for quirks_jolt.cpp, which logs what the adapter tells it.
#ifndef TESTS_ENGINES_JOLT_RANGE_H
#define TESTS_ENGINES_JOLT_RANGE_H

#include "expect.h"
#include "quirks_jolt.h"

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/StaticCompoundShape.h>
#include <map>
#include <string>

using namespace JPH;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the adapter must outlive the system
struct Range {
    explicit Range(float gravity = 0, ContactListener *own = nullptr) {
        system.Init(16, 0, 64, 64, layers, layers, layers);
        system.SetGravity(Vec3(0, -gravity, 0));
        system.SetContactListener(own);
        quirks_jolt_hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](const Body &body, void *self) {
            return &static_cast<Range *>(self)->objects[body.GetID().GetIndex()];
        };
        hooks.child_object_of = [](const Body &body, unsigned child, void *self) {
            auto &kept = static_cast<Range *>(self)->children;
            auto found = kept.find({body.GetID(), child});
            return found == kept.end() ? nullptr : &found->second;
        };
        hooks.on_overlap = [](const Body &, const Body &, layerc_interaction, void *self) {
            static_cast<Range *>(self)->was_reported = true;
        };
        quirks_jolt_install(&adapter, &system, &hooks);
        quirks_jolt_track(&adapter, pairs, 32);
    }

    static BodyCreationSettings box(Vec3 at, Vec3 half, EMotionType motion = EMotionType::Static) {
        return {new BoxShape(half), RVec3(at), Quat::sIdentity(), motion, 0};
    }

    static BodyCreationSettings crate(Vec3 at) {
        return box(at, Vec3::sReplicate(0.5F), EMotionType::Dynamic);
    }

    // Boxes side by side.
    static BodyCreationSettings row(std::initializer_list<Vec3> places, Vec3 half,
                                    EMotionType motion = EMotionType::Static) {
        StaticCompoundShapeSettings shape;
        for (Vec3 place : places) {
            shape.AddShape(place, Quat::sIdentity(), new BoxShape(half));
        }
        return {shape.Create().Get(), RVec3::sZero(), Quat::sIdentity(), motion, 0};
    }

    BodyID add(layerc_object object, BodyCreationSettings settings,
               EActivation activation = EActivation::Activate) {
        settings.mObjectLayer = quirks_jolt_object_filter(&object, settings.mMotionType);
        BodyID id = bodies.CreateAndAddBody(settings, activation);
        quirks_jolt_set_object(&adapter, id, object);
        return id;
    }

    // Its top is at y = 0.
    BodyID add_floor(layerc_object object) {
        return add(object, box(Vec3(0, -1, 0), Vec3(50, 1, 50)));
    }

    void set_child(BodyID id, unsigned child, layerc_object object) {
        children[{id, child}];
        quirks_jolt_set_child_object(&adapter, id, child, object);
    }

    // Bodies are numbered as they were added, so "+0.2:1" is the begin of body 0's child 2 with
    // body 1, and "-0:1" an end.
    void step(int count = 1) {
        auto name = [](BodyID id, int child) {
            return std::to_string(id.GetIndex()) + (child < 0 ? "" : "." + std::to_string(child));
        };
        for (int i = 0; i < count; i++) {
            system.Update(1.0F / 60, 1, &scratch, &jobs);
            for (quirks_jolt_contact c; quirks_jolt_next_contact(&adapter, &c);) {
                log += (c.began ? "+" : "-") + name(c.a, c.a_child) + ":" + name(c.b, c.b_child);
            }
        }
    }

    // The log since the last call must be this.
    void expect_log(const std::string &wanted, const std::string &claim) {
        expect(log == wanted, (claim + ": the log is '" + log + "'").c_str());
        log.clear();
    }

    Vec3 place(BodyID id) const {
        return Vec3(bodies.GetPosition(id));
    }

    const Body &body(BodyID id) const {
        return *system.GetBodyLockInterfaceNoLock().TryGetBody(id);
    }

    TempAllocatorMalloc scratch;
    JobSystemSingleThreaded jobs{cMaxPhysicsJobs};
    quirks_jolt_layers layers;
    quirks_jolt_adapter adapter;
    quirks_jolt_pair_slot pairs[32];
    PhysicsSystem system;
    BodyInterface &bodies = system.GetBodyInterface();
    layerc_object objects[16] = {};
    std::map<std::pair<BodyID, unsigned>, layerc_object> children;
    std::string log;
    bool was_reported = false;
};

#endif
