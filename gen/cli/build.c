/* `layerc build`: renders every output in memory, and then writes them all or none. */
#include "cli/command.h"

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
    unsigned engines; /* a bit for each of engine_names */
    LIST(Output) outputs;
} Build;

static bool read_engines(Build *build) {
    Invocation *call = build->call;
    for (size_t i = 0; i < call->options.count; i++) {
        if (strcmp(call->options.items[i].name, "--engine") == 0) {
            int engine = choose(call, "--engine", call->options.items[i].value, engine_names);
            if (engine < 0) {
                return false;
            }
            build->engines |= 1U << engine;
        }
    }
    return true;
}

static Status read_options(Build *build, const char *path) {
    Invocation *call = build->call;
    build->folder = option_value(call, "--output", NULL);
    if (!build->folder) {
        return usage_error(call, "'build' needs -o DIR");
    }
    if (!has_option(call, "--prefix") && !stem_gives_a_name(path)) {
        return usage_error(call, "no C name can be made from '%s'; choose one with --prefix", path);
    }
    build->prefix = option_value(call, "--prefix", default_prefix(call->job->arena, path));
    const char *fault = prefix_fault(build->prefix);
    if (fault) {
        return usage_error(call, "the prefix '%s' %s; choose another with --prefix", build->prefix,
                           fault);
    }
    return read_engines(build) ? STATUS_OK : STATUS_USAGE;
}

static void add_output(Build *build, const char *ending, Buffer *contents) {
    Arena *arena = build->call->job->arena;
    const char *name = arena_format(arena, "%s%s", build->prefix, ending);
    const char *path = path_join(arena, text_of(build->folder), name);
    Output output = {.path = path,
                     .contents = buffer_text(contents),
                     .advice = "choose other names with --prefix, or another folder with -o"};
    LIST_ADD(arena, build->outputs, output);
}

static bool render_code(Build *build, const Emission *emission) {
    Job *job = build->call->job;
    Buffer header = {.arena = job->arena};
    Buffer data = {.arena = job->arena};
    emit_header(&header, emission);
    add_output(build, ".h", &header);
    emit_data(&data, emission);
    add_output(build, ".c", &data);
    PackMemo memo = {0};
    for (size_t engine = 0; engine_names[engine]; engine++) {
        Buffer text = {.arena = job->arena};
        if ((build->engines >> engine & 1) &&
            emit_engine_header(job, &text, emission, engine, &memo)) {
            add_output(build, arena_format(job->arena, "_%s.h", engine_names[engine]), &text);
        }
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
    if (!check_c_names(call->job, compiled.model)) {
        return STATUS_FAILED;
    }
    fill_tables(call->job->arena, compiled.tables);
    Emission emission = emission_new(call->job->arena, compiled.tables, build.prefix, path);
    if (!render_code(&build, &emission) || !render_depfile(&build)) {
        return STATUS_FAILED;
    }
    warn_of_hidden_header(call->job, path, build.outputs.items[0]);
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
    {.name = "--engine",
     .value = "E",
     .repeats = true,
     .help = "also write P_E.h, for box2d2, box2d3, chipmunk, bullet, ode or jolt"},
    {.name = "--depfile", .value = "F", .help = "list the files that were read, for Make or Ninja"},
    {.name = "--keep-unchanged", .help = "do not touch a file that would come out the same"},
    {.name = "--stats", .help = "print what the tables cost"},
    {0},
};

const Command build_command = {
    .name = "build",
    .operands = "FILE -o DIR",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "write the C header and its tables",
    .details = "Writes DIR/P.h and DIR/P.c, but never over a file that layerc did not write.\n"
               "A failed build leaves DIR as it was.\n",
    .options = options,
    .run = run_build,
};
