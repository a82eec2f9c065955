/* Hashing and random numbers that come out the same on every host. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stdint.h>

#define GOLDEN_RATIO_64 UINT64_C(0x9e3779b97f4a7c15)

/* The output function of SplitMix64. Fingerprints are built on it, so it must never change. */
static inline uint64_t hash_scramble(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    return hash_scramble((hash + GOLDEN_RATIO_64) ^ value);
}

/* Start one as {seed}. */
typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    random->state += GOLDEN_RATIO_64;
    return hash_scramble(random->state);
}

static inline uint32_t random_below(Random *random, uint32_t bound) {
    return (uint32_t)(((random_next(random) >> 32) * bound) >> 32);
}

#endif
