// The generated lookups, beside a byte table, the engines' filters and a walk up the group tree.
#include "race.h"

#include "few.h"
#include "few_facts.h"
#include "many.h"
#include "many_facts.h"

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

void race_lookups(int rounds) {
    for (bool predictable : {false, true}) {
        std::string order = predictable ? "predictable" : "random";
        race_layers(order, predictable, rounds);
        race_shapes<Few>("few " + order, predictable, rounds);
        race_shapes<Many>("many " + order, predictable, rounds);
    }
}
