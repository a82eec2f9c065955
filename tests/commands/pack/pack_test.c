/* The packer on rules too large for brute force, whose answers are known in other ways. */
#include "scene.h"

#include "pack/cover_builder.h"
#include "pack/fixed.h"
#include "pack/local_search.h"
#include "pack/memo.h"
#include "pack/plain.h"
#include "pack/verify.h"
#include "support/fixture.h"
#include "support/suite.h"

static Word sparse_word(Random *random, size_t bits, uint32_t percent) {
    Word word = 0;
    for (size_t bit = 0; bit < bits; bit++) {
        word |= (Word)(random_below(random, 100) < percent) << bit;
    }
    return word;
}

typedef struct {
    size_t layers, queries, fixed, bits;
} Plant;

/* The rules that random words give, so that a packing of this width is known to exist. */
static Scene planted_scene(FilterRule rule, Plant plant, Random *random) {
    Scene scene = scene_new(plant.layers, plant.queries);
    size_t count = plant.layers + plant.queries;
    Word *categories = NEW_ARRAY(&fixture.arena, Word, count);
    Word *masks = NEW_ARRAY(&fixture.arena, Word, count);
    for (size_t a = 0; a < count; a++) {
        categories[a] = sparse_word(random, plant.bits, rule == RULE_AND ? 33 : 20);
        masks[a] = sparse_word(random, plant.bits, rule == RULE_AND ? 33 : 20);
        for (size_t b = 0; b <= a && b < plant.layers; b++) {
            if (!words_pass(rule, categories[a], masks[a], categories[b], masks[b])) {
                continue;
            }
            if (a < plant.layers) {
                scene_want(&scene, a, b);
            } else {
                bits_add(scene.model.sets[a - plant.layers].members, b);
            }
        }
        if (a < plant.fixed) {
            scene_fix(&scene, a, categories[a]);
        }
    }
    return scene;
}

static const Plant plants[] = {{12, 0, 0, 4},  {32, 0, 0, 6},  {32, 6, 0, 7},   {40, 3, 8, 8},
                               {60, 0, 60, 9}, {70, 0, 0, 10}, {200, 4, 0, 12}, {150, 0, 150, 12}};

START_TEST(a_planted_packing_is_matched) {
    FilterRule rule = (FilterRule)(_i % 2);
    Plant plant = plants[_i / 2];
    Random random = {(uint64_t)_i};
    Scene scene = planted_scene(rule, plant, &random);
    Packing packing = scene_pack(&scene, (PackRequest){.rule = rule, .width = plant.bits});
    ck_assert_int_eq(packing.status, PACK_EXACT);
}
END_TEST

/* The steps that a search for this width leaves unspent, in hundredths of its budget. */
static Steps percent_left(const Scene *scene, size_t width) {
    PackMemo memo = {0};
    scene_pack(scene, (PackRequest){.width = width, .gives_up_early = true, .memo = &memo});
    const Narrowing *search = &memo.attempts.items[0].search;
    return search->budget * 100 / search_budget(search->problem, 1);
}

START_TEST(a_search_gives_up_early_only_when_far_from_its_width) {
    Random random = {6};
    Scene scene = scene_new(30, 0);
    scene_scatter(&scene, &random, 50);
    size_t best = scene_pack(&scene, (PackRequest){0}).bits;
    ck_assert_int_ge(percent_left(&scene, best - 5), 50);
    ck_assert_int_eq(
        scene_pack(&scene, (PackRequest){.width = best, .gives_up_early = true}).status,
        PACK_EXACT);
}
END_TEST

START_TEST(shared_work_gives_the_same_words) {
    Random random = {10};
    Scene scene = scene_new(26, 1);
    scene_scatter(&scene, &random, 50);
    static const size_t widths[] = {4, 6, 6, 16};
    PackMemo memo = {0};
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        PackRequest request = {
            .width = widths[i], .with_queries = true, .allow_loose = true, .gives_up_early = true};
        Packing alone = scene_pack(&scene, request);
        request.memo = &memo;
        ck_assert_int_eq(recall_search(scene_rows(&scene), request) != NULL, i == 1 || i == 2);
        ck_assert_int_eq(recall_packing(scene_rows(&scene), request) != NULL, i == 2);
        Packing shared = scene_pack(&scene, request);
        ck_assert_mem_eq(alone.layers.masks.cells, shared.layers.masks.cells, 26 * sizeof(Word));
    }
}
END_TEST

/* With steps for nothing else, these are the result, so each must be right by itself. */
START_TEST(every_construction_is_exact) {
    FilterRule rule = (FilterRule)_i;
    Arena *arena = &fixture.arena;
    Random random = {4};
    for (uint32_t round = 0; round < 120; round++) {
        Scene scene = planted_scene(rule, (Plant){20, round % 4, round % 7, 8}, &random);
        Reduction reduction = scene_reduce(&scene, (PackRequest){.rule = rule});
        Problem problem = reduced_problem(arena, &reduction);
        Steps budget = 100000000;
        const Word *masks = find_fixed_masks(arena, &problem, &budget).masks;
        CoverBuilder builder = cover_builder_new(arena, &problem, masks, WORD_BITS);
        builder.budget = &budget;
        add_team_codes(arena, &builder);
        budget = round % 3 ? budget : 0;
        BitCover covers[] = {plain_cover(arena, &reduction, &problem, masks),
                             finish_greedily(arena, &builder, rule == RULE_AND && round % 5 > 1)};
        for (size_t i = 0; i < COUNT_OF(covers); i++) {
            FlipCosts *state = flip_costs_new(arena, &problem);
            state->budget = &budget;
            ck_assert_uint_gt(covers[i].bits, 0);
            load_cover(state, covers[i]);
            NodePair wrong;
            ck_assert(!pick_wrong_pair(state, ALL_FAULTS, &wrong));
        }
    }
}
END_TEST

/* Under `and`, each link that a wanted pair lacks counts; under `or`, each that a banned one has.
 */
static int64_t total_cost(const FlipCosts *state) {
    const Problem *problem = state->problem;
    int64_t cost = 0;
    for (size_t a = 0; a < problem->count; a++) {
        for (size_t b = 0; b <= a; b++) {
            int64_t weight = state->weights[a * problem->count + b];
            int forth = (state->sides[SIDE_MASK][a] & state->sides[SIDE_CATEGORY][b]) != 0;
            int back = (state->sides[SIDE_MASK][b] & state->sides[SIDE_CATEGORY][a]) != 0;
            FilterRule rule = pair_rule(problem, a, b);
            bool each_counts = a != b && (weight < 0) == (rule == RULE_AND);
            cost += weight *
                    (each_counts ? forth + back : words_pass(rule, (Word)forth, (Word)back, 1, 1));
        }
    }
    return cost;
}

START_TEST(the_cost_of_each_flip_stays_true) {
    Random random = {5};
    Scene scene = scene_new(15, 3);
    scene_scatter(&scene, &random, 50);
    Reduction reduction =
        scene_reduce(&scene, (PackRequest){.rule = (FilterRule)(_i % 2), .one_sided_rays = _i / 2});
    Problem problem = reduced_problem(&fixture.arena, &reduction);
    Steps budget = 0;
    FlipCosts *state = flip_costs_new(&fixture.arena, &problem);
    state->budget = &budget;
    scatter_words(state, 8);
    for (uint32_t round = 1; round < 5000; round++) {
        Flip flip = {.node = round % (uint32_t)problem.count, .side = round / 7 % 2};
        flip.bit = (uint8_t)random_below(&random, (uint32_t)state->bits);
        int64_t foretold =
            total_cost(state) + state->costs[flip.side][flip.node * state->bits + flip.bit];
        make_flip(state, flip);
        ck_assert_int_eq(total_cost(state), foretold);
        NodePair wrong;
        if (pick_wrong_pair(state, ALL_FAULTS, &wrong)) {
            mend_pair(state, wrong);
        }
        if (round % 1000 == 0) {
            drop_a_bit(state);
        }
    }
}
END_TEST

static Scene teams_scene(size_t teams) {
    Scene scene = scene_new(teams, 0);
    for (size_t a = 0; a < teams; a++) {
        for (size_t b = 0; b < a; b++) {
            scene_want(&scene, a, b);
        }
    }
    return scene;
}

/* On either side of the binomial coefficients C(k, k/2), and of the powers of two. */
static const struct {
    size_t teams, bits[2];
} team_cases[] = {{2, {2, 1}},     {3, {3, 2}},     {6, {4, 3}},     {7, {5, 3}},  {20, {6, 5}},
                  {21, {7, 5}},    {64, {8, 6}},    {65, {8, 7}},    {70, {8, 7}}, {71, {9, 7}},
                  {924, {12, 10}}, {925, {13, 10}}, {1000, {13, 10}}};

START_TEST(teams_take_the_fewest_bits_possible) {
    Scene scene = teams_scene(team_cases[_i / 2].teams);
    Packing packing = scene_pack(&scene, (PackRequest){.rule = (FilterRule)(_i % 2)});
    ck_assert_uint_eq(packing.bits, team_cases[_i / 2].bits[_i % 2]);
    ck_assert_uint_eq(packing.lower_bound, packing.bits);
}
END_TEST

/* 1,500 teams are too many for local search, so that case shows that the team codes are found. */
START_TEST(shots_that_spare_their_team_take_one_code) {
    FilterRule rule = (FilterRule)(_i % 2);
    size_t teams = _i < 2 ? 16 : 1500;
    size_t code_bits = _i < 2 ? 6 : 13;
    Scene scene = scene_new(teams * 2, 0);
    for (size_t shooter = 0; shooter < teams; shooter++) {
        for (size_t victim = 0; victim < teams; victim++) {
            if (shooter != victim) {
                scene_want(&scene, shooter * 2, victim * 2 + 1);
            }
        }
    }
    Packing packing = scene_pack(&scene, (PackRequest){.rule = rule});
    ck_assert_uint_le(packing.bits, code_bits + (rule == RULE_AND));
}
END_TEST

/* Layers that each hit only themselves can share no bit. */
static Scene loners_scene(size_t layers, size_t queries) {
    Scene scene = scene_new(layers, queries);
    for (size_t layer = 0; layer < layers; layer++) {
        scene_want(&scene, layer, layer);
    }
    return scene;
}

START_TEST(words_may_be_wider_than_64_bits) {
    Scene scene = loners_scene(130, 0);
    scene_fix(&scene, 5, (Word)1 << 63);
    Packing packing = scene_pack(&scene, (PackRequest){.rule = (FilterRule)_i});
    ck_assert_uint_eq(packing.bits, 130);
    ck_assert_uint_eq(packing.lower_bound, 130);
}
END_TEST

START_TEST(free_layers_use_the_gaps_in_fixed_words) {
    Scene scene = teams_scene(40);
    scene_fix(&scene, 0, 0x8000);
    ck_assert_uint_eq(scene_pack(&scene, (PackRequest){.rule = (FilterRule)_i}).bits, 16);
}
END_TEST

START_TEST(none_found_is_not_none_exists) {
    Random random = {6};
    Scene scene = scene_new(30, 0);
    scene_scatter(&scene, &random, 50);
    Packing hard = scene_pack(&scene, (PackRequest){.width = 10});
    ck_assert_int_eq(hard.status, PACK_NONE_FOUND);
    ck_assert(hard.lower_bound <= 10 && hard.bits_needed > 10 && hard.bits_needed < 16);
    ck_assert_int_eq(scene_pack(&scene, (PackRequest){.width = 2}).status, PACK_NONE_EXISTS);
    ck_assert_str_eq(diagnostics(), "");
}
END_TEST

/* Under `or` the best is to split 20 loners evenly, five to a bit. */
START_TEST(a_loose_cover_lets_little_through) {
    Scene scene = loners_scene(20, 0);
    Packing packing =
        scene_pack(&scene, (PackRequest){.rule = (FilterRule)_i, .width = 4, .allow_loose = true});
    ck_assert_int_eq(packing.status, PACK_LOOSE);
    ck_assert_uint_eq(packing.bits_needed, 20);
    ck_assert_uint_le(packing.extra_pairs, 40);
}
END_TEST

START_TEST(a_loose_cover_keeps_queries_and_fixed_words) {
    Random random = {7};
    Scene scene = scene_new(30, 4);
    scene_scatter(&scene, &random, 40);
    scene_fix(&scene, 3, 0x21);
    Packing packing =
        scene_pack(&scene, (PackRequest){.rule = (FilterRule)_i, .width = 7, .allow_loose = true});
    ck_assert_int_eq(packing.status, PACK_LOOSE);
    ck_assert_uint_eq(packing.extra_query_pairs, 0);
}
END_TEST

/* One bit cannot tell eight queries apart. */
START_TEST(inexact_queries_are_owned_up_to) {
    Scene scene = loners_scene(8, 8);
    for (size_t i = 0; i < 8; i++) {
        bits_add(scene.model.sets[i].members, i);
    }
    Packing packing =
        scene_pack(&scene, (PackRequest){.rule = (FilterRule)_i, .width = 1, .allow_loose = true});
    ck_assert_uint_gt(packing.extra_query_pairs, 0);
}
END_TEST

START_TEST(there_may_be_more_queries_than_the_search_sees) {
    FilterRule rule = (FilterRule)_i;
    Random random = {8};
    Scene scene = scene_new(14, MAX_SEARCHED_QUERIES + 200);
    scene_scatter(&scene, &random, 50);
    ck_assert_uint_le(scene_pack(&scene, (PackRequest){.rule = rule, .width = 16}).bits, 15);
    PackRequest narrow = {.rule = rule, .width = 6, .allow_loose = true};
    ck_assert_int_eq(scene_pack(&scene, narrow).status, PACK_LOOSE);
}
END_TEST

START_TEST(the_check_catches_every_kind_of_wrong_word) {
    Scene scene = loners_scene(3, 1);
    bits_add(scene.model.sets[0].members, 1);
    scene_fix(&scene, 0, 1);
    PackRequest request = {.rule = RULE_OR, .with_queries = true};
    Packing packing = scene_pack(&scene, request);
    ck_assert_uint_eq(packing.bits, 3);
    Word *layer_masks = packing.layers.masks.cells;
    const struct {
        Word *word, becomes;
        bool is_sound;
        size_t extra_pairs, extra_query_pairs;
    } changes[] = {{&layer_masks[2], 0, false, 0, 0},
                   {&layer_masks[2], layer_masks[2] | 8, false, 0, 0},
                   {&packing.layers.categories.cells[0], 3, false, 0, 0},
                   {&layer_masks[2], layer_masks[2] | 1, true, 1, 0},
                   {packing.queries.masks.cells, 7, true, 0, 2}};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        Packing checked = packing;
        Word before = *changes[i].word;
        *changes[i].word = changes[i].becomes;
        ck_assert_int_eq(verify_packing(&fixture.arena, scene_rows(&scene), request, &checked),
                         changes[i].is_sound);
        ck_assert_uint_eq(checked.extra_pairs, changes[i].extra_pairs);
        ck_assert_uint_eq(checked.extra_query_pairs, changes[i].extra_query_pairs);
        *changes[i].word = before;
    }
}
END_TEST

static unsigned wide_terminal(Host *host, int file) {
    (void)host;
    return file == HOST_STDERR ? 80 : 0;
}

START_TEST(progress_shows_on_a_terminal_and_changes_nothing) {
    Random random = {9};
    Scene scene = scene_new(24, 0);
    scene_scatter(&scene, &random, 50);
    Packing quiet = scene_pack(&scene, (PackRequest){.effort = 2});
    ck_assert_str_eq(buffer_string(&fixture.err), "");

    fixture.host.terminal_columns = wide_terminal;
    Packing shown = scene_pack(&scene, (PackRequest){.effort = 2});
    const char *line = buffer_string(&fixture.err);
    ck_assert_ptr_nonnull(
        strstr(line, arena_format(&fixture.arena, "%zu bits so far", shown.bits)));
    ck_assert_str_eq(line + strlen(line) - 3, "  \r");
    ck_assert_mem_eq(quiet.layers.masks.cells, shown.layers.masks.cells, 24 * sizeof(Word));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_planted_packing_is_matched, 0, 2 * COUNT_OF(plants));
    tcase_add_loop_test(tests, every_construction_is_exact, 0, 2);
    tcase_add_loop_test(tests, the_cost_of_each_flip_stays_true, 0, 4);
    tcase_add_loop_test(tests, teams_take_the_fewest_bits_possible, 0, 2 * COUNT_OF(team_cases));
    tcase_add_loop_test(tests, shots_that_spare_their_team_take_one_code, 0, 4);
    tcase_add_loop_test(tests, words_may_be_wider_than_64_bits, 0, 2);
    tcase_add_loop_test(tests, free_layers_use_the_gaps_in_fixed_words, 0, 2);
    tcase_add_test(tests, a_search_gives_up_early_only_when_far_from_its_width);
    tcase_add_test(tests, shared_work_gives_the_same_words);
    tcase_add_test(tests, none_found_is_not_none_exists);
    tcase_add_loop_test(tests, a_loose_cover_lets_little_through, 0, 2);
    tcase_add_loop_test(tests, a_loose_cover_keeps_queries_and_fixed_words, 0, 2);
    tcase_add_loop_test(tests, inexact_queries_are_owned_up_to, 0, 2);
    tcase_add_loop_test(tests, there_may_be_more_queries_than_the_search_sees, 0, 2);
    tcase_add_test(tests, the_check_catches_every_kind_of_wrong_word);
    tcase_add_test(tests, progress_shows_on_a_terminal_and_changes_nothing);
}
