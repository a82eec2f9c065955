/* Fills in the templates of the header and the source file. */
#include "emit/c/emission.h"

#include "base/escape.h"
#include "emit/c/arrays.h"
#include "emit/c/catalogue.h"
#include "emit/c/names.h"
#include "emit/c/records.h"
#include "emit/common/clashes.h"
#include "host/files.h"
#include "layout/cost.h"

enum { MOST_TEXT_PER_BYTE = 4 };

extern const char c_header_template[], c_data_template[];

static const char *constant_name(Arena *arena, const char *name) {
    Buffer upper = {.arena = arena};
    add_constant_name(&upper, name);
    return buffer_string(&upper);
}

Emission emission_new(Arena *arena, const Tables *tables, const char *prefix, const char *path) {
    Buffer name = {.arena = arena};
    add_comment_text(&name, text_of(path_file_name(path)));
    return (Emission){.model = tables->solution->model,
                      .solution = tables->solution,
                      .tables = tables,
                      .prefix = prefix,
                      .upper_prefix = constant_name(arena, prefix),
                      .file_name = buffer_string(&name)};
}

static const char *c_constant(Arena *arena, const void *unused, Kind kind, const char *name) {
    (void)unused;
    return constant_name(arena, arena_format(arena, "%s_%s", kind_word(kind), name));
}

/* Only full names can clash, as their dots become underscores. */
bool check_c_names(Job *job, const Model *model) {
    size_t errors = job->diagnostics.errors;
    Speller speller = {.language = "C", .spell = c_constant};
    report_clashes(job, model, KIND_GROUP, speller);
    report_clashes(job, model, KIND_SHAPE, speller);
    return job->diagnostics.errors == errors;
}

static Bindings bind_all(Arena *arena, const Emission *emission) {
    const Model *model = emission->model;
    const Tables *tables = emission->tables;
    Buffer fingerprint = {.arena = arena};
    buffer_add_hex(&fingerprint, emission->solution->fingerprint, 16);
    Bindings all = bindings_new(arena);
    bind_text(&all, "game", emission->prefix);
    bind_text(&all, "GAME", emission->upper_prefix);
    bind_text(&all, "file", emission->file_name);
    bind_number(&all, "format", LAYERC_FORMAT);
    bind_number(&all, "revision", LAYERC_IMPL_REVISION);
    bind_format(&all, "fingerprint", "0x%s", buffer_string(&fingerprint));
    bind_number(&all, "fingerprint_is_data", emission->fingerprint_is_data);
    bind_number(&all, "default_options", model->default_options);
    bind_number(&all, "has_masks", has_masks(model));
    bind_number(&all, "has_set_masks", has_masks(model) && model->set_count > 0);
    bind_number(&all, "has_groups", model->group_count > 1);
    bind_number(&all, "has_shapes", model->shape_count > 1);
    bind_number(&all, "has_events", model->event_count > 1);
    bind_number(&all, "has_keys", tables->row_keys != NULL);
    bind_number(&all, "depends_on_teams", emission->solution->depends_on_teams);
    bind_text(&all, "block_form", tables->square_blocks ? "square" : "triangle");
    bind_number(&all, "layer_shift", tables->layer_shift);
    bind_names(&all, model);
    bind_records(&all, tables);
    bind_arrays(&all, tables);
    return all;
}

void emit_header(Buffer *out, const Emission *emission) {
    Bindings all = bind_all(out->arena, emission);
    add_template(out, &all, c_header_template);
}

void emit_data(Buffer *out, const Emission *emission) {
    Bindings all = bind_all(out->arena, emission);
    bind_catalogue(&all, emission->tables, emission->prefix);
    /* Room that is not used costs nothing, while growing a text this large can leave copies. */
    if (!buffer_try_reserve(out,
                            (size_t)tables_cost(emission->tables).total * MOST_TEXT_PER_BYTE)) {
        arena_give_up(out->arena);
    }
    add_template(out, &all, c_data_template);
}
