/* Makes up rules for the packer, and judges its words pair by pair. */
#include "scene.h"

#include "support/fixture.h"

#include <check.h>

Scene scene_new(size_t layers, size_t queries) {
    Arena *arena = &fixture.arena;
    Scene scene = {.wanted = matrix_new(arena, layers, layers)};
    Model *model = &scene.model;
    model->layer_count = layers;
    model->layer_words = words_for(layers);
    model->layers = NEW_ARRAY(arena, Layer, layers);
    model->used_layers = bits_new(arena, model->layer_words);
    bits_add_range(model->used_layers, 0, layers);
    for (size_t i = 0; i < layers; i++) {
        model->layers[i].entity.name = arena_format(arena, "L%zu", i);
    }
    model->set_count = queries;
    model->sets = NEW_ARRAY(arena, Set, queries);
    for (size_t i = 0; i < queries; i++) {
        model->sets[i] = (Set){{.name = "Q"}, true, .members = bits_new(arena, model->layer_words)};
    }
    return scene;
}

void scene_see(Scene *scene, size_t a, size_t b) {
    bits_add(matrix_row(scene->wanted, a), b);
}

void scene_want(Scene *scene, size_t a, size_t b) {
    scene_see(scene, a, b);
    scene_see(scene, b, a);
}

void scene_fix(Scene *scene, size_t layer, Word word) {
    const SourceFile *file = sources_add(&fixture.job.sources, "scene", text_of("bits"));
    scene->model.layers[layer].bits = word;
    scene->model.layers[layer].bits_at = (Span){file->start, 4};
}

void scene_scatter(Scene *scene, Random *random, uint32_t percent) {
    for (size_t a = 0; a < scene->model.layer_count; a++) {
        for (size_t b = 0; b <= a; b++) {
            if (random_below(random, 100) < percent) {
                scene_want(scene, a, b);
            }
        }
        for (size_t query = 0; query < scene->model.set_count; query++) {
            if (random_below(random, 100) < percent) {
                bits_add(scene->model.sets[query].members, a);
            }
        }
    }
}

bool words_pass(FilterRule rule, Word category_a, Word mask_a, Word category_b, Word mask_b) {
    if (rule == RULE_ONE_WAY) {
        return (mask_a & category_b) != 0;
    }
    return rule == RULE_AND ? (category_a & mask_b) && (category_b & mask_a)
                            : (category_a & mask_b) || (category_b & mask_a);
}

static bool rows_pass(FilterRule rule, Words left, size_t a, Words right, size_t b) {
    size_t words = left.masks.words;
    bool forth = bits_overlap(matrix_row(left.masks, a), matrix_row(right.categories, b), words);
    bool back = bits_overlap(matrix_row(right.masks, b), matrix_row(left.categories, a), words);
    return words_pass(rule, back, forth, 1, 1);
}

/* Counts the extra pairs of one row with the first `count` layers. */
static size_t judge_row(FilterRule rule, const Packing *packing, Words words, size_t row,
                        const Word *wanted, size_t count) {
    size_t extra = 0;
    for (size_t layer = 0; layer < count; layer++) {
        bool passes = rows_pass(rule, words, row, packing->layers, layer);
        if (!passes && bits_has(wanted, layer)) {
            ck_abort_msg("row %zu does not pass with layer %zu", row, layer);
        }
        extra += passes && !bits_has(wanted, layer);
    }
    size_t length = words.masks.words;
    ck_assert(bits_next(matrix_row(words.masks, row), length, packing->bits) == NO_BIT &&
              bits_next(matrix_row(words.categories, row), length, packing->bits) == NO_BIT);
    return extra;
}

static void judge_words(const Scene *scene, PackRequest request, const Packing *packing) {
    FilterRule rule = request.rule;
    const Model *model = &scene->model;
    size_t extra = 0;
    for (size_t a = 0; a < model->layer_count; a++) {
        extra += judge_row(rule, packing, packing->layers, a, matrix_row(scene->wanted, a),
                           rule == RULE_ONE_WAY ? model->layer_count : a + 1);
        if (model->layers[a].bits_at.start) {
            ck_assert_uint_eq(category_word(packing->layers, a), model->layers[a].bits);
        }
    }
    rule = request.one_sided_rays ? RULE_ONE_WAY : rule;
    size_t query_extra = 0;
    for (size_t q = 0; q < model->set_count; q++) {
        query_extra += judge_row(rule, packing, packing->queries, q, model->sets[q].members,
                                 model->layer_count);
    }
    ck_assert_uint_eq(packing->extra_pairs, extra);
    ck_assert_uint_eq(packing->extra_query_pairs, query_extra);
    ck_assert_int_eq(packing->status, extra + query_extra ? PACK_LOOSE : PACK_EXACT);
}

PackRows *scene_rows(const Scene *scene) {
    PackRows *rows = NEW(&fixture.arena, PackRows);
    *rows = layer_rows(&fixture.arena, &scene->model, scene->wanted);
    return rows;
}

Reduction scene_reduce(const Scene *scene, PackRequest request) {
    request.with_queries = true;
    return reduce(&fixture.arena, scene_rows(scene), request);
}

Packing scene_pack(const Scene *scene, PackRequest request) {
    request.with_queries = true;
    size_t errors = fixture.job.diagnostics.errors;
    Packing packing = pack_rows(&fixture.job, scene_rows(scene), request);
    ck_assert(fixture.job.diagnostics.errors == errors || packing.status == PACK_NONE_EXISTS);
    ck_assert_uint_ge(packing.lower_bound, 1);
    ck_assert(packing.bits_needed == 0 || packing.lower_bound <= packing.bits_needed);
    if (packing.status == PACK_EXACT || packing.status == PACK_LOOSE) {
        ck_assert(packing.bits > 0 && (request.width == 0 || packing.bits <= request.width));
        ck_assert(packing.status == PACK_LOOSE ? request.allow_loose
                                               : packing.bits == packing.bits_needed);
        judge_words(scene, request, &packing);
    }
    return packing;
}
