/* The one-way rule, and one-sided rays under the other two, against brute force. */
#include "scene.h"

#include "support/fixture.h"
#include "support/suite.h"

#include <stdlib.h>

enum { MAX_LAYERS_TRIED = 4 };

typedef struct {
    const Scene *scene;
    FilterRule rule;
    size_t bits;
    Word categories[MAX_LAYERS_TRIED], masks[MAX_LAYERS_TRIED];
} Brute;

/* Whether any mask accepts the categories of exactly these layers. */
static bool can_single_out(const Brute *brute, Word layers) {
    for (Word mask = 0; mask <= low_bits(brute->bits); mask++) {
        Word seen = 0;
        for (size_t layer = 0; layer < brute->scene->model.layer_count; layer++) {
            seen |= (Word)((mask & brute->categories[layer]) != 0) << layer;
        }
        if (seen == layers) {
            return true;
        }
    }
    return false;
}

static bool agrees_so_far(const Brute *brute, size_t a) {
    for (size_t b = 0; b <= a; b++) {
        const Word *categories = brute->categories;
        const Word *masks = brute->masks;
        if (words_pass(brute->rule, categories[a], masks[a], categories[b], masks[b]) !=
                matrix_has(brute->scene->wanted, a, b) ||
            words_pass(brute->rule, categories[b], masks[b], categories[a], masks[a]) !=
                matrix_has(brute->scene->wanted, b, a)) {
            return false;
        }
    }
    return true;
}

static bool can_fit_from(Brute *brute, size_t layer) {
    const Model *model = &brute->scene->model;
    if (layer == model->layer_count) {
        bool fits = true;
        for (size_t set = 0; set < model->set_count; set++) {
            fits = fits && can_single_out(brute, *model->sets[set].members);
        }
        return fits;
    }
    if (layer >= MAX_LAYERS_TRIED) {
        abort();
    }
    for (Word choice = 0; choice <= low_bits(brute->bits * 2); choice++) {
        brute->masks[layer] = choice & low_bits(brute->bits);
        brute->categories[layer] = choice >> brute->bits;
        const Layer *declared = &model->layers[layer];
        if ((!has_fixed_word(declared) || declared->bits == brute->categories[layer]) &&
            agrees_so_far(brute, layer) && can_fit_from(brute, layer + 1)) {
            return true;
        }
    }
    return false;
}

static void scatter_sights(Scene *scene, Random *random, uint32_t percent) {
    size_t count = scene->model.layer_count;
    for (size_t cell = 0; cell < count * count; cell++) {
        if (random_below(random, 100) < percent) {
            scene_see(scene, cell / count, cell % count);
        }
    }
}

START_TEST(verdicts_agree_with_brute_force) {
    FilterRule rule = (FilterRule)_i;
    Random random = {11};
    size_t fits = 0;
    for (uint32_t round = 0; round < 400; round++) {
        Brute brute = {.rule = rule, .bits = 2 + round % 2};
        Scene scene = scene_new(3 + random_below(&random, 2), random_below(&random, 4));
        scene_scatter(&scene, &random, 25 + random_below(&random, 50));
        scatter_sights(&scene, &random, rule == RULE_ONE_WAY ? 20 : 0);
        for (size_t layer = 0; layer < scene.model.layer_count; layer++) {
            if (random_below(&random, 100) < round % 3 * 25) {
                scene_fix(&scene, layer, random_next(&random) & low_bits(brute.bits));
            }
        }
        brute.scene = &scene;
        bool possible = can_fit_from(&brute, 0);
        fits += possible;
        PackRequest request = {.rule = rule, .width = brute.bits, .one_sided_rays = true};
        Packing packing = scene_pack(&scene, request);
        ck_assert_int_eq(packing.status, possible ? PACK_EXACT : PACK_NONE_EXISTS);
        ck_assert(!possible || packing.lower_bound <= brute.bits);
    }
    ck_assert(fits > 60 && fits < 340);
}
END_TEST

static const struct { size_t layers, bits; } plants[] = {{40, 8}, {100, 12}, {300, 16}};

/* The sights that random words give, so that a packing of this width is known to exist. */
START_TEST(a_planted_one_way_packing_is_matched) {
    size_t count = plants[_i].layers;
    Random random = {12};
    Word *words = NEW_ARRAY(&fixture.arena, Word, count * 2);
    for (size_t i = 0; i < count * 2 * 3; i++) {
        words[i / 3] |= (Word)1 << random_below(&random, (uint32_t)plants[_i].bits);
    }
    Scene scene = scene_new(count, 0);
    for (size_t cell = 0; cell < count * count; cell++) {
        if (words[cell / count] & words[count + cell % count]) {
            scene_see(&scene, cell / count, cell % count);
        }
    }
    PackRequest request = {.rule = RULE_ONE_WAY, .width = plants[_i].bits};
    ck_assert_int_eq(scene_pack(&scene, request).status, PACK_EXACT);
}
END_TEST

/* 10 bits hold C(10, 5) = 252 codes. */
START_TEST(teams_take_codes_under_the_one_way_rule) {
    Scene scene = scene_new(252, 0);
    for (size_t a = 0; a < 252; a++) {
        for (size_t b = 0; b < a; b++) {
            scene_want(&scene, a, b);
        }
    }
    PackRequest request = {.rule = RULE_ONE_WAY, .width = 10};
    ck_assert_int_eq(scene_pack(&scene, request).status, PACK_EXACT);
}
END_TEST

START_TEST(a_loose_packing_keeps_every_sight) {
    Random random = {13};
    Scene scene = scene_new(12, 2);
    scene_scatter(&scene, &random, 30);
    scatter_sights(&scene, &random, _i == RULE_ONE_WAY ? 20 : 0);
    PackRequest request = {
        .rule = (FilterRule)_i, .width = 3, .one_sided_rays = true, .allow_loose = true};
    ck_assert_int_eq(scene_pack(&scene, request).status, PACK_LOOSE);
}
END_TEST

START_TEST(a_clash_says_who_must_see_whom) {
    Scene scene = scene_new(3, 0);
    scene_fix(&scene, 0, 1);
    scene_fix(&scene, 1, 3);
    scene_see(&scene, 2, 0);
    PackRequest request = {.rule = RULE_ONE_WAY, .is_trial = true};
    ck_assert_int_eq(scene_pack(&scene, request).status, PACK_NONE_EXISTS);
    ck_assert_str_eq(diagnostics(), "");
    request.is_trial = false;
    scene_pack(&scene, request);
    ck_assert_ptr_nonnull(
        strstr(diagnostics(), "'one-way' rule can pass 'L2' -> 'L0' and yet stop 'L2' -> 'L1'"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, verdicts_agree_with_brute_force, 0, 3);
    tcase_add_loop_test(tests, a_planted_one_way_packing_is_matched, 0, COUNT_OF(plants));
    tcase_add_test(tests, teams_take_codes_under_the_one_way_rule);
    tcase_add_loop_test(tests, a_loose_packing_keeps_every_sight, 0, 3);
    tcase_add_test(tests, a_clash_says_who_must_see_whom);
}
