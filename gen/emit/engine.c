#include "emit/engine.h"

const char *const engine_names[] = {"box2d2", "box2d3", "chipmunk", "bullet", "ode", "jolt", NULL};

bool emit_engine_header(Job *job, Buffer *out, const Emission *emission, size_t engine) {
    (void)out;
    (void)emission;
    report_error(job, NOWHERE, "engine '%s' is not available yet", engine_names[engine]);
    return false;
}
