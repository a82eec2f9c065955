// The crowd in Chipmunk, where the callback is a collision handler's `begin`.
#include "crowd_chipmunk.h"
#include "scene.h"

#include <vector>

namespace {

cpBool begin_by_hand(cpArbiter *arbiter, cpSpace * /*space*/, void * /*data*/) {
    CP_ARBITER_GET_SHAPES(arbiter, a, b);
    return are_enemies(cpShapeGetUserData(a), cpShapeGetUserData(b));
}

class Chipmunk final : public Scene {
public:
    explicit Chipmunk(Way chosen) : way(chosen) {
        crowd_chipmunk_hooks hooks = {};
        hooks.object_of = [](cpShape *of, void *) { return object_at(cpShapeGetUserData(of)); };
        if (way == Way::callback) {
            cpSpaceAddCollisionHandler(space, 0, 0)->beginFunc = begin_by_hand;
        } else if (way == Way::adapter) {
            crowd_chipmunk_install(&adapter, space, &hooks);
        }
    }

    ~Chipmunk() override {
        cpSpaceFree(space);
        for (cpShape *shape : shapes) {
            cpBody *body = cpShapeGetBody(shape);
            cpShapeFree(shape);
            cpBodyFree(body);
        }
    }

    void add(Soldier &soldier, Planar at) override {
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, 0.125));
        cpBodySetPosition(body, cpv(at.x, at.y));
        cpShape *shape = cpCircleShapeNew(body, 0.5, cpvzero);
        cpShapeSetUserData(shape, &soldier);
        if (way != Way::callback) {
            cpShapeSetFilter(shape, crowd_chipmunk_object_filter(&soldier.object));
        }
        shapes.push_back(cpSpaceAddShape(space, shape));
        soldier.native = body;
        if (way == Way::adapter) {
            crowd_chipmunk_set_object(&adapter, shape, soldier.object);
        }
    }

    Planar position(const Soldier &soldier) override {
        cpVect at = cpBodyGetPosition(static_cast<cpBody *>(soldier.native));
        return {static_cast<float>(at.x), static_cast<float>(at.y)};
    }

    void set_velocity(const Soldier &soldier, Planar velocity) override {
        cpBodySetVelocity(static_cast<cpBody *>(soldier.native), cpv(velocity.x, velocity.y));
    }

    void step() override {
        cpSpaceStep(space, step_seconds);
    }

private:
    Way way;
    crowd_chipmunk_adapter adapter = {};
    cpSpace *space = cpSpaceNew();
    std::vector<cpShape *> shapes;
};

} // namespace

std::unique_ptr<Scene> make_scene(Way way) {
    return std::make_unique<Chipmunk>(way);
}
