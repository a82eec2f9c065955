/* The project that a fuzzer's input stands for. */
#ifndef GODOT_FUZZ_PROJECT_H
#define GODOT_FUZZ_PROJECT_H

#include "sandbox.h"

/* Takes project.godot, two scenes and a resource off the input, and returns the rest: rules. */
static inline Text put_project(Sandbox *sandbox, Text input) {
    static const char *const paths[] = {"p/project.godot", "p/a.tscn", "p/b.tscn", "p/t.tres"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        sandbox_put(sandbox, paths[i], take_part(&input));
    }
    return input;
}

#endif
