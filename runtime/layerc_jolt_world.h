/* layerc: what the Jolt adapter knows of a body and its children, and the two filters by which it
 * refuses pairs. Include a generated P_jolt.h, not this. Only the hooks are public. */
#ifndef LAYERC_JOLT_WORLD_H
#define LAYERC_JOLT_WORLD_H

#include "layerc_adapter.h"
#include "layerc_jolt_layers.h"

#include <Jolt/Physics/Collision/GroupFilter.h>
#include <Jolt/Physics/Collision/Shape/CompoundShape.h>
#include <Jolt/Physics/Collision/Shape/DecoratedShape.h>
#include <Jolt/Physics/Collision/SimShapeFilter.h>
#include <Jolt/Physics/PhysicsSystem.h>

/* The game's side. All but `object_of` may be null. They are called on Jolt's worker threads. */
struct layerc_impl_jolt_hooks {
    /* The object that the game keeps for a body, or null to leave the body to its object layer. */
    layerc_object *(*object_of)(const JPH::Body &body, void *context);
    /* A sensor or fluid pair touches in this step. */
    void (*on_overlap)(const JPH::Body &a, const JPH::Body &b, layerc_interaction outcome,
                       void *context);
    void *context;
    /* The same for a child of a compound shape, or null to leave the child to its body's object. */
    layerc_object *(*child_object_of)(const JPH::Body &body, unsigned child,
                                      void *context) = nullptr;
};

/* Children are those of the outermost compound shape. Any other shape is its body's child 0. */

static inline const JPH::CompoundShape *layerc_impl_jolt_compound(const JPH::Body &body) {
    const JPH::Shape *shape = body.GetShape();
    while (shape->GetType() == JPH::EShapeType::Decorated) {
        shape = static_cast<const JPH::DecoratedShape *>(shape)->GetInnerShape();
    }
    return shape->GetType() == JPH::EShapeType::Compound
               ? static_cast<const JPH::CompoundShape *>(shape)
               : nullptr;
}

static inline int layerc_impl_jolt_child_of(const JPH::Body &body, const JPH::SubShapeID &leaf) {
    const JPH::CompoundShape *compound = layerc_impl_jolt_compound(body);
    JPH::SubShapeID rest;
    return compound ? static_cast<int>(compound->GetSubShapeIndexFromID(leaf, rest)) : 0;
}

/* Shape filters are asked at each level of a shape, and only a leaf's id is sure to name a child.
 */
static inline bool layerc_impl_jolt_is_leaf(const JPH::Shape *shape) {
    return shape->GetType() != JPH::EShapeType::Compound &&
           shape->GetType() != JPH::EShapeType::Decorated;
}

/* What has one object: a child, or a body without those children that have their own. */
struct layerc_impl_jolt_part {
    const JPH::Body &body;
    int child = -1;
};

/* It is the group filter of the bodies that need one and have no collision group of the game's.
 * For children, and for the rest until there is a listener, it stands in front of the system's
 * shape filter. */
struct layerc_impl_jolt_world : JPH::GroupFilter, JPH::SimShapeFilter {
    using Part = layerc_impl_jolt_part;

    layerc_impl_jolt_hooks hooks = {};
    JPH::PhysicsSystem *system = nullptr;
    const JPH::SimShapeFilter *shape_filter = nullptr; /* the game's */
    bool has_one_way = false;
    layerc_impl_state state = {};

    layerc_impl_jolt_world() {
        SetEmbedded();
    }

    /* Bodies and their objects. */

    const JPH::Body *find(JPH::BodyID id) const {
        return system->GetBodyLockInterfaceNoLock().TryGetBody(id);
    }

    static bool is_mixed(const JPH::Body &body) {
        return layerc_impl_jolt_is_mixed(body.GetObjectLayer());
    }

    layerc_object *kept(Part part) const {
        if (part.child < 0) {
            return hooks.object_of(part.body, hooks.context);
        }
        return hooks.child_object_of
                   ? hooks.child_object_of(part.body, static_cast<unsigned>(part.child),
                                           hooks.context)
                   : nullptr;
    }

    Part child_part(const JPH::Body &body, int child) const {
        return {body, kept({body, child}) ? child : -1};
    }

    Part part_at(const JPH::Body &body, const JPH::SubShapeID &leaf) const {
        return is_mixed(body) ? child_part(body, layerc_impl_jolt_child_of(body, leaf))
                              : Part{body};
    }

    template <class Test> bool any_part(const JPH::Body &body, Test test) const {
        if (!is_mixed(body)) {
            return test(Part{body});
        }
        const JPH::CompoundShape *compound = layerc_impl_jolt_compound(body);
        for (JPH::uint i = 0; i < (compound ? compound->GetNumSubShapes() : 1); i++) {
            if (test(child_part(body, static_cast<int>(i)))) {
                return true;
            }
        }
        return false;
    }

    /* The game's object, or else what the object layer says, in `spare`; or else null. */
    const layerc_object *object(Part part, layerc_object &spare) const {
        if (const layerc_object *own = kept(part)) {
            return own;
        }
        spare = layerc_impl_jolt_id_object(state.rules, part.body.GetObjectLayer());
        return is_mixed(part.body) ? nullptr : &spare;
    }

    /* Calls one of the common functions of a state and two objects. */
    template <class Function> auto ask(Function function, Part a, Part b) const {
        layerc_object spare[2];
        return function(&state, object(a, spare[0]), object(b, spare[1]));
    }

    layerc_interaction outcome(Part a, Part b) const {
        return ask(layerc_impl_decide, a, b);
    }

    bool responds(Part a, Part b) const {
        return ask(layerc_impl_respond, a, b) != LAYERC_NONE;
    }

    bool has_solid_child(const JPH::Body &body, Part to) const {
        return any_part(body, [&](Part part) { return outcome(to, part) == LAYERC_COLLISION; });
    }

    /* Collision groups. A body that set_object has seen, unless its group is the game's, has the
     * invalid group, which GroupFilterTable lets through. Its subgroup is its id if it has this
     * filter, and else SEEN. LENT is added while its sensor flag is the adapter's. */

    static constexpr JPH::uint32 SEEN = 0x7ffffffe;
    static constexpr JPH::uint32 LENT = JPH::BodyID::cBroadPhaseBit;

    static bool is_unseen(const JPH::Body &body) {
        return body.GetCollisionGroup().GetSubGroupID() == JPH::CollisionGroup::cInvalidSubGroup;
    }

    static bool is_lent(const JPH::Body &body) {
        return !is_unseen(body) && (body.GetCollisionGroup().GetSubGroupID() & LENT) != 0;
    }

    /* Ids count even without a filter, as the other body's filter reads them. */
    bool has_games_group(const JPH::Body &body) const {
        const JPH::CollisionGroup &group = body.GetCollisionGroup();
        JPH::uint32 tag = group.GetSubGroupID() & ~LENT;
        if (group.GetGroupID() != JPH::CollisionGroup::cInvalidGroup) {
            return true;
        }
        return group.GetGroupFilter() ? group.GetGroupFilter() != this ||
                                            tag != body.GetID().GetIndexAndSequenceNumber()
                                      : tag != SEEN && !is_unseen(body);
    }

    /* Most bodies need no group filter, and are faster without one. */
    void set_group(JPH::Body &body, bool is_related, bool lends) const {
        JPH::uint32 tag = is_related ? body.GetID().GetIndexAndSequenceNumber() : SEEN;
        JPH::CollisionGroup &group = body.GetCollisionGroup();
        group.SetGroupFilter(is_related ? this : nullptr);
        group.SetSubGroupID(lends ? tag | LENT : tag);
    }

    /* Jolt asks only the first body's filter, so the other's is asked here. */
    bool CanCollide(const JPH::CollisionGroup &mine,
                    const JPH::CollisionGroup &other) const override {
        if (other.GetGroupFilter() != this) {
            return !other.GetGroupFilter() || other.CanCollide(JPH::CollisionGroup());
        }
        const JPH::Body *a = find(JPH::BodyID(mine.GetSubGroupID() & ~LENT));
        const JPH::Body *b = find(JPH::BodyID(other.GetSubGroupID() & ~LENT));
        return !a || !b || &a->GetCollisionGroup() != &mine || &b->GetCollisionGroup() != &other ||
               outcome({*a}, {*b}) != LAYERC_NONE;
    }

    /* Shapes. */

    void filter_shapes() {
        if (system->GetSimShapeFilter() != this) {
            shape_filter = system->GetSimShapeFilter();
            system->SetSimShapeFilter(this);
        }
    }

    bool ShouldCollide(const JPH::Body &a, const JPH::Shape *shape_a, const JPH::SubShapeID &id_a,
                       const JPH::Body &b, const JPH::Shape *shape_b,
                       const JPH::SubShapeID &id_b) const override {
        bool is_undecided = is_mixed(a) || is_mixed(b) || has_games_group(a) || has_games_group(b);
        if (is_undecided && layerc_impl_jolt_is_leaf(shape_a) &&
            layerc_impl_jolt_is_leaf(shape_b) && !meet(part_at(a, id_a), part_at(b, id_b))) {
            return false;
        }
        return !shape_filter || shape_filter->ShouldCollide(a, shape_a, id_a, b, shape_b, id_b);
    }

    /* To a soft body, another is all solid or all sensor. So if one child is solid, the others must
     * be left out. */
    bool meet(Part a, Part b) const {
        layerc_interaction result = outcome(a, b);
        return layerc_impl_is_overlap(result) ? !a.body.IsSoftBody() || !has_solid_child(b.body, a)
                                              : result != LAYERC_NONE;
    }
};

#endif
