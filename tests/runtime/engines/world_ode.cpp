// The World of world.h, in ODE.
#include "cases.h"

using Adapter = FIRST_CASE(adapter);
using Hooks = FIRST_CASE(hooks);
using Install = void(Adapter *, dSpaceID, const Hooks *);
using Filter = FIRST_CASE(filter);

#include "verbs.h"

namespace {

Actor *actor_of(dGeomID geom) {
    return static_cast<Actor *>(dGeomGetData(geom));
}

dGeomID geom_of(const Actor &actor) {
    return static_cast<dGeomID>(actor.native);
}

void set_bits(dGeomID geom, Filter filter) {
    dGeomSetCategoryBits(geom, filter.category);
    dGeomSetCollideBits(geom, filter.collide);
}

void add_ray_hits(void *list, dGeomID a, dGeomID b) {
    dContactGeom contact;
    if (dGeomIsSpace(a) || dGeomIsSpace(b)) {
        dSpaceCollide2(a, b, list, add_ray_hits);
    } else if (dCollide(a, b, 1, &contact, sizeof contact) > 0) {
        static_cast<std::vector<dGeomID> *>(list)->push_back(actor_of(a) ? a : b);
    }
}

// Static geoms are in a space of their own, inside the main one. With an adapter and a game that
// watches, so are two in three of the balls.
class Ode final : public AdaptedWorld {
public:
    Ode(const Verbs &chosen, const Setup &how) : AdaptedWorld(chosen, how) {
        dInitODE2(0);
        dAllocateODEDataForThread(static_cast<unsigned>(dAllocateMaskAll));
        world = dWorldCreate();
        space = dSweepAndPruneSpaceCreate(nullptr, dSAP_AXES_XZY);
        scenery = dSimpleSpaceCreate(space);
        homes[0] = homes[1] = homes[2] = space;
        if (has_adapter() && setup.is_watched) {
            homes[1] = dHashSpaceCreate(space);
            homes[2] = dSimpleSpaceCreate(homes[1]);
        }
        contacts = dJointGroupCreate(0);
        dWorldSetGravity(world, 0, -setup.gravity, 0);
        dWorldSetAutoDisableFlag(world, setup.can_sleep);
        dWorldSetContactMaxCorrectingVel(world, setup.is_still ? 0 : 2);
        dWorldSetQuickStepNumIterations(world, setup.is_still ? 1 : 20);
        Hooks hooks = {};
        hooks.context = this;
        hooks.object_of = [](dGeomID of, void *) { return object_of_actor(actor_of(of)); };
        hooks.on_overlap = [](dGeomID a, dGeomID b, layerc_interaction result, void *self) {
            static_cast<Ode *>(self)->note_reported(pair_of(actor_of(a), actor_of(b)), result);
        };
        hooks.near_callback = make_contacts;
        if (has_adapter()) {
            verbs.install(&adapter, space, &hooks);
        }
    }

    ~Ode() override {
        dJointGroupDestroy(contacts);
        dSpaceDestroy(space);
        dWorldDestroy(world);
        dCloseODE();
    }

    void add(Actor &actor) override {
        const Point &half = actor.half;
        dGeomID geom = actor.is_static() ? dCreateBox(scenery, 2 * half.x, 2 * half.y, 2 * half.z)
                                         : dCreateSphere(homes[actor.index % 3], 0.5);
        if (!actor.is_static()) {
            dGeomSetBody(geom, bodies.emplace_back(dBodyCreate(world)));
        }
        if (actor.is_kinematic) {
            dBodySetKinematic(dGeomGetBody(geom));
        }
        dGeomSetPosition(geom, actor.start.x, actor.start.y, actor.start.z);
        dGeomSetData(geom, &actor);
        unsigned layer = actor.object.layer;
        set_bits(geom,
                 setup.by_hand ? Filter{1UL << layer, setup.by_hand[layer]} : verbs.filter(actor));
        actor.native = geom;
    }

    void set_object(Actor &actor, layerc_object object) override {
        verbs.set_object(&adapter, geom_of(actor), object);
    }

    layerc_interaction outcome(const Actor &a, const Actor &b) override {
        return verbs.outcome(&adapter, geom_of(a), geom_of(b));
    }

    Point position(const Actor &actor) override {
        const dReal *at = dGeomGetPosition(geom_of(actor));
        return {static_cast<float>(at[0]), static_cast<float>(at[1]), static_cast<float>(at[2])};
    }

    bool is_asleep(const Actor &actor) override {
        return !dBodyIsEnabled(dGeomGetBody(geom_of(actor)));
    }

    void lull(const Actor &actor) override {
        dBodyDisable(dGeomGetBody(geom_of(actor)));
    }

    bool sweeps() const override {
        return false;
    }

    std::set<int> cast(unsigned query, bool exactly) override {
        return ray(verbs.query_filter(query), [&](dGeomID hit) {
            return !exactly || verbs.query_accepts(has_adapter() ? &adapter : nullptr, query, hit);
        });
    }

private:
    bool next_contact(Contact &contact) override {
        return read_contact(contact, actor_of);
    }

    void forget(Actor &actor) override {
        FIRST_CASE(forget)(&adapter, geom_of(actor));
    }

    void destroy(Actor &actor) override {
        dBodyID body = dGeomGetBody(geom_of(actor));
        dGeomDestroy(geom_of(actor));
        if (body) {
            bodies.erase(std::find(bodies.begin(), bodies.end(), body));
            dBodyDestroy(body);
        }
    }

    void teleport(Actor &actor, Point to) override {
        dGeomSetPosition(geom_of(actor), to.x, to.y, to.z);
        dBodyEnable(dGeomGetBody(geom_of(actor)));
    }

    std::set<int> cast_solid(const layerc_object &object, bool exactly) override {
        return ray(FIRST_CASE(live_solid_filter)(&adapter, &object), [&](dGeomID hit) {
            return !exactly || FIRST_CASE(stops)(&adapter, &object, hit);
        });
    }

    std::set<int> cast_live(unsigned query) override {
        return ray(FIRST_CASE(live_query_filter)(&adapter, query),
                   [&](dGeomID hit) { return verbs.query_accepts(&adapter, query, hit); });
    }

    std::string why(const Actor &a, const Actor &b) override {
        char text[256];
        verbs.why(&adapter, geom_of(a), geom_of(b), text, sizeof text);
        return text;
    }

    template <class Accept> std::set<int> ray(Filter filter, Accept accepts) {
        std::vector<dGeomID> met;
        dGeomID ray = dCreateRay(nullptr, 18);
        dGeomRaySet(ray, -9, 0, 0, 1, 0, 0);
        set_bits(ray, filter);
        dSpaceCollide2(ray, reinterpret_cast<dGeomID>(space), &met, add_ray_hits);
        dGeomDestroy(ray);
        std::set<int> hits;
        for (dGeomID hit : met) {
            if (accepts(hit)) {
                hits.insert(actor_of(hit)->index);
            }
        }
        return hits;
    }

    // The near callback that the game would have without layerc.
    static void make_contacts(void *data, dGeomID a, dGeomID b) {
        auto *self = static_cast<Ode *>(data);
        dContact contact = {};
        if (dGeomIsSpace(a) || dGeomIsSpace(b)) {
            dSpaceCollide2(a, b, data, make_contacts);
        } else if (dCollide(a, b, 1, &contact.geom, sizeof contact) > 0 &&
                   !self->vetoes(pair_of(actor_of(a), actor_of(b)))) {
            dJointAttach(dJointCreateContact(self->world, self->contacts, &contact),
                         dGeomGetBody(a), dGeomGetBody(b));
            if (self->setup.is_watched) {
                self->note_solved(pair_of(actor_of(a), actor_of(b)));
            }
        }
    }

    void advance() override {
        if (has_adapter()) {
            FIRST_CASE(collide)(&adapter);
        } else {
            dSpaceCollide(space, this, make_contacts);
        }
        dRandSetSeed(0); // the solver shuffles contacts, with one generator for all worlds
        dWorldQuickStep(world, static_cast<dReal>(1.0 / 60));
        if (setup.can_sleep && !table.empty() && ++steps % 30 == 0) {
            lull_all();
        }
        dJointGroupEmpty(contacts);
    }

    // ODE never puts a body with no joints to sleep, such as one that floats in a sensor.
    void lull_all() {
        for (dBodyID body : bodies) {
            if (dBodyGetNumJoints(body) == 0 && !dBodyIsKinematic(body)) {
                dBodyDisable(body);
            }
        }
    }

    dWorldID world;
    dSpaceID space, scenery, homes[3];
    dJointGroupID contacts;
    std::vector<dBodyID> bodies;
    int steps = 0;
};

} // namespace

const int dimensions = 3;

#define NEW_WORLD(prefix, verbs, setup) std::make_unique<Ode>(verbs, setup)

std::vector<Rules> all_rules() {
    return {FOR_EACH_CASE(RULES_OF)};
}
