/* Widens greedily. That does not always give the fewest terms, but what it says is true. */
#include "solve/circumstances.h"

static size_t bit_of(Situation situation) {
    return (size_t)situation.options * KINSHIPS + situation.kinship;
}

void add_situation(SituationSet *set, Situation situation) {
    bits_add(set->words, bit_of(situation));
}

bool circumstances_cover(Circumstances when, Situation situation) {
    return (when.kinships >> situation.kinship & 1) &&
           (situation.options & (when.on | when.off)) == when.on;
}

Situation nearest_situation(const SituationSet *set, unsigned options) {
    size_t start = bit_of((Situation){KIN_NEUTRAL, options});
    size_t flips = 0;
    while (!bits_has(set->words, start ^ flips)) {
        flips++;
    }
    return situation_at(start ^ flips);
}

static bool stays_within(const SituationSet *set, Circumstances when, unsigned options) {
    unsigned unnamed = options & ~(unsigned)(when.on | when.off);
    unsigned setting = 0;
    do {
        for (Kinship kinship = 0; kinship < KINSHIPS; kinship++) {
            if ((when.kinships >> kinship & 1) &&
                !bits_has(set->words, bit_of((Situation){kinship, setting | when.on}))) {
                return false;
            }
        }
        setting = next_setting(setting, unnamed);
    } while (setting != 0);
    return true;
}

Circumstances widest_circumstances(const SituationSet *set, Situation start, unsigned options,
                                   const uint8_t *wider_kinships) {
    Circumstances when = {(uint8_t)(1U << start.kinship), (uint8_t)start.options,
                          (uint8_t)(options & ~start.options)};
    for (; *wider_kinships != 0; wider_kinships++) {
        Circumstances wider = {*wider_kinships, when.on, when.off};
        if (circumstances_cover(wider, start) && stays_within(set, wider, options)) {
            when = wider;
            break;
        }
    }
    for (unsigned option = 1; option <= options; option *= 2) {
        Circumstances wider = {when.kinships, (uint8_t)(when.on & ~option),
                               (uint8_t)(when.off & ~option)};
        if ((options & option) && stays_within(set, wider, options)) {
            when = wider;
        }
    }
    return when;
}

Condition widest_condition(const Behaviours *all, const SituationSet *set, Situation start) {
    static const uint8_t no_wider_kinships[] = {0};
    unsigned options = (unsigned)(all->situation_count / KINSHIPS) - 1;
    Circumstances when = widest_circumstances(set, start, options, no_wider_kinships);
    return (Condition){(uint8_t)start.kinship, when.on, when.off};
}
