// The crowd in ODE, where the callback is a test at the top of the near callback.
#include "crowd_ode.h"
#include "scene.h"

namespace {

class Ode final : public Scene {
public:
    explicit Ode(Way chosen) : way(chosen) {
        dInitODE2(0);
        dAllocateODEDataForThread(static_cast<unsigned>(dAllocateMaskAll));
        world = dWorldCreate();
        space = dSweepAndPruneSpaceCreate(nullptr, dSAP_AXES_XYZ);
        contacts = dJointGroupCreate(0);
        dWorldSetContactMaxCorrectingVel(world, 2);
        crowd_ode_hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](dGeomID of, void *) { return object_at(dGeomGetData(of)); };
        hooks.near_callback = make_contact;
        if (way == Way::adapter) {
            crowd_ode_install(&adapter, space, &hooks);
        }
    }

    ~Ode() override {
        dJointGroupDestroy(contacts);
        dSpaceDestroy(space);
        dWorldDestroy(world);
        dCloseODE();
    }

    void add(Soldier &soldier, Planar at) override {
        dGeomID geom = dCreateSphere(space, 0.5);
        dGeomSetBody(geom, dBodyCreate(world));
        dGeomSetPosition(geom, at.x, at.y, 0);
        dGeomSetData(geom, &soldier);
        soldier.native = dGeomGetBody(geom);
        if (way == Way::filters) {
            crowd_ode_filter filter = crowd_ode_object_filter(&soldier.object);
            dGeomSetCategoryBits(geom, filter.category);
            dGeomSetCollideBits(geom, filter.collide);
        } else if (way == Way::adapter) {
            crowd_ode_set_object(&adapter, geom, soldier.object);
        }
    }

    Planar position(const Soldier &soldier) override {
        const dReal *at = dBodyGetPosition(static_cast<dBodyID>(soldier.native));
        return {static_cast<float>(at[0]), static_cast<float>(at[1])};
    }

    void set_velocity(const Soldier &soldier, Planar velocity) override {
        dBodySetLinearVel(static_cast<dBodyID>(soldier.native), velocity.x, velocity.y, 0);
    }

    void step() override {
        if (way == Way::adapter) {
            crowd_ode_collide(&adapter);
        } else {
            dSpaceCollide(space, this, way == Way::callback ? near_by_hand : make_contact);
        }
        dWorldQuickStep(world, step_seconds);
        dJointGroupEmpty(contacts);
    }

private:
    static void near_by_hand(void *self, dGeomID a, dGeomID b) {
        if (are_enemies(dGeomGetData(a), dGeomGetData(b))) {
            make_contact(self, a, b);
        }
    }

    static void make_contact(void *data, dGeomID a, dGeomID b) {
        auto *self = static_cast<Ode *>(data);
        dContact contact = {};
        if (dCollide(a, b, 1, &contact.geom, sizeof contact) > 0) {
            dJointAttach(dJointCreateContact(self->world, self->contacts, &contact),
                         dGeomGetBody(a), dGeomGetBody(b));
        }
    }

    Way way;
    crowd_ode_adapter adapter = {};
    dWorldID world;
    dSpaceID space;
    dJointGroupID contacts;
};

} // namespace

std::unique_ptr<Scene> make_scene(Way way) {
    return std::make_unique<Ode>(way);
}
