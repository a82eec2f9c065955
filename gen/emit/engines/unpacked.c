/* Words with a bit for each layer, and for each team on a layer that tells teams apart. A game can
 * combine and edit these, and the engine's default filter keeps its meaning. */
#include "emit/engines/chooser.h"

/* Takes `wanted` out of `spare` for a row that has no category yet, if it is all there. */
static bool claim(layerc_channel *words, uint64_t wanted, uint64_t *spare) {
    if (words->category == 0 && (wanted & ~*spare) == 0) {
        words->category = wanted;
        *spare &= ~wanted;
    }
    return words->category != 0;
}

/* Fixed words first; then each row gets the bit of its number, or else the lowest that is free. */
static bool assign_categories(const Chooser *chooser, uint64_t *spare) {
    bool fits = true;
    FOR_EACH_BIT (row, chooser->declared.used, chooser->declared.wanted.words) {
        const Layer *layer = row_layer(&chooser->declared, row);
        fits &= !has_fixed_word(layer) || claim(row_words(chooser, row), layer->bits, spare);
    }
    FOR_EACH_BIT (row, chooser->declared.used, chooser->declared.wanted.words) {
        claim(row_words(chooser, row), row < 64 ? (uint64_t)1 << row : 0, spare);
    }
    FOR_EACH_BIT (row, chooser->declared.used, chooser->declared.wanted.words) {
        fits &= claim(row_words(chooser, row), *spare & (0 - *spare), spare);
    }
    return fits;
}

static uint64_t categories_of(const Chooser *chooser, const Word *rows) {
    uint64_t word = 0;
    FOR_EACH_BIT (row, rows, words_for(chooser->declared.count)) {
        word |= row_words(chooser, row)->category;
    }
    return word;
}

static uint64_t highest_bit(uint64_t word) {
    while (word & (word - 1)) {
        word &= word - 1;
    }
    return word;
}

static bool has_queries(const Model *model) {
    for (size_t set = 0; set < model->set_count; set++) {
        if (model->sets[set].is_query) {
            return true;
        }
    }
    return false;
}

/* One bit, which every mask accepts, is the category of rays and of wild objects alike. */
bool try_unpacked(const Chooser *chooser) {
    const Model *model = chooser->model;
    const PackRows *rows = &chooser->declared;
    EngineWords *words = chooser->words;
    bool two_way = has_two_way_rays(chooser->engine);
    uint64_t spare = low_bits(chooser->engine->width);
    if (!assign_categories(chooser, &spare) ||
        (spare == 0 && (chooser->needs_wild || (two_way && has_queries(model))))) {
        return false;
    }
    words->kept_bit = two_way || chooser->needs_wild ? highest_bit(spare) : 0;
    words->wild = (layerc_channel){words->kept_bit, categories_of(chooser, rows->used)};
    FOR_EACH_BIT (row, rows->used, rows->wanted.words) {
        row_words(chooser, row)->mask =
            categories_of(chooser, matrix_row(rows->wanted, row)) | words->kept_bit;
    }
    /* Where nothing tests rays, query_accepts does, with a full mask on the shape's side. */
    uint64_t ray = chooser->engine->filters_rays ? (two_way ? words->kept_bit : 0)
                                                 : low_bits(chooser->engine->width);
    words->serves_plain_sets = !two_way || words->kept_bit != 0;
    Word *members = bits_new(chooser->job->arena, words_for(rows->count));
    for (size_t set = 0; words->serves_plain_sets && set < model->set_count; set++) {
        rows_of_layers(rows, model->sets[set].members, members);
        words->queries[set] = (layerc_channel){ray, categories_of(chooser, members)};
    }
    return true;
}
