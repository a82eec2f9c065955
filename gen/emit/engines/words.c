/* Gives each layer and query its category and mask bits in one engine. It tries a bit for each
 * layer, then an exact packing, then one that lets extra pairs through to the adapter. */
#include "emit/engines/words.h"

#include "emit/engines/situations.h"
#include "pack/pack.h"

/* A game may make any object a sensor or a fluid while it runs. So beside the pairs of layers that
 * the file declares, there are those that are possible. Words pass just the first, and have spare
 * bits that make a changed object "wild": it passes with every layer. Only if there is no room for
 * those bits do the words pass every possible pair. */
typedef struct {
    Job *job;
    const Solution *solution;
    const Model *model;
    const Engine *engine;
    BitMatrix declared, possible;
    bool needs_wild, has_queries, has_fixed_words;
    EngineWords *words;
} Chooser;

#define FOR_EACH_LAYER(layer, model)                                                               \
    FOR_EACH_BIT (layer, (model)->used_layers, (model)->layer_words)

static bool row_within(BitMatrix inner, BitMatrix outer, size_t row) {
    return bits_within(matrix_row(inner, row), matrix_row(outer, row), inner.words);
}

/* Adds the layers that this one meets by a relation, which needs `flag`, to its possible ones.
 * Returns whether all are declared. */
static bool add_possible(Chooser *chooser, size_t id, Relation relation, unsigned flag) {
    const Solution *solution = chooser->solution;
    Word *possible = matrix_row(chooser->possible, id);
    if (!solution->pair_behaviours) {
        bits_union(possible, matrix_row(solution->relations[relation], id),
                   chooser->possible.words);
        return row_within(solution->relations[relation], chooser->declared, id);
    }
    bool is_declared = true;
    FOR_EACH_LAYER(other, chooser->model) {
        if (may_interact(solution, id, other, flag)) {
            bits_add(possible, other);
            is_declared &= bits_has(matrix_row(chooser->declared, id), other);
        }
    }
    return is_declared;
}

static void survey_conditions(Chooser *chooser, size_t id) {
    EngineWords *words = chooser->words;
    LayerConditions conditions = layer_conditions(chooser->solution, id);
    words->layers[id].options = (uint8_t)conditions.options;
    if (conditions.options || conditions.is_opened) {
        words->layers[id].flags |= LAYERC_IMPL_CONDITIONAL;
    }
    if (conditions.is_opened && chooser->engine->width == 0) {
        LIST_ADD(chooser->job->arena, words->opened, id);
        words->layers[id].words.category = words->opened.count;
    }
}

static void survey_layer(Chooser *chooser, size_t id) {
    const Layer *layer = &chooser->model->layers[id];
    const Word *possible = matrix_row(chooser->possible, id);
    add_possible(chooser, id, RELATION_COLLIDE, 0);
    bool covers_fluid = add_possible(chooser, id, RELATION_FLOW, FLAG_FLUID);
    bool covers_sensor = add_possible(chooser, id, RELATION_SENSE, FLAG_SENSOR);
    bool is_isolated = bits_is_empty(possible, chooser->possible.words);
    chooser->words->layers[id].covered = (uint8_t)((covers_fluid ? LAYERC_IMPL_FLUID : 0) |
                                                   (covers_sensor ? LAYERC_IMPL_SENSOR : 0));
    chooser->words->layers[id].flags =
        (uint8_t)((layer->flags & FLAG_FLUID ? LAYERC_IMPL_FLUID : 0) |
                  (layer->flags & FLAG_SENSOR ? LAYERC_IMPL_SENSOR : 0) |
                  (is_isolated ? LAYERC_IMPL_ISOLATED : 0));
    chooser->needs_wild |= !covers_fluid || !covers_sensor;
    chooser->has_fixed_words |= has_fixed_word(layer);
}

static void survey(Chooser *chooser) {
    const Model *model = chooser->model;
    Arena *arena = chooser->job->arena;
    chooser->declared = interacting_layers(arena, chooser->solution);
    chooser->possible = matrix_new(arena, model->layer_count, model->layer_count);
    FOR_EACH_LAYER(id, model) {
        survey_layer(chooser, id);
        survey_conditions(chooser, id);
    }
    for (size_t set = 0; set < model->set_count; set++) {
        chooser->has_queries |= model->sets[set].is_query;
    }
}

/* One bit per layer. */

/* Takes `wanted` out of `spare` for a layer that has no category yet, if it is all there. */
static bool claim(layerc_impl_engine_layer *layer, uint64_t wanted, uint64_t *spare) {
    if (layer->words.category == 0 && (wanted & ~*spare) == 0) {
        layer->words.category = wanted;
        *spare &= ~wanted;
    }
    return layer->words.category != 0;
}

/* Fixed words first; then each layer gets the bit of its number, or else the lowest that is free.
 */
static bool assign_categories(const Chooser *chooser, uint64_t *spare) {
    const Model *model = chooser->model;
    layerc_impl_engine_layer *layers = chooser->words->layers;
    bool fits = true;
    FOR_EACH_LAYER(id, model) {
        fits &= !has_fixed_word(&model->layers[id]) ||
                claim(&layers[id], model->layers[id].bits, spare);
    }
    FOR_EACH_LAYER(id, model) {
        claim(&layers[id], id < 64 ? (uint64_t)1 << id : 0, spare);
    }
    FOR_EACH_LAYER(id, model) {
        fits &= claim(&layers[id], *spare & (0 - *spare), spare);
    }
    return fits;
}

static uint64_t categories_of(const Chooser *chooser, const Word *layers) {
    uint64_t word = 0;
    FOR_EACH_BIT (id, layers, chooser->model->layer_words) {
        word |= chooser->words->layers[id].words.category;
    }
    return word;
}

static uint64_t highest_bit(uint64_t word) {
    while (word & (word - 1)) {
        word &= word - 1;
    }
    return word;
}

/* One bit, which every mask accepts, is the category of rays and of wild objects alike. */
static bool try_unpacked(const Chooser *chooser) {
    const Model *model = chooser->model;
    EngineWords *words = chooser->words;
    bool two_way = has_two_way_rays(chooser->engine);
    uint64_t spare = low_bits(chooser->engine->width);
    if (!assign_categories(chooser, &spare) ||
        (spare == 0 && (chooser->needs_wild || (two_way && chooser->has_queries)))) {
        return false;
    }
    words->kept_bit = two_way || chooser->needs_wild ? highest_bit(spare) : 0;
    words->wild = (layerc_channel){words->kept_bit, categories_of(chooser, model->used_layers)};
    FOR_EACH_LAYER(id, model) {
        words->layers[id].words.mask =
            categories_of(chooser, matrix_row(chooser->declared, id)) | words->kept_bit;
    }
    /* Where nothing tests rays, query_accepts does, with a full mask on the shape's side. */
    uint64_t ray = chooser->engine->filters_rays ? (two_way ? words->kept_bit : 0)
                                                 : low_bits(chooser->engine->width);
    words->serves_plain_sets = !two_way || words->kept_bit != 0;
    for (size_t set = 0; set < model->set_count; set++) {
        if (words->serves_plain_sets) {
            words->queries[set] =
                (layerc_channel){ray, categories_of(chooser, model->sets[set].members)};
        }
    }
    return true;
}

/* Packed words. */

static layerc_channel channel_at(Words words, size_t index) {
    return (layerc_channel){category_word(words, index), mask_word(words, index)};
}

static bool words_pass(FilterRule rule, layerc_channel a, layerc_channel b) {
    return rule == RULE_AND ? layerc_impl_passes(&a, &b) != 0
                            : ((a.category & b.mask) | (b.category & a.mask)) != 0;
}

static const Set *first_loose_query(const Chooser *chooser) {
    const Model *model = chooser->model;
    for (size_t set = 0; set < model->set_count; set++) {
        FOR_EACH_LAYER(id, model) {
            if (model->sets[set].is_query && !bits_has(model->sets[set].members, id) &&
                words_pass(chooser->engine->rule, chooser->words->queries[set],
                           chooser->words->layers[id].words)) {
                return &model->sets[set];
            }
        }
    }
    return NULL;
}

/* `common` is added to every layer's words. */
static void adopt(const Chooser *chooser, const Packing *packing, layerc_channel common) {
    EngineWords *words = chooser->words;
    FOR_EACH_LAYER(id, chooser->model) {
        words->layers[id].words = channel_at(packing->layers, id);
        words->layers[id].words.category |= common.category;
        words->layers[id].words.mask |= common.mask;
    }
    for (size_t set = 0; set < chooser->model->set_count; set++) {
        words->queries[set] = channel_at(packing->queries, set);
    }
    words->is_packed = true;
    words->has_extra_pairs = packing->extra_pairs > 0;
    words->loose_query = packing->extra_query_pairs > 0 ? first_loose_query(chooser) : NULL;
}

/* One bit is in every layer's mask, and under the `and` rule another is in every category. Only a
 * wild object has their counterparts, so neither layers nor queries are affected. */
static bool try_packed_with_wild_bits(const Chooser *chooser) {
    const Engine *engine = chooser->engine;
    uint64_t in_masks = (uint64_t)1 << (engine->width - 1);
    uint64_t in_categories = engine->rule == RULE_AND ? in_masks >> 1 : 0;
    PackRequest request = {.rule = engine->rule,
                           .width = engine->width - (in_categories ? 2U : 1U),
                           .with_queries = true,
                           .gives_up_early = true};
    PackRows rows = layer_rows(chooser->job->arena, chooser->model, chooser->declared);
    Packing packing = pack_rows(chooser->job, &rows, request);
    if (packing.status != PACK_EXACT) {
        return false;
    }
    adopt(chooser, &packing, (layerc_channel){in_categories, in_masks});
    chooser->words->wild = (layerc_channel){in_masks, in_categories};
    return true;
}

static bool pack_possible_pairs(const Chooser *chooser) {
    const Engine *engine = chooser->engine;
    PackRequest request = {.rule = engine->rule,
                           .width = engine->width,
                           .with_queries = true,
                           .allow_loose = true,
                           .gives_up_early = true};
    PackRows rows = layer_rows(chooser->job->arena, chooser->model, chooser->possible);
    Packing packing = pack_rows(chooser->job, &rows, request);
    if (packing.status != PACK_EXACT && packing.status != PACK_LOOSE) {
        const Layer *first =
            &chooser->model
                 ->layers[bits_next(chooser->model->used_layers, chooser->model->layer_words, 0)];
        if (!job_failed(chooser->job)) {
            report_error(chooser->job, "no-packing", first->entity.at,
                         "no words were found for these layers");
        }
        report_advice(chooser->job, "the words are for %s, which has %u bits", engine->title,
                      engine->width);
        return false;
    }
    adopt(chooser, &packing, (layerc_channel){0, 0});
    chooser->words->has_extra_pairs |= chooser->needs_wild;
    return true;
}

bool choose_engine_words(Job *job, const Solution *solution, const Engine *engine,
                         EngineWords *words) {
    const Model *model = solution->model;
    Chooser chooser = {
        .job = job, .solution = solution, .model = model, .engine = engine, .words = words};
    *words =
        (EngineWords){.is_packed = engine->width == 0, .serves_plain_sets = engine->width == 0};
    words->layers = NEW_ARRAY(job->arena, layerc_impl_engine_layer, model->layer_count);
    words->queries = NEW_ARRAY(job->arena, layerc_channel, model->set_count);
    survey(&chooser);
    return engine->width == 0 || try_unpacked(&chooser) ||
           (chooser.needs_wild && !chooser.has_fixed_words &&
            try_packed_with_wild_bits(&chooser)) ||
           pack_possible_pairs(&chooser);
}
