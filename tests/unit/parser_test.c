#include "stages.h"

enum { COLLIDE = 1 << RELATION_COLLIDE, FLOW = 1 << RELATION_FLOW, SENSE = 1 << RELATION_SENSE };

START_TEST(a_layer_takes_its_options_in_any_order) {
    const Syntax *syntax =
        parsed("layer a \"A\" bits 0xFFFFFFFFFFFFFFFF fluid = 0b101 sensor\nlayer b = 010, c");
    const LayerSyntax *layers = syntax->layers.items;
    ck_assert_uint_eq(syntax->layers.count, 3);
    assert_span(layers[0].head.label, "\"A\"");
    ck_assert_uint_eq(layers[0].bits, UINT64_MAX);
    ck_assert_uint_eq(layers[0].flags, FLAG_SENSOR | FLAG_FLUID);
    ck_assert_uint_eq(layers[0].pin, 5);
    ck_assert_uint_eq(layers[1].pin, 10);
    ck_assert_uint_eq(layers[2].pin_at.start, 0);
}
END_TEST

static const struct {
    const char *verb;
    unsigned relations;
    bool holds;
} verbs[] = {
    {"collide", COLLIDE, true},     {"no collide", COLLIDE, false},
    {"Sense", SENSE, true},         {"NO SENSE", SENSE, false},
    {"flow", FLOW, true},           {"no flow", FLOW, false},
    {"allow", ALL_RELATIONS, true}, {"ignore", ALL_RELATIONS, false},
};

START_TEST(each_verb_sets_its_relations) {
    const Syntax *syntax =
        parsed(arena_format(&fixture.arena, "%s a, * except b with c", verbs[_i].verb));
    Rule rule = syntax->rules.items[0];
    ck_assert_uint_eq(rule.relations, verbs[_i].relations);
    ck_assert_int_eq(rule.holds, verbs[_i].holds);
    ck_assert(rule.pairs.left.included == 2 && rule.pairs.left.excluded == 1);
    assert_span(selection_span(syntax, rule.pairs.left), "a, * except b");
    assert_span(selection_span(syntax, rule.pairs.right), "c");
}
END_TEST

START_TEST(layout_is_free) {
    const Syntax *syntax = parsed(";;\nlayer a, # why\n\n  b; layer c;\n"
                                  "group g\n// a brace may come later\n{ group h }\n"
                                  "body e\n{;}\nmatrix\n{ a b; a Y; b n . }");
    ck_assert_uint_eq(syntax->layers.count, 3);
    ck_assert_uint_eq(syntax->groups.items[1].nested_in, 1);
    ck_assert_uint_eq(syntax->parts.count, 1);
    ck_assert_uint_eq(syntax->matrices.items[0].columns, 2);
    ck_assert_uint_eq(syntax->rows.items[0].cells, 1);
    ck_assert_uint_eq(syntax->rows.items[1].cells, 2);
    ck_assert_str_eq(diagnostics(), "");
}
END_TEST

START_TEST(parts_form_a_tree) {
    const Syntax *syntax =
        parsed("shape alone : a\n"
               "compound car in team {\n"
               "  compound axle { body wheel { group own; shape tyre : a sensor } }\n"
               "  body hull {}\n"
               "  ignore hull with axle.wheel\n"
               "}");
    static const uint32_t parents[] = {NO_PART, NO_PART, 1, 2, 3, 1};
    static const uint32_t ends[] = {1, 6, 5, 5, 5, 6};
    ck_assert_uint_eq(syntax->parts.count, COUNT_OF(parents));
    for (size_t i = 0; i < COUNT_OF(parents); i++) {
        ck_assert_uint_eq(syntax->parts.items[i].parent, parents[i]);
        ck_assert_uint_eq(syntax->parts.items[i].end, ends[i]);
    }
    assert_span(syntax->parts.items[1].group, "team");
    ck_assert_uint_eq(syntax->parts.items[4].flags, FLAG_SENSOR);
    ck_assert_uint_eq(syntax->groups.items[0].prefab, 1);
    ck_assert_uint_eq(syntax->joints.items[0].compound, 1);
    ck_assert_uint_eq(syntax->rules.count, 0);
}
END_TEST

static const char *const keywords[] = {
    "layer",   "set",   "query", "group",  "shape",  "body",    "compound", "ignore", "allow",
    "collide", "sense", "flow",  "no",     "matrix", "expect",  "include",  "with",   "except",
    "apart",   "in",    "bits",  "Sensor", "fluid",  "Default", "Y",        "N"};

/* Puts the word wherever there is a @. */
static const char *with_word(const char *pattern, const char *word) {
    Buffer text = {.arena = &fixture.arena};
    for (; *pattern; pattern++) {
        buffer_add_text(&text, *pattern == '@' ? text_of(word) : (Text){pattern, 1});
    }
    return buffer_string(&text);
}

START_TEST(no_word_is_reserved) {
    const Model *model =
        modelled(with_word("layer other, @\n"
                           "set some = @, other except @\n"
                           "no collide @ with @; allow @, @ except @ with * except @\n"
                           "matrix {\n @ other\n @ N\n other Y Y\n}\n"
                           "group @; group child in @ ignore\n"
                           "compound @ in @ { body @ in @ { shape @ : @ in @ }; ignore @ with @ }\n"
                           "expect ignore @ with @; expect ignore @.@ with @.@.@ apart\n",
                           keywords[_i]));
    ck_assert_str_eq(model->layers[1].entity.name, keywords[_i]);
    ck_assert_str_eq(model->shapes[1].entity.name, with_word("@.@.@", keywords[_i]));
    ck_assert(model->shapes[1].layer == 1 && model->shapes[1].group == 1);
    ck_assert_uint_eq(model->layers[1].flags | model->shapes[1].flags, 0);
    ck_assert(!model->groups[1].ignore && model->groups[2].ignore);
    ck_assert_uint_eq(model->sets[0].members[0], 1);
    ck_assert_uint_eq(model->syntax->expectations.items[0].apart.start, 0);
    ck_assert_str_eq(diagnostics(), "");
}
END_TEST

START_TEST(a_broken_rule_costs_only_itself) {
    const Syntax *syntax =
        try_parse(text_of("ignore a b,\n c { d }; layer a\nallow a\nallow a with a"));
    ck_assert_uint_eq(fixture.job.diagnostics.errors, 2);
    ck_assert_ptr_nonnull(syntax);
    ck_assert(syntax->layers.count == 1 && syntax->rules.count == 1);
}
END_TEST

START_TEST(a_broken_declaration_stops_before_names_are_looked_up) {
    ck_assert_ptr_null(try_parse(text_of("layer a b\nignore a with a")));
    ck_assert_uint_eq(fixture.job.diagnostics.errors, 1);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_layer_takes_its_options_in_any_order);
    tcase_add_loop_test(tests, each_verb_sets_its_relations, 0, COUNT_OF(verbs));
    tcase_add_test(tests, layout_is_free);
    tcase_add_test(tests, parts_form_a_tree);
    tcase_add_loop_test(tests, no_word_is_reserved, 0, COUNT_OF(keywords));
    tcase_add_test(tests, a_broken_rule_costs_only_itself);
    tcase_add_test(tests, a_broken_declaration_stops_before_names_are_looked_up);
}
