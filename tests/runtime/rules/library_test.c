/* layerc_compiler.h, through the shared library. */
#include "support/fixture.h"
#include "support/suite.h"

#include "game.h"
#include "layerc_compiler.h"
#include "library/loading.h"

#include <signal.h>

static char messages[2000];

static layerc_rules *compiled(const char *text, const layerc_rules *like) {
    layerc_rules *rules =
        layerc_compile_text("mod.layers", text, strlen(text), like, messages, sizeof messages);
    ck_assert_msg(rules, "%s", messages);
    return rules;
}

static layerc_interaction outcome_of(const layerc_rules *rules, unsigned a, unsigned b) {
    layerc_object first = {.layer = (uint16_t)a};
    layerc_object second = {.layer = (uint16_t)b};
    return layerc_rules_outcome(rules, &first, &second, NULL, layerc_rules_default_options(rules));
}

START_TEST(a_file_gives_what_was_compiled_in) {
    signal(SIGPIPE, SIG_DFL);
    layerc_rules *rules =
        layerc_compile(RULES, _i ? game_layer_rules() : NULL, messages, sizeof messages);
    ck_assert_str_eq(messages, "");
    ck_assert_uint_eq(layerc_rules_fingerprint(rules), GAME_FINGERPRINT);
    ck_assert_int_eq(outcome_of(rules, GAME_LAYER_ZONE, GAME_LAYER_SOLDIER), LAYERC_SENSOR);
    ck_assert(signal(SIGPIPE, SIG_IGN) == SIG_DFL);
    layerc_free(rules);
    layerc_free(NULL);
    layerc_free((layerc_rules *)game_layer_rules());
}
END_TEST

START_TEST(with_like_old_things_keep_their_ids_and_new_ones_take_fresh_ones) {
    layerc_rules *rules =
        compiled("layer drone = 0, shot = 40, SOLDIER; set fast = drone; query sight = *\n"
                 "team green, blue; option fog on; option friendly_fire\n"
                 "event crash = drone with drone; event hit = soldier with shot\n"
                 "compound crane { body boom { shape tip : shot; shape beam : shot } }\n"
                 "ignore drone with shot if fog",
                 game_layer_rules());
    ck_assert_int_eq(layerc_find_layer(rules, "shot"), GAME_LAYER_SHOT);
    ck_assert_int_eq(layerc_find_layer(rules, "soldier"), GAME_LAYER_SOLDIER);
    ck_assert_int_eq(layerc_find_layer(rules, "drone"), GAME_NUM_LAYERS);
    ck_assert_int_eq(layerc_find_group(rules, "blue"), GAME_GROUP_BLUE);
    ck_assert_int_eq(layerc_find_group(rules, "green"), 3);
    ck_assert_int_eq(layerc_find_shape(rules, "crane.boom.beam"), GAME_SHAPE_CRANE_BOOM_BEAM);
    ck_assert_int_eq(layerc_find_option(rules, "friendly_fire"), GAME_OPTION_FRIENDLY_FIRE);
    ck_assert_uint_eq(layerc_rules_default_options(rules), 4);
    ck_assert(layerc_rules_in_set(rules, GAME_SET_SIGHT, GAME_LAYER_SHOT));
    ck_assert(!layerc_rules_in_set(rules, GAME_NUM_SETS, GAME_LAYER_SHOT));
    layerc_event event = layerc_rules_event(rules, GAME_LAYER_SHOT, GAME_LAYER_SOLDIER);
    ck_assert(event.id == GAME_EVENT_HIT && event.swapped);
    ck_assert_int_eq(outcome_of(rules, GAME_NUM_LAYERS, GAME_LAYER_SHOT), LAYERC_NONE);
    ck_assert_int_eq(outcome_of(rules, GAME_NUM_LAYERS, GAME_LAYER_SOLDIER), LAYERC_COLLISION);
    ck_assert_int_eq(outcome_of(rules, GAME_LAYER_METAL, GAME_LAYER_SOLDIER), LAYERC_NONE);
    layerc_free(rules);
}
END_TEST

START_TEST(a_layer_that_goes_and_comes_back_has_its_old_id) {
    layerc_rules *first = compiled("layer shot", game_layer_rules());
    layerc_rules *second = compiled("layer fresh, shot", first);
    layerc_free(first);
    layerc_rules *third = compiled("layer newer, wall, fresh", second);
    layerc_free(second);
    ck_assert_int_eq(layerc_find_layer(third, "wall"), GAME_LAYER_WALL);
    ck_assert_int_eq(layerc_find_layer(third, "fresh"), GAME_NUM_LAYERS);
    ck_assert_int_eq(layerc_find_layer(third, "newer"), GAME_NUM_LAYERS + 1);
    layerc_object gone = {
        .layer = GAME_LAYER_SHOT, .group = GAME_GROUP_GHOSTS, .shape = 9, .instance = 1};
    layerc_why(third, &gone, &gone, NULL, 0, messages, sizeof messages);
    ck_assert_str_eq(messages, "none: the rules have no layer 2");
    layerc_free(third);
}
END_TEST

START_TEST(with_like_the_fingerprint_follows_the_ids_and_not_the_order_of_lines) {
    static const char swapped[] = "layer a, b; set t = b; set s = a";
    layerc_rules *first = compiled("layer a, b; set s = a; set t = b", NULL);
    layerc_rules *kept = compiled(swapped, first);
    layerc_rules *renumbered = compiled(swapped, NULL);
    ck_assert_uint_eq(layerc_rules_fingerprint(kept), layerc_rules_fingerprint(first));
    ck_assert_uint_ne(layerc_rules_fingerprint(kept), layerc_rules_fingerprint(renumbered));
    layerc_free(first);
    layerc_free(kept);
    layerc_free(renumbered);
}
END_TEST

START_TEST(text_may_include_files) {
    put_file("base.layers", text_of("layer a, b\nallow a with b"));
    put_file("mod.layers", text_of("not what is compiled"));
    layerc_rules *rules = compiled("include \"base.layers\"\nignore a with b", NULL);
    ck_assert_int_eq(outcome_of(rules, 0, 1), LAYERC_NONE);
    layerc_free(rules);
}
END_TEST

START_TEST(an_error_gives_null_and_the_messages) {
    static const char *const broken[] = {"layer a\nignore a with b",
                                         "layer a\nexpect ignore a with a"};
    ck_assert_ptr_null(layerc_compile_text("敵.layers", broken[_i], strlen(broken[_i]), NULL,
                                           messages, sizeof messages));
    ck_assert_ptr_eq(strstr(messages, "敵.layers:2:"), messages);
    ck_assert_ptr_null(
        layerc_compile_text("敵.layers", broken[_i], strlen(broken[_i]), NULL, messages, 3));
    ck_assert_str_eq(messages, "");
    ck_assert_ptr_null(layerc_compile("absent.layers", NULL, NULL, 0));
}
END_TEST

START_TEST(when_old_names_hold_every_number_the_error_says_so) {
    static const char text[] = "layer a; option fresh";
    layerc_rules *old = compiled("layer a; option a; option b; option c; option d\n"
                                 "option e; option f; option g; option h",
                                 NULL);
    ck_assert_ptr_null(
        layerc_compile_text("mod.layers", text, strlen(text), old, messages, sizeof messages));
    ck_assert_ptr_nonnull(strstr(messages, "keep their numbers: restart it"));
    layerc_free(old);
}
END_TEST

START_TEST(a_warning_comes_with_the_rules) {
    layerc_free(compiled("layer a; set s = a except a", NULL));
    ck_assert_ptr_nonnull(strstr(messages, "mod.layers:1:18: warning: "));
}
END_TEST

START_TEST(every_failed_allocation_gives_null_and_leaks_nothing) {
    layerc_rules *like = compiled("layer old, wall", game_layer_rules());
    layerc_rules *rules = NULL;
    long calls = 0;
    for (; !rules; calls++) {
        Host host = counting_host(calls);
        host.chunk_bytes = 0;
        rules = load_rules(host, (LoadRequest){RULES, NULL, like, messages, sizeof messages});
        ck_assert(rules || (counted_blocks() == 0 && strstr(messages, "error: ")));
    }
    ck_assert_int_gt(calls, 100);
    unload_rules(rules);
    ck_assert_int_eq(counted_blocks(), 0);
    layerc_free(like);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_file_gives_what_was_compiled_in, 0, 2);
    tcase_add_test(tests, with_like_old_things_keep_their_ids_and_new_ones_take_fresh_ones);
    tcase_add_test(tests, a_layer_that_goes_and_comes_back_has_its_old_id);
    tcase_add_test(tests, with_like_the_fingerprint_follows_the_ids_and_not_the_order_of_lines);
    tcase_add_test(tests, text_may_include_files);
    tcase_add_loop_test(tests, an_error_gives_null_and_the_messages, 0, 2);
    tcase_add_test(tests, when_old_names_hold_every_number_the_error_says_so);
    tcase_add_test(tests, a_warning_comes_with_the_rules);
    tcase_add_test(tests, every_failed_allocation_gives_null_and_leaks_nothing);
}
