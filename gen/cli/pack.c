/* `layerc pack`: category and mask bits, for people or for other programs. */
#include "cli/command.h"

#include "pack/listing.h"
#include "pack/team_rows.h"

enum { MAX_WIDTH = 65535 };

static bool read_request(Invocation *call, PackRequest *request) {
    static const char *const rules[] = {
        [RULE_AND] = "and", [RULE_OR] = "or", [RULE_ONE_WAY] = "one-way", NULL};
    int rule = choose(call, "--rule", option_value(call, "--rule", "and"), rules);
    size_t effort = 1;
    if (rule < 0 || !read_number(call, "--bits", 1, MAX_WIDTH, &request->width) ||
        !read_number(call, "--effort", 1, MAX_EFFORT, &effort)) {
        return false;
    }
    request->rule = (FilterRule)rule;
    request->effort = (unsigned)effort;
    request->one_sided_rays = has_option(call, "--one-sided-rays");
    return true;
}

/* Teams that do not fit are left to an adapter. Returns whether the packing is exact. */
static bool pack_solution(Job *job, PackResult *result, bool with_teams) {
    const Model *model = result->solution->model;
    bool is_directed = result->request.rule == RULE_ONE_WAY;
    TeamPairs pairs = team_pairs(job->arena, result->solution, 0, is_directed);
    if (with_teams && team_rows(job->arena, model, pairs, &result->rows) &&
        has_team_rows(&result->rows)) {
        PackRequest trial = result->request;
        trial.is_trial = true;
        result->packing = pack_rows(job, &result->rows, trial);
        if (result->packing.status == PACK_EXACT) {
            return true;
        }
    }
    team_rows(job->arena, model, whatever_the_team(job->arena, model, pairs), &result->rows);
    result->packing = pack_rows(job, &result->rows, result->request);
    return result->packing.status == PACK_EXACT;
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
    PackResult result = {.solution = compiled.solution, .request = request};
    if (!pack_solution(call->job, &result, !has_option(call, "--no-teams"))) {
        if (!job_failed(call->job)) {
            report_no_fit(call->job, request, &result.packing);
        }
        return STATUS_FAILED;
    }
    (has_option(call, "--json") ? write_packing_json : write_packing_text)(call->out, &result);
    return STATUS_OK;
}

static const Option options[] = {
    {.name = "--rule",
     .value = "R",
     .help = "the engine's test: and (the default), or, or one-way"},
    {.name = "--one-sided-rays", .help = "test a query by its own mask alone"},
    {.name = "--no-teams", .help = "give each layer one filter, whatever the object's team"},
    {.name = "--bits", .value = "N", .help = "stop as soon as it fits N bits; fail if it does not"},
    {.name = "--effort", .value = "N", .help = "search N times as long (default: 1)"},
    {.name = "--json", .help = "write JSON, with bits as hex strings"},
    {0},
};

const Command pack_command = {
    .name = "pack",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "find categories and masks in as few bits as possible",
    .details = "Two layers pass the engine's test exactly when they can interact, and a query\n"
               "passes with exactly its members. The rules are:\n"
               "  and      (a.category & b.mask) && (b.category & a.mask)   Box2D, Bullet\n"
               "  or       (a.category & b.mask) || (b.category & a.mask)   ODE, Godot 3\n"
               "  one-way  a responds to b if a.mask & b.category           Godot 4\n",
    .options = options,
    .run = run_pack,
};
