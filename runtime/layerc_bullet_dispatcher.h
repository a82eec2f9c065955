/* layerc: the dispatcher for Bullet, which has no callback for whether to solve a pair. Include a
 * generated P_bullet.h, not this. */
#ifndef LAYERC_BULLET_DISPATCHER_H
#define LAYERC_BULLET_DISPATCHER_H

#include "layerc_bullet_changes.h"
#include "layerc_bullet_contacts.h"

#include <atomic>
#include <type_traits>

class btCollisionDispatcherMt;

template <class Base> class layerc_impl_bullet_dispatcher : public Base {
public:
    using Base::Base;

    layerc_impl_bullet_adapter *layerc_impl_adapter = nullptr;

    btCollisionAlgorithm *findAlgorithm(const btCollisionObjectWrapper *a,
                                        const btCollisionObjectWrapper *b,
                                        btPersistentManifold *shared,
                                        ebtDispatcherQueryType kind) override {
        if (!layerc_impl_adapter || shared || kind != BT_CONTACT_POINT_ALGORITHMS ||
            !(is_ruled_by_shape(a->getCollisionObject()) ||
              is_ruled_by_shape(b->getCollisionObject())) ||
            a->getCollisionShape()->isCompound() || b->getCollisionShape()->isCompound()) {
            return Base::findAlgorithm(a, b, shared, kind);
        }
        return find_ruled_algorithm(a, b);
    }

    btPersistentManifold *getNewManifold(const btCollisionObject *a,
                                         const btCollisionObject *b) override {
        btPersistentManifold *manifold = Base::getNewManifold(a, b);
        const layerc_impl_bullet_adapter *adapter = layerc_impl_adapter;
        if (!manifold || !adapter) {
            return manifold;
        }
        if (!is_stepping) {
            manifold->m_companionIdA = LAYERC_IMPL_BULLET_PRIVATE;
        }
        if (!layerc_impl_bullet_is_mixed(a) && !layerc_impl_bullet_is_mixed(b)) {
            layerc_impl_bullet_apply(adapter, note(adapter->part(a, -1), adapter->part(b, -1)),
                                     manifold);
        }
        return manifold;
    }

    /* Continuous collision asks this, and has no manifold. A soft body's is only for reports. */
    bool needsResponse(const btCollisionObject *a, const btCollisionObject *b) override {
        bool is_swept = a->getCcdMotionThreshold() > 0 || b->getCcdMotionThreshold() > 0;
        bool has_soft = layerc_impl_bullet_is_soft(a) || layerc_impl_bullet_is_soft(b);
        if ((is_swept || has_soft) && layerc_impl_adapter) {
            bool is_overlap = layerc_impl_is_overlap(layerc_impl_adapter->outcome(a, b));
            if (is_swept && (is_overlap || layerc_impl_bullet_is_mixed(b))) {
                may_have_shots.store(true, std::memory_order_relaxed);
            }
            if (is_overlap) {
                return false;
            }
        }
        return Base::needsResponse(a, b);
    }

    /* Each character controller calls this too, with the pairs of its ghost. */
    void dispatchAllCollisionPairs(btOverlappingPairCache *pairs, const btDispatcherInfo &info,
                                   btDispatcher *dispatcher) override {
        layerc_impl_bullet_adapter *adapter = layerc_impl_adapter;
        if (!adapter || pairs != adapter->world->getPairCache()) {
            Base::dispatchAllCollisionPairs(pairs, info, dispatcher);
            return;
        }
        layerc_impl_bullet_settle(adapter);
        adapter->last_stepped_id = adapter->tree ? adapter->tree->m_gid : 0;
        is_stepping = true;
        Base::dispatchAllCollisionPairs(pairs, info, dispatcher);
        is_stepping = false;
        if (adapter->state.tracker.table || adapter->hooks.on_overlap) {
            report_step(adapter);
        }
    }

private:
    bool is_stepping = false;
    /* They save a visit to every manifold, and to every body. Worker threads may set them. */
    std::atomic<bool> may_have_overlaps{false}, may_have_shots{false};

    static bool is_ruled_by_shape(const btCollisionObject *body) {
        return layerc_impl_bullet_is_mixed(body) || layerc_impl_bullet_is_soft(body);
    }

    layerc_impl_bullet_ruling note(layerc_impl_bullet_part a, layerc_impl_bullet_part b) {
        layerc_impl_bullet_ruling ruling = layerc_impl_adapter->rule(a, b);
        if (layerc_impl_is_overlap(ruling.outcome)) {
            may_have_overlaps.store(true, std::memory_order_relaxed);
        }
        return ruling;
    }

    btCollisionAlgorithm *find_ruled_algorithm(const btCollisionObjectWrapper *a,
                                               const btCollisionObjectWrapper *b) {
        const layerc_impl_bullet_adapter *adapter = layerc_impl_adapter;
        layerc_impl_bullet_ruling ruling =
            note(adapter->part(a->getCollisionObject(), layerc_impl_bullet_child_of(a)),
                 adapter->part(b->getCollisionObject(), layerc_impl_bullet_child_of(b)));
        btCollisionAlgorithm *inner = nullptr;
        if (ruling.outcome == LAYERC_COLLISION) {
            inner = Base::findAlgorithm(a, b, nullptr, BT_CONTACT_POINT_ALGORITHMS);
        } else if (ruling.outcome != LAYERC_NONE) {
            layerc_impl_bullet_with_rigid(a, [&](const btCollisionObjectWrapper *first) {
                layerc_impl_bullet_with_rigid(b, [&](const btCollisionObjectWrapper *second) {
                    inner =
                        Base::findAlgorithm(first, second, nullptr, BT_CONTACT_POINT_ALGORITHMS);
                });
            });
        }
        void *room = this->allocateCollisionAlgorithm(sizeof(layerc_impl_bullet_algorithm));
        return new (room) layerc_impl_bullet_algorithm(this, adapter, ruling, inner);
    }

    /* Worker threads list manifolds in any order, so with those it goes by the pairs. */
    template <class Visit> void each_manifold(Visit visit) {
        if (!std::is_base_of<btCollisionDispatcherMt, Base>::value) {
            for (int i = 0, count = this->getNumManifolds(); i < count; i++) {
                /* Asked for each time, as a contact query in a hook can move the array. */
                visit(this->getManifoldByIndexInternal(i));
            }
            return;
        }
        btOverlappingPairCache *pairs = layerc_impl_adapter->world->getPairCache();
        btManifoldArray manifolds;
        for (int i = 0; i < pairs->getNumOverlappingPairs(); i++) {
            if (btCollisionAlgorithm *algorithm = pairs->getOverlappingPairArray()[i].m_algorithm) {
                algorithm->getAllContactManifolds(manifolds);
            }
        }
        for (int i = 0; i < manifolds.size(); i++) {
            visit(manifolds[i]);
        }
    }

    void report_step(layerc_impl_bullet_adapter *adapter) {
        adapter->step++;
        if (may_have_overlaps || adapter->state.tracker.table) {
            bool has_overlaps = false;
            each_manifold([&](const btPersistentManifold *manifold) {
                has_overlaps = has_overlaps || layerc_impl_bullet_is_unsolved(manifold);
                layerc_impl_bullet_read_manifold(adapter, manifold);
            });
            may_have_overlaps = has_overlaps;
        }
        if (may_have_shots.exchange(false)) {
            layerc_impl_bullet_follow_shots(adapter);
        }
        layerc_impl_sweep(&adapter->state.tracker, layerc_impl_bullet_lasts, adapter);
    }
};

#endif
