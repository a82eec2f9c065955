/* The outcomes that the solver gives, and the rules that decide them. */
#include "stages.h"

#include "solve/decision.h"
#include "solve/shape_rows.h"

START_TEST(the_last_rule_to_touch_a_pair_wins) {
    const Solution *solution = solved("layer a, b, c\nignore * with *\ncollide b with a, c\n"
                                      "matrix { a b; c Y N; a . . }\nno flow a with c");
    const BitMatrix *relations = solution->relations;
    ck_assert_uint_eq(*matrix_row(relations[RELATION_COLLIDE], 0), 6);
    ck_assert_uint_eq(*matrix_row(relations[RELATION_COLLIDE], 1), 1);
    ck_assert_uint_eq(*matrix_row(relations[RELATION_SENSE], 0), 4);
    ck_assert_uint_eq(*matrix_row(relations[RELATION_FLOW], 2), 0);
    assert_span(
        find_decision(solution->model, default_situation(solution->model), RELATION_COLLIDE, 0, 1)
            .at,
        "collide b with a, c");
    assert_span(
        find_decision(solution->model, default_situation(solution->model), RELATION_COLLIDE, 1, 2)
            .at,
        "N");
    assert_span(
        find_decision(solution->model, default_situation(solution->model), RELATION_SENSE, 0, 1).at,
        "ignore * with *");
}
END_TEST

START_TEST(outcomes_fall_through) {
    const Solution *solution = solved(
        "layer a, b, c, d = 4\nno sense a with b, c, d\nno flow a with c, d\nno collide a with d");
    static const layerc_interaction outcomes[] = {LAYERC_SENSOR, LAYERC_FLUID, LAYERC_COLLISION,
                                                  LAYERC_NONE, LAYERC_NONE};
    for (size_t i = 0; i < COUNT_OF(outcomes); i++) {
        ck_assert_int_eq(layer_outcome(solution, 0, i, FLAG_SENSOR | FLAG_FLUID), outcomes[i]);
    }
    ck_assert_int_eq(layer_outcome(solution, 0, 0, 0), LAYERC_COLLISION);
    ck_assert_ptr_null(
        find_decision(solution->model, default_situation(solution->model), RELATION_COLLIDE, 1, 2)
            .rule);
}
END_TEST

START_TEST(of_mrcas_that_agree_the_first_declared_counts) {
    const Solution *solution = solved("layer l\ngroup a in y, x; group b in y, x\ngroup x in top; "
                                      "group y in top; group top ignore; group alone");
    ck_assert_uint_eq(group_mrca(solution, 1, 2, false), 3);
    ck_assert_uint_eq(group_mrca(solution, 3, 4, false), 5);
    ck_assert_uint_eq(group_mrca(solution, 1, 4, false), 4);
    ck_assert_uint_eq(group_mrca(solution, 1, 1, true), 1);
    ck_assert_uint_eq(group_mrca(solution, 1, 6, false), 0);
    ck_assert_uint_eq(group_mrca(solution, 1, 0, false), 0);
}
END_TEST

static uint64_t fingerprint_of(const char *first, const char *second) {
    return solved(arena_format(&fixture.arena, "layer l; %s; %s", first, second))->fingerprint;
}

START_TEST(the_order_of_pinned_groups_is_in_the_fingerprint_only_where_it_breaks_a_tie) {
    const char *x = "group x = 1";
    const char *y = "group y = 2; group a = 3 in x, y";
    const char *tied = "group y = 2; group a = 3 in x, y; group b = 4 in x, y";
    ck_assert_uint_eq(fingerprint_of(x, y), fingerprint_of(y, x));
    ck_assert_uint_ne(fingerprint_of(x, tied), fingerprint_of(tied, x));
}
END_TEST

START_TEST(only_shared_ancestors_are_common_to_two_instances) {
    const Solution *solution = solved("layer l; group team ignore\n"
                                      "compound c in own { group own in team\n"
                                      "  body a { shape s : l }; body b { shape t : l } }");
    ck_assert_uint_eq(group_mrca(solution, 2, 2, false), 2);
    ck_assert_uint_eq(group_mrca(solution, 2, 2, true), 1);
    ck_assert_int_eq(shape_outcome(solution, 1, 2, false), LAYERC_COLLISION);
    ck_assert_int_eq(shape_outcome(solution, 1, 2, true), LAYERC_NONE);
}
END_TEST

START_TEST(joints_are_not_transitive_and_hold_in_one_instance) {
    const Solution *solution = solved("layer l\ncompound doll { body head { shape s : l }\n"
                                      "  body torso { shape s : l }; body hand { shape s : l }\n"
                                      "  ignore torso with head, hand }");
    ck_assert_int_eq(shape_outcome(solution, 1, 2, false), LAYERC_NONE);
    ck_assert_int_eq(shape_outcome(solution, 3, 2, false), LAYERC_NONE);
    ck_assert_int_eq(shape_outcome(solution, 1, 3, false), LAYERC_COLLISION);
    ck_assert_int_eq(shape_outcome(solution, 1, 2, true), LAYERC_COLLISION);
}
END_TEST

/* A search needs rows that are symmetric, or its clear rectangles shrink to nothing. */
START_TEST(shape_0_is_in_no_pair) {
    ShapeRows *rows = shape_rows_new(&fixture.arena, solved("layer l; shape a : l; shape b : l"));
    ck_assert_uint_eq(*shapes_without(rows, 1, false, LAYERC_NONE), 6);
    ck_assert_uint_eq(*shapes_without(rows, 0, false, LAYERC_NONE), 0);
}
END_TEST

/* None of these is what a warning is for. */
static const char *const quiet_rules[] = {
    "layer a; layer goal sensor; no sense goal with a; collide goal with a",
    "layer a; layer goal sensor; collide goal with a; no sense a with goal",
    "layer a; layer goal sensor; ignore goal with a",
    "layer a, b; shape s : a sensor; no sense b with a; collide a with b",
    "layer a, b; ignore a with *; allow a with b",
    "layer a, b; ignore a with b; collide a with b",
    "layer a,\n  body, group",
    "layer a,\n  team",
    "layer a, b, c; allow a with b; allow a with b, c",
    "layer a, b; ignore a with b; ignore * with *",
    "layer a, b; matrix { a b; a . N }; ignore a with *",
    "include \"base.layers\"; allow a with b",
    "include \"base.layers\"; allow * with *",
    "layer a, b; include \"rules.layers\"",
    "layer ground, crate; include \"arm.layers\" as arm; expect collide ground with crate",
    "include \"arm.layers\"; layer ground; ignore ground with ground",
    "layer a; layer c sensor; no collide a with *",
    "layer a = 255; layer b",
    "layer a, b; layer c sensor; ignore * with *; sense c with a; collide c with b",
    /* Each of these has taken the advice of a warning. */
    "layer a, b; query light = * except b; set light_layers = light; ignore light_layers with b",
    "layer a; layer c sensor; ignore * with *; collide a with a, c; no sense c with a",
    "layer a; layer c sensor; ignore * with *; collide a with a, c; sense c with a",
    "option o; layer a; layer z sensor; no sense z with a if o; collide z with a if o",
    "layer a; layer z sensor; no sense a -> z; ignore a -> z",
    "layer a, b; ignore b -> a",
    "layer a bits 4095; layer b",
};

START_TEST(sound_rules_get_no_warning) {
    put_file("base.layers", text_of("layer a, b\nignore a with b"));
    put_file("rules.layers", text_of("ignore * with *"));
    put_file("arm.layers", text_of("layer claw\nignore * with *"));
    solved(quiet_rules[_i]);
    ck_assert_str_eq(diagnostics(), "");
}
END_TEST

START_TEST(a_rule_that_its_own_file_overwrites_is_a_slip_even_when_included) {
    put_file("base.layers", text_of("layer a, b\nallow a with b\nignore a with b"));
    solved("include \"base.layers\"; allow a with b");
    ck_assert_uint_eq(fixture.job.diagnostics.warnings, 1);
    assert_contains(diagnostics(), "base.layers:2:1: warning: later rules overwrite");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, the_last_rule_to_touch_a_pair_wins);
    tcase_add_test(tests, outcomes_fall_through);
    tcase_add_test(tests, of_mrcas_that_agree_the_first_declared_counts);
    tcase_add_test(tests,
                   the_order_of_pinned_groups_is_in_the_fingerprint_only_where_it_breaks_a_tie);
    tcase_add_test(tests, only_shared_ancestors_are_common_to_two_instances);
    tcase_add_test(tests, joints_are_not_transitive_and_hold_in_one_instance);
    tcase_add_test(tests, shape_0_is_in_no_pair);
    tcase_add_test(tests, a_rule_that_its_own_file_overwrites_is_a_slip_even_when_included);
    tcase_add_loop_test(tests, sound_rules_get_no_warning, 0, COUNT_OF(quiet_rules));
}
