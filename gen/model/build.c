#include "model/builder.h"

const Model *build_model(Job *job, const Syntax *syntax) {
    if (syntax->layers.count == 0) {
        report_error(job, "no-layer", syntax->start, "no layer is declared");
        report_advice(job, "declare at least one, as in 'layer world, player'");
        return NULL;
    }
    Model *model = NEW(job->arena, Model);
    *model = (Model){.sources = &job->sources,
                     .syntax = syntax,
                     .terms = NEW_ARRAY(job->arena, uint32_t, syntax->names.count),
                     .layer_names = {.arena = job->arena, .folds_case = true}};
    Builder builder = {job, job->arena, syntax, model, {.arena = job->arena, .folds_case = true}};

    build_layers(&builder);
    build_sets(&builder);
    number_parts(&builder);
    index_parts(&builder);
    build_groups(&builder);
    /* With every name declared, an error about one can say what else it might be. */
    resolve_sets(&builder);
    link_groups(&builder);
    build_shapes(&builder);
    resolve_pairings(&builder);
    check_constants(&builder);
    return job_failed(job) ? NULL : model;
}
