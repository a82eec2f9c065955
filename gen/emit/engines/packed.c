/* Words from the packer, for rules that have more layers and teams than the engine has bits. */
#include "emit/engines/chooser.h"

#include "pack/pack.h"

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
        FOR_EACH_BIT (id, model->used_layers, model->layer_words) {
            if (model->sets[set].is_query && !bits_has(model->sets[set].members, id) &&
                words_pass(chooser->engine->rule, chooser->words->queries[set],
                           chooser->words->layers[id].words)) {
                return &model->sets[set];
            }
        }
    }
    return NULL;
}

/* `common` is added to every row's words. */
static void adopt(const Chooser *chooser, const Packing *packing, layerc_channel common) {
    EngineWords *words = chooser->words;
    FOR_EACH_BIT (row, chooser->declared.used, chooser->declared.wanted.words) {
        layerc_channel own = channel_at(packing->layers, row);
        *row_words(chooser, row) =
            (layerc_channel){own.category | common.category, own.mask | common.mask};
    }
    for (size_t set = 0; set < chooser->model->set_count; set++) {
        words->queries[set] = channel_at(packing->queries, set);
    }
    words->is_packed = true;
    words->has_extra_pairs = packing->extra_pairs > 0;
    words->loose_query = packing->extra_query_pairs > 0 ? first_loose_query(chooser) : NULL;
}

static PackRequest request_for(const Chooser *chooser) {
    return (PackRequest){.rule = chooser->engine->rule,
                         .width = chooser->engine->width,
                         .with_queries = true,
                         .gives_up_early = true,
                         .memo = chooser->memo};
}

/* For wild objects, one bit is in every row's mask, and under the `and` rule another is in every
 * category. Only a wild object has their counterparts, so neither layers nor queries are affected.
 */
bool try_packed(const Chooser *chooser) {
    const Engine *engine = chooser->engine;
    uint64_t in_masks = chooser->needs_wild ? (uint64_t)1 << (engine->width - 1) : 0;
    uint64_t in_categories = engine->rule == RULE_AND ? in_masks >> 1 : 0;
    if (chooser->needs_wild && has_fixed_words(chooser->model)) {
        return false;
    }
    PackRequest request = request_for(chooser);
    request.width -= word_count_bits(in_masks | in_categories);
    request.is_trial = true;
    Packing packing = pack_rows(chooser->job, &chooser->declared, request);
    if (packing.status != PACK_EXACT) {
        return false;
    }
    adopt(chooser, &packing, (layerc_channel){in_categories, in_masks});
    chooser->words->wild = (layerc_channel){in_masks, in_categories};
    return true;
}

bool pack_possible_pairs(const Chooser *chooser, BitMatrix possible) {
    const Model *model = chooser->model;
    PackRows rows = layer_rows(chooser->job->arena, model, possible);
    PackRequest request = request_for(chooser);
    request.allow_loose = true;
    Packing packing = pack_rows(chooser->job, &rows, request);
    if (packing.status != PACK_EXACT && packing.status != PACK_LOOSE) {
        const Layer *first = &model->layers[bits_next(model->used_layers, model->layer_words, 0)];
        if (!job_failed(chooser->job)) {
            report_error(chooser->job, "no-packing", first->entity.at,
                         "no category and mask bits were found for these layers");
        }
        report_advice(chooser->job, "the filters are for %s, which has %u bits",
                      chooser->engine->title, chooser->engine->width);
        return false;
    }
    adopt(chooser, &packing, (layerc_channel){0, 0});
    chooser->words->has_extra_pairs |= chooser->needs_wild;
    return true;
}
