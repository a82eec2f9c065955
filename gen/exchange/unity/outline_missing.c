/* Takes the place of outline_libyaml.c in a build without libyaml. */
#include "exchange/unity/outline.h"

static const Fault missing = {
    .cause = "this layerc was built without libyaml, which it needs to read Unity's settings",
    .cure = "install libyaml (on Debian, libyaml-dev), and build layerc from source with "
            "-DLAYERC_WITH_YAML=ON"};

bool require_yaml(Job *job) {
    report_error(job, "missing-library", NOWHERE, "%s", missing.cause);
    report_advice(job, "%s", missing.cure);
    return false;
}

bool read_outline(Arena *arena, const SourceFile *file, const Node **root, Fault *fault) {
    (void)arena;
    (void)file;
    *root = NULL;
    *fault = missing;
    return false;
}
