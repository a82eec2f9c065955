// Times a step of 3,000 soldiers in four teams: with a filter callback written by hand, with
// layerc's filters, and with its adapter installed too. Squads of eight team mates mill through
// each other, and jostle the squads next to them. The worlds take turns, step by step, and each
// step counts with its least CPU time over the rounds.
#include "crowd.h"
#include "scene.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <numeric>
#include <vector>

namespace {

enum { SOLDIERS = 3000, SQUAD = 8, SQUADS_ACROSS = 25, STEPS = 120, WAYS = 3 };

// Each circles the middle of its squad at its own radius and speed.
Planar goal(int soldier, int step) {
    int column = soldier / SQUAD % SQUADS_ACROSS;
    int row = soldier / SQUAD / SQUADS_ACROSS;
    float radius = 0.2F + 0.1F * static_cast<float>(soldier % SQUAD);
    float speed = static_cast<float>(soldier % 7) - 3.5F;
    float angle = static_cast<float>(soldier) + speed * static_cast<float>(step) * step_seconds;
    return {2.5F * static_cast<float>(column) + radius * std::cos(angle),
            2.5F * static_cast<float>(row) + radius * std::sin(angle)};
}

struct Crowd {
    explicit Crowd(Way way) : scene(make_scene(way)) {
        const uint16_t teams[] = {CROWD_GROUP_RED, CROWD_GROUP_BLUE, CROWD_GROUP_GREEN,
                                  CROWD_GROUP_GOLD};
        for (int i = 0; i < SOLDIERS; i++) {
            soldiers[i].object.layer = CROWD_LAYER_SOLDIER;
            soldiers[i].object.group = teams[i / SQUAD % 4];
            scene->add(soldiers[i], goal(i, 0));
        }
    }

    void steer(int step) {
        for (int i = 0; i < SOLDIERS; i++) {
            Planar at = scene->position(soldiers[i]);
            Planar from = goal(i, step);
            Planar to = goal(i, step + 1);
            Planar off = {from.x - at.x, from.y - at.y};
            pushed += std::hypot(off.x, off.y) / (SOLDIERS * STEPS);
            scene->set_velocity(soldiers[i], {(to.x - from.x) / step_seconds + 10 * off.x,
                                              (to.y - from.y) / step_seconds + 10 * off.y});
        }
    }

    Soldier soldiers[SOLDIERS];
    std::unique_ptr<Scene> scene;
    double pushed = 0; // the mean distance from the goal, which only collisions cause
};

double cpu_milliseconds() {
    return static_cast<double>(std::clock()) * 1e3 / CLOCKS_PER_SEC;
}

// Which world is made first, and so where it lies in memory, changes with the round.
void run_round(int round, std::vector<double> *best, double *pushed) {
    std::unique_ptr<Crowd> crowds[WAYS];
    for (int turn = 0; turn < WAYS; turn++) {
        int way = (turn + round) % WAYS;
        crowds[way] = std::make_unique<Crowd>(static_cast<Way>(way));
    }
    for (int step = 0; step < STEPS; step++) {
        for (int turn = 0; turn < WAYS; turn++) {
            int way = (turn + round) % WAYS;
            crowds[way]->steer(step);
            double start = cpu_milliseconds();
            crowds[way]->scene->step();
            double &least = best[way][static_cast<size_t>(step)];
            least = std::min(least, cpu_milliseconds() - start);
            pushed[way] = crowds[way]->pushed;
        }
    }
}

} // namespace

int main(int argc, char **argv) {
    const char *const names[WAYS] = {"callback by hand", "layerc's filters", "adapter installed"};
    int rounds = argc > 1 ? std::max(1, std::atoi(argv[1])) : 6;
    std::vector<double> best[WAYS];
    double pushed[WAYS] = {};
    std::fill_n(best, WAYS, std::vector<double>(STEPS, 1e9));
    for (int round = 0; round < rounds; round++) {
        run_round(round, best, pushed);
    }
    double by_hand = std::accumulate(best[0].begin(), best[0].end(), 0.0);
    bool are_alike = true;
    for (int way = 0; way < WAYS; way++) {
        double total = std::accumulate(best[way].begin(), best[way].end(), 0.0);
        std::printf("%-17s %7.3f ms a step  %+5.1f%%  (pushed aside by %.5f)\n", names[way],
                    total / double{STEPS}, 100 * (total / by_hand - 1), pushed[way]);
        are_alike = are_alike && std::abs(pushed[way] / pushed[0] - 1) < 0.02;
    }
    if (!are_alike) {
        std::puts("The crowds moved differently, so the worlds did not do the same work.");
    }
    return are_alike ? 0 : 1;
}
