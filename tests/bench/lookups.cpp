// The generated lookups, beside a byte table, the engines' filters and a walk up the group tree.
#include "race.h"

#include "few.h"
#include "few_facts.h"
#include "grouped.h"
#include "many.h"
#include "many_facts.h"
#include "teams.h"

#include <random>

// What a careful programmer would write by hand: compact arrays, and no work that is not needed.
struct Tree {
    struct Group {
        uint8_t parent, depth;
        bool ignore;
    };
    struct Shape {
        uint32_t category, mask;
        uint16_t body, group;
    };

    Group groups[FEW_NUM_GROUPS];
    Shape shapes[MANY_NUM_SHAPES];

    void load(const uint16_t *layers, const uint16_t *groups_of_shapes, unsigned shape_count) {
        groups[0] = {0, 0, false};
        for (unsigned id = 1; id < FEW_NUM_GROUPS; id++) {
            groups[id] = {static_cast<uint8_t>(id / 2),
                          static_cast<uint8_t>(groups[id / 2].depth + 1), few_ignores[id] != 0};
        }
        for (unsigned id = 1; id < shape_count; id++) {
            shapes[id] = {1U << layers[id], few_masks[layers[id] % 16] * 0x10001U,
                          static_cast<uint16_t>((id + 1) / 2), groups_of_shapes[id]};
        }
    }

    __attribute__((always_inline)) bool collide(unsigned a, uint32_t instance_a, unsigned b,
                                                uint32_t instance_b) const {
        const Shape &first = shapes[a], &second = shapes[b];
        if (first.body == second.body && instance_a == instance_b) {
            return false;
        }
        return by_groups_and_masks(first, second);
    }

    __attribute__((always_inline)) bool by_groups_and_masks(const Shape &first,
                                                            const Shape &second) const {
        unsigned x = first.group, y = second.group;
        while (x != y) {
            if (groups[x].depth < groups[y].depth) {
                y = groups[y].parent;
            } else {
                x = groups[x].parent;
            }
        }
        return !groups[x].ignore && (first.category & second.mask) != 0 &&
               (second.category & first.mask) != 0;
    }
};

static uint8_t byte_table[32 * 32];
static Tree tree;
static layerc_object objects[MANY_NUM_SHAPES];

static void race_layers(const std::string &order, bool predictable, int rounds) {
    for (unsigned cell = 0; cell < sizeof byte_table; cell++) {
        byte_table[cell] = masks_collide(few_masks, cell / 32, cell % 32);
    }
    Pairs pairs = make_pairs(0, 32, predictable);
    std::vector<Contender> contenders = {
        contender(
            "table", pairs,
            [](unsigned a, uint32_t, unsigned b, uint32_t) { return byte_table[a * 32 + b]; }),
        contender("layer", pairs,
                  [](unsigned a, uint32_t, unsigned b, uint32_t) { return few_layer_pair(a, b); })};
#ifdef HAVE_JOLT
    add_jolt(contenders, pairs, few_masks);
#endif
#ifdef HAVE_BOX2D
    add_box2d(contenders, pairs, few_masks);
#endif
    race("layers " + order, contenders, PAIR_COUNT, rounds);
}

struct Few {
    static constexpr unsigned shape_count = FEW_NUM_SHAPES;
    static constexpr auto shape_pair = few_shape_pair;
    static constexpr auto shape_object = few_shape_object;
    static constexpr auto object_pair = few_object_pair;
    static constexpr auto flags = few_ignore_flags;
    static constexpr auto layers = few_layers, groups = few_groups;
};

struct Many {
    static constexpr unsigned shape_count = MANY_NUM_SHAPES;
    static constexpr auto shape_pair = many_shape_pair;
    static constexpr auto shape_object = many_shape_object;
    static constexpr auto object_pair = many_object_pair;
    static constexpr auto flags = many_ignore_flags;
    static constexpr auto layers = many_layers, groups = many_groups;
};

template <typename Game>
static void race_shapes(const std::string &title, bool predictable, int rounds) {
    tree.load(Game::layers, Game::groups, Game::shape_count);
    Pairs pairs = make_pairs(1, Game::shape_count, predictable);
    for (unsigned id = 1; id < Game::shape_count; id++) {
        objects[id] = Game::shape_object(id, instance_of(id));
    }
    auto walk = [](unsigned a, uint32_t i, unsigned b, uint32_t j) {
        return tree.collide(a, i, b, j);
    };
    auto shape = [](unsigned a, uint32_t i, unsigned b, uint32_t j) {
        return Game::shape_pair(a, i, b, j);
    };
    auto object = [](unsigned a, uint32_t, unsigned b, uint32_t) __attribute__((always_inline)) {
        return Game::object_pair(&objects[a], &objects[b], Game::flags);
    };
    race(title,
         {contender("walk", pairs, walk), contender("shape", pairs, shape),
          contender("object", pairs, object)},
         PAIR_COUNT, rounds);
}

// The layers and groups of the larger game, in a file with no prefabs.
static void race_groups(const std::string &order, bool predictable, int rounds) {
    tree.load(many_layers, many_groups, MANY_NUM_SHAPES);
    Pairs pairs = make_pairs(1, MANY_NUM_SHAPES, predictable);
    for (unsigned id = 1; id < MANY_NUM_SHAPES; id++) {
        objects[id] = {LAYERC_NO_SHAPE, many_layers[id], many_groups[id], false, false, 0, 0};
    }
    auto walk = [](unsigned a, uint32_t, unsigned b, uint32_t) {
        return tree.by_groups_and_masks(tree.shapes[a], tree.shapes[b]);
    };
    auto object = [](unsigned a, uint32_t, unsigned b, uint32_t) __attribute__((always_inline)) {
        return grouped_object_pair(&objects[a], &objects[b], grouped_ignore_flags);
    };
    race("grouped " + order, {contender("walk", pairs, walk), contender("object", pairs, object)},
         PAIR_COUNT, rounds);
}

// What a programmer would write by hand for owners, and for layers that pass team mates.
struct Unit {
    uint32_t category, mask, team_mask, owner;
    uint16_t team;

    __attribute__((always_inline)) bool collides(const Unit &other) const {
        if (owner != 0 && owner == other.owner) {
            return false;
        }
        if (team != 0 && team == other.team && (team_mask & other.category) == 0) {
            return false;
        }
        return (category & other.mask) != 0 && (other.category & mask) != 0;
    }
};

static Unit units[MANY_NUM_SHAPES];

// A fifth have no team, and half have one of 64 owners. Layers below 8 pass team mates.
static void race_teams(const std::string &order, bool predictable, int rounds) {
    std::mt19937 random;
    for (unsigned id = 1; id < MANY_NUM_SHAPES; id++) {
        uint16_t layer = many_layers[id], team = static_cast<uint16_t>(random() % TEAMS_NUM_GROUPS);
        uint32_t owner = random() % 2 ? 1 + static_cast<uint32_t>(random() % 64) : 0;
        objects[id] = {LAYERC_NO_SHAPE, layer, team, false, false, 0, owner};
        units[id] = {1U << layer, few_masks[layer % 16] * 0x10001U, layer < 8 ? 0 : ~0xFFU, owner,
                     team};
    }
    Pairs pairs = make_pairs(1, MANY_NUM_SHAPES, predictable);
    auto hand = [](unsigned a, uint32_t, unsigned b, uint32_t) {
        return units[a].collides(units[b]);
    };
    auto object = [](unsigned a, uint32_t, unsigned b, uint32_t) __attribute__((always_inline)) {
        return teams_object_pair(&objects[a], &objects[b], teams_ignore_flags);
    };
    race("teams " + order, {contender("hand", pairs, hand), contender("object", pairs, object)},
         PAIR_COUNT, rounds);
}

void race_lookups(int rounds) {
    for (bool predictable : {false, true}) {
        std::string order = predictable ? "predictable" : "random";
        race_layers(order, predictable, rounds);
        race_shapes<Few>("few " + order, predictable, rounds);
        race_shapes<Many>("many " + order, predictable, rounds);
        race_groups(order, predictable, rounds);
        race_teams(order, predictable, rounds);
    }
}
