/* layerc: what the Jolt adapter does during a step: it keeps sensors and fluids from the solver,
 * makes collisions one-way, and reports. It stands in front of the game's listeners. Include a
 * generated P_jolt.h, not this. Nothing here is public. */
#ifndef LAYERC_JOLT_LISTENER_H
#define LAYERC_JOLT_LISTENER_H

#include "layerc_jolt_casts.h"
#include "layerc_jolt_contacts.h"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/SoftBody/SoftBodyContactListener.h>
#include <Jolt/Physics/SoftBody/SoftBodyManifold.h>

struct layerc_impl_jolt_listener : layerc_impl_jolt_contacts,
                                   JPH::ContactListener,
                                   JPH::SoftBodyContactListener {
    JPH::ContactListener *listener = nullptr; /* the game's */
    JPH::SoftBodyContactListener *soft_listener = nullptr;
    bool is_listening = false;

    /* Whether this thread is colliding two bodies where they stand. Jolt validates the hits of a
     * linear cast by the same call, and does not say which it is. */
    static inline thread_local bool is_colliding = false;

    /* Any listener slows every contact, so this waits until something needs it. */
    void listen() {
        if (is_listening) {
            return;
        }
        is_listening = true;
        listener = system->GetContactListener();
        system->SetContactListener(this);
        system->SetSimCollideBodyVsBody(
            [collide = system->GetSimCollideBodyVsBody()](auto &&...arguments) {
                is_colliding = true;
                collide(arguments...);
                is_colliding = false;
            });
    }

    /* Most contacts need no object looked up. */
    bool may_overlap(const JPH::Body &body) const {
        JPH::ObjectLayer id = body.GetObjectLayer();
        unsigned layer = id & LAYERC_IMPL_JOLT_TEAM_ROW
                             ? layerc_impl_jolt_id_object(state.rules, id).layer
                             : id & unsigned{LAYERC_IMPL_JOLT_NUMBER};
        return layer == LAYERC_IMPL_MAX_LAYER_IDS ||
               ((id >> LAYERC_IMPL_JOLT_FLAG_SHIFT | layerc_impl_layer_flags(&state, layer)) &
                (LAYERC_IMPL_SENSOR | LAYERC_IMPL_FLUID)) != 0;
    }

    void report(const JPH::Body &a, const JPH::Body &b, layerc_interaction result) const {
        if (hooks.on_overlap && layerc_impl_is_overlap(result)) {
            hooks.on_overlap(a, b, result, hooks.context);
        }
    }

    /* Rigid bodies. */

    /* The side of a one-way collision that does not respond has no end of mass in this contact. */
    void apply_rules(Part a, Part b, JPH::ContactSettings &settings) const {
        layerc_interaction result = outcome(a, b);
        report(a.body, b.body, result);
        if (layerc_impl_is_overlap(result)) {
            settings.mIsSensor = true;
        } else if (has_one_way && !responds(a, b)) {
            settings.mInvMassScale1 = settings.mInvInertiaScale1 = 0;
        } else if (has_one_way && !responds(b, a)) {
            settings.mInvMassScale2 = settings.mInvInertiaScale2 = 0;
        }
    }

    void on_contact(const JPH::Body &a, const JPH::Body &b, const JPH::ContactManifold &manifold,
                    JPH::ContactSettings &settings, bool is_new) {
        if (has_one_way || may_overlap(a) || may_overlap(b)) {
            apply_rules(part_at(a, manifold.mSubShapeID1), part_at(b, manifold.mSubShapeID2),
                        settings);
        }
        if (is_tracking() && (is_new || is_news(a, b)) && may_track(a, b)) {
            touch(part_at(a, manifold.mSubShapeID1), part_at(b, manifold.mSubShapeID2), true);
        }
    }

    void OnContactAdded(const JPH::Body &a, const JPH::Body &b,
                        const JPH::ContactManifold &manifold,
                        JPH::ContactSettings &settings) override {
        on_contact(a, b, manifold, settings, true);
        if (listener) {
            listener->OnContactAdded(a, b, manifold, settings);
        }
    }

    void OnContactPersisted(const JPH::Body &a, const JPH::Body &b,
                            const JPH::ContactManifold &manifold,
                            JPH::ContactSettings &settings) override {
        on_contact(a, b, manifold, settings, false);
        if (listener) {
            listener->OnContactPersisted(a, b, manifold, settings);
        }
    }

    void OnContactRemoved(const JPH::SubShapeIDPair &pair) override {
        if (is_tracking()) {
            note_removal(pair.GetBody1ID(), pair.GetBody2ID());
        }
        if (listener) {
            listener->OnContactRemoved(pair);
        }
    }

    /* The rules come this late only for a body that has a collision group of the game's. */
    JPH::ValidateResult OnContactValidate(const JPH::Body &a, const JPH::Body &b,
                                          JPH::RVec3Arg offset,
                                          const JPH::CollideShapeResult &hit) override {
        using Verdict = JPH::ValidateResult;
        bool has_children = is_mixed(a) || is_mixed(b);
        if (!has_children && (has_games_group(a) || has_games_group(b)) &&
            outcome({a}, {b}) == LAYERC_NONE) {
            return Verdict::RejectAllContactsForThisBodyPair;
        }
        Verdict verdict = listener ? listener->OnContactValidate(a, b, offset, hit)
                                   : Verdict::AcceptAllContactsForThisBodyPair;
        bool is_accepted = verdict == Verdict::AcceptContact ||
                           verdict == Verdict::AcceptAllContactsForThisBodyPair;
        if (is_colliding || !is_accepted || !is_cast(a)) {
            return verdict;
        }
        if (cross(part_at(a, hit.mSubShapeID1), part_at(b, hit.mSubShapeID2),
                  offset + hit.mContactPointOn1)) {
            return has_children ? Verdict::RejectContact
                                : Verdict::RejectAllContactsForThisBodyPair;
        }
        return has_children ? Verdict::AcceptContact : verdict;
    }

    /* Linear casts. One keeps only its nearest hit, so what it passes through must not be one: that
     * would hide a wall. */

    static bool is_cast(const JPH::Body &body) {
        return body.IsDynamic() &&
               body.GetMotionProperties()->GetMotionQuality() == JPH::EMotionQuality::LinearCast;
    }

    /* Reports a hit and returns true, if the mover passes through. */
    bool cross(Part mover, Part other, JPH::RVec3Arg point) {
        layerc_interaction result = outcome(mover, other);
        if (result == LAYERC_COLLISION &&
            (!has_one_way || other.body.IsDynamic() || responds(mover, other))) {
            return false;
        }
        bool tracks = may_track(mover.body, other.body);
        if ((tracks || hooks.on_overlap) && can_reach(mover, point)) {
            report(mover.body, other.body, result);
            if (tracks) {
                touch(mover, other, false);
            }
        }
        return true;
    }

    /* A cast finds its hits in no order, so one may lie behind a wall that is yet to be found. */
    bool can_reach(Part mover, JPH::RVec3Arg point) const {
        layerc_impl_jolt_mover solids(this, mover.body.GetID(), mover.child);
        JPH::AnyHitCollisionCollector<JPH::CastRayCollector> wall;
        JPH::RVec3 start = mover.body.GetCenterOfMassPosition();
        system->GetNarrowPhaseQueryNoLock().CastRay({start, JPH::Vec3(point - start)}, {}, wall, {},
                                                    {}, solids, solids);
        return !wall.HadHit();
    }

    /* Jolt's cast skips its own sensors, so they get this one, along the way that the body is about
     * to go. */
    void cast_at_sensors(const JPH::Body &mover, float seconds) {
        struct Caster final : JPH::CastShapeCollector, JPH::BodyFilter, JPH::ShapeFilter {
            using JPH::BodyFilter::ShouldCollide;
            using JPH::ShapeFilter::ShouldCollide;

            Caster(layerc_impl_jolt_listener &adapter, const JPH::Body &body)
                : owner(adapter), own(body) {}

            bool ShouldCollideLocked(const JPH::Body &body) const override {
                return body.IsSensor() && &body != &own &&
                       own.GetCollisionGroup().CanCollide(body.GetCollisionGroup());
            }

            bool ShouldCollide(const JPH::Shape *a, const JPH::SubShapeID &id_a,
                               const JPH::Shape *b, const JPH::SubShapeID &id_b) const override {
                const JPH::SimShapeFilter *filter = owner.system->GetSimShapeFilter();
                return !filter ||
                       filter->ShouldCollide(own, a, id_a, *owner.find(mBodyID2), b, id_b);
            }

            void AddHit(const JPH::ShapeCastResult &hit) override {
                owner.OnContactValidate(own, *owner.find(hit.mBodyID2),
                                        own.GetCenterOfMassPosition(), hit);
            }

            layerc_impl_jolt_listener &owner;
            const JPH::Body &own;
        } caster(*this, mover);
        float push = seconds * mover.GetMotionProperties()->GetInverseMass();
        JPH::Vec3 way = seconds * (mover.GetLinearVelocity() + push * mover.GetAccumulatedForce());
        float least =
            system->GetPhysicsSettings().mLinearCastThreshold * mover.GetShape()->GetInnerRadius();
        if (way.LengthSq() > least * least) {
            system->GetNarrowPhaseQueryNoLock().CastShape(
                {mover.GetShape(), JPH::Vec3::sOne(), mover.GetCenterOfMassTransform(), way}, {},
                mover.GetCenterOfMassPosition(), caster,
                system->GetDefaultBroadPhaseLayerFilter(mover.GetObjectLayer()),
                system->GetDefaultLayerFilter(mover.GetObjectLayer()), caster, caster);
        }
    }

    /* Soft bodies. Jolt offers them whole bodies, and never says that a contact is gone. */

    /* The strongest claim that any child has on a soft body: to stop it, or else to report it. */
    Part part_for(const JPH::Body &soft, const JPH::Body &body) const {
        int child = -1;
        any_part(body, [&](Part part) {
            layerc_interaction result = outcome({soft}, part);
            child = result == LAYERC_NONE ? child : part.child;
            return result == LAYERC_COLLISION;
        });
        return {body, child};
    }

    JPH::SoftBodyValidateResult
    OnSoftBodyContactValidate(const JPH::Body &soft, const JPH::Body &body,
                              JPH::SoftBodyContactSettings &settings) override {
        Part other = part_for(soft, body);
        layerc_interaction result = outcome({soft}, other);
        if (result == LAYERC_NONE) {
            return JPH::SoftBodyValidateResult::RejectContact;
        }
        if (layerc_impl_is_overlap(result)) {
            settings.mIsSensor = true;
        } else if (has_one_way && !responds({soft}, other)) {
            settings.mInvMassScale1 = 0;
        } else if (has_one_way && !responds(other, {soft})) {
            settings.mInvMassScale2 = settings.mInvInertiaScale2 = 0;
        }
        return soft_listener ? soft_listener->OnSoftBodyContactValidate(soft, body, settings)
                             : JPH::SoftBodyValidateResult::AcceptContact;
    }

    void on_soft_contact(const JPH::Body &soft, JPH::BodyID id) {
        Part other = part_for(soft, *find(id));
        report(soft, other.body, outcome({soft}, other));
        if (may_track(soft, other.body)) {
            touch({soft}, other, false);
        }
    }

    void OnSoftBodyContactAdded(const JPH::Body &soft,
                                const JPH::SoftBodyManifold &manifold) override {
        for (JPH::uint i = 0; i < manifold.GetNumSensorContacts(); i++) {
            on_soft_contact(soft, manifold.GetSensorContactBodyID(i));
        }
        JPH::BodyID last;
        for (size_t i = 0; is_tracking() && i < manifold.GetVertices().size(); i++) {
            JPH::BodyID id = manifold.GetContactBodyID(manifold.GetVertices()[i]);
            if (!id.IsInvalid() && id != last) {
                on_soft_contact(soft, id);
                last = id;
            }
        }
        if (soft_listener) {
            soft_listener->OnSoftBodyContactAdded(soft, manifold);
        }
    }
};

#endif
