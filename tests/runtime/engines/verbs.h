// Gathers each rule file's functions, so that one engine's code can run them all. That one macro
// does for every engine also shows that their functions are the same.
//
// Before this comes "cases.h", which includes the generated headers and defines ENGINE_VERB,
// ENGINE_CONSTANT, FIRST_CASE and FOR_EACH_CASE, and then the engine's types Install and Filter.
#ifndef TESTS_ENGINES_VERBS_H
#define TESTS_ENGINES_VERBS_H

#include "running.h"

// Each rule file's adapter has a type of its own, with the same layout. A world keeps one of the
// first file's type, and these lend it to another file's functions.
template <auto function> struct Lent;

template <class Result, class Own, class... More, Result (*function)(Own *, More...)>
struct Lent<function> {
    using Kept = std::conditional_t<std::is_const_v<Own>, const Adapter, Adapter>;

    static Result call(Kept *adapter, More... more) {
        return function(reinterpret_cast<Own *>(adapter), more...);
    }
};

template <class Own, class Signature> struct WithAdapter;

template <class Own, class... More> struct WithAdapter<Own, void(Adapter *, More...)> {
    using Type = void (*)(Own *, More...);
};

struct Verbs {
    decltype(&FIRST_CASE(layer_filter)) layer_filter;
    decltype(&FIRST_CASE(object_filter)) object_filter;
    decltype(&FIRST_CASE(query_filter)) query_filter;
    decltype(&FIRST_CASE(query_accepts)) query_accepts;
    decltype(&FIRST_CASE(set_object)) set_object;
    decltype(&FIRST_CASE(set_ignore)) set_ignore;
    decltype(&FIRST_CASE(outcome)) outcome;
    decltype(&FIRST_CASE(reload)) reload;
    decltype(&FIRST_CASE(why)) why;
    Install *install;
    Filter (*convert_filter)(const layerc_filter *);

    // The words for an actor that is not wired by hand. Jolt adds a motion type.
    template <class... More> Filter filter(const Actor &actor, More... more) const {
        if (actor.edited) {
            return convert_filter(actor.edited);
        }
        bool is_plain = !actor.object.sensor && !actor.object.fluid && !actor.object.group;
        return is_plain ? layer_filter(actor.object.layer, more...)
                        : object_filter(&actor.object, more...);
    }
};

// The part of a world that reads the same in every engine.
class AdaptedWorld : public World, public Running {
public:
    AdaptedWorld(const Verbs &chosen, const Setup &how) : World(how), verbs(chosen) {}

    void set_ignore(unsigned group, bool ignore) override {
        verbs.set_ignore(&adapter, group, ignore);
    }

    void set_options(unsigned options) override {
        FIRST_CASE(set_options)(&adapter, options);
    }

    Running *running() override {
        return this;
    }

    void track(size_t count) override {
        table.resize(count);
        FIRST_CASE(track)(&adapter, table.data(), count);
    }

    uint64_t missed_contacts() override {
        return FIRST_CASE(missed_contacts)(&adapter);
    }

    bool reload(const layerc_rules *rules) override {
        return verbs.reload(&adapter, rules);
    }

protected:
    template <class ActorOf> bool read_contact(Contact &contact, ActorOf actor_of) {
        FIRST_CASE(contact) next;
        if (!FIRST_CASE(next_contact)(&adapter, &next)) {
            return false;
        }
        contact = {
            actor_of(next.a)->index, actor_of(next.b)->index, next.began, next.outcome, next.event,
            next.a_responds,         next.b_responds};
        return true;
    }

    Verbs verbs;
    Adapter adapter = {};
    std::vector<FIRST_CASE(pair_slot)> table;
};

inline layerc_object *object_of_actor(void *user_data) {
    auto *actor = static_cast<Actor *>(user_data);
    return actor && !actor->edited ? &actor->object : nullptr;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and lists
#define CONVERTS(function) function
#define DOES_NOT_CONVERT(function) nullptr
#define QUERIES(...) std::vector<unsigned>({__VA_ARGS__})

#define LENT(p, verb) Lent<ENGINE_VERB(p, verb)>::call

#define VERBS_OF(p, converts)                                                                      \
    Verbs {                                                                                        \
        ENGINE_VERB(p, layer_filter), ENGINE_VERB(p, object_filter), ENGINE_VERB(p, query_filter), \
            LENT(p, query_accepts), LENT(p, set_object), LENT(p, set_ignore), LENT(p, outcome),    \
            LENT(p, reload), LENT(p, why),                                                         \
            Lent<static_cast<WithAdapter<ENGINE_VERB(p, adapter), Install>::Type>(                 \
                ENGINE_VERB(p, install))>::call,                                                   \
            converts(ENGINE_VERB(p, convert_filter))                                               \
    }

// The engine's file defines NEW_WORLD(prefix, verbs, setup).
#define RULES_OF(p, P, converts, queries)                                                          \
    Rules{#p,                                                                                      \
          P##_NUM_LAYERS,                                                                          \
          P##_NUM_GROUPS,                                                                          \
          P##_NUM_SHAPES,                                                                          \
          queries,                                                                                 \
          ENGINE_CONSTANT(P, EXACT),                                                               \
          ENGINE_CONSTANT(P, MASKS_SUFFICE),                                                       \
          ENGINE_VERB(p##_impl, rules).team_row_count > 0,                                         \
          p##_ignore_flags,                                                                        \
          p##_is_layer,                                                                            \
          p##_in_set,                                                                              \
          p##_shape_object,                                                                        \
          P##_DEFAULT_OPTIONS,                                                                     \
          p##_object_outcome,                                                                      \
          p##_object_response,                                                                     \
          p##_layer_event,                                                                         \
          p##_layer_rules,                                                                         \
          converts(p##_layer_filter),                                                              \
          [](const Setup &setup) -> std::unique_ptr<World> {                                       \
              return NEW_WORLD(p, (VERBS_OF(p, converts)), setup);                                 \
          }},
// NOLINTEND(bugprone-macro-parentheses)

#endif
