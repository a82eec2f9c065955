/* layerc: Jolt's object layers, and the filters over them that need no adapter. Include a generated
 * P_jolt.h, not this. Nothing here is public. */
#ifndef LAYERC_JOLT_LAYERS_H
#define LAYERC_JOLT_LAYERS_H

#include "layerc_engine_filters.h"

#include <Jolt/Jolt.h>

#include <Jolt/Physics/Body/MotionType.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayer.h>
#include <Jolt/Physics/Collision/ObjectLayer.h>

/* An object layer is a layer's number, then the object's own flags, then whether it is static.
 *
 * With the top bit, the number is that of a team row, and those are below 4,095. Past the team rows
 * come the live ids, one for each layer, which bodies get after a reload: one game_jolt_layers may
 * serve many worlds, so only an id can tell it that its rules are out of date. The last number is
 * for a body that is on no one layer. It has no flags, so no id is Jolt's reserved one. */
enum {
    LAYERC_IMPL_JOLT_FLAG_SHIFT = 12,
    LAYERC_IMPL_JOLT_NUMBER = (1 << LAYERC_IMPL_JOLT_FLAG_SHIFT) - 1,
    LAYERC_IMPL_JOLT_FLUID = LAYERC_IMPL_FLUID << LAYERC_IMPL_JOLT_FLAG_SHIFT,
    LAYERC_IMPL_JOLT_SENSOR = LAYERC_IMPL_SENSOR << LAYERC_IMPL_JOLT_FLAG_SHIFT,
    LAYERC_IMPL_JOLT_STATIC = 4 << LAYERC_IMPL_JOLT_FLAG_SHIFT,
    LAYERC_IMPL_JOLT_TEAM_ROW = 8 << LAYERC_IMPL_JOLT_FLAG_SHIFT,
    LAYERC_IMPL_JOLT_MIXED = LAYERC_IMPL_JOLT_TEAM_ROW | LAYERC_IMPL_JOLT_NUMBER
};

static inline JPH::ObjectLayer layerc_impl_jolt_join(unsigned number, unsigned flags,
                                                     JPH::EMotionType motion) {
    unsigned is_static = motion == JPH::EMotionType::Static ? LAYERC_IMPL_JOLT_STATIC : 0;
    return static_cast<JPH::ObjectLayer>(number | flags << LAYERC_IMPL_JOLT_FLAG_SHIFT | is_static);
}

static inline JPH::ObjectLayer layerc_impl_jolt_id(const layerc_impl_rules *rules, unsigned layer,
                                                   JPH::EMotionType motion) {
    layerc_impl_check(layer, rules->lookups.layer_count);
    return layerc_impl_jolt_join(layer, 0, motion);
}

static inline JPH::ObjectLayer layerc_impl_jolt_object_id(const layerc_impl_rules *rules,
                                                          const layerc_object *object,
                                                          JPH::EMotionType motion) {
    layerc_impl_check(object->layer, rules->lookups.layer_count);
    unsigned row = rules->team_places ? layerc_impl_team_row_of(rules, object) : 0;
    return layerc_impl_jolt_join(row ? (row - 1) | LAYERC_IMPL_JOLT_TEAM_ROW : object->layer,
                                 layerc_impl_own_flags(object), motion);
}

/* A layer for which no number is left counts as mixed, so its objects are asked. */
static inline JPH::ObjectLayer layerc_impl_jolt_live_id(const layerc_impl_rules *rules,
                                                        const layerc_object *object,
                                                        JPH::EMotionType motion) {
    unsigned number = rules->team_row_count + object->layer;
    return number < LAYERC_IMPL_JOLT_NUMBER
               ? layerc_impl_jolt_join(number | LAYERC_IMPL_JOLT_TEAM_ROW,
                                       layerc_impl_own_flags(object), motion)
               : layerc_impl_jolt_join(LAYERC_IMPL_JOLT_MIXED, 0, motion);
}

LAYERC_IMPL_INLINE bool layerc_impl_jolt_is_mixed(JPH::ObjectLayer id) {
    return (id & LAYERC_IMPL_JOLT_MIXED) == LAYERC_IMPL_JOLT_MIXED;
}

/* The mixed id is live too. */
LAYERC_IMPL_INLINE bool layerc_impl_jolt_is_live(const layerc_impl_rules *rules,
                                                 JPH::ObjectLayer id) {
    return static_cast<unsigned>(id & LAYERC_IMPL_JOLT_MIXED) >=
           LAYERC_IMPL_JOLT_TEAM_ROW + rules->team_row_count;
}

/* All that an object layer says: the layer, the team and the own flags. The layer of the mixed id
 * is above all that there are. */
LAYERC_IMPL_INLINE layerc_object layerc_impl_jolt_id_object(const layerc_impl_rules *rules,
                                                            JPH::ObjectLayer id) {
    layerc_object object = {};
    unsigned number = id & LAYERC_IMPL_JOLT_NUMBER;
    object.fluid = (id & LAYERC_IMPL_JOLT_FLUID) != 0;
    object.sensor = (id & LAYERC_IMPL_JOLT_SENSOR) != 0;
    if (layerc_impl_jolt_is_live(rules, id)) {
        number = layerc_impl_jolt_is_mixed(id) ? unsigned{LAYERC_IMPL_MAX_LAYER_IDS}
                                               : number - rules->team_row_count;
    } else if (rules->team_rows && (id & LAYERC_IMPL_JOLT_TEAM_ROW)) {
        object.group = rules->team_rows[number].team;
        number = rules->team_rows[number].layer;
    }
    object.layer = static_cast<uint16_t>(number);
    return object;
}

/* Whether two object layers interact with these options, and no `ignore`, instance or owner. */
LAYERC_IMPL_INLINE bool layerc_impl_jolt_id_pair(const layerc_impl_rules *rules,
                                                 layerc_impl_pair_function *pair,
                                                 JPH::ObjectLayer a, JPH::ObjectLayer b,
                                                 unsigned options) {
    static const bool no_flags[LAYERC_IMPL_MAX_GROUP_IDS] = {false};
    layerc_object first = layerc_impl_jolt_id_object(rules, a);
    layerc_object second = layerc_impl_jolt_id_object(rules, b);
    return pair(&first, &second, no_flags, options, nullptr) != LAYERC_NONE;
}

/* Whether the compiled-in rules have no say, so that the pair is left to the adapter. */
LAYERC_IMPL_INLINE bool layerc_impl_jolt_is_left_open(const layerc_impl_rules *rules,
                                                      JPH::ObjectLayer a, JPH::ObjectLayer b) {
    bool first = layerc_impl_jolt_is_live(rules, a);
    if (first == layerc_impl_jolt_is_live(rules, b)) {
        return first;
    }
    return layerc_impl_jolt_id_object(rules, first ? a : b).layer >= rules->lookups.layer_count;
}

/* Whether two object layers interact in some situation. A layer with a pair that a condition opens
 * has its row of `opened` as its category. A cell has four bits, one for each choice of own flags,
 * for each of no team, the same team and other teams. */
LAYERC_IMPL_INLINE bool layerc_impl_jolt_is_opened(const layerc_impl_rules *rules,
                                                   const uint16_t *opened, unsigned rows,
                                                   JPH::ObjectLayer a, JPH::ObjectLayer b) {
    layerc_object first = layerc_impl_jolt_id_object(rules, a);
    layerc_object second = layerc_impl_jolt_id_object(rules, b);
    uint64_t cell = rules->layers[first.layer].words.category * rows +
                    rules->layers[second.layer].words.category;
    unsigned kinship = first.group && second.group ? 1U + (first.group != second.group) : 0;
    return (opened[cell] >> (kinship * 4 + ((a | b) >> LAYERC_IMPL_JOLT_FLAG_SHIFT & 3)) & 1) != 0;
}

/* The three interfaces that PhysicsSystem::Init takes. The generated class adds the test of two
 * object layers, where it can be inlined. Layers that touch nothing have a tree of their own,
 * which only queries visit. */
class layerc_impl_jolt_layers : public JPH::BroadPhaseLayerInterface,
                                public JPH::ObjectVsBroadPhaseLayerFilter,
                                public JPH::ObjectLayerPairFilter {
public:
    explicit layerc_impl_jolt_layers(const layerc_impl_rules *file) : rules(file) {}

    using JPH::ObjectLayerPairFilter::ShouldCollide;

    JPH::uint GetNumBroadPhaseLayers() const override {
        return TREE_COUNT;
    }

    JPH::BroadPhaseLayer GetBroadPhaseLayer(JPH::ObjectLayer id) const override {
        Tree by_motion = (id & LAYERC_IMPL_JOLT_STATIC) ? STATIC_TREE : MOVING_TREE;
        return JPH::BroadPhaseLayer(is_isolated(id) ? ISOLATED_TREE : by_motion);
    }

#if defined(JPH_EXTERNAL_PROFILE) || defined(JPH_PROFILE_ENABLED)
    const char *GetBroadPhaseLayerName(JPH::BroadPhaseLayer tree) const override {
        const char *const names[TREE_COUNT] = {"static", "moving", "isolated"};
        return names[tree.GetValue()];
    }
#endif

    bool ShouldCollide(JPH::ObjectLayer id, JPH::BroadPhaseLayer tree) const override {
        return tree.GetValue() != ISOLATED_TREE && !is_isolated(id);
    }

private:
    enum Tree : JPH::BroadPhaseLayer::Type { STATIC_TREE, MOVING_TREE, ISOLATED_TREE, TREE_COUNT };

    bool is_isolated(JPH::ObjectLayer id) const {
        if (layerc_impl_jolt_is_live(rules, id)) {
            return false;
        }
        unsigned layer = layerc_impl_jolt_id_object(rules, id).layer;
        layerc_impl_check(layer, rules->lookups.layer_count);
        return (rules->layers[layer].flags & LAYERC_IMPL_ISOLATED) != 0;
    }

    const layerc_impl_rules *rules;
};

/* It hits mixed bodies, whose children it cannot see, and no layer that came with a reload. */
class layerc_impl_jolt_query final : public JPH::ObjectLayerFilter {
public:
    layerc_impl_jolt_query(const layerc_impl_rules *file, unsigned set) : rules(file), query(set) {}

    bool ShouldCollide(JPH::ObjectLayer id) const override {
        unsigned layer = layerc_impl_jolt_id_object(rules, id).layer;
        return layer < rules->lookups.layer_count
                   ? rules->lookups.in_set(query, layer, &rules->lookups)
                   : layerc_impl_jolt_is_mixed(id);
    }

private:
    const layerc_impl_rules *rules;
    unsigned query;
};

/* Hits the layers that can stop an object, under any options. */
class layerc_impl_jolt_solid final : public JPH::ObjectLayerFilter {
public:
    layerc_impl_jolt_solid(const layerc_impl_rules *file, const layerc_object *object)
        : rules(file), mover(*object) {
        layerc_impl_check(mover.layer, rules->lookups.layer_count);
    }

    bool ShouldCollide(JPH::ObjectLayer id) const override {
        const layerc_impl_lookups *lookups = &rules->lookups;
        unsigned layer = layerc_impl_jolt_id_object(rules, id).layer;
        if (layer >= lookups->layer_count) {
            return layerc_impl_jolt_is_mixed(id);
        }
        unsigned relevant = rules->layers[mover.layer].options;
        unsigned results = 0;
        unsigned options = 0;
        do { /* each subset of the relevant options */
            results |= layerc_impl_results(lookups, lookups->response, mover, layer, options);
            options = (options - relevant) & relevant;
        } while (options);
        return (results & 1U << LAYERC_COLLISION) != 0;
    }

private:
    const layerc_impl_rules *rules;
    layerc_object mover;
};

#endif
