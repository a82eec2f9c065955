// Shakes a real engine with spawns, destruction, sleep, teleports, changes of object, flag and
// option, and reloads. After each step, the contacts that are open are held against geometry and
// against the inline lookups of the file in force. It prints how much it compared, as JSON.
#include "driver.h"
#include "layerc_compiler.h"
#include "running.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <random>

namespace {

enum { ACTORS = 70, STEPS = 600, PERIOD = 150, BUSY_STEPS = 60, ROOMY = 4096, TIGHT = 12 };

// Nearer than this to touching, an engine may say either.
const float margin = 0.05F;

std::map<std::string, long> tally;
std::string folder; // of the rule files

// The distance between two actors, of which one at least is a ball.
float gap(const Actor &a, Point at_a, const Actor &b, Point at_b) {
    Point half = a.is_static() ? a.half : b.half;
    auto beyond = [](float offset, float extent) {
        return std::max(std::fabs(offset) - extent, 0.F);
    };
    return std::hypot(beyond(at_a.x - at_b.x, half.x), beyond(at_a.y - at_b.y, half.y),
                      beyond(at_a.z - at_b.z, half.z)) -
           (half.x > 0 ? 0.5F : 1.0F);
}

bool any_event(const Rules &rules) {
    for (unsigned pair = 0; pair < rules.layer_count * rules.layer_count; pair++) {
        if (rules.event(pair / rules.layer_count, pair % rules.layer_count).id) {
            return true;
        }
    }
    return false;
}

class Shake {
public:
    Shake(const std::vector<Rules> &all, size_t first, unsigned seed, size_t room, bool has_workers)
        : files(all), rules(&all[first]), options(rules->default_options), random(seed),
          is_tight(room == TIGHT) {
        Setup setup;
        setup.has_workers = has_workers;
        world = rules->make_world(setup);
        running = world->running();
        running->track(room);
        std::copy_n(rules->ignore_flags, rules->group_count, flags);
    }

    // Busy spells alternate with quiet ones, in which bodies fall asleep and are seldom disturbed.
    std::string run() {
        while (live.size() < ACTORS) {
            spawn();
        }
        for (step = 0; step < STEPS; step++) {
            bool is_busy = step % PERIOD < BUSY_STEPS;
            for (unsigned count = is_busy ? below(6) : below(12) == 0; count > 0; count--) {
                change_something();
            }
            if (step % PERIOD == PERIOD - 10) {
                reload();
            }
            std::map<int, Point> before = positions();
            world->step();
            read_contacts();
            compare(before, positions());
            check_casts();
            play();
        }
        while (!live.empty()) {
            destroy(any_actor());
        }
        require(open.empty(), "contacts outlived their shapes");
        require((running->missed_contacts() > 0) == is_tight, "missed contacts are miscounted");
        return log;
    }

private:
    void require(bool holds, const char *otherwise, Pair pair = {-1, -1}) const {
        if (!holds) {
            throw Failure(std::string(rules->name) + ", step " + std::to_string(step) + ", #" +
                          std::to_string(pair.first) + " and #" + std::to_string(pair.second) +
                          ": " + otherwise);
        }
    }

    unsigned below(size_t limit) {
        return static_cast<unsigned>(random() % limit);
    }

    Point any_place() {
        auto within = [&](float half) {
            return half * (static_cast<float>(below(2001)) / 1000 - 1);
        };
        return {within(7), within(3), dimensions == 3 ? within(0.2F) : 0};
    }

    Actor &any_actor() {
        return *live[below(live.size())];
    }

    layerc_object any_object() {
        layerc_object object = {};
        object.layer = static_cast<uint16_t>(below(rules->layer_count));
        object.group = static_cast<uint16_t>(below(rules->group_count));
        object.owner = below(2) ? 0 : below(3);
        object.sensor = below(10) == 0;
        object.fluid = below(10) == 0;
        return object;
    }

    // It starts on a compiled-in layer, as its first filter comes from the generated header.
    void spawn() {
        Actor &actor = actors.emplace_back();
        actor.index = static_cast<int>(actors.size()) - 1;
        actor.start = any_place();
        actor.half = below(6) == 0 ? Point{1.5F, 1, 1} : Point{0, 0, 0};
        actor.is_kinematic = !actor.is_static() && below(20) == 0;
        world->add(actor);
        world->set_object(actor, any_object());
        live.push_back(&actor);
    }

    void destroy(Actor &actor) {
        running->forget(actor);
        read_contacts();
        for (const auto &[pair, contact] : open) {
            require(contact.a != actor.index && contact.b != actor.index, "not forgotten", pair);
        }
        running->destroy(actor);
        live.erase(std::find(live.begin(), live.end(), &actor));
    }

    void change_something() {
        Actor &actor = any_actor();
        unsigned choice = below(20);
        if (choice < 2) {
            destroy(actor);
            spawn();
        } else if (choice < 11 && !actor.is_static()) {
            running->teleport(actor, any_place());
        } else if (choice < 18) {
            world->set_object(actor, any_object());
        } else if (choice == 18) {
            unsigned bit = 1U << below(3);
            options ^= bit;
            chosen_options |= bit;
            world->set_options(options);
        } else {
            unsigned group = 1 + below(rules->group_count - 1);
            flags[group] = below(3) == 0;
            chosen_flags.insert(group);
            world->set_ignore(group, flags[group]);
        }
    }

    // The files are in order of size, and one with fewer layers must be refused.
    void reload() {
        const Rules *next = &files[std::min(static_cast<size_t>(rules - files.data()) + below(3),
                                            files.size() - 1)];
        require(!running->reload(nullptr), "null rules were accepted");
        require(rules->layer_count == files[0].layer_count || !running->reload(files[0].value()),
                "rules that lack a live layer were accepted");
        require(running->reload(next->value()), "a reload was refused");
        if (step / PERIOD == 2) {
            reload_from_source(*next);
        }
        rules = next;
        has_events = any_event(*rules);
        options = (options & chosen_options) | (rules->default_options & ~chosen_options);
        for (unsigned group = 0; group < rules->group_count; group++) {
            flags[group] = chosen_flags.count(group) ? flags[group] : rules->ignore_flags[group];
        }
        tally["reloads"]++;
    }

    // The same rules, as the library compiles them. A broken file comes first, and changes nothing.
    void reload_from_source(const Rules &file) {
        std::string path = folder + "/" + file.name + ".layers";
        require(!running->reload(layerc_compile_text("x", "layer", 5, file.value(), nullptr, 0)),
                "a broken file was accepted");
        compiled.reset(layerc_compile(path.c_str(), file.value(), nullptr, 0));
        require(running->reload(compiled.get()), "compiled rules were refused");
        tally["compiled"]++;
    }

    void note(const Contact &contact) {
        Pair pair = std::minmax(contact.a, contact.b);
        auto begin = open.find(pair);
        if (contact.began) {
            require(begin == open.end(), "began twice", pair);
            open[pair] = contact;
        } else {
            require(begin != open.end(), "ended without a begin", pair);
            require(begin->second.terms() == contact.terms(), "ended unlike its begin", pair);
            open.erase(begin);
        }
        log += std::to_string(contact.a) + (contact.began ? "+" : "-") + std::to_string(contact.b);
        tally[contact.began ? "begins" : "ends"]++;
    }

    void read_contacts() {
        for (Contact contact = {}; running->next_contact(contact);) {
            note(contact);
        }
    }

    // As a game does, it changes an object in the middle of its loop.
    void play() {
        if (step % PERIOD < BUSY_STEPS && !open.empty()) {
            Contact contact = {};
            world->set_object(actors[static_cast<size_t>(open.begin()->second.a)], any_object());
            if (running->next_contact(contact)) {
                note(contact);
                world->set_object(actors[static_cast<size_t>(contact.b)], any_object());
            }
            read_contacts();
        }
    }

    std::map<int, Point> positions() {
        std::map<int, Point> found;
        for (const Actor *actor : live) {
            found[actor->index] = world->position(*actor);
        }
        return found;
    }

    // What the tables say of a contact in this order. Its outcome is none if it is not tracked.
    Contact expected(int first, int second) const {
        const layerc_object *a = &actors[static_cast<size_t>(first)].object;
        const layerc_object *b = &actors[static_cast<size_t>(second)].object;
        unsigned event = rules->event(a->layer, b->layer).id;
        bool is_tracked = event != LAYERC_NO_EVENT || !has_events;
        return {first,
                second,
                true,
                is_tracked ? rules->outcome(a, b, flags, options) : LAYERC_NONE,
                event,
                rules->response(a, b, flags, options) != LAYERC_NONE,
                rules->response(b, a, flags, options) != LAYERC_NONE};
    }

    void compare_pair(const Actor &a, const Actor &b, float least, float most) {
        Pair pair = pair_of(&a, &b);
        layerc_interaction outcome = expected(a.index, b.index).outcome;
        auto is_dynamic = [](const Actor &actor) {
            return !actor.is_static() && !actor.is_kinematic;
        };
        bool is_asleep =
            (!is_dynamic(a) || world->is_asleep(a)) && (!is_dynamic(b) || world->is_asleep(b));
        bool is_promised = is_dynamic(a) || is_dynamic(b) ||
                           (outcome == LAYERC_SENSOR && a.is_static() != b.is_static());
        auto found = open.find(pair);
        if (found == open.end()) {
            require(is_tight || !is_promised || !outcome || most > -margin, "is not open", pair);
            return;
        }
        const Contact &contact = found->second;
        require(least < margin, "is open, but they are apart", pair);
        require(contact.terms() == expected(contact.a, contact.b).terms() && outcome,
                "is open, but not as the tables say", pair);
        require(!rules
                     ->event(actors[static_cast<size_t>(contact.a)].object.layer,
                             actors[static_cast<size_t>(contact.b)].object.layer)
                     .swapped,
                "is not in its event's order", pair);
        tally[is_asleep ? "open_asleep" : "open_awake"] += is_dynamic(a) || is_dynamic(b);
        tally["one_way"] += contact.a_responds != contact.b_responds;
        tally["kinematic"] += !is_dynamic(a) && !is_dynamic(b);
    }

    // Engines find contacts either before they move bodies or after, so both places count.
    void compare(std::map<int, Point> before, std::map<int, Point> after) {
        for (size_t i = 0; i < live.size(); i++) {
            for (size_t j = 0; j < i; j++) {
                const Actor &a = *live[i];
                const Actor &b = *live[j];
                if (!a.is_static() || !b.is_static()) {
                    float first = gap(a, before[a.index], b, before[b.index]);
                    float second = gap(a, after[a.index], b, after[b.index]);
                    compare_pair(a, b, std::min(first, second), std::max(first, second));
                }
            }
        }
        const Actor &a = any_actor();
        const Actor &b = any_actor();
        std::string name =
            layerc_interaction_name(rules->outcome(&a.object, &b.object, flags, options));
        require(running->why(a, b).rfind(name + ": ", 0) == 0, "why differs", pair_of(&a, &b));
    }

    void check_casts() {
        layerc_object mover = any_object();
        unsigned query = rules->queries[below(rules->queries.size())];
        std::set<int> stopping = running->cast_solid(mover, true);
        std::set<int> filtered = running->cast_solid(mover, false);
        std::set<int> members = running->cast_live(query);
        for (const Actor *actor : live) {
            Point at = world->position(*actor);
            if (std::hypot(at.y, at.z) < 0.4F && std::fabs(at.x) < 7) {
                bool stops =
                    rules->response(&mover, &actor->object, flags, options) == LAYERC_COLLISION;
                require(stops == (stopping.count(actor->index) > 0), "a solid cast differs");
                require(rules->in_set(query, actor->object.layer) ==
                            (members.count(actor->index) > 0),
                        "a query differs");
                tally[stops ? "stops" : "passes"]++;
                tally["filtered_out"] += filtered.count(actor->index) == 0;
            }
        }
    }

    const std::vector<Rules> &files;
    const Rules *rules;
    bool has_events = any_event(*rules);
    bool flags[64] = {};
    unsigned options, chosen_options = 0;
    std::set<unsigned> chosen_flags;
    std::minstd_rand random;
    bool is_tight;
    int step = 0;
    std::deque<Actor> actors;
    std::vector<Actor *> live;
    std::unique_ptr<layerc_rules, void (*)(layerc_rules *)> compiled = {nullptr, layerc_free};
    std::unique_ptr<World> world;
    Running *running = nullptr;
    std::map<Pair, Contact> open;
    std::string log;
};

// Threads are slow to start under a sanitizer, so only some runs have them.
void shake_from(const std::vector<Rules> &files, size_t first, unsigned seed, bool only_threads) {
    bool has_threads = first % 6 == 0 && files[first].make_world(Setup())->running()->has_threads();
    std::string threaded = has_threads ? Shake(files, first, seed, ROOMY, true).run() : "";
    if (!only_threads && threaded != Shake(files, first, seed, ROOMY, false).run() && has_threads) {
        throw Failure("worker threads changed the order of contacts");
    }
}

} // namespace

// The arguments are a seed, the folder of the rule files, and `thread` for just the threaded runs.
int main(int argc, char **argv) {
    auto seed = static_cast<unsigned>(argc > 1 ? std::atoi(argv[1]) : 1);
    const std::vector<Rules> files = all_rules();
    folder = argc > 2 ? argv[2] : ".";
    bool only_threads = argc > 3 && std::string(argv[3]) == "thread";
    try {
        for (unsigned first = 0; first < files.size(); first++) {
            shake_from(files, first, 100 * seed + first, only_threads);
        }
        Shake(files, 0, seed, TIGHT, only_threads).run();
    } catch (const std::exception &failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
    const char *separator = "{";
    for (const auto &[name, count] : tally) {
        std::printf("%s\"%s\": %ld", separator, name.c_str(), count);
        separator = ", ";
    }
    std::puts("}");
    return 0;
}
