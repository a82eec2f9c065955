// Overlaps every pair of shapes, steps the world, and compares what happened with the tables.
#include "driver.h"

#include <deque>
#include <random>

namespace {

enum { STATIC_COUNT = 4, MIN_ACTORS = 48, ROUNDS = 16 };

const char *const outcome_names[] = {"none", "collision", "fluid", "sensor"};

Setup still_setup(Wiring wiring) {
    Setup setup;
    setup.wiring = wiring;
    setup.is_still = true;
    setup.can_sleep = false;
    setup.has_vetoes = wiring == Wiring::adapter;
    return setup;
}

std::string describe(const Actor &actor) {
    const layerc_object &o = actor.object;
    return "#" + std::to_string(actor.index) + " (shape " + std::to_string(o.shape) + ", layer " +
           std::to_string(o.layer) + ", group " + std::to_string(o.group) +
           (o.sensor ? ", sensor" : "") + (o.fluid ? ", fluid)" : ")");
}

class Pile {
public:
    Pile(const Rules &file, Wiring wiring)
        : rules(file), flags(new bool[file.group_count]),
          world(file.make_world(still_setup(wiring))) {
        std::copy_n(rules.ignore_flags, rules.group_count, flags.get());
        for (unsigned layer = 0; layer < rules.layer_count; layer++) {
            if (rules.is_layer(layer)) {
                layers.push_back(static_cast<uint16_t>(layer));
            }
        }
    }

    unsigned below(size_t limit) {
        return static_cast<unsigned>(random() % limit);
    }

    uint16_t any_layer() {
        return layers[below(layers.size())];
    }

    void add(layerc_object object, const layerc_filter *edited = nullptr) {
        Actor &actor = actors.emplace_back();
        actor.index = static_cast<int>(actors.size()) - 1;
        actor.object = object;
        actor.edited = edited;
        actor.start = {offset(), offset(), dimensions == 3 ? offset() : 0};
        if (actor.index % 5 == 2 && actor.index < 5 * STATIC_COUNT) {
            actor.half = {0.5F, 0.5F, 0.5F};
        }
        world->add(actor);
        if (object.owner) { // no filter can say it, so an idle adapter must be told
            world->set_object(actor, object);
        }
    }

    // Each layer twice if there is room, so that it meets itself.
    void add_layers(bool with_kin = false) {
        for (size_t i = 0; i < std::max<size_t>(layers.size() + 8, MIN_ACTORS); i++) {
            layerc_object object = {};
            object.layer = layers[i % layers.size()];
            if (with_kin && i % 2 && rules.group_count > 1) {
                object.group = static_cast<uint16_t>(below(rules.group_count));
                object.owner = below(3);
            }
            add(object);
        }
    }

    template <class Visit> void for_each_pair(Visit visit) {
        for (const Actor &a : actors) {
            for (const Actor &b : actors) {
                if (a.index < b.index && !(a.is_static() && b.is_static())) {
                    visit(a, b, pair_of(&a, &b));
                }
            }
        }
    }

    void check_rays(bool exactly, Tally &tally) {
        for (unsigned query : rules.queries) {
            std::set<int> hits = world->cast(query, exactly);
            for (const Actor &actor : actors) {
                bool is_member = rules.in_set(query, actor.object.layer);
                bool is_hit = hits.count(actor.index) > 0;
                if (is_hit != is_member && (is_member || exactly || rules.is_exact)) {
                    throw Failure("query " + std::to_string(query) +
                                  (is_hit ? " hit " : " missed ") + describe(actor));
                }
                (is_hit ? tally.ray_hits : tally.ray_misses)++;
            }
        }
    }

    const Rules &rules;
    std::unique_ptr<bool[]> flags;
    unsigned options = rules.default_options;
    std::vector<uint16_t> layers;
    std::deque<Actor> actors;
    std::deque<layerc_filter> filters;
    std::unique_ptr<World> world;

private:
    float offset() {
        return static_cast<float>(below(2000)) / 10000 - 0.1F;
    }

    std::minstd_rand random;
};

void check_pair(World &world, const Actor &a, const Actor &b, layerc_interaction expected) {
    Pair pair = pair_of(&a, &b);
    bool is_solved = world.solved.count(pair) > 0;
    layerc_interaction reported = world.reported.count(pair) ? world.reported[pair] : LAYERC_NONE;
    auto require = [&](bool holds, const std::string &what) {
        if (!holds) {
            throw Failure(describe(a) + " and " + describe(b) + " should be " +
                          outcome_names[expected] + ", but " + what);
        }
    };
    require(world.outcome(a, b) == expected, "the adapter's outcome differs");
    if (world.vetoes(pair)) {
        require(!is_solved, "the game's own filter was not heeded");
        return;
    }
    require(is_solved == (expected == LAYERC_COLLISION), is_solved ? "were solved" : "were not");
    require(reported == (expected == LAYERC_COLLISION ? LAYERC_NONE : expected),
            std::string("were reported as ") + outcome_names[reported]);
    require(world.begun.empty() || world.begun[pair] == (expected != LAYERC_NONE),
            "the game's begin and end events do not add up");
}

layerc_object without_kin(layerc_object object) {
    object.shape = LAYERC_NO_SHAPE;
    object.group = LAYERC_NO_GROUP;
    object.owner = 0;
    return object;
}

void step_and_compare(Pile &pile, Tally &tally) {
    pile.world->step();
    pile.for_each_pair([&](const Actor &a, const Actor &b, Pair) {
        layerc_interaction expected =
            pile.rules.outcome(&a.object, &b.object, pile.flags.get(), pile.options);
        const layerc_object plain[] = {without_kin(a.object), without_kin(b.object)};
        check_pair(*pile.world, a, b, expected);
        tally.outcomes[expected]++;
        tally.conditional += expected != pile.rules.outcome(&plain[0], &plain[1], pile.flags.get(),
                                                            pile.rules.default_options) &&
                             expected != LAYERC_NONE;
    });
    pile.check_rays(true, tally);
    pile.check_rays(false, tally);
}

layerc_object changed(Pile &pile, layerc_object object) {
    switch (pile.below(6)) {
    case 0:
        object.layer = pile.any_layer();
        break;
    case 1:
        object.group = static_cast<uint16_t>(pile.below(pile.rules.group_count));
        break;
    case 2:
        object.sensor = !object.sensor;
        break;
    case 3:
        object.fluid = !object.fluid;
        break;
    case 4:
        object.owner = pile.below(3);
        break;
    default:
        object.instance = pile.below(3);
    }
    return object;
}

// Options, flags and objects change in different rounds, so that no refresh hides another.
void change_some(Pile &pile, int round, Tally &tally) {
    if (round % 4 == 1) {
        pile.options ^= 1 + pile.below(7);
        pile.world->set_options(pile.options);
        return;
    }
    for (int i = 0; i < 8; i++, tally.changes++) {
        if (round % 4 == 3 && pile.rules.group_count > 1) {
            unsigned group = 1 + pile.below(pile.rules.group_count - 1);
            pile.flags[group] = !pile.flags[group];
            pile.world->set_ignore(group, pile.flags[group]);
            continue;
        }
        Actor &actor = pile.actors[pile.below(pile.actors.size())];
        layerc_object object = changed(pile, actor.object);
        pile.world->set_object(actor, object);
        if (actor.object.layer != object.layer || actor.object.owner != object.owner) {
            throw Failure("set_object did not store the object of " + describe(actor));
        }
    }
}

// The flags that the file's shapes give a layer count as the layer's.
layerc_object with_shape_flags(const Rules &rules, layerc_object object) {
    for (unsigned shape = 1; shape < rules.shape_count; shape++) {
        layerc_object declared = rules.shape_object(shape, 0);
        object.sensor |= declared.layer == object.layer && declared.sensor;
        object.fluid |= declared.layer == object.layer && declared.fluid;
    }
    return object;
}

// The highest outcome under any of the files' three options and for any owners; and for any two
// groups, unless the filters know the teams.
layerc_interaction in_any_situation(const Rules &rules, layerc_object a, layerc_object b) {
    static const bool no_flags[256] = {};
    layerc_interaction highest = LAYERC_NONE;
    for (unsigned options = 0; options < 8; options++) {
        unsigned groups = rules.has_team_filters ? 1 : rules.group_count;
        for (unsigned pair = 0; pair < groups * groups; pair++) {
            if (!rules.has_team_filters) {
                a.group = static_cast<uint16_t>(pair / groups);
                b.group = static_cast<uint16_t>(pair % groups);
            }
            a.owner = b.owner = 0;
            highest = std::max(highest, rules.outcome(&a, &b, no_flags, options));
        }
        a.owner = b.owner = 1;
        highest = std::max(highest, rules.outcome(&a, &b, no_flags, options));
    }
    return highest;
}

} // namespace

void check_adapter(const Rules &rules, Tally &tally) {
    Pile pile(rules, Wiring::adapter);
    for (uint32_t instance = 1; instance <= 2; instance++) {
        for (unsigned shape = 1; shape < rules.shape_count; shape++) {
            pile.add(rules.shape_object(shape, instance));
        }
    }
    pile.add_layers(true);
    step_and_compare(pile, tally);
    for (int round = 0; round < ROUNDS; round++) {
        change_some(pile, round, tally);
        step_and_compare(pile, tally);
    }
}

// An adapter may stay idle until an object needs it. Here the first comes with contacts alive.
void check_late_need(const Rules &rules, Tally &tally) {
    Pile pile(rules, Wiring::adapter);
    pile.add_layers();
    step_and_compare(pile, tally);
    pile.options ^= 7;
    pile.world->set_options(pile.options);
    step_and_compare(pile, tally);
    for (Actor &actor : pile.actors) {
        layerc_object owned = actor.object;
        owned.owner = 1 + pile.below(2);
        pile.world->set_object(actor, owned);
    }
    step_and_compare(pile, tally);
}

// Holds the header's constants to their word.
void check_masks_alone(const Rules &rules, Tally &tally) {
    Pile pile(rules, Wiring::masks);
    pile.add_layers();
    for (int i = 0; rules.has_team_filters && i < MIN_ACTORS; i++) {
        layerc_object object = {};
        object.layer = pile.any_layer();
        object.group = static_cast<uint16_t>(pile.below(std::min(rules.group_count, 6U)));
        pile.add(object);
    }
    pile.world->step();
    pile.for_each_pair([&](const Actor &a, const Actor &b, Pair pair) {
        layerc_object first = with_shape_flags(rules, a.object);
        layerc_object second = with_shape_flags(rules, b.object);
        // Jolt's ids carry an object's flags, so its layers need not allow for them.
        bool must = in_any_situation(rules, a.object, b.object) != LAYERC_NONE;
        layerc_interaction at_most = in_any_situation(rules, first, second);
        bool passes = pile.world->solved.count(pair) > 0;
        bool is_extra = passes && at_most == LAYERC_NONE;
        if ((must && !passes) || (is_extra && rules.is_exact) ||
            (rules.masks_suffice && passes != (at_most == LAYERC_COLLISION))) {
            throw Failure("masks alone " + std::string(passes ? "pass " : "stop ") + describe(a) +
                          " and " + describe(b));
        }
        tally.extra_pairs += is_extra;
    });
    pile.check_rays(false, tally);
}

void check_edited_filters(const Rules &rules, Tally &tally) {
    if (!rules.layer_filter) {
        return;
    }
    Pile pile(rules, Wiring::adapter);
    for (int i = 0; i < MIN_ACTORS; i++) {
        layerc_object object = {};
        object.layer = pile.any_layer();
        layerc_filter &filter = pile.filters.emplace_back(rules.layer_filter(object.layer));
        unsigned dropped = pile.any_layer();
        for (layerc_channel *channel : {&filter.collide, &filter.sense, &filter.flow}) {
            channel->mask = layerc_without(channel->mask, dropped);
        }
        pile.add(object, &filter);
    }
    pile.world->step();
    pile.for_each_pair([&](const Actor &a, const Actor &b, Pair pair) {
        bool expected = layerc_filter_pair(a.edited, b.edited) != LAYERC_NONE;
        if (!pile.world->vetoes(pair) && expected != (pile.world->solved.count(pair) > 0)) {
            throw Failure("edited filters differ for " + describe(a) + " and " + describe(b));
        }
        tally.edited_pairs++;
    });
    pile.check_rays(false, tally);
}
