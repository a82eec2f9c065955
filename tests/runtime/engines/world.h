// What the driver and the benchmark know of an engine. Each world_*.cpp is one engine, used as a
// game would use it: with user data and callbacks of its own.
#ifndef TESTS_ENGINES_WORLD_H
#define TESTS_ENGINES_WORLD_H

#include "layerc_rules.h"

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <vector>

struct Point {
    float x, y, z;
};

// A body with one shape. The engine's user-data pointer points at it.
struct Actor {
    int index = 0;
    layerc_object object = {};
    const layerc_filter *edited = nullptr; // used in place of the object
    Point start = {0, 0, 0};
    Point half = {0, 0, 0};    // of a static box; a ball of radius 0.5 has zeros
    bool is_kinematic = false; // only running.h's tests make such balls
    void *native = nullptr;

    bool is_static() const {
        return half.x > 0;
    }
};

enum class Wiring { by_hand, masks, adapter };

struct Setup {
    Wiring wiring = Wiring::adapter;
    float gravity = 0;
    bool is_still = false;  // contacts are solved, but push nothing apart
    bool is_watched = true; // the game has callbacks, and worker threads where there are any
    bool can_sleep = true;
    bool has_workers = false;          // worker threads, though the world is not still
    bool is_continuous = false;        // balls use continuous collision where it is a choice
    bool has_vetoes = false;           // the game's own filter refuses some pairs
    const uint16_t *by_hand = nullptr; // a mask for each layer, whose category is 1 << layer
};

using Pair = std::pair<int, int>;

inline Pair pair_of(const Actor *a, const Actor *b) {
    return {std::min(a->index, b->index), std::max(a->index, b->index)};
}

class Running;

class World {
public:
    explicit World(const Setup &chosen) : setup(chosen) {}
    virtual ~World() = default;

    virtual void add(Actor &actor) = 0;
    virtual void set_object(Actor &actor, layerc_object object) = 0;
    virtual void set_ignore(unsigned group, bool ignore) = 0;
    virtual void set_options(unsigned options) = 0;
    virtual layerc_interaction outcome(const Actor &a, const Actor &b) = 0;
    virtual Point position(const Actor &actor) = 0;
    virtual bool is_asleep(const Actor &actor) = 0;
    // For an engine in which a body that touches nothing never sleeps by itself.
    virtual void lull(const Actor & /*actor*/) {}
    // Whether it has continuous collision.
    virtual bool sweeps() const {
        return true;
    }
    // What a ray along the x axis hits, with the query's filter; then query_accepts, if `exactly`.
    virtual std::set<int> cast(unsigned query, bool exactly) = 0;

    virtual Running *running() = 0;

    void step() {
        solved.clear();
        reported.clear();
        advance();
    }

    bool vetoes(Pair pair) const {
        return setup.has_vetoes && (pair.first + pair.second) % 17 == 0;
    }

    void note_solved(Pair pair) {
        std::lock_guard<std::mutex> lock(mutex);
        solved.insert(pair);
    }

    void note_reported(Pair pair, layerc_interaction outcome) {
        std::lock_guard<std::mutex> lock(mutex);
        reported[pair] = outcome;
    }

    const Setup setup;
    std::set<Pair> solved;                       // what reached the solver in the last step
    std::map<Pair, layerc_interaction> reported; // what reached on_overlap
    std::map<Pair, int> begun; // the game's begin events less its end events, if it counts them

protected:
    virtual void advance() = 0;

    bool has_adapter() const {
        return setup.wiring == Wiring::adapter;
    }

private:
    std::mutex mutex;
};

using Lookup = layerc_interaction(const layerc_object *, const layerc_object *, const bool *,
                                  unsigned);

// One rule file's tables, which say what the engine should do.
struct Rules {
    const char *name;
    unsigned layer_count, group_count, shape_count;
    std::vector<unsigned> queries;
    bool is_exact, masks_suffice, has_team_filters;
    const bool *ignore_flags;
    bool (*is_layer)(uint64_t);
    bool (*in_set)(unsigned, unsigned);
    layerc_object (*shape_object)(unsigned, uint32_t);
    unsigned default_options;
    Lookup *outcome, *response;
    layerc_event (*event)(unsigned, unsigned);
    const layerc_rules *(*value)();
    layerc_filter (*layer_filter)(unsigned); // null unless filters convert
    std::unique_ptr<World> (*make_world)(const Setup &);
};

// Defined by the engine's file.
std::vector<Rules> all_rules();
extern const int dimensions;

#endif
