#include "emit/engines/table.h"

#include "emit/engines/header.h"

const char *const engine_names[] = {"box2d2", "box2d3", "chipmunk", "bullet", "ode", "jolt", NULL};

static const char own_filter_type[] = "typedef layerc_impl_${e}_bits ${p}_${e}_filter;\n";

static const char chipmunk_verbs[] =
    "\n"
    "/* A handler for a pair of collision types replaces the default one, and so the rules. Give\n"
    " * each to this, once its functions are set. `saved` must live as long as the space. */\n"
    "typedef layerc_impl_chipmunk_handler ${p}_chipmunk_handler;\n"
    "static inline void ${p}_chipmunk_wrap(${p}_chipmunk_adapter *adapter,\n"
    "        cpCollisionHandler *handler, ${p}_chipmunk_handler *saved) {\n"
    "    layerc_impl_chipmunk_wrap(adapter, handler, saved);\n"
    "}\n";

static const char bullet_install[] =
    "/* The world must be made with this dispatcher, which keeps sensor and fluid pairs from the\n"
    " * solver. `Base` is the one that you would use otherwise. */\n"
    "template <class Base = btCollisionDispatcher>\n"
    "using ${p}_bullet_dispatcher = layerc_impl_bullet_dispatcher<Base>;\n"
    "\n"
    "/* Call it after setting your own overlap filter. The adapter must outlive the world. */\n"
    "template <class Base>\n"
    "static inline void ${p}_bullet_install(${p}_bullet_adapter *adapter,\n"
    "        btCollisionWorld *world, ${p}_bullet_dispatcher<Base> *dispatcher,\n"
    "        const ${p}_bullet_hooks *hooks) {\n"
    "    layerc_impl_bullet_install(&${rules}, ${p}_ignore_flags, adapter, world,\n"
    "        dispatcher, hooks);\n"
    "}\n";

static const char ode_verbs[] =
    "\n"
    "/* Use it in place of dSpaceCollide. It covers the spaces inside the adapter's, each once. "
    "*/\n"
    "static inline void ${p}_ode_collide(${p}_ode_adapter *adapter) {\n"
    "    layerc_impl_ode_collide(adapter, adapter->space);\n"
    "}\n"
    "\n"
    "/* For your own calls of dSpaceCollide and dSpaceCollide2, with the adapter as their data. "
    "It\n"
    " * does not look for pairs that are both in one nested space. */\n"
    "static inline void ${p}_ode_near_callback(void *adapter, dGeomID a, dGeomID b) {\n"
    "    layerc_impl_ode_near(adapter, a, b);\n"
    "}\n";

const Engine engines[] = {
    {.title = "Box2D 2.4",
     .width = 16,
     .rule = RULE_AND,
     .world = "b2World *",
     .shape = "b2Fixture *",
     .handle = "b2Fixture *",
     .filter = "b2Filter",
     .query_filter = "b2Filter"},
    {.title = "Box2D 3.1",
     .width = 64,
     .rule = RULE_AND,
     .filters_rays = true,
     .world = "b2WorldId ",
     .shape = "b2ShapeId ",
     .handle = "b2ShapeId ",
     .filter = "b2Filter",
     .query_filter = "b2QueryFilter"},
    {.title = "Chipmunk",
     .width = 32,
     .rule = RULE_AND,
     .filters_rays = true,
     .world = "cpSpace *",
     .shape = "cpShape *",
     .handle = "cpShape *",
     .filter = "cpShapeFilter",
     .query_filter = "cpShapeFilter",
     .own_verbs = chipmunk_verbs},
    {.title = "Bullet",
     .width = 32,
     .rule = RULE_AND,
     .filters_rays = true,
     .filters_bodies = true,
     .world = "btCollisionWorld *",
     .shape = "const btCollisionObject *",
     .handle = "btCollisionObject *",
     .filter = "${p}_bullet_filter",
     .query_filter = "${p}_bullet_filter",
     .own_types = own_filter_type,
     .install = bullet_install},
    /* Its words are longs, which have only 32 bits on Windows. */
    {.title = "ODE",
     .width = 32,
     .rule = RULE_OR,
     .filters_rays = true,
     .world = "dSpaceID ",
     .shape = "dGeomID ",
     .handle = "dGeomID ",
     .filter = "${p}_ode_filter",
     .query_filter = "${p}_ode_filter",
     .own_types = own_filter_type,
     .own_verbs = ode_verbs},
    {.title = "Jolt",
     .filters_bodies = true,
     .world = "JPH::PhysicsSystem *",
     .shape = "const JPH::Body &",
     .handle = "JPH::BodyID "},
};
