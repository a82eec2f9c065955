/* `layerc build`: renders every output in memory, and then writes them all or none. */
#include "cli/command.h"

#include "cli/targets.h"
#include "emit/c/depfile.h"
#include "emit/c/prefix.h"
#include "emit/engines/header.h"
#include "host/files.h"
#include "host/outputs.h"
#include "layout/cost.h"
#include "layout/layout.h"

typedef struct {
    Invocation *call;
    const char *folder, *prefix;
    Targets targets;
    LIST(Output) outputs;
} Build;

/* In the other languages the prefix only names files, and C#'s namespace. */
static const char *file_prefix_fault(const char *prefix) {
    size_t valid = 0;
    while (is_name_character(prefix[valid]) || (valid > 0 && prefix[valid] == '-')) {
        valid++;
    }
    return valid == 0 || prefix[valid] ? "is not a name of letters, digits, _ and -" : NULL;
}

static Status read_options(Build *build, const char *path) {
    Invocation *call = build->call;
    build->folder = option_value(call, "--output", NULL);
    if (!build->folder) {
        return usage_error(call, "'build' needs -o DIR");
    }
    if (!read_targets(call, &build->targets)) {
        return STATUS_USAGE;
    }
    bool has_c = build->targets.has_c;
    if (!has_option(call, "--prefix") && !stem_gives_a_name(path)) {
        return usage_error(call, "no %sname can be made from '%s'; choose one with --prefix",
                           has_c ? "C " : "", path);
    }
    build->prefix = option_value(call, "--prefix", default_prefix(call->job->arena, path));
    const char *fault = has_c ? prefix_fault(build->prefix) : file_prefix_fault(build->prefix);
    if (fault) {
        return usage_error(call, "the prefix '%s' %s; choose another with --prefix", build->prefix,
                           fault);
    }
    return STATUS_OK;
}

static void add_output(Build *build, const char *name, Text contents) {
    Arena *arena = build->call->job->arena;
    const char *path = path_join(arena, text_of(build->folder), name);
    Output output = {.path = path,
                     .contents = contents,
                     .advice = "choose other names with --prefix, or another folder with -o"};
    LIST_ADD(arena, build->outputs, output);
}

static void render_c(Build *build, const Emission *emission) {
    Job *job = build->call->job;
    const char *prefix = build->prefix;
    Buffer header = {.arena = job->arena};
    Buffer data = {.arena = job->arena};
    emit_header(&header, emission);
    add_output(build, arena_format(job->arena, "%s.h", prefix), buffer_text(&header));
    emit_data(&data, emission);
    add_output(build, arena_format(job->arena, "%s.c", prefix), buffer_text(&data));
    PackMemo memo = {0};
    for (size_t engine = 0; engine_names[engine]; engine++) {
        Buffer text = {.arena = job->arena};
        if ((build->targets.c_engines >> engine & 1) &&
            emit_engine_header(job, &text, emission, engine, &memo)) {
            add_output(build, arena_format(job->arena, "%s_%s.h", prefix, engine_names[engine]),
                       buffer_text(&text));
        }
    }
}

/* Each language checks its own names, so one run reports the clashes of all. */
static bool render_code(Build *build, const Emission *emission) {
    Job *job = build->call->job;
    if (build->targets.has_c && check_c_names(job, emission->model)) {
        render_c(build, emission);
    }
    RenderedFiles files = {0};
    for (size_t i = 0; i < build->targets.others.count; i++) {
        render_language(job, emission, build->targets.others.items[i], &files);
    }
    for (size_t i = 0; i < files.count; i++) {
        add_output(build, files.items[i].name, files.items[i].contents);
    }
    return !job_failed(job);
}

static void drop_unchanged(Build *build) {
    size_t kept = 0;
    for (size_t i = 0; i < build->outputs.count; i++) {
        if (!output_is_current(build->call->job, build->outputs.items[i])) {
            build->outputs.items[kept++] = build->outputs.items[i];
        }
    }
    build->outputs.count = kept;
}

static bool render_depfile(Build *build) {
    Job *job = build->call->job;
    const char *path = option_value(build->call, "--depfile", NULL);
    if (!path) {
        return true;
    }
    Buffer text = {.arena = job->arena};
    bool is_sound = emit_depfile(job, &text, build->outputs.items, build->outputs.count);
    Output output = {.path = path,
                     .contents = buffer_text(&text),
                     .recognise = is_our_depfile,
                     .advice = "give --depfile another path"};
    LIST_ADD(job->arena, build->outputs, output);
    return is_sound;
}

static Status run_build(Invocation *call) {
    const char *path = call->operands.items[0];
    Build build = {.call = call};
    Status status = read_options(&build, path);
    Compiled compiled;
    if (status != STATUS_OK || !compile_rules(call, path, &compiled)) {
        return status != STATUS_OK ? status : STATUS_FAILED;
    }
    fill_tables(call->job->arena, compiled.tables);
    Emission emission = emission_new(call->job->arena, compiled.tables, build.prefix, path);
    emission.fingerprint_is_data = has_option(call, "--stable-header");
    if (!render_code(&build, &emission) || !render_depfile(&build)) {
        return STATUS_FAILED;
    }
    if (build.targets.has_c) {
        warn_of_hidden_header(call->job, path, build.outputs.items[0]);
    }
    warn_of_other_rule_file(call->job, build.outputs.items, build.outputs.count);
    if (!warnings_pass(call)) {
        return STATUS_FAILED;
    }
    if (has_option(call, "--keep-unchanged")) {
        drop_unchanged(&build);
    }
    if (has_option(call, "--stats")) {
        write_stats(call->out, compiled.tables);
    }
    /* Standard output goes first, so that a failure there too leaves the folder as it was. */
    return buffer_flush(call->out) &&
                   write_outputs(call->job, build.outputs.items, build.outputs.count)
               ? STATUS_OK
               : STATUS_FAILED;
}

static const Option options[] = {
    {.name = "--output", .letter = 'o', .value = "DIR", .help = "where to write; made if need be"},
    {.name = "--prefix", .value = "P", .help = "begins each name; by default the file's stem"},
    {.name = "--lang",
     .value = "L",
     .repeats = true,
     .help = "c (the default), js, csharp, rust or lua; once for each"},
    {.name = "--engine",
     .value = "E",
     .repeats = true,
     .help = "also write the filters and the adapter for a physics engine"},
    {.name = "--bits", .value = "N", .help = "add category and mask bits to C# and Rust; 8 to 64"},
    {.name = "--rule", .value = "R", .help = "the test of those bits: and (the default), or or"},
    {.name = "--depfile", .value = "F", .help = "list the files that were read, for Make or Ninja"},
    {.name = "--keep-unchanged", .help = "do not touch a file that would come out the same"},
    {.name = "--stable-header", .help = "put the fingerprint in P.c, so that P.h changes less"},
    {.name = "--stats", .help = "print what the tables cost"},
    {0},
};

const Command build_command = {
    .name = "build",
    .operands = "FILE -o DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "write the lookups and their tables, in C or another language",
    .details = "Never writes over a file that layerc did not write, and a failed build leaves\n"
               "DIR as it was. The languages, their files and their engines are:\n"
               "  c       P.h, P.c        box2d2, box2d3, chipmunk, bullet, ode, jolt\n"
               "  js      P.mjs, P.d.mts  rapier, matter, planck\n"
               "  csharp  P.cs\n"
               "  rust    P.rs\n"
               "  lua     P.lua           love\n",
    .options = options,
    .run = run_build,
};
