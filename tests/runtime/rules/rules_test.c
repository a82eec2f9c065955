/* layerc_rules.h, on the rules that are compiled in. */
#include "support/suite.h"

#include "game.h"
#include "layerc_rules.h"

#include <stdio.h>

START_TEST(names_lead_to_ids_and_back) {
    const layerc_rules *rules = game_layer_rules();
    ck_assert_int_eq(layerc_find_layer(rules, "SOLDIER"), GAME_LAYER_SOLDIER);
    ck_assert_int_eq(layerc_find_set(rules, "sight"), GAME_SET_SIGHT);
    ck_assert_int_eq(layerc_find_group(rules, "Ghosts"), 7);
    ck_assert_int_eq(layerc_find_shape(rules, "crane.boom.beam"), 9);
    ck_assert_int_eq(layerc_find_event(rules, "hit"), GAME_EVENT_HIT);
    ck_assert_int_eq(layerc_find_option(rules, "friendly_fire"), GAME_OPTION_FRIENDLY_FIRE);
    for (int id = 0; id < GAME_NUM_LAYERS; id++) {
        ck_assert_ptr_eq(layerc_layer_name(rules, id), game_layer_name((unsigned)id));
        ck_assert_int_eq(layerc_find_layer(rules, layerc_layer_name(rules, id)), id);
    }
    ck_assert_str_eq(layerc_option_name(rules, GAME_OPTION_NIGHT), "night");
    ck_assert_str_eq(layerc_event_name(rules, GAME_EVENT_HIT), "hit");
    ck_assert_uint_eq(layerc_rules_fingerprint(rules), GAME_FINGERPRINT);
}
END_TEST

START_TEST(what_is_not_there_has_no_id_and_no_name) {
    const layerc_rules *rules = game_layer_rules();
    static const char *const absent[] = {"", "a", "wal", "walls", "zz", "sight", NULL};
    for (size_t i = 0; i < sizeof absent / sizeof *absent; i++) {
        ck_assert_int_eq(layerc_find_layer(rules, absent[i]), -1);
    }
    ck_assert_int_eq(layerc_find_group(rules, ""), -1);
    ck_assert_int_eq(layerc_find_option(rules, "day"), -1);
    ck_assert_str_eq(layerc_layer_name(rules, -1), "");
    ck_assert_str_eq(layerc_group_label(rules, 5), "");
    ck_assert_str_eq(layerc_option_name(rules, 3), "");
}
END_TEST

START_TEST(a_label_stays_text_and_falls_back_to_the_name) {
    const layerc_rules *rules = game_layer_rules();
    ck_assert_str_eq(layerc_group_label(rules, GAME_GROUP_RED), "Red \"?\?/\" 队");
    ck_assert_str_eq(layerc_group_label(rules, GAME_GROUP_BLUE), "blue");
    ck_assert_str_eq(layerc_layer_label(rules, GAME_LAYER_SOLDIER), "Soldier");
    ck_assert_str_eq(layerc_option_label(rules, GAME_OPTION_FRIENDLY_FIRE), "Friendly fire");
}
END_TEST

#define ON(name, ...)                                                                              \
    { .layer = GAME_LAYER_##name, __VA_ARGS__ }
#define PART(name) ON(METAL, .shape = GAME_SHAPE_CRANE_##name, .instance = 1)

static const struct {
    layerc_object a, b;
    unsigned options;
    const char *line;
} reasons[] = {
    {ON(SHOT, .group = GAME_GROUP_RED), ON(SOLDIER, .group = GAME_GROUP_RED), 0,
     "none: game.layers:9: 'shot' ignores 'Soldier' if same team and not friendly_fire"},
    {ON(SHOT, .group = GAME_GROUP_RED), ON(SOLDIER, .group = GAME_GROUP_RED),
     GAME_OPTION_FRIENDLY_FIRE,
     "collision: no rule keeps 'shot' from 'Soldier' while friendly_fire is on"},
    {ON(SHOT, .group = GAME_GROUP_RED), ON(SOLDIER, .group = GAME_GROUP_BLUE),
     GAME_OPTION_FRIENDLY_FIRE, "collision: no rule keeps 'shot' from 'Soldier'"},
    {ON(SHOT, .owner = 4000000007), ON(SOLDIER, .owner = 4000000007), 0,
     "none: both have owner 4000000007"},
    {ON(WALL, .owner = 7), ON(SOLDIER, .owner = 7), 0,
     "collision: game.layers:12: 'wall' collides with 'Soldier' if same owner"},
    {ON(SHOT, .group = 7), ON(WALL, .group = 7), 0,
     "none: both are under 'ghosts', which has 'ignore'"},
    {ON(SOLDIER, .owner = 0), ON(ZONE, .owner = 0), 0,
     "sensor: game.layers:11: 'zone' senses 'Soldier'"},
    {ON(SHOT, .owner = 0), ON(SHOT, .owner = 0), 0, "none: game.layers:16: 'shot' ignores 'shot'"},
    {PART(BASE_PLATE), PART(BASE_RIM), 0,
     "none: 'crane.base.plate' and 'crane.base.rim' are on one body"},
    {PART(BOOM_BEAM), PART(BASE_RIM), 0,
     "none: parts/crane.layers:5: 'crane.boom.beam' and 'crane.base.rim' are on bodies that ignore "
     "each other"},
    {{.layer = UINT16_MAX}, ON(WALL, .owner = 0), 0, "none: the rules have no layer 65535"},
    {ON(WALL, .owner = 0), ON(WALL, .group = 900), 0, "none: the rules have no group 900"},
    {ON(WALL, .owner = 0), ON(WALL, .shape = 901), 0, "none: the rules have no shape 901"},
};

START_TEST(why_names_what_decided) {
    char text[200];
    int length = layerc_why(game_layer_rules(), &reasons[_i].a, &reasons[_i].b, NULL,
                            reasons[_i].options, text, sizeof text);
    ck_assert_str_eq(text, reasons[_i].line);
    ck_assert_int_eq(length, (int)strlen(text));
}
END_TEST

START_TEST(an_id_out_of_range_meets_nothing_and_is_in_nothing) {
    const layerc_rules *rules = game_layer_rules();
    unsigned layer = _i ? (unsigned)layerc_find_layer(rules, "typo") : GAME_NUM_LAYERS;
    unsigned group = _i ? layer : GAME_NUM_GROUPS;
    unsigned shape = _i ? layer : GAME_NUM_SHAPES;
    unsigned set = _i ? layer : GAME_NUM_SETS;
    layerc_object wall = ON(WALL, .owner = 0);
    layerc_object strays[] = {{.layer = (uint16_t)layer},
                              ON(SOLDIER, .group = (uint16_t)group),
                              ON(SOLDIER, .shape = (uint16_t)shape),
                              layerc_rules_shape_object(rules, shape, 1)};
    for (size_t i = 0; i < sizeof strays / sizeof *strays; i++) {
        ck_assert_int_eq(layerc_rules_outcome(rules, &strays[i], &wall, NULL, 0), LAYERC_NONE);
        ck_assert_int_eq(layerc_rules_response(rules, &wall, &strays[i], NULL, 0), LAYERC_NONE);
    }
    ck_assert_int_eq(layerc_rules_event(rules, layer, GAME_LAYER_SHOT).id, LAYERC_NO_EVENT);
    ck_assert_int_eq(layerc_rules_event(rules, GAME_LAYER_SHOT, layer).id, LAYERC_NO_EVENT);
    ck_assert(!layerc_rules_in_set(rules, set, GAME_LAYER_WALL));
    ck_assert(!layerc_rules_in_set(rules, GAME_SET_SIGHT, layer));
    ck_assert_uint_eq(layerc_rules_group_team(rules, group), LAYERC_NO_GROUP);
}
END_TEST

START_TEST(why_heeds_the_callers_flags) {
    bool flags[GAME_NUM_GROUPS] = {[GAME_GROUP_BLUE] = true};
    layerc_object wall = ON(WALL, .group = GAME_GROUP_BLUE);
    layerc_object shot = ON(SHOT, .group = GAME_GROUP_BLUE);
    char text[80];
    layerc_why(game_layer_rules(), &wall, &shot, flags, 0, text, sizeof text);
    ck_assert_str_eq(text, "none: both are under 'blue', which has 'ignore'");
}
END_TEST

START_TEST(why_is_cut_and_counted_as_by_snprintf) {
    const layerc_rules *rules = game_layer_rules();
    int whole = (int)strlen(reasons[0].line);
    ck_assert_int_eq(layerc_why(rules, &reasons[0].a, &reasons[0].b, NULL, 0, NULL, 0), whole);
    for (size_t size = 1; size < 100; size++) {
        char text[101];
        char wanted[101];
        memset(text, '#', sizeof text);
        memset(wanted, '#', sizeof wanted);
        ck_assert_int_eq(layerc_why(rules, &reasons[0].a, &reasons[0].b, NULL, 0, text, size),
                         snprintf(wanted, size, "%s", reasons[0].line));
        ck_assert_mem_eq(text, wanted, sizeof text);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, names_lead_to_ids_and_back);
    tcase_add_test(tests, what_is_not_there_has_no_id_and_no_name);
    tcase_add_test(tests, a_label_stays_text_and_falls_back_to_the_name);
    tcase_add_loop_test(tests, why_names_what_decided, 0, sizeof reasons / sizeof *reasons);
    tcase_add_loop_test(tests, an_id_out_of_range_meets_nothing_and_is_in_nothing, 0, 2);
    tcase_add_test(tests, why_heeds_the_callers_flags);
    tcase_add_test(tests, why_is_cut_and_counted_as_by_snprintf);
}
