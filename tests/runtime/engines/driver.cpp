// Runs every check on every rule file, and prints a line of JSON for each file that passes.
#include "driver.h"

#include <cstdio>
#include <cstring>

static void check(const Rules &rules) {
    Tally tally;
    check_adapter(rules, tally);
    check_late_need(rules, tally);
    check_masks_alone(rules, tally);
    check_edited_filters(rules, tally);
    if (std::strcmp(rules.name, "scenes") == 0) {
        check_scenes(rules);
    }
    std::printf("{\"name\": \"%s\", \"none\": %ld, \"collision\": %ld, \"fluid\": %ld, "
                "\"sensor\": %ld, \"ray_hits\": %ld, \"ray_misses\": %ld, \"changes\": %ld, "
                "\"edited_pairs\": %ld, \"extra_pairs\": %ld, \"conditional\": %ld}\n",
                rules.name, tally.outcomes[LAYERC_NONE], tally.outcomes[LAYERC_COLLISION],
                tally.outcomes[LAYERC_FLUID], tally.outcomes[LAYERC_SENSOR], tally.ray_hits,
                tally.ray_misses, tally.changes, tally.edited_pairs, tally.extra_pairs,
                tally.conditional);
}

int main() {
    int status = 0;
    for (const Rules &rules : all_rules()) {
        try {
            check(rules);
        } catch (const std::exception &failure) {
            std::fprintf(stderr, "%s: %s\n", rules.name, failure.what());
            status = 1;
        }
    }
    return status;
}
