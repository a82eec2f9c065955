// Jolt's linear casts, collision groups, characters, wheels, soft bodies, compound shapes, one-way
// collisions and sleep.
#include "jolt_range.h"

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Character/Character.h>
#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/SoftBody/SoftBodyCreationSettings.h>
#include <Jolt/Physics/Vehicle/VehicleCollisionTester.h>
#include <Jolt/Physics/Vehicle/WheeledVehicleController.h>
#include <Jolt/RegisterTypes.h>
#include <cmath>
#include <cstring>

namespace {

const layerc_object solid = on(QUIRKS_LAYER_SOLID), walker = on(QUIRKS_LAYER_WALKER);
const layerc_object coin = on(QUIRKS_LAYER_COIN), water = on(QUIRKS_LAYER_WATER);
const layerc_object fence = on(QUIRKS_LAYER_FENCE), ghost = on(QUIRKS_LAYER_GHOST);
const layerc_object leaf = on(QUIRKS_LAYER_LEAF);
const layerc_object player = on(QUIRKS_LAYER_WALKER, QUIRKS_GROUP_CREW);
const layerc_object mate = on(QUIRKS_LAYER_SOLID, QUIRKS_GROUP_CREW);

BodyCreationSettings slab(float x, float half = 0.1F, EMotionType motion = EMotionType::Static) {
    return Range::box(Vec3(x, 0, 0), Vec3(half, 5, 5), motion);
}

// The shot covers 5 m of the x axis in a step.
bool is_shot_stopped(Range &range, layerc_object object) {
    BodyCreationSettings shot =
        Range::box(Vec3::sZero(), Vec3::sReplicate(0.1F), EMotionType::Dynamic);
    shot.mMotionQuality = EMotionQuality::LinearCast;
    shot.mLinearVelocity = Vec3(300, 0, 0);
    BodyID id = range.add(object, shot);
    range.step(3);
    return range.place(id).GetX() < 3;
}

// The wall is kinematic, so that the cast comes to its tree after the static one.
void check_cast(layerc_object object, float x, float half, const char *log) {
    Range range;
    range.add(object, slab(x, half));
    range.add(solid, slab(3, 0.1F, EMotionType::Kinematic));
    expect(is_shot_stopped(range, walker), "the wall stops the shot");
    expect(range.was_reported == (log[1] == '0'), "just what the shot reaches is reported");
    range.expect_log(log, "what a shot crosses begins and ends");
}

void check_group_ids(layerc_object object) {
    Range range;
    BodyCreationSettings settings = slab(3);
    settings.mCollisionGroup = CollisionGroup(nullptr, 7, 3);
    const CollisionGroup &group = range.bodies.GetCollisionGroup(range.add(object, settings));
    expect(group.GetGroupID() == 7 && group.GetSubGroupID() == 3, "the game's ids stay");
    expect(is_shot_stopped(range, object) == !object.group, "the rules still apply");
}

void check_sensor_flag() {
    Range range;
    BodyCreationSettings own = slab(9);
    own.mIsSensor = true;
    BodyID games = range.add(coin, own);
    BodyID lent = range.add(coin, slab(0));
    expect(range.body(lent).IsSensor(), "a coin is Jolt's sensor");
    quirks_jolt_set_object(&range.adapter, games, solid);
    quirks_jolt_set_object(&range.adapter, lent, solid);
    expect(range.body(games).IsSensor() && !range.body(lent).IsSensor(),
           "only a loan is taken back");
    BodyID pond = range.add(water, slab(-9));
    quirks_jolt_set_options(&range.adapter, QUIRKS_OPTION_FROZEN);
    expect(!range.body(pond).IsSensor(), "water that an option makes solid is no sensor");
}

// How far it gets of 6 m, through a gate at 3 m.
float walk(Range &range, bool has_filter) {
    CharacterVirtualSettings settings;
    settings.mInnerBodyShape = settings.mShape = new SphereShape(0.5F);
    settings.mInnerBodyLayer = quirks_jolt_object_filter(&player, EMotionType::Kinematic);
    CharacterVirtual character(&settings, RVec3::sZero(), Quat::sIdentity(), &range.system);
    quirks_jolt_set_object(&range.adapter, character.GetInnerBodyID(), player);
    quirks_jolt_mover solids = quirks_jolt_mover_filter(&range.adapter, character.GetInnerBodyID());
    for (int i = 0; i < 60; i++) {
        character.SetLinearVelocity(Vec3(6, 0, 0));
        if (has_filter) {
            character.Update(1.0F / 60, Vec3::sZero(), solids, solids, solids, solids,
                             range.scratch);
        } else {
            character.Update(1.0F / 60, Vec3::sZero(), {}, {}, {}, {}, range.scratch);
        }
        range.step();
    }
    return static_cast<float>(character.GetPosition().GetX());
}

void check_walk(layerc_object gate, EMotionType motion, bool has_filter, const std::string &log) {
    Range range;
    range.add(gate, slab(3, 0.5F, motion));
    bool is_wall = gate.layer == QUIRKS_LAYER_SOLID && !gate.group;
    expect(std::fabs(walk(range, has_filter) - (is_wall ? 1.98F : 6)) < 0.01F,
           "only a wall stops a CharacterVirtual");
    expect(range.was_reported == !log.empty(), "what a CharacterVirtual walks through is reported");
    range.expect_log(log, "a CharacterVirtual enters and leaves");
}

void check_ground(layerc_object floor, bool by_adapter, bool holds) {
    Range range(10);
    BodyID under = range.add_floor(floor);
    CharacterSettings settings;
    settings.mShape = new SphereShape(0.5F);
    settings.mLayer = quirks_jolt_object_filter(&player, EMotionType::Dynamic);
    Ref<Character> character =
        new Character(&settings, RVec3(0, 0.7F, 0), Quat::sIdentity(), 0, &range.system);
    character->AddToPhysicsSystem();
    quirks_jolt_set_object(&range.adapter, character->GetBodyID(), player);
    bool was_sensor = range.body(under).IsSensor();
    bool has_stood = false;
    for (int i = 0; i < 60; i++) {
        range.step();
        if (by_adapter) {
            quirks_jolt_post_simulation(&range.adapter, *character, 0.05F);
        } else {
            character->PostSimulation(0.05F);
        }
        has_stood = has_stood || character->GetGroundState() != Character::EGroundState::InAir;
    }
    expect(has_stood == holds && (character->GetPosition().GetY() > 0) == holds,
           "a Character is on the ground only where it stands");
    expect(range.body(under).IsSensor() == was_sensor, "the floor is left as it was");
    character->RemoveFromPhysicsSystem();
}

void check_wheels(layerc_object road, bool has_filter, bool holds) {
    Range range(10);
    range.add_floor(road);
    BodyID car =
        range.add(player, Range::box(Vec3(0, 1, 0), Vec3(0.9F, 0.2F, 2), EMotionType::Dynamic));
    VehicleConstraintSettings settings;
    for (int i = 0; i < 4; i++) {
        settings.mWheels.push_back(new WheelSettingsWV);
        settings.mWheels.back()->mPosition =
            Vec3(i & 1 ? 0.9F : -0.9F, -0.18F, i & 2 ? 1.4F : -1.4F);
    }
    Ref<WheeledVehicleControllerSettings> engine = new WheeledVehicleControllerSettings;
    engine->mDifferentials.resize(1);
    engine->mDifferentials[0].mLeftWheel = 0;
    settings.mController = engine;
    Ref<VehicleConstraint> vehicle =
        new VehicleConstraint(*range.system.GetBodyLockInterfaceNoLock().TryGetBody(car), settings);
    Ref<VehicleCollisionTester> rays =
        new VehicleCollisionTesterRay(range.bodies.GetObjectLayer(car));
    quirks_jolt_mover solids = quirks_jolt_mover_filter(&range.adapter, car);
    rays->SetBodyFilter(has_filter ? &solids : nullptr);
    vehicle->SetVehicleCollisionTester(rays);
    range.system.AddConstraint(vehicle);
    range.system.AddStepListener(vehicle);
    range.step(120);
    float height = range.place(car).GetY();
    expect(holds ? height > 0.7F : height < -10, "wheels stand only on what stops the car");
    range.system.RemoveStepListener(vehicle);
    range.system.RemoveConstraint(vehicle);
}

bool holds_jelly(Range &range, layerc_object object) {
    BodyID jelly = range.bodies.CreateAndAddSoftBody(
        {SoftBodySharedSettings::sCreateCube(3, 0.5F), RVec3(0, 0.5F, 0), Quat::sIdentity(),
         quirks_jolt_object_filter(&object, EMotionType::Dynamic)},
        EActivation::Activate);
    quirks_jolt_set_object(&range.adapter, jelly, object);
    range.step(200);
    return range.place(jelly).GetY() > -3;
}

void check_soft_body(layerc_object floor, const std::string &log) {
    Range range(10);
    range.add_floor(floor);
    expect(holds_jelly(range, player) == (log == "+0:1"),
           "a soft body rests only on what is solid");
    expect(range.was_reported == (log == "+0:1-0:1"), "a soft body is reported");
    range.expect_log(log, "a soft body's contacts");
}

// The tiles lie in one plane, where Jolt would merge their contacts.
void check_children_of_a_floor() {
    Range range(10);
    BodyID floor = range.add(solid, Range::row({Vec3(0, -1, 0), Vec3(4, -1, 0), Vec3(8, -1, 0),
                                                Vec3(12, -1, 0), Vec3(16, -1, 0)},
                                               Vec3(2, 1, 2)));
    range.set_child(floor, 1, coin);
    range.set_child(floor, 2, ghost);
    range.set_child(floor, 3, mate);
    BodyID crates[5];
    for (int i = 0; i < 4; i++) {
        crates[i] = range.add(player, Range::crate(Vec3(4 * static_cast<float>(i), 0.5F, 0)));
    }
    crates[4] = range.add(walker, Range::crate(Vec3(14, 0.5F, 0)));
    range.step(120);
    for (int i = 0; i < 5; i++) {
        expect((range.place(crates[i]).GetY() > 0) == (i % 4 == 0), "each child has its own rules");
    }
    range.expect_log("+0:1+0:5+0.1:2+0.3:5-0.1:2", "contacts name children");
    expect(!range.bodies.IsActive(crates[0]), "the crate sleeps");
    range.set_child(floor, 0, water);
    range.step(120);
    range.expect_log("-0:1+0.0:1-0.0:1", "a child that turns to water drops its crate");

    auto sight = quirks_jolt_live_query_filter(&range.adapter, QUIRKS_SET_SIGHT);
    AllHitCollisionCollector<CastRayCollector> met;
    range.system.GetNarrowPhaseQuery().CastRay({RVec3(-9, -1, 0), Vec3(30, 0, 0)}, {}, met, sight,
                                               sight, sight, sight);
    unsigned seen = 0;
    for (const RayCastResult &hit : met.mHits) {
        seen |= 1U << quirks_jolt_child_of(range.body(floor), hit.mSubShapeID2);
    }
    expect(seen == (1U << 3 | 1U << 4), "a ray hits the children that are in its query");
}

// A coin before a wall, in one body.
void check_children_of_a_wall() {
    auto build = [](Range &range, Vec3 first, Vec3 second, Vec3 half) {
        range.set_child(range.add(solid, Range::row({first, second}, half)), 1, coin);
    };
    Range shot;
    build(shot, Vec3(3, 0, 0), Vec3(1, 0, 0), Vec3(0.1F, 5, 5));
    expect(is_shot_stopped(shot, walker), "a child that is a sensor hides no other");
    shot.expect_log("+0:1+0.1:1-0.1:1", "a shot crosses one child and hits the other");

    Range walked;
    build(walked, Vec3(5, 0, 0), Vec3(2, 0, 0), Vec3(0.5F, 5, 5));
    expect(std::fabs(walk(walked, true) - 3.98F) < 0.01F, "a character passes one child");

    Range soft(10);
    build(soft, Vec3(0, -3, 0), Vec3(0, -1, 0), Vec3(5, 0.5F, 5));
    expect(holds_jelly(soft, walker) && soft.place(BodyID(1, 1)).GetY() < -1.5F,
           "a soft body sinks through one child onto the other");
}

// A walker whose feet are a sensor stands on its body.
void check_children_of_a_mover() {
    Range range(10);
    range.add_floor(solid);
    BodyID id = range.add(walker, Range::row({Vec3(0, 1.5F, 0), Vec3(0, 0.9F, 0)},
                                             Vec3(1, 0.25F, 1), EMotionType::Dynamic));
    range.set_child(id, 1, coin);
    range.step(120);
    expect(std::fabs(range.place(id).GetY() + 1.25F) < 0.03F, "only the solid child is held");
    range.expect_log("+0:1.1+0:1", "both children touch the floor");
}

void check_one_way(bool is_leaf_first) {
    Range range;
    BodyCreationSettings moving = Range::crate(Vec3::sZero());
    moving.mLinearVelocity = Vec3(3, 0, 0);
    moving.mLinearDamping = 0;
    BodyID blown = is_leaf_first ? range.add(leaf, Range::crate(Vec3(2, 0, 0))) : BodyID();
    BodyID truck = range.add(solid, moving);
    blown = is_leaf_first ? blown : range.add(leaf, Range::crate(Vec3(2, 0, 0)));
    range.step(60);
    expect(range.bodies.GetLinearVelocity(truck) == Vec3(3, 0, 0), "the truck is not slowed");
    expect(range.place(blown).GetX() > 3.9F, "the leaf is pushed");

    Range hedge;
    hedge.add(leaf, slab(2));
    expect(!is_shot_stopped(hedge, solid), "a shot passes what it does not respond to");
}

void check_sleepers() {
    Range range;
    BodyID sleeper = range.add(walker, Range::crate(Vec3::sZero()), EActivation::DontActivate);
    range.add(solid, slab(20));
    range.step();
    BodyID late = range.add(player, Range::crate(Vec3(20, 0, 0)), EActivation::DontActivate);
    range.add(coin, slab(20));
    range.step();
    expect(!range.bodies.IsActive(sleeper) && !range.bodies.IsActive(late),
           "loading wakes nothing");
    BodyID zone = range.add(coin, slab(0));
    range.step(90);
    expect(!range.bodies.IsActive(sleeper), "the sleeper is asleep again");
    range.expect_log("+0:4", "a zone appears around a sleeper, which stays in it");
    range.bodies.SetPosition(zone, RVec3(0.2F, 0, 0), EActivation::DontActivate);
    range.step();
    range.expect_log("", "the zone shifts a little");
    range.bodies.SetPosition(zone, RVec3(3, 0, 0), EActivation::DontActivate);
    range.step();
    range.expect_log("-0:4", "the zone is moved off the sleeper");
}

// A group with no subgroup must not pass for that of a body which set_object has yet to see.
void check_a_sleeper_with_a_group_id() {
    Range range(10);
    range.add_floor(mate);
    BodyCreationSettings settings = Range::crate(Vec3(0, 0.5F, 0));
    settings.mCollisionGroup.SetGroupID(7);
    BodyID id = range.add(walker, settings);
    range.step(90);
    expect(!range.bodies.IsActive(id), "the crate sleeps");
    quirks_jolt_set_object(&range.adapter, id, player);
    range.step(60);
    expect(range.place(id).GetY() < -3, "it falls through the floor whose crew it joins");
}

void check_reload() {
    Range range(10);
    range.add_floor(solid);
    BodyID id = range.add(walker, Range::crate(Vec3(0, 0.5F, 0)));
    range.step(90);
    expect(quirks_jolt_reload(&range.adapter, quirks_layer_rules()), "the rules are taken");
    range.step();
    expect(!range.bodies.IsActive(id), "a reload that changes nothing wakes nothing");
    range.expect_log("+0:1", "its contacts go on");
    ObjectLayer layer = range.bodies.GetObjectLayer(BodyID(0, 1));
    expect(quirks_jolt_query_filter(QUIRKS_SET_SIGHT).ShouldCollide(layer) &&
               !quirks_jolt_query_filter(QUIRKS_SET_SIGHT)
                    .ShouldCollide(range.bodies.GetObjectLayer(id)) &&
               quirks_jolt_solid_filter(&walker).ShouldCollide(layer) &&
               !quirks_jolt_solid_filter(&ghost).ShouldCollide(layer),
           "compiled-in filters still know the bodies' layers");
    ObjectLayer pond = quirks_jolt_object_filter(&water, EMotionType::Static);
    expect(quirks_jolt_solid_filter(&walker).ShouldCollide(pond) &&
               !quirks_jolt_live_solid_filter(&range.adapter, &walker).ShouldCollide(pond),
           "solid_filter allows for any options, and its live form for those in force");
}

void check_a_veto_ends_a_contact() {
    struct Veto final : ContactListener {
        ValidateResult OnContactValidate(const Body &, const Body &, RVec3Arg,
                                         const CollideShapeResult &) override {
            return is_on ? ValidateResult::RejectContact : ValidateResult::AcceptContact;
        }

        bool is_on = false;
    } veto;
    Range range(0, &veto);
    range.add(coin, slab(0));
    BodyID id = range.add(walker, Range::crate(Vec3::sZero()));
    range.step();
    veto.is_on = true;
    range.bodies.InvalidateContactCache(id);
    range.step(2);
    range.expect_log("+0:1-0:1", "the game's listener ends a contact");
}

void check_why() {
    Range range;
    BodyID a = range.add(solid, slab(0));
    BodyID b = range.add(walker, slab(0));
    BodyID c = range.add(walker, slab(0, 1, EMotionType::Kinematic));
    BodyID d = range.add(walker, Range::crate(Vec3::sZero()));
    auto objection = [&](BodyID other) {
        char line[200];
        quirks_jolt_why(&range.adapter, range.body(a), range.body(other), line, sizeof line);
        const char *but = std::strstr(line, "; but ");
        return std::string(but ? but + 6 : "");
    };
    expect(objection(b) == "both bodies are static", "why names static bodies");
    expect(objection(c) == "neither body is dynamic", "why names a kinematic body");
    expect(objection(d).empty(), "why adds nothing to a pair that works");
}

void check_movers() {
    for (bool has_filter : {false, true}) {
        check_walk(solid, EMotionType::Static, has_filter, "");
        check_walk(coin, EMotionType::Static, has_filter, "+0:1-0:1");
        check_walk(coin, EMotionType::Kinematic, has_filter, "+0:1-0:1");
        check_ground(solid, has_filter, true);
        check_ground(coin, has_filter, false);
        check_wheels(solid, has_filter, true);
        check_wheels(water, has_filter, false);
        check_walk(water, EMotionType::Static, has_filter, "+0:1-0:1");
    }
    check_walk(coin, EMotionType::Dynamic, true, "+0:1-0:1");
    check_walk(fence, EMotionType::Static, true, "+0:1-0:1");
    check_walk(mate, EMotionType::Static, true, "");
    for (layerc_object floor : {mate, fence}) {
        check_ground(floor, true, false);
        check_wheels(floor, true, false);
    }
    check_soft_body(solid, "+0:1");
    check_soft_body(water, "+0:1-0:1");
    check_soft_body(fence, "+0:1-0:1");
    check_soft_body(mate, "");
}

} // namespace

int main() {
    RegisterDefaultAllocator();
    Factory factory;
    Factory::sInstance = &factory;
    RegisterTypes();
    check_cast(water, 1, 0.1F, "+0:2-0:2+1:2");
    check_cast(fence, 1, 0.1F, "+0:2-0:2+1:2");
    check_cast(water, 2, 2.05F, "+0:1+0:2+1:2"); // the wall stands in this water;
    check_cast(water, 4, 0.1F, "+1:2");
    check_group_ids(solid);
    check_group_ids(mate);
    check_sensor_flag();
    check_movers();
    check_children_of_a_floor();
    check_children_of_a_wall();
    check_children_of_a_mover();
    check_one_way(false);
    check_one_way(true);
    check_sleepers();
    check_a_sleeper_with_a_group_id();
    check_reload();
    check_a_veto_ends_a_contact();
    check_why();
    UnregisterTypes();
    Factory::sInstance = nullptr;
    return failures;
}
