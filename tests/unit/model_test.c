/* Names, numbers and scopes. */
#include "stages.h"

#include "model/part_index.h"

START_TEST(unpinned_layers_take_the_lowest_free_numbers) {
    static const char *const names[] = {"d", "a", "b", "c", "", "", "e"};
    const Model *model = modelled("layer a, b = 2, c, e = 6, d = 0");
    ck_assert_uint_eq(model->layer_count, COUNT_OF(names));
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        ck_assert_str_eq(model->layers[i].entity.name, names[i]);
    }
    ck_assert_uint_eq(model->used_layers[0], 0x4F);
}
END_TEST

START_TEST(sets_may_name_later_sets_in_any_case) {
    const Model *model =
        modelled("query Rest = * except PAIR\nset pair = A, c\nlayer a, b, c, far = 65");
    ck_assert_str_eq(model->sets[0].entity.name, "Rest");
    ck_assert(model->sets[0].is_query && !model->sets[1].is_query);
    ck_assert(model->sets[0].members[0] == 2 && model->sets[0].members[1] == 2);
    ck_assert(model->sets[1].members[0] == 5 && model->sets[1].members[1] == 0);
}
END_TEST

START_TEST(documentation_is_the_lines_directly_above) {
    const Model *model = modelled("## Too far.\n\nlayer a\n"
                                  "## Cut off.\n# plain\nlayer b ## Beside.\n"
                                  "layer c\n"
                                  "## First.\n##   Indented.  \nlayer d \"say \\\"\\\\\", e,\n"
                                  "## Own.\nf\n"
                                  "body p {\n  ## Inside.\n  shape s : a\n}");
    static const char *const docs[] = {NULL, NULL, NULL, "First.\n  Indented.", NULL, "Own."};
    for (size_t i = 0; i < COUNT_OF(docs); i++) {
        ck_assert_pstr_eq(model->layers[i].entity.doc, docs[i]);
    }
    ck_assert_pstr_eq(model->layers[3].entity.label, "say \"\\");
    ck_assert_pstr_eq(model->shapes[1].entity.doc, "Inside.");
}
END_TEST

START_TEST(a_shape_takes_the_first_group_going_up) {
    const Model *model = modelled("layer a; group outer; group middle; group own\n"
                                  "compound c in outer {\n"
                                  "  body b in middle { shape s : a in own; shape t : a }\n"
                                  "  compound d { body b { shape u : a } }\n"
                                  "}\nshape v : a");
    static const unsigned groups[] = {0, 3, 2, 1, 0};
    for (size_t i = 1; i < COUNT_OF(groups); i++) {
        ck_assert_uint_eq(model->shapes[i].group, groups[i]);
    }
    ck_assert_str_eq(model->shapes[3].entity.name, "c.d.b.u");
    ck_assert_uint_eq(model->shapes[1].body, model->shapes[2].body);
    ck_assert_uint_ne(model->shapes[2].body, model->shapes[3].body);
    ck_assert_uint_eq(model->shapes[1].prefab, model->shapes[3].prefab);
    ck_assert_uint_ne(model->shapes[3].prefab, model->shapes[4].prefab);
}
END_TEST

START_TEST(a_local_group_hides_a_shared_one_in_its_whole_prefab) {
    const Model *model = modelled("layer a; group arm\n"
                                  "compound crane in arm {\n"
                                  "  body base { shape plate : a }\n"
                                  "  body boom { group arm; shape beam : a in crane.arm }\n"
                                  "}\nshape crate : a in arm");
    ck_assert_str_eq(model->groups[2].entity.name, "crane.arm");
    ck_assert(model->shapes[1].group == 2 && model->shapes[2].group == 2);
    ck_assert_uint_eq(model->shapes[3].group, 1);
}
END_TEST

START_TEST(groups_are_ordered_parents_first) {
    const Model *model =
        modelled("layer a; group low in top, middle, top\ngroup top { group middle in top }");
    ck_assert_uint_eq(model->groups[1].parent_count, 2);
    ck_assert_uint_eq(model->groups[3].parent_count, 1);
    static const uint16_t order[] = {0, 2, 3, 1};
    ck_assert_mem_eq(model->parents_first, order, sizeof order);
}
END_TEST

static const char *shape_meant_by(const Model *model, const char *reference) {
    PartMatches matches = find_parts(model, all_shapes(model), text_of(reference));
    if (matches.count != 1) {
        return matches.count == 0 ? "none" : "several";
    }
    return part_name(&fixture.arena, model, matches.parts[0]);
}

START_TEST(a_reference_may_drop_leading_steps) {
    const Model *model = modelled("layer a\nbody hook { shape tip : a }\n"
                                  "compound crane { body hook { shape tip : a; shape grab : a } }");
    ck_assert_str_eq(shape_meant_by(model, "grab"), "crane.hook.grab");
    ck_assert_str_eq(shape_meant_by(model, "HOOK.Grab"), "crane.hook.grab");
    ck_assert_str_eq(shape_meant_by(model, "hook.tip"), "hook.tip");
    ck_assert_str_eq(shape_meant_by(model, "tip"), "several");
    ck_assert_str_eq(shape_meant_by(model, "crane.grab"), "none");
    ck_assert_str_eq(shape_meant_by(model, "ook.grab"), "none");
    ck_assert_str_eq(shape_meant_by(model, "crane.hook"), "none");
}
END_TEST

START_TEST(an_expectation_is_about_layers_unless_it_names_a_shape) {
    const Model *model = modelled("layer coin; shape coin : coin; shape gem : coin\n"
                                  "expect collide * with *; expect collide coin with *\n"
                                  "expect collide * with * except gem");
    ck_assert(!model->expectations[0].left_is_shapes && !model->expectations[1].right_is_shapes);
    ck_assert(model->expectations[2].left_is_shapes && model->expectations[2].right_is_shapes);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, unpinned_layers_take_the_lowest_free_numbers);
    tcase_add_test(tests, sets_may_name_later_sets_in_any_case);
    tcase_add_test(tests, documentation_is_the_lines_directly_above);
    tcase_add_test(tests, a_shape_takes_the_first_group_going_up);
    tcase_add_test(tests, a_local_group_hides_a_shared_one_in_its_whole_prefab);
    tcase_add_test(tests, groups_are_ordered_parents_first);
    tcase_add_test(tests, a_reference_may_drop_leading_steps);
    tcase_add_test(tests, an_expectation_is_about_layers_unless_it_names_a_shape);
}
