// The batch functions beside the loops that a user would write in their place.
#include "race.h"

#include "few.h"
#include "layerc_batch.h"
#include "wide.h"

#define APART __attribute__((noinline))

template <typename Output>
using Batch = size_t(const uint16_t *, const uint16_t *, size_t, Output *);

// A game as its two entry points, with loops that are not inlined so that all pay for one call.
template <layerc_interaction (*layer_pair)(unsigned, unsigned), layerc_matrix (*matrix)()>
struct Game {
    APART static size_t outcomes(const uint16_t *a, const uint16_t *b, size_t count, uint8_t *out) {
        layerc_batch_outcomes(matrix(), a, b, count, out);
        return count;
    }

    APART static size_t loop(const uint16_t *a, const uint16_t *b, size_t count,
                             uint8_t *__restrict out) {
        for (size_t i = 0; i < count; i++) {
            out[i] = static_cast<uint8_t>(layer_pair(a[i], b[i]));
        }
        return count;
    }

    APART static size_t unrolled(const uint16_t *a, const uint16_t *b, size_t count,
                                 uint8_t *__restrict out) {
#pragma GCC unroll 4
        for (size_t i = 0; i < count; i++) {
            out[i] = static_cast<uint8_t>(layer_pair(a[i], b[i]));
        }
        return count;
    }

    APART static size_t interacting(const uint16_t *a, const uint16_t *b, size_t count,
                                    uint32_t *out) {
        return layerc_batch_interacting(matrix(), a, b, count, out);
    }

    APART static size_t with_branch(const uint16_t *a, const uint16_t *b, size_t count,
                                    uint32_t *__restrict out) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            if (layer_pair(a[i], b[i]) != LAYERC_NONE) {
                out[kept++] = static_cast<uint32_t>(i);
            }
        }
        return kept;
    }

    APART static size_t without_branch(const uint16_t *a, const uint16_t *b, size_t count,
                                       uint32_t *__restrict out) {
        size_t kept = 0;
        for (size_t i = 0; i < count; i++) {
            out[kept] = static_cast<uint32_t>(i);
            kept += layer_pair(a[i], b[i]) != LAYERC_NONE;
        }
        return kept;
    }
};

// Cuts the pairs into batches of one length.
template <typename Output>
APART static size_t run_batches(Batch<Output> *batch, const Pairs &pairs, size_t length,
                                Output *out) {
    const uint16_t *a = pairs.a.data(), *b = pairs.b.data();
    size_t sum = 0;
    for (size_t first = 0; first + length <= PAIR_COUNT; first += length) {
        sum += batch(a + first, b + first, length, out);
    }
    return sum;
}

template <typename Output>
static Contender in_batches(const char *name, Batch<Output> *batch, const Pairs &pairs,
                            size_t length) {
    static Output out[PAIR_COUNT];
    auto answers = [=, &pairs] {
        std::vector<uint32_t> all;
        for (size_t first = 0; first + length <= PAIR_COUNT; first += length) {
            std::vector<Output> own(length, 99);
            own.resize(batch(&pairs.a[first], &pairs.b[first], length, own.data()));
            all.insert(all.end(), own.begin(), own.end());
        }
        return all;
    };
    return {name, [=, &pairs] { return run_batches(batch, pairs, length, out); }, answers};
}

template <typename Loops> static void race_game(unsigned layers, bool predictable, int rounds) {
    Pairs pairs = make_pairs(0, layers, predictable);
    for (size_t length : {1U, 2U, 3U, 4U, 7U, 16U, 31U, 32U, 33U, 48U, 65U, 256U, 4096U, 65536U}) {
        std::string title = std::to_string(layers) + (predictable ? " predictable " : " random ") +
                            std::to_string(length);
        size_t covered = PAIR_COUNT - PAIR_COUNT % length;
        race("outcomes " + title,
             {in_batches("batch", Loops::outcomes, pairs, length),
              in_batches("loop", Loops::loop, pairs, length),
              in_batches("unrolled", Loops::unrolled, pairs, length)},
             covered, rounds);
        race("interacting " + title,
             {in_batches("batch", Loops::interacting, pairs, length),
              in_batches("with a branch", Loops::with_branch, pairs, length),
              in_batches("without", Loops::without_branch, pairs, length)},
             covered, rounds);
    }
}

void race_batches(int rounds) {
    for (bool predictable : {false, true}) {
        race_game<Game<few_layer_pair, few_layer_matrix>>(FEW_NUM_LAYERS, predictable, rounds);
        race_game<Game<wide_layer_pair, wide_layer_matrix>>(WIDE_NUM_LAYERS, predictable, rounds);
    }
}
