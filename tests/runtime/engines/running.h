// What the shake test and the running benchmark know of an engine, beyond world.h.
#ifndef TESTS_ENGINES_RUNNING_H
#define TESTS_ENGINES_RUNNING_H

#include "world.h"

#include <string>
#include <tuple>

struct Contact {
    int a, b; // actors' indexes
    bool began;
    layerc_interaction outcome;
    unsigned event;
    bool a_responds, b_responds;

    auto terms() const {
        return std::tie(a, b, outcome, event, a_responds, b_responds);
    }
};

class Running {
public:
    virtual ~Running() = default;

    virtual void track(size_t count) = 0;
    virtual bool next_contact(Contact &contact) = 0;
    virtual uint64_t missed_contacts() = 0;
    virtual void forget(Actor &actor) = 0;
    virtual void destroy(Actor &actor) = 0;
    // Only balls are moved. It wakes them.
    virtual void teleport(Actor &actor, Point to) = 0;
    // As World::cast, with live_solid_filter; then `stops`, if `exactly`.
    virtual std::set<int> cast_solid(const layerc_object &object, bool exactly) = 0;
    // As World::cast, with live_query_filter and query_accepts.
    virtual std::set<int> cast_live(unsigned query) = 0;
    virtual bool reload(const layerc_rules *rules) = 0;
    virtual std::string why(const Actor &a, const Actor &b) = 0;

    // Whether Setup::has_workers puts contacts on other threads.
    virtual bool has_threads() const {
        return false;
    }
};

#endif
