// Lets the contenders take turns, and keeps the least time of each.
#include "race.h"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <random>

Pairs make_pairs(unsigned first, unsigned end, bool predictable) {
    std::mt19937 random;
    Pairs pairs;
    for (size_t i = 0; i < PAIR_COUNT; i++) {
        if (predictable && i % 64 == 0) {
            random.seed();
        }
        pairs.a.push_back(static_cast<uint16_t>(first + random() % (end - first)));
        pairs.b.push_back(static_cast<uint16_t>(first + random() % (end - first)));
        pairs.instance_a.push_back(instance_of(pairs.a.back()));
        pairs.instance_b.push_back(instance_of(pairs.b.back()));
    }
    return pairs;
}

static void check_agreement(const std::string &title, const std::vector<Contender> &contenders) {
    std::vector<uint32_t> expected = contenders[0].answers();
    for (const Contender &other : contenders) {
        if (other.answers() != expected) {
            std::fprintf(stderr, "%s: %s disagrees with %s\n", title.c_str(), other.name.c_str(),
                         contenders[0].name.c_str());
            std::exit(1);
        }
    }
}

void race(const std::string &title, const std::vector<Contender> &contenders, size_t pairs,
          int rounds) {
    using Clock = std::chrono::steady_clock;
    check_agreement(title, contenders);
    std::vector<Clock::duration> best(contenders.size(), Clock::duration::max());
    for (int round = 0; round < rounds; round++) {
        for (size_t i = 0; i < contenders.size(); i++) {
            Clock::time_point start = Clock::now();
            contenders[i].run();
            best[i] = std::min(best[i], Clock::now() - start);
        }
    }
    for (size_t i = 0; i < contenders.size(); i++) {
        double nanoseconds = std::chrono::duration<double, std::nano>(best[i]).count();
        std::printf("%s\t%s\t%.4f\n", title.c_str(), contenders[i].name.c_str(),
                    nanoseconds / static_cast<double>(pairs));
    }
}

int main(int argc, char **argv) {
    std::string part = argc == 3 ? argv[1] : "";
    if (part != "lookups" && part != "batch") {
        std::fputs("usage: bench_race (lookups | batch) ROUNDS\n", stderr);
        return 2;
    }
    (part == "lookups" ? race_lookups : race_batches)(std::atoi(argv[2]));
    return 0;
}
