/* Builds the model step by step. A step that meets an error reports it and carries on, so that one
 * run finds as many as it can. */
#include "model/build.h"

#include "model/builder.h"
#include "model/part_index.h"

static void note_lost_words(Builder *builder, Span statement) {
    Text text = job_text(builder->job, statement);
    for (size_t start = 0, end = 0; start < text.length; start = ++end) {
        while (end < text.length && is_name_character(text.bytes[end])) {
            end++;
        }
        map_classify(&builder->model->lost_names, 0, (Text){text.bytes + start, end - start});
    }
}

static void note_lost_names(Builder *builder, const Program *program) {
    builder->model->is_cut_short = program->is_cut_short;
    for (size_t i = 0; i < program->files.count; i++) {
        const Syntax *syntax = program->files.items[i].syntax;
        for (size_t j = 0; j < syntax->broken.count; j++) {
            note_lost_words(builder, syntax->broken.items[j]);
        }
    }
}

static void require_a_layer(const Builder *builder) {
    const Model *model = builder->model;
    if (builder->layers.count == 0 && !model->is_cut_short &&
        model->lost_names.entries.count == 0) {
        report_error(builder->job, "no-layer", root_place(model), "no layer is declared");
        report_advice(builder->job, "declare at least one, as in 'layer world, player'");
        builder->model->is_cut_short = true;
    }
}

static void declare_parts(const Builder *builder) {
    const Model *model = builder->model;
    builder->model->part_index = index_parts(builder->arena, model);
    for (uint32_t i = 0; i < model->part_count; i++) {
        uint32_t first =
            find_child(model, model->parts[i].parent, text_of(model->parts[i].entity.name));
        if (first != i) {
            report_duplicate(builder, &model->parts[i].entity, &model->parts[first].entity);
        }
    }
}

static void resolve_names(Builder *builder) {
    require_a_layer(builder);
    build_layers(builder);
    declare_sets(builder);
    number_parts(builder);
    declare_parts(builder);
    declare_groups(builder);
    declare_options(builder);
    /* With every name declared, an error about one can say what else it might be. */
    resolve_sets(builder);
    link_groups(builder);
    build_shapes(builder);
    resolve_pairings(builder);
    resolve_conditions(builder);
}

const Model *build_model(Job *job, const char *path, const KeptNumbers *kept) {
    size_t errors = job->diagnostics.errors;
    Arena *trees = arena_branch(job->arena);
    const Program *program = read_program(job, trees, path);
    if (program->files.count == 0 || program->tally.must_stop) {
        arena_free(trees);
        return NULL;
    }
    Map names = {.arena = job->arena, .folds_case = true};
    Model *model = NEW(job->arena, Model);
    *model = (Model){.sources = &job->sources,
                     .layer_names = names,
                     .group_names = names,
                     .option_names = names,
                     .lost_names = names,
                     .has_syntax_errors = job->diagnostics.errors > errors};
    Builder builder = {job, job->arena, model, .kept = kept};
    gather_program(&builder, program);
    note_lost_names(&builder, program);
    arena_free(trees);
    resolve_names(&builder);
    return model;
}
