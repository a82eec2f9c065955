// Times the loading of a level of touching bodies, without set_object and with it, and then a
// change to one object in that level. Each figure is the least CPU time over the rounds.
#include "cpu_time.h"
#include "world.h"
#include "zones.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace {

enum { CHANGES = 100 };

struct Times {
    double added = 1e9, stepped = 1e9, changed = 1e9;
};

// A square of soldiers of two teams and crates, each of which touches its four neighbours.
std::vector<Actor> make_level(int bodies) {
    std::vector<Actor> actors(static_cast<size_t>(bodies));
    const auto across = static_cast<int>(std::sqrt(bodies));
    for (int i = 0; i < bodies; i++) {
        Actor &actor = actors[static_cast<size_t>(i)];
        const int row = i / across;
        float along = 0.995F * static_cast<float>(row);
        actor.index = i;
        actor.object.layer = i % 3 ? ZONES_LAYER_SOLDIER : ZONES_LAYER_CRATE;
        actor.object.group = i % 2 ? ZONES_GROUP_RED : ZONES_GROUP_BLUE;
        actor.start = {0.995F * static_cast<float>(i % across), dimensions == 2 ? along : 0,
                       dimensions == 2 ? 0 : along};
    }
    return actors;
}

// The first step is timed too, so that work which is put off until then still shows.
void load(const Rules &rules, int bodies, bool sets, Times &least) {
    Setup setup;
    setup.is_still = true;
    setup.is_watched = false;
    std::vector<Actor> actors = make_level(bodies);
    std::unique_ptr<World> world = rules.make_world(setup);
    double start = cpu_milliseconds();
    for (Actor &actor : actors) {
        world->add(actor);
        if (sets) {
            world->set_object(actor, actor.object);
        }
    }
    least.added = std::min(least.added, cpu_milliseconds() - start);
    world->step();
    least.stepped = std::min(least.stepped, cpu_milliseconds() - start);

    start = cpu_milliseconds();
    for (size_t i = 0; sets && i < CHANGES; i++) {
        Actor &actor = actors[i * actors.size() / CHANGES];
        layerc_object object = actor.object;
        object.layer = object.layer == ZONES_LAYER_CRATE ? ZONES_LAYER_SOLDIER : ZONES_LAYER_CRATE;
        world->set_object(actor, object);
    }
    least.changed = std::min(least.changed, (cpu_milliseconds() - start) / double{CHANGES});
}

void compare(const Rules &rules, int bodies, int rounds) {
    Times least[2];
    for (int turn = 0; turn < 2 * rounds; turn++) {
        int sets = (turn + turn / 2) % 2;
        load(rules, bodies, sets == 1, least[sets]);
    }
    std::printf("%6d bodies: %7.1f ms, with set_object x%.2f; with a step %7.1f ms, x%.2f; "
                "one change %.1f us\n",
                bodies, least[0].added, least[1].added / least[0].added, least[0].stepped,
                least[1].stepped / least[0].stepped, 1000 * least[1].changed);
}

} // namespace

// The arguments are the number of rounds, and a number of bodies in place of 4,000 and 40,000.
int main(int argc, char **argv) {
    int rounds = argc > 1 ? std::max(1, std::atoi(argv[1])) : 3;
    const Rules rules = all_rules().front();
    for (int bodies : argc > 2 ? std::vector<int>{std::max(1, std::atoi(argv[2]))}
                               : std::vector<int>{4000, 40000}) {
        compare(rules, bodies, rounds);
    }
    return 0;
}
