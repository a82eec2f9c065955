// Times tracking, as a step of 3,000 bodies and 300 zones with it off and on, and a reload of 100
// layers in a world of 10,000 shapes. Each figure is the least CPU time over the rounds.
#include "cpu_time.h"
#include "layerc_compiler.h"
#include "running.h"
#include "zones.h"

#include <cstdio>
#include <cstdlib>
#include <deque>
#include <numeric>
#include <random>

namespace {

enum { STEPS = 180, ZONES = 300 };

// Soldiers of two teams and crates, which fall in layers through zones onto a floor.
struct Field {
    Field(const Rules &rules, int bodies, bool tracks, bool can_sleep) {
        Setup setup;
        setup.gravity = can_sleep ? 0 : 10;
        setup.is_watched = false;
        setup.can_sleep = can_sleep;
        world = rules.make_world(setup);
        if (tracks) {
            world->running()->track(8192);
        }
        add(ZONES_LAYER_WORLD, {0, -1, 0}, {400, 1, 400});
        const int across = dimensions == 2 ? 500 : 25;
        auto place = [&](int cell, float height) {
            auto spot = [&](int at) {
                return static_cast<float>(at * 110 + static_cast<int>(random() % 9)) / 100;
            };
            return Point{spot(cell % across - across / 2), height + spot(cell / 500),
                         dimensions == 2 ? 0 : spot(cell % 500 / across)};
        };
        for (int i = 0; i < ZONES; i++) {
            add(ZONES_LAYER_ZONE, place(i * 500 / ZONES, 1), {0.5F, 0.5F, 0.5F});
        }
        for (int i = 0; i < bodies; i++) {
            add(random() % 2 ? ZONES_LAYER_SOLDIER : ZONES_LAYER_CRATE, place(i, 0.6F), {0, 0, 0});
        }
    }

    void add(uint16_t layer, Point at, Point half) {
        Actor &actor = actors.emplace_back();
        actor.index = static_cast<int>(actors.size()) - 1;
        actor.object.layer = layer;
        actor.object.group = actor.index % 2 ? ZONES_GROUP_RED : ZONES_GROUP_BLUE;
        actor.start = at;
        actor.half = half;
        world->add(actor);
        world->set_object(actor, actor.object);
    }

    void step() {
        world->step();
        for (Contact contact = {}; world->running()->next_contact(contact);) {
            contacts++;
        }
    }

    std::minstd_rand random;
    std::deque<Actor> actors;
    std::unique_ptr<World> world;
    long contacts = 0;
};

// In each step one object is set, as in a game that spawns all the time.
void time_tracking(const Rules &rules, int rounds) {
    std::vector<double> best[2] = {std::vector<double>(STEPS, 1e9),
                                   std::vector<double>(STEPS, 1e9)};
    long contacts = 0;
    for (int round = 0; round < rounds; round++) {
        Field fields[2] = {{rules, 3000, round % 2 == 1, false},
                           {rules, 3000, round % 2 == 0, false}};
        for (size_t step = 0; step < STEPS; step++) {
            for (int turn = 0; turn < 2; turn++) {
                Actor &actor = fields[turn].actors[1 + ZONES + step];
                double &least = best[(turn + round) % 2][step];
                double start = cpu_milliseconds();
                fields[turn].world->set_object(actor, actor.object);
                fields[turn].step();
                least = std::min(least, cpu_milliseconds() - start);
            }
        }
        contacts = fields[0].contacts + fields[1].contacts;
    }
    double off = std::accumulate(best[0].begin(), best[0].end(), 0.0);
    double on = std::accumulate(best[1].begin(), best[1].end(), 0.0);
    std::printf("tracking off   %7.3f ms a step\n", off / double{STEPS});
    std::printf("tracking on    %7.3f ms a step  %+5.1f%%  (%ld begins and ends)\n",
                on / double{STEPS}, 100 * (on / off - 1), contacts);
}

// Each reload changes a rule of the crates, which are half of the bodies.
void time_reload(const Rules &rules, int rounds, bool is_asleep) {
    const std::string text = "include \"zones.layers\"\nignore crate with crate\n";
    const std::unique_ptr<layerc_rules, void (*)(layerc_rules *)> edited(
        layerc_compile_text(RULES_FOLDER "/edited.layers", text.data(), text.size(), rules.value(),
                            nullptr, 0),
        layerc_free);
    Field field(rules, 10000 - ZONES - 1, true, is_asleep);
    double least = 1e9;
    for (int round = 0; round < rounds; round++) {
        for (int step = 0; step < (is_asleep ? 60 : 1); step++) {
            field.step();
        }
        double start = cpu_milliseconds();
        if (!field.world->running()->reload(round % 2 ? rules.value() : edited.get())) {
            std::abort();
        }
        least = std::min(least, cpu_milliseconds() - start);
    }
    std::printf("reload, %-6s %7.3f ms\n", is_asleep ? "asleep" : "awake", least);
}

} // namespace

int main(int argc, char **argv) {
    int rounds = argc > 1 ? std::max(1, std::atoi(argv[1])) : 6;
    const Rules rules = all_rules().front();
    time_tracking(rules, rounds);
    time_reload(rules, rounds, false);
    time_reload(rules, rounds, true);
    return 0;
}
