// Times contenders side by side, after checking that they give the same answers.
#ifndef BENCH_RACE_H
#define BENCH_RACE_H

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

// Too many for a branch predictor to learn, and few enough for the second-level cache.
constexpr size_t PAIR_COUNT = 65536;

struct Pairs {
    std::vector<uint16_t> a, b;
    std::vector<uint32_t> instance_a, instance_b;
};

// Each shape is in one of three instances of its prefab.
inline uint32_t instance_of(unsigned shape) {
    return 1 + (shape * 0x9E3779B1U >> 16) % 3;
}

// Ids from `first` up to `end`. Predictable pairs are 64 random ones, over and over.
Pairs make_pairs(unsigned first, unsigned end, bool predictable);

struct Contender {
    std::string name;
    std::function<size_t()> run; // one round; the result keeps the work from being dropped
    std::function<std::vector<uint32_t>()> answers;
};

// Prints "title, name, nanoseconds per pair" for each, with tabs. Exits if any two disagree.
void race(const std::string &title, const std::vector<Contender> &contenders, size_t pairs,
          int rounds);

// Every contender's lookup is inlined into its own copy of this one loop.
template <typename Lookup>
__attribute__((noinline)) size_t sum_outcomes(const Pairs &pairs, Lookup lookup) {
    const uint16_t *a = pairs.a.data(), *b = pairs.b.data();
    const uint32_t *instance_a = pairs.instance_a.data(), *instance_b = pairs.instance_b.data();
    size_t sum = 0;
    for (size_t i = 0; i < PAIR_COUNT; i++) {
        sum += static_cast<unsigned>(lookup(a[i], instance_a[i], b[i], instance_b[i]));
    }
    return sum;
}

template <typename Lookup>
Contender contender(const char *name, const Pairs &pairs, const Lookup &lookup) {
    auto answers = [&pairs, lookup] {
        std::vector<uint32_t> all(PAIR_COUNT);
        for (size_t i = 0; i < PAIR_COUNT; i++) {
            all[i] = static_cast<uint32_t>(
                lookup(pairs.a[i], pairs.instance_a[i], pairs.b[i], pairs.instance_b[i]));
        }
        return all;
    };
    return {name, [&pairs, lookup] { return sum_outcomes(pairs, lookup); }, answers};
}

// The matrix as 16 masks; layer n + 16 is a twin of layer n.
inline bool masks_collide(const uint16_t *masks, unsigned a, unsigned b) {
    return (masks[a % 16] >> b % 16 & 1) != 0;
}

void add_jolt(std::vector<Contender> &contenders, const Pairs &pairs, const uint16_t *masks);
void add_box2d(std::vector<Contender> &contenders, const Pairs &pairs, const uint16_t *masks);

void race_lookups(int rounds);
void race_batches(int rounds);

#endif
