// The checks that every engine must pass. Each throws a Failure that says what differed.
#ifndef TESTS_ENGINES_DRIVER_H
#define TESTS_ENGINES_DRIVER_H

#include "world.h"

#include <stdexcept>
#include <string>

struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// How much was compared, so that a run which compared nothing does not pass.
struct Tally {
    long outcomes[4] = {};
    long conditional = 0; // pairs that a team, an owner or an option opened or changed
    long ray_hits = 0, ray_misses = 0, changes = 0, edited_pairs = 0, extra_pairs = 0;
};

// Piles, in which every shape overlaps every other.
void check_adapter(const Rules &rules, Tally &tally);
void check_late_need(const Rules &rules, Tally &tally);
void check_masks_alone(const Rules &rules, Tally &tally);
void check_edited_filters(const Rules &rules, Tally &tally);

// Small scenes of scenes.layers, judged by where bodies end up.
void check_scenes(const Rules &rules);

#endif
