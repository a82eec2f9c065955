/* What one file parses to. */
#include "stages.h"

#include "base/hash.h"

enum { COLLIDE = 1 << RELATION_COLLIDE, FLOW = 1 << RELATION_FLOW, SENSE = 1 << RELATION_SENSE };

START_TEST(a_layer_takes_its_options_in_any_order) {
    const Syntax *syntax =
        parsed("layer a \"A\" bits 0xFFFFFFFFFFFFFFFF fluid = 0b101 sensor\nlayer b = 010, c");
    const LayerSyntax *layers = syntax->layers.items;
    ck_assert_uint_eq(syntax->layers.count, 3);
    assert_span(layers[0].head.label, "\"A\"");
    ck_assert_uint_eq(layers[0].bits, UINT64_MAX);
    ck_assert_uint_eq(layers[0].flags, FLAG_SENSOR | FLAG_FLUID);
    ck_assert_uint_eq(layers[0].pin.number, 5);
    ck_assert_uint_eq(layers[1].pin.number, 10);
    ck_assert_uint_eq(layers[2].pin.at.start, 0);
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
    RuleSyntax rule = syntax->rules.items[0];
    ck_assert_uint_eq(rule.relations, verbs[_i].relations);
    ck_assert_int_eq(rule.holds, verbs[_i].holds);
    ck_assert(rule.pairs.left.included == 2 && rule.pairs.left.excluded == 1);
    assert_span(syntax->mentions.items[rule.pairs.left.first + 2], "b");
    assert_span(syntax->mentions.items[rule.pairs.right.first], "c");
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
    ck_assert_uint_eq(syntax->shapes.items[1].flags, FLAG_SENSOR);
    ck_assert_uint_eq(syntax->groups.items[0].prefab, 1);
    ck_assert_uint_eq(syntax->joints.items[0].compound, 1);
    ck_assert_uint_eq(syntax->rules.count, 0);
}
END_TEST

static const char *const keywords[] = {
    "layer", "set",     "query", "group",  "shape", "body",     "compound", "ignore",
    "allow", "collide", "sense", "flow",   "no",    "matrix",   "expect",   "include",
    "with",  "except",  "apart", "in",     "bits",  "Sensor",   "fluid",    "Default",
    "Y",     "N",       "team",  "option", "event", "reserved", "if",       "and",
    "or",    "not",     "same",  "within", "as",    "on",       "owner"};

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
    ck_assert_uint_eq(model->expectations[0].apart.start, 0);
    ck_assert_str_eq(diagnostics(), "");
}
END_TEST

START_TEST(a_broken_rule_costs_only_itself) {
    const Syntax *syntax =
        try_parse(text_of("ignore a b,\n c { d }; layer a\nallow a\nallow a with a"));
    ck_assert_uint_eq(fixture.job.diagnostics.errors, 2);
    ck_assert(syntax->layers.count == 1 && syntax->rules.count == 1);
}
END_TEST

START_TEST(statements_keep_their_order_and_includes_are_not_followed) {
    static const char *const texts[] = {"allow a with b", "include \"absent\" as more",
                                        "team t, u { group g }", "group g", "layer a,\n b"};
    static const unsigned items[] = {1, 1, 2, 1, 2};
    const Syntax *syntax = parsed("allow a with b # why\ninclude \"absent\" as more\n"
                                  "team t, u { group g }; layer a,\n b\n");
    ck_assert_uint_eq(syntax->statements.count, COUNT_OF(texts));
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_span(syntax->statements.items[i].at, texts[i]);
        ck_assert_uint_eq(syntax->statements.items[i].items, items[i]);
    }
}
END_TEST

/* Pieces of sound and broken rule text, and now and then any unit at all. */
static Text random_file(Random *random, Encoding encoding) {
    static const char *const marks[] = {"", "\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
    static const char *const pieces[] = {"layer", "ignore", "team", "a",    "b.c",  "with", "->",
                                         " ",     "\t",     "\n",   "\r\n", "\r",   ",",    "{",
                                         "}",     "[",      "12",   "# c",  "## d", "//",   "/*",
                                         "*/",    "\"",     "\\",   "*",    "x-y"};
    Buffer bytes = {.arena = &fixture.arena};
    buffer_add(&bytes, marks[encoding]);
    for (uint32_t count = random_below(random, 40); count > 0; count--) {
        const char *piece = pieces[random_below(random, COUNT_OF(pieces))];
        bool is_noise = random_below(random, 6) == 0;
        for (; *piece; piece++) {
            uint32_t unit =
                is_noise ? random_below(random, 0x800) + 0xD400 + (uint32_t)*piece % 2 * 0x400
                         : (uint32_t)*piece;
            buffer_repeat(&bytes, (char)(unit >> 8), encoding == ENCODING_UTF16_BE);
            buffer_add_char(&bytes, (char)unit);
            buffer_repeat(&bytes, (char)(unit >> 8), encoding == ENCODING_UTF16_LE);
        }
    }
    return buffer_text(&bytes);
}

START_TEST(the_tokens_of_any_file_give_back_its_bytes) {
    Random random = {(uint64_t)_i};
    for (int round = 0; round < 500; round++) {
        Text bytes = random_file(&random, (Encoding)_i);
        Encoding encoding = ENCODING_UTF8;
        const Syntax *syntax = try_parse(decode_text(&fixture.arena, bytes, &encoding));
        Buffer printed = {.arena = &fixture.arena};
        for (const Token *token = file_tokens(&fixture.arena, syntax->file);
             token->kind != TOKEN_END; token++) {
            buffer_add_text(&printed, job_text(&fixture.job, token->at));
        }
        Text again = encode_text(&fixture.arena, buffer_text(&printed), encoding);
        ck_assert_uint_eq(again.length, bytes.length);
        ck_assert_mem_eq(again.bytes, bytes.bytes, bytes.length + 1);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_layer_takes_its_options_in_any_order);
    tcase_add_loop_test(tests, each_verb_sets_its_relations, 0, COUNT_OF(verbs));
    tcase_add_test(tests, layout_is_free);
    tcase_add_test(tests, parts_form_a_tree);
    tcase_add_loop_test(tests, no_word_is_reserved, 0, COUNT_OF(keywords));
    tcase_add_test(tests, a_broken_rule_costs_only_itself);
    tcase_add_test(tests, statements_keep_their_order_and_includes_are_not_followed);
    tcase_add_loop_test(tests, the_tokens_of_any_file_give_back_its_bytes, 0, 4);
}
