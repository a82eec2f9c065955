/* The text of generated files. test_generated_code.py compiles them. */
#include "stages.h"

#include "emit/c/depfile.h"
#include "emit/c/emission.h"
#include "emit/c/prefix.h"

static const char *emitted(void (*emit)(Buffer *, const Emission *), const char *rules) {
    Emission emission = emission_new(&fixture.arena, tabled(rules), "Game", "folder/game.layers");
    Buffer out = {.arena = &fixture.arena};
    emit(&out, &emission);
    return buffer_string(&out);
}

START_TEST(constants_are_upper_case_paths) {
    const char *header =
        emitted(emit_header, "layer World, ui = 7; query sight = * except ui\n"
                             "compound crane { group arm; body hook { shape tip : ui } }");
    assert_contains(header, "GAME_LAYER_WORLD = 0");
    assert_contains(header, "GAME_NUM_LAYERS = 8");
    assert_contains(header, "GAME_GROUP_CRANE_ARM = 1");
    assert_contains(header, "GAME_SHAPE_CRANE_HOOK_TIP = 1");
    assert_contains(header, "#define GAME_MASK_SIGHT ");
    assert_contains(header, "Game_layer_pair(unsigned a, unsigned b)");
}
END_TEST

START_TEST(documentation_stands_above_its_constant) {
    const char *header = emitted(emit_header, "## Never moves.\nlayer a\n## Some.\nset s = a\n"
                                              "## A team.\ngroup g\n## Ends */ not.\nshape p : a");
    assert_contains(header, "Never moves. */\n    GAME_LAYER_A");
    assert_contains(header, "Some. */\n    GAME_SET_S");
    assert_contains(header, "A team. */\n    GAME_GROUP_G");
    assert_contains(header, "Ends * / not. */\n    GAME_SHAPE_P");
}
END_TEST

START_TEST(masks_and_filters_stop_at_64_layers) {
    const char *header = emitted(emit_header, "layer a = 64; set s = a");
    assert_contains(header, "GAME_SET_S");
    ck_assert(!strstr(header, "GAME_MASK_S") && !strstr(header, "Game_layer_filter("));
}
END_TEST

START_TEST(the_source_is_data_alone) {
    const char *source = emitted(emit_data, "layer Ground; body rock { shape top : ground }");
    assert_contains(source, "#include \"Game.h\"");
    assert_contains(source, "\"Ground\"");
    assert_contains(source, "\"rock.top\"");
    ck_assert(!strstr(source, "return") && !strstr(source, "folder"));
}
END_TEST

START_TEST(the_prefix_is_the_stem_made_into_a_c_name) {
    ck_assert_str_eq(default_prefix(&fixture.arena, "a.b/game.layers"), "game");
    ck_assert_str_eq(default_prefix(&fixture.arena, "my-game.v2.layers"), "my_game_v2");
    ck_assert_str_eq(default_prefix(&fixture.arena, "a.b/rules"), "rules");
    ck_assert_ptr_null(prefix_fault(default_prefix(&fixture.arena, "2d.layers")));
    ck_assert(!prefix_fault("maths") && !prefix_fault("layer") && !prefix_fault("my_layerc"));
    ck_assert(prefix_fault("math") && prefix_fault("stdint") && prefix_fault("LAYERC_x"));
    ck_assert(prefix_fault("") && prefix_fault("a b") && prefix_fault("9"));
}
END_TEST

START_TEST(a_depfile_lists_every_file_in_the_spelling_of_make) {
    put_file("a $b#.layers", text_of("layer a"));
    modelled("include \"a $b#.layers\"");
    const Output outputs[] = {{.path = "out/game.h"}, {.path = "out/game.c"}};
    Buffer out = {.arena = &fixture.arena};
    ck_assert(emit_depfile(&fixture.job, &out, outputs, 2));
    assert_contains(buffer_string(&out),
                    "out/game.h out/game.c: \\\n  game.layers \\\n  a\\ $$b\\#.layers\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, constants_are_upper_case_paths);
    tcase_add_test(tests, documentation_stands_above_its_constant);
    tcase_add_test(tests, masks_and_filters_stop_at_64_layers);
    tcase_add_test(tests, the_source_is_data_alone);
    tcase_add_test(tests, the_prefix_is_the_stem_made_into_a_c_name);
    tcase_add_test(tests, a_depfile_lists_every_file_in_the_spelling_of_make);
}
