/* The packer against brute force, on rules small enough to try every word for. */
#include "scene.h"

#include "pack/bounds.h"
#include "pack/fixed.h"
#include "pack/reduction.h"
#include "support/fixture.h"
#include "support/suite.h"

enum { MAX_NODES = 8, PLENTY = 1000000000 };

typedef struct {
    const Problem *problem;
    size_t bits;
    Word categories[MAX_NODES], masks[MAX_NODES];
} Brute;

/* The extra pairs of a node with itself and those before it, or SIZE_MAX if one is missing. */
static size_t count_extra(const Brute *brute, size_t a) {
    size_t extra = 0;
    for (size_t b = 0; b <= a; b++) {
        bool passes = words_pass(brute->problem->rule, brute->categories[a], brute->masks[a],
                                 brute->categories[b], brute->masks[b]);
        if (!passes && matrix_has(brute->problem->wanted, a, b)) {
            return SIZE_MAX;
        }
        extra += passes && matrix_has(brute->problem->banned, a, b);
    }
    return extra;
}

/* The fewest extra pairs that the nodes from `node` on can add, or `limit` if that is no more. */
static size_t least_extra(Brute *brute, size_t node, size_t limit) {
    const Problem *problem = brute->problem;
    if (node == problem->count) {
        return 0;
    }
    bool is_fixed = bits_has(problem->fixed, node);
    Word choices = (Word)1 << (is_fixed ? brute->bits : brute->bits * 2);
    for (Word choice = 0; choice < choices && limit > 0; choice++) {
        brute->masks[node] = choice & low_bits(brute->bits);
        brute->categories[node] = is_fixed ? problem->fixed_words[node] : choice >> brute->bits;
        size_t extra = count_extra(brute, node);
        if (extra < limit) {
            limit = extra + least_extra(brute, node + 1, limit - extra);
        }
    }
    return limit;
}

static bool can_fit(const Problem *problem, size_t bits) {
    Brute brute = {.problem = problem, .bits = bits};
    return least_extra(&brute, 0, 1) == 0;
}

/* A node for every layer and query, with nothing merged. */
static Problem unmerged(const Scene *scene, FilterRule rule) {
    const Model *model = &scene->model;
    size_t layers = model->layer_count;
    Problem problem = problem_new(&fixture.arena, rule, layers + model->set_count);
    problem.layer_count = layers;
    for (size_t a = 0; a < problem.count; a++) {
        const Word *row =
            a < layers ? matrix_row(scene->wanted, a) : model->sets[a - layers].members;
        for (size_t b = 0; b < layers; b++) {
            BitMatrix pairs = bits_has(row, b) ? problem.wanted : problem.banned;
            bits_add(matrix_row(pairs, a), b);
            bits_add(matrix_row(pairs, b), a);
        }
        if (a < layers && has_fixed_word(&model->layers[a])) {
            bits_add(problem.fixed, a);
            problem.fixed_words[a] = model->layers[a].bits;
            problem.fixed_bits |= model->layers[a].bits;
        }
    }
    return problem;
}

static Scene random_scene(Random *random, size_t bits, uint32_t percent_fixed) {
    size_t queries = random_below(random, 3);
    Scene scene = scene_new(3 + random_below(random, 4 - (uint32_t)queries), queries);
    scene_scatter(&scene, random, 25 + random_below(random, 50));
    for (size_t layer = 0; layer < scene.model.layer_count; layer++) {
        if (random_below(random, 100) < percent_fixed) {
            scene_fix(&scene, layer, random_next(random) & low_bits(bits));
        }
    }
    return scene;
}

START_TEST(every_matrix_of_four_layers_gets_its_optimum) {
    FilterRule rule = (FilterRule)_i;
    for (unsigned cells = 0; cells < 1024; cells++) {
        Scene scene = scene_new(4, 0);
        unsigned rest = cells;
        for (size_t a = 0; a < 4; a++) {
            for (size_t b = 0; b <= a; b++, rest >>= 1) {
                if (rest & 1) {
                    scene_want(&scene, a, b);
                }
            }
        }
        Problem problem = unmerged(&scene, rule);
        size_t optimum = 1;
        while (optimum < 4 && !can_fit(&problem, optimum)) {
            optimum++;
        }
        Packing packing = scene_pack(&scene, (PackRequest){.rule = rule});
        ck_assert_int_eq(packing.status, PACK_EXACT);
        ck_assert_uint_eq(packing.bits, optimum);
        ck_assert_uint_eq(packing.lower_bound, optimum);
    }
}
END_TEST

/* The proof and the bound are asked directly too: in a whole run, local search would usually find
 * the words before a wrong "impossible" could show. */
START_TEST(verdicts_agree_with_queries_and_fixed_words) {
    FilterRule rule = (FilterRule)_i;
    Random random = {1};
    size_t fits = 0;
    for (uint32_t round = 0; round < 600; round++) {
        size_t bits = 2 + round % 2;
        Scene scene = random_scene(&random, bits, round % 3 * 20);
        Problem problem = unmerged(&scene, rule);
        bool possible = can_fit(&problem, bits);
        fits += possible;

        Packing packing = scene_pack(&scene, (PackRequest){.rule = rule, .width = bits});
        ck_assert_int_eq(packing.status, possible ? PACK_EXACT : PACK_NONE_EXISTS);
        Steps budget = PLENTY;
        Word nodes = low_bits(problem.count);
        ck_assert_int_eq(
            exact_search_run(exact_search_new(&fixture.arena, &problem), &nodes, bits, &budget),
            possible ? VERDICT_POSSIBLE : VERDICT_IMPOSSIBLE);
        ck_assert(!possible || quick_lower_bound(&fixture.arena, &problem, &budget) <= bits);
    }
    ck_assert(fits > 100 && fits < 500);
}
END_TEST

static void check_that_each_pair_matters(const Problem *clash, BitMatrix pairs) {
    for (size_t a = 0; a < clash->count; a++) {
        FOR_EACH_BIT (b, matrix_row(pairs, a), pairs.words) {
            bits_remove(matrix_row(pairs, a), b);
            bits_remove(matrix_row(pairs, b), a);
            ck_assert(can_fit(clash, 3));
            bits_add(matrix_row(pairs, a), b);
            bits_add(matrix_row(pairs, b), a);
        }
    }
}

START_TEST(a_clash_is_real_and_has_no_pair_to_spare) {
    FilterRule rule = (FilterRule)_i;
    Random random = {2};
    size_t clashes = 0;
    for (int round = 0; round < 300; round++) {
        Scene scene = random_scene(&random, 3, 80);
        Problem problem = unmerged(&scene, rule);
        Steps budget = PLENTY;
        FixedMasks fixed = find_fixed_masks(&fixture.arena, &problem, &budget);
        Problem part = problem_part(&fixture.arena, &problem, problem.fixed);
        ck_assert_int_eq(fixed.verdict, can_fit(&part, 3) ? VERDICT_POSSIBLE : VERDICT_IMPOSSIBLE);
        if (fixed.verdict == VERDICT_IMPOSSIBLE) {
            clashes++;
            ck_assert(!can_fit(&fixed.clash, 3));
            check_that_each_pair_matters(&fixed.clash, fixed.clash.wanted);
            check_that_each_pair_matters(&fixed.clash, fixed.clash.banned);
        }
    }
    ck_assert(clashes > 50 && clashes < 280);
}
END_TEST

START_TEST(a_loose_cover_has_the_fewest_extra_pairs) {
    FilterRule rule = (FilterRule)_i;
    Random random = {3};
    size_t loose = 0;
    for (int round = 0; round < 12; round++) {
        Scene scene = scene_new(6, 0);
        scene_scatter(&scene, &random, 50);
        Problem problem = unmerged(&scene, rule);
        Brute brute = {.problem = &problem, .bits = 2};
        Packing packing =
            scene_pack(&scene, (PackRequest){.rule = rule, .width = 2, .allow_loose = true});
        ck_assert_uint_eq(packing.extra_pairs, least_extra(&brute, 0, 100));
        loose += packing.status == PACK_LOOSE;
    }
    ck_assert_uint_gt(loose, 6);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_matrix_of_four_layers_gets_its_optimum, 0, 2);
    tcase_add_loop_test(tests, verdicts_agree_with_queries_and_fixed_words, 0, 2);
    tcase_add_loop_test(tests, a_clash_is_real_and_has_no_pair_to_spare, 0, 2);
    tcase_add_loop_test(tests, a_loose_cover_has_the_fewest_extra_pairs, 0, 2);
}
