/* Takes rule text through the pipeline as far as a test needs. Each stage must succeed. */
#ifndef UNIT_STAGES_H
#define UNIT_STAGES_H

#include "compile/compile.h"
#include "layout/layout.h"
#include "solve/solve.h"
#include "support/fixture.h"
#include "support/suite.h"
#include "syntax/tree.h"

static inline void assert_contains(const char *text, const char *part) {
    ck_assert_msg(strstr(text, part), "no '%s' in:\n%.1500s", part, text);
}

static inline void assert_text(Text text, const char *expected) {
    ck_assert_str_eq(arena_copy_text(&fixture.arena, text.bytes, text.length), expected);
}

static inline void assert_span(Span at, const char *expected) {
    assert_text(job_text(&fixture.job, at), expected);
}

/* The two that begin with try_ may fail. */
static inline const Syntax *try_parse(Text rules) {
    const SourceFile *file = sources_add(&fixture.job.sources, "game.layers", rules);
    return parse_file(&fixture.job, &fixture.arena, file, &(Tally){0});
}

static inline const Model *try_model(Text rules) {
    put_file("game.layers", rules);
    return build_model(&fixture.job, "game.layers", NULL);
}

static inline const Syntax *parsed(const char *rules) {
    const Syntax *syntax = try_parse(text_of(rules));
    ck_assert_msg(!job_failed(&fixture.job), "%s", diagnostics());
    return syntax;
}

static inline const Model *modelled(const char *rules) {
    const Model *model = try_model(text_of(rules));
    ck_assert_msg(!job_failed(&fixture.job), "%s", diagnostics());
    return model;
}

static inline const Solution *solved(const char *rules) {
    const Solution *solution = solve(&fixture.job, modelled(rules));
    ck_assert_msg(solution, "%s", diagnostics());
    return solution;
}

static inline const Tables *tabled(const char *rules) {
    Tables *tables = plan_tables(&fixture.job, solved(rules));
    ck_assert_msg(tables, "%s", diagnostics());
    fill_tables(&fixture.arena, tables);
    return tables;
}

#endif
