/* layerc: tells the tracker which of Jolt's pairs touch. Include a generated P_jolt.h, not this.
 * Only the contact is public.
 *
 * Jolt removes a contact when its bodies part, but also when they fall asleep, or when it is one of
 * several between them. So a removal only puts a pair in doubt. After each step, such a pair is
 * held against geometry if either body has moved, until it ends or Jolt has a contact for it again.
 */
#ifndef LAYERC_JOLT_CONTACTS_H
#define LAYERC_JOLT_CONTACTS_H

#include "layerc_jolt_world.h"

#include <Jolt/Physics/Collision/CollideShape.h>

struct layerc_impl_jolt_contact {
    JPH::BodyID a, b;     /* in the event's order */
    int a_child, b_child; /* -1 unless it is a child with an object of its own */
    bool began;           /* or else ended */
    layerc_interaction outcome;
    unsigned event;
    bool a_responds, b_responds;
};

struct layerc_impl_jolt_contacts : layerc_impl_jolt_world {
    /* A slot's mark is 0 while Jolt has a contact. Otherwise it has these bits, and above them a
     * hash of where the bodies were when they last touched. */
    enum : uint32_t { IN_DOUBT = 1, WAS_AWAKE = 2, HAS_POSE = 4 };

    bool has_doubts = false;
    bool is_due = false;     /* a step has passed since doubts were looked into */
    bool offers_all = false; /* contacts that go on are news too, as some found no slot */
    uint64_t missed_before = 0;

    bool is_tracking() const {
        return state.tracker.table != nullptr;
    }

    static layerc_impl_key key_of(Part part) {
        return {part.body.GetID().GetIndexAndSequenceNumber(),
                static_cast<uint32_t>(part.child + 1)};
    }

    static JPH::BodyID body_in(layerc_impl_key key) {
        return JPH::BodyID(static_cast<JPH::uint32>(key.shape));
    }

    static int child_in(layerc_impl_key key) {
        return static_cast<int>(key.part) - 1;
    }

    static layerc_impl_terms judge(const void *data, layerc_impl_key a, layerc_impl_key b) {
        const auto *self = static_cast<const layerc_impl_jolt_contacts *>(data);
        const JPH::Body *first = self->find(body_in(a));
        const JPH::Body *second = self->find(body_in(b));
        return first && second
                   ? self->ask(layerc_impl_terms_of, {*first, child_in(a)}, {*second, child_in(b)})
                   : 0;
    }

    void start_tracking(layerc_impl_pair_slot *table, size_t count) {
        layerc_impl_track(&state.tracker, table, count, judge, this);
        state.tracker.sorts = true;
        has_doubts = false;
        offers_all = true;
        missed_before = 0;
    }

    /* News from worker threads. */

    /* It spares most pairs of a file with events the lock. */
    bool may_track(const JPH::Body &a, const JPH::Body &b) const {
        if (!is_tracking() || !state.lookups.has_events || is_mixed(a) || is_mixed(b)) {
            return is_tracking();
        }
        unsigned first = layerc_impl_jolt_id_object(state.rules, a.GetObjectLayer()).layer;
        unsigned second = layerc_impl_jolt_id_object(state.rules, b.GetObjectLayer()).layer;
        return state.lookups.event(first, second, &state.lookups).id != LAYERC_NO_EVENT;
    }

    /* `is_held` if Jolt will say when this contact is removed. */
    void touch(Part a, Part b, bool is_held) {
        layerc_impl_lock(&state.tracker);
        if (layerc_impl_pair_slot *slot = layerc_impl_touch(&state.tracker, key_of(a), key_of(b))) {
            slot->mark = is_held ? 0U : uint32_t{IN_DOUBT};
            has_doubts = has_doubts || !is_held;
        }
        layerc_impl_unlock(&state.tracker);
    }

    /* Whether a contact that goes on may be missing from the tracker, or in doubt. Each change
     * invalidates the contact cache of its bodies, which marks them for one step. */
    bool is_news(const JPH::Body &a, const JPH::Body &b) const {
        return offers_all || a.IsCollisionCacheInvalid() || b.IsCollisionCacheInvalid() ||
               is_mixed(a) || is_mixed(b);
    }

    void doubt(layerc_impl_pair_slot *slot) {
        if (slot) {
            slot->mark |= IN_DOUBT;
            has_doubts = true;
        }
    }

    /* Doubts a body's pairs with `other`, or all of them if that is invalid. */
    void doubt_pairs(JPH::BodyID body, JPH::BodyID other) {
        layerc_impl_tracker *tracker = &state.tracker;
        uint32_t link = *layerc_impl_shape_bucket(tracker, body.GetIndexAndSequenceNumber());
        while (link) {
            layerc_impl_pair_slot *slot = layerc_impl_slot_at(tracker, link / 2);
            if (body_in(slot->keys[link % 2]) == body &&
                (other.IsInvalid() || body_in(slot->keys[1 - link % 2]) == other)) {
                doubt(slot);
            }
            link = slot->shape_next[link % 2];
        }
    }

    /* The ids of children are not read, as the shape may have been changed since. */
    void note_removal(JPH::BodyID first, JPH::BodyID second) {
        const JPH::Body *a = find(first);
        const JPH::Body *b = find(second);
        if (a && b && !may_track(*a, *b)) {
            return;
        }
        layerc_impl_lock(&state.tracker);
        if (a && b && !is_mixed(*a) && !is_mixed(*b)) {
            doubt(layerc_impl_find_pair(&state.tracker, key_of({*a}), key_of({*b})));
        } else if (a && a->IsStatic()) { /* a level has many more pairs */
            doubt_pairs(second, first);
        } else {
            doubt_pairs(first, second);
        }
        layerc_impl_unlock(&state.tracker);
    }

    /* Doubts, on the game's thread. */

    static uint64_t add_pose(uint64_t hash, const JPH::Body &body) {
        JPH::RVec3 at = body.GetCenterOfMassPosition();
        JPH::Quat turn = body.GetRotation();
        const double pose[] = {at.GetX(),   at.GetY(),   at.GetZ(),  turn.GetX(),
                               turn.GetY(), turn.GetZ(), turn.GetW()};
        for (double value : pose) {
            hash =
                ((hash << 23 | hash >> 41) + JPH::BitCast<uint64_t>(value)) * 0x9E3779B97F4A7C15U;
        }
        return hash + reinterpret_cast<uintptr_t>(body.GetShape());
    }

    /* Jolt cannot collide a soft body with every shape, so its bounds stand for it. */
    bool overlap(Part a, Part b) const {
        struct Finder final : JPH::CollideShapeCollector {
            Finder(const layerc_impl_jolt_world &in, Part one, Part other)
                : world(in), first(one), second(other) {}

            void AddHit(const JPH::CollideShapeResult &hit) override {
                if (world.part_at(first.body, hit.mSubShapeID1).child == first.child &&
                    world.part_at(second.body, hit.mSubShapeID2).child == second.child) {
                    ForceEarlyOut();
                }
            }

            const layerc_impl_jolt_world &world;
            Part first, second;
        } finder(*this, a, b);
        JPH::CollideShapeSettings settings;
        settings.mActiveEdgeMode = JPH::EActiveEdgeMode::CollideWithAll;
        float reach = system->GetPhysicsSettings().mSpeculativeContactDistance;
        JPH::AABox bounds = a.body.GetWorldSpaceBounds();
        bounds.ExpandBy(JPH::Vec3::sReplicate(reach));
        bool is_near = bounds.Overlaps(b.body.GetWorldSpaceBounds());
        if (!is_near || a.body.IsSoftBody() || b.body.IsSoftBody()) {
            return is_near;
        }
        settings.mMaxSeparationDistance = a.body.IsSensor() || b.body.IsSensor() ? 0 : reach;
        b.body.GetTransformedShape().CollideShape(a.body.GetShape(), JPH::Vec3::sOne(),
                                                  a.body.GetCenterOfMassTransform(), settings,
                                                  a.body.GetCenterOfMassPosition(), finder);
        return finder.ShouldEarlyOut();
    }

    /* A pair that was awake for a whole step and got no contact has ended, whatever geometry says:
     * the game's own callbacks may have refused it. */
    bool lasts(layerc_impl_pair_slot &slot) {
        const JPH::Body *a = find(body_in(slot.keys[0]));
        const JPH::Body *b = find(body_in(slot.keys[1]));
        if (!a || !b || !a->IsInBroadPhase() || !b->IsInBroadPhase()) {
            return false;
        }
        bool has_soft = a->IsSoftBody() || b->IsSoftBody();
        bool is_awake =
            has_soft ? (a->IsSoftBody() ? a : b)->IsActive() : a->IsActive() || b->IsActive();
        bool was_awake = (slot.mark & WAS_AWAKE) != 0;
        bool is_new_doubt = !(slot.mark & HAS_POSE);
        if ((is_awake || was_awake || is_new_doubt) && !is_mixed(*a) && !is_mixed(*b) &&
            system->WereBodiesInContact(a->GetID(), b->GetID())) {
            slot.mark = 0;
            return true;
        }
        uint32_t pose = layerc_impl_hash(add_pose(add_pose(0, *a), *b)) << 3 | HAS_POSE | IN_DOUBT;
        bool has_moved = (slot.mark & ~uint32_t{WAS_AWAKE}) != pose;
        slot.mark = is_awake ? pose | WAS_AWAKE : pose;
        has_doubts = true;
        return !(is_awake && was_awake) &&
               (!has_moved || overlap({*a, child_in(slot.keys[0])}, {*b, child_in(slot.keys[1])}));
    }

    void catch_up() {
        is_due = false;
        offers_all = missed_before != state.tracker.missed;
        missed_before = state.tracker.missed;
        if (has_doubts) {
            has_doubts = false;
            layerc_impl_sweep(
                &state.tracker,
                [](void *self, layerc_impl_pair_slot *slot) {
                    return !slot->mark ||
                           static_cast<layerc_impl_jolt_contacts *>(self)->lasts(*slot);
                },
                this);
        }
    }
};

static inline bool layerc_impl_jolt_next_contact(layerc_impl_jolt_contacts *contacts,
                                                 layerc_impl_jolt_contact *contact) {
    using Keys = layerc_impl_jolt_contacts;
    layerc_impl_contact next;
    if (contacts->is_due) {
        contacts->catch_up();
    }
    if (!layerc_impl_next_contact(&contacts->state.tracker, &next)) {
        return false;
    }
    *contact = {Keys::body_in(next.a),
                Keys::body_in(next.b),
                Keys::child_in(next.a),
                Keys::child_in(next.b),
                next.began,
                next.outcome,
                next.event,
                next.a_responds,
                next.b_responds};
    return true;
}

static inline void layerc_impl_jolt_forget(layerc_impl_jolt_contacts *contacts, JPH::BodyID body) {
    layerc_impl_forget(&contacts->state.tracker, body.GetIndexAndSequenceNumber());
}

#endif
