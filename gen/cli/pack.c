/* `layerc pack`: category and mask words, for people or for other programs. */
#include "cli/command.h"

#include "pack/listing.h"

enum { MAX_WIDTH = 65535 };

/* Leaves `*number` alone if the option is absent. Returns false after a usage_error. */
static bool read_number(Invocation *call, const char *option, size_t most, size_t *number) {
    const char *text = option_value(call, option, NULL);
    if (!text) {
        return true;
    }
    size_t value = 0;
    const char *digit = text;
    for (; is_digit(*digit) && value <= most; digit++) {
        value = value * 10 + (size_t)(*digit - '0');
    }
    if (*digit || value == 0 || value > most) {
        usage_error(call, "%s takes a whole number from 1 to %zu, not '%s'", option, most, text);
        return false;
    }
    *number = value;
    return true;
}

static bool read_request(Invocation *call, PackRequest *request) {
    static const char *const rules[] = {
        [RULE_AND] = "and", [RULE_OR] = "or", [RULE_ONE_WAY] = "one-way", NULL};
    int rule = choose(call, "--rule", option_value(call, "--rule", "and"), rules);
    size_t effort = 1;
    if (rule < 0 || !read_number(call, "--bits", MAX_WIDTH, &request->width) ||
        !read_number(call, "--effort", MAX_EFFORT, &effort)) {
        return false;
    }
    request->rule = (FilterRule)rule;
    request->effort = (unsigned)effort;
    request->one_sided_rays = has_option(call, "--one-sided-rays");
    return true;
}

static Status run_pack(Invocation *call) {
    PackRequest request = {.with_queries = true};
    if (!read_request(call, &request)) {
        return STATUS_USAGE;
    }
    Compiled compiled;
    if (!compile_rules(call, call->operands.items[0], &compiled)) {
        return STATUS_FAILED;
    }
    Job *job = call->job;
    PackRows rows =
        layer_rows(job->arena, compiled.model, interacting_layers(job->arena, compiled.solution));
    Packing packing = pack_rows(job, &rows, request);
    if (packing.status != PACK_EXACT) {
        if (!job_failed(job)) {
            report_no_fit(job, request, &packing);
        }
        return STATUS_FAILED;
    }
    (has_option(call, "--json") ? write_packing_json
                                : write_packing_text)(call->out, compiled.model, request, &packing);
    return STATUS_OK;
}

static const Option options[] = {
    {.name = "--rule",
     .value = "R",
     .help = "the engine's test: and (the default), or, or one-way"},
    {.name = "--one-sided-rays", .help = "test a query by its own mask alone"},
    {.name = "--bits", .value = "N", .help = "stop as soon as it fits N bits; fail if it does not"},
    {.name = "--effort", .value = "N", .help = "search N times as long (default: 1)"},
    {.name = "--json", .help = "write JSON, with words as hex strings"},
    {0},
};

const Command pack_command = {
    .name = "pack",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "find category and mask words in as few bits as possible",
    .details = "Two layers pass the engine's test exactly when they can interact, and a query\n"
               "passes with exactly its members. The rules are:\n"
               "  and      (a.category & b.mask) && (b.category & a.mask)   Box2D, Bullet\n"
               "  or       (a.category & b.mask) || (b.category & a.mask)   ODE, Godot 3\n"
               "  one-way  a responds to b if a.mask & b.category           Godot 4\n",
    .options = options,
    .run = run_pack,
};
