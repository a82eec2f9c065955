// Each quirks_*.cpp is a program that checks what only its engine has.
#ifndef TESTS_ENGINES_EXPECT_H
#define TESTS_ENGINES_EXPECT_H

#include "layerc.h"

#include <cstdio>

inline int failures = 0;

inline void expect(bool holds, const char *claim) {
    if (!holds) {
        std::fprintf(stderr, "not so: %s\n", claim);
        failures++;
    }
}

inline layerc_object on(uint16_t layer, uint16_t group = LAYERC_NO_GROUP) {
    layerc_object object = {};
    object.layer = layer;
    object.group = group;
    return object;
}

#endif
