// Times a step of 3,000 bodies four ways: with masks written by hand, with layerc's filters, with
// its adapter installed too, and with the adapter put to work by an object that has an owner. The
// worlds take turns, step by step, and each step counts with its least CPU time over the rounds.
#include "arena.h"
#include "cpu_time.h"
#include "world.h"

#include <cstdio>
#include <cstdlib>
#include <deque>
#include <numeric>
#include <random>

namespace {

enum { BODIES = 3000, STEPS = 180, WAYS = 4 };

enum : uint16_t {
    WORLD = 1,
    PLAYER = 2,
    ENEMY = 4,
    CRATE = 8,
    DEBRIS = 16,
    PLAYER_SHOT = 32,
    ENEMY_SHOT = 64,
    PICKUP = 128
};

const uint16_t masks_by_hand[ARENA_NUM_LAYERS] = {
    PLAYER | ENEMY | CRATE | DEBRIS | PLAYER_SHOT | ENEMY_SHOT | PICKUP,
    WORLD | PLAYER | ENEMY | CRATE | ENEMY_SHOT | PICKUP,
    WORLD | PLAYER | ENEMY | CRATE | PLAYER_SHOT,
    WORLD | PLAYER | ENEMY | CRATE | DEBRIS | PLAYER_SHOT | ENEMY_SHOT | PICKUP,
    WORLD | CRATE,
    WORLD | ENEMY | CRATE,
    WORLD | PLAYER | CRATE,
    WORLD | PLAYER | CRATE,
};

// Balls that fall in layers onto a floor.
struct Arena {
    Arena(const Rules &rules, int way) {
        const Wiring wirings[WAYS] = {Wiring::by_hand, Wiring::masks, Wiring::adapter,
                                      Wiring::adapter};
        Wiring wiring = wirings[way];
        Setup setup;
        setup.wiring = wiring;
        setup.gravity = 10;
        setup.is_watched = setup.can_sleep = false;
        setup.by_hand = wiring == Wiring::by_hand ? masks_by_hand : nullptr;
        world = rules.make_world(setup);
        add(ARENA_LAYER_WORLD, {0, -1, 0}, {400, 1, 400});
        if (way == WAYS - 1) {
            layerc_object owned = actors[0].object;
            owned.owner = 1;
            world->set_object(actors[0], owned);
        }
        std::minstd_rand random;
        const int across = dimensions == 2 ? 500 : 25;
        auto spot = [&](int cell) {
            return static_cast<float>(cell * 110 + static_cast<int>(random() % 9)) / 100;
        };
        for (int i = 0; i < BODIES; i++) {
            auto layer = static_cast<uint16_t>(1 + random() % (ARENA_NUM_LAYERS - 1));
            add(layer, {spot(i % across - across / 2), 0.6F + spot(i / 500),
                        dimensions == 2 ? 0 : spot(i % 500 / across)});
        }
    }

    void add(uint16_t layer, Point at, Point half = {0, 0, 0}) {
        Actor &actor = actors.emplace_back();
        actor.index = static_cast<int>(actors.size()) - 1;
        actor.object.layer = layer;
        actor.start = at;
        actor.half = half;
        world->add(actor);
    }

    double mean_height() {
        double sum = 0;
        for (const Actor &actor : actors) {
            sum += world->position(actor).y;
        }
        return sum / static_cast<double>(actors.size());
    }

    std::deque<Actor> actors;
    std::unique_ptr<World> world;
};

// Which world is made first, and so where it lies in memory, changes with the round.
void run_round(const Rules &rules, int round, std::vector<double> *best, double *heights) {
    std::unique_ptr<Arena> arenas[WAYS];
    for (int turn = 0; turn < WAYS; turn++) {
        int way = (turn + round) % WAYS;
        arenas[way] = std::make_unique<Arena>(rules, way);
    }
    for (size_t step = 0; step < STEPS; step++) {
        for (int turn = 0; turn < WAYS; turn++) {
            int way = (turn + round) % WAYS;
            double start = cpu_milliseconds();
            arenas[way]->world->step();
            best[way][step] = std::min(best[way][step], cpu_milliseconds() - start);
        }
    }
    for (int way = 0; way < WAYS; way++) {
        heights[way] = arenas[way]->mean_height();
    }
}

} // namespace

int main(int argc, char **argv) {
    const char *const names[WAYS] = {"masks by hand", "layerc's filters", "adapter installed",
                                     "adapter deciding"};
    int rounds = argc > 1 ? std::max(1, std::atoi(argv[1])) : 6;
    std::vector<double> best[WAYS];
    double heights[WAYS] = {};
    std::fill_n(best, WAYS, std::vector<double>(STEPS, 1e9));
    for (int round = 0; round < rounds; round++) {
        run_round(all_rules().front(), round, best, heights);
    }
    double by_hand = std::accumulate(best[0].begin(), best[0].end(), 0.0);
    for (int way = 0; way < WAYS; way++) {
        double total = std::accumulate(best[way].begin(), best[way].end(), 0.0);
        std::printf("%-17s %7.3f ms a step  %+5.1f%%  (mean height %.6f)\n", names[way],
                    total / double{STEPS}, 100 * (total / by_hand - 1), heights[way]);
    }
    if (std::count(heights, heights + WAYS, heights[0]) != WAYS) {
        std::puts("The worlds ended differently, so they did not do the same work.");
        return 1;
    }
    return 0;
}
