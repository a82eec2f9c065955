/* Gives each layer and query its category and mask bits in one engine. It takes the first that fits
 * of: a bit for each layer and team; those packed; a bit for each layer; those packed; and a
 * packing that lets extra pairs through to the adapter. */
#include "emit/engines/words.h"

#include "base/limits.h"
#include "emit/engines/chooser.h"
#include "emit/engines/situations.h"
#include "pack/team_rows.h"

/* The pairs that interact, for each choice of flags that an object may add to the file's. */
typedef struct {
    TeamPairs with[FLAG_CHOICES];
} FlagPairs;

/* Whether a layer has no pair, in any kinship, beyond the declared ones. */
static bool adds_no_pair(const FlagPairs *pairs, unsigned flag, size_t id) {
    for (size_t kinship = 0; kinship < TEAM_KINSHIPS; kinship++) {
        BitMatrix declared = pairs->with[0].when[kinship];
        if (!bits_within(matrix_row(pairs->with[flag].when[kinship], id), matrix_row(declared, id),
                         declared.words)) {
            return false;
        }
    }
    return true;
}

static bool is_isolated(const TeamPairs *possible, size_t id) {
    bool has_none = true;
    for (size_t kinship = 0; kinship < TEAM_KINSHIPS; kinship++) {
        has_none &= bits_is_empty(matrix_row(possible->when[kinship], id), possible->when[0].words);
    }
    return has_none;
}

static void survey_layer(Chooser *chooser, const FlagPairs *pairs, size_t id) {
    layerc_impl_engine_layer *entry = &chooser->words->layers[id];
    unsigned flags = chooser->model->layers[id].flags;
    bool covers_fluid = adds_no_pair(pairs, FLAG_FLUID, id);
    bool covers_sensor = adds_no_pair(pairs, FLAG_SENSOR, id);
    bool meets_nothing = is_isolated(&pairs->with[FLAG_FLUID | FLAG_SENSOR], id);
    entry->covered = (uint8_t)((covers_fluid ? LAYERC_IMPL_FLUID : 0) |
                               (covers_sensor ? LAYERC_IMPL_SENSOR : 0));
    entry->flags = (uint8_t)((flags & FLAG_FLUID ? LAYERC_IMPL_FLUID : 0) |
                             (flags & FLAG_SENSOR ? LAYERC_IMPL_SENSOR : 0) |
                             (meets_nothing ? LAYERC_IMPL_ISOLATED : 0));
    chooser->needs_wild |= !covers_fluid || !covers_sensor;
}

/* Forgets any earlier try. */
static void start_words(Chooser *chooser, const FlagPairs *pairs) {
    const Model *model = chooser->model;
    Arena *arena = chooser->job->arena;
    bool has_ids = chooser->engine->width == 0;
    *chooser->words =
        (EngineWords){.layers = NEW_ARRAY(arena, layerc_impl_engine_layer, model->layer_count),
                      .queries = NEW_ARRAY(arena, layerc_channel, model->set_count),
                      .is_packed = has_ids,
                      .serves_plain_sets = has_ids};
    chooser->needs_wild = false;
    FOR_EACH_BIT (id, model->used_layers, model->layer_words) {
        survey_layer(chooser, pairs, id);
    }
}

static void add_team_rows(const Chooser *chooser, size_t layer) {
    const Model *model = chooser->model;
    EngineWords *words = chooser->words;
    words->layers[layer].first_team_row = (uint16_t)(words->team_rows.count + 1);
    for (size_t group = 1; group < model->group_count; group++) {
        if (is_team(model, group)) {
            layerc_impl_team_row row = {
                {0, 0}, (uint16_t)layer, (uint16_t)model->groups[group].entity.number};
            LIST_ADD(chooser->job->arena, words->team_rows, row);
        }
    }
}

/* Returns false if the teams make too many rows. */
static bool start_rows(Chooser *chooser, const FlagPairs *pairs) {
    const Model *model = chooser->model;
    PackRows *rows = &chooser->declared;
    if (!team_rows(chooser->job->arena, model, pairs->with[0], rows)) {
        return false;
    }
    start_words(chooser, pairs);
    for (size_t row = model->layer_count; row < rows->count; row += model->team_count) {
        add_team_rows(chooser, rows->layers[row]);
    }
    return true;
}

static bool choose_bits(Chooser *chooser, FlagPairs pairs, bool wants_teams) {
    if (wants_teams && start_rows(chooser, &pairs) &&
        (try_unpacked(chooser) || try_packed(chooser))) {
        chooser->words->knows_teams = true;
        return true;
    }
    for (unsigned flags = 0; flags < FLAG_CHOICES; flags++) {
        pairs.with[flags] =
            whatever_the_team(chooser->job->arena, chooser->model, pairs.with[flags]);
    }
    start_rows(chooser, &pairs);
    return try_unpacked(chooser) || (chooser->needs_wild && try_packed(chooser)) ||
           pack_possible_pairs(chooser, pairs.with[FLAG_FLUID | FLAG_SENSOR].when[KIN_NEUTRAL]);
}

/* An id stands for a team on every layer that a rule about teams touches, if there are enough. */
static void choose_ids(Chooser *chooser, const Solution *solution, bool wants_teams) {
    const Model *model = chooser->model;
    Word *layers = bits_new(chooser->job->arena, model->layer_words);
    for (size_t id = 0; wants_teams && id < model->layer_count; id++) {
        if (layer_conditions(solution, id, true).depends_on_teams) {
            bits_add(layers, id);
        }
    }
    if (wants_teams && bits_count(layers, model->layer_words) * model->team_count < MAX_LAYERS) {
        chooser->words->knows_teams = true;
        FOR_EACH_BIT (id, layers, model->layer_words) {
            add_team_rows(chooser, id);
        }
    }
}

static void note_conditions(const Chooser *chooser, const Solution *solution, size_t id) {
    EngineWords *words = chooser->words;
    LayerConditions conditions = layer_conditions(solution, id, words->knows_teams);
    words->layers[id].options = (uint8_t)conditions.options;
    if (conditions.options || conditions.is_opened) {
        words->layers[id].flags |= LAYERC_IMPL_CONDITIONAL;
    }
    if (conditions.is_opened && chooser->engine->width == 0) {
        LIST_ADD(chooser->job->arena, words->opened, id);
        words->layers[id].words.category = words->opened.count;
    }
}

uint16_t *team_places(Arena *arena, const Model *model) {
    uint16_t *of_teams = NEW_ARRAY(arena, uint16_t, model->group_count);
    uint16_t count = 0;
    for (size_t group = 1; group < model->group_count; group++) {
        of_teams[group] = is_team(model, group) ? ++count : 0;
    }
    uint16_t *places = NEW_ARRAY(arena, uint16_t, model->numbers[KIND_GROUP].count);
    for (size_t group = 1; group < model->group_count; group++) {
        places[model->groups[group].entity.number] = of_teams[model->groups[group].team];
    }
    return places;
}

bool choose_engine_words(Job *job, const Solution *solution, const Engine *engine, PackMemo *memo,
                         EngineWords *words) {
    const Model *model = solution->model;
    Chooser chooser = {.job = job, .model = model, .engine = engine, .memo = memo, .words = words};
    FlagPairs pairs;
    for (unsigned flags = 0; flags < FLAG_CHOICES; flags++) {
        pairs.with[flags] = team_pairs(job->arena, solution, flags, false);
    }
    bool wants_teams = engine->packs_teams && solution->depends_on_teams;
    if (engine->width == 0) {
        start_words(&chooser, &pairs);
        choose_ids(&chooser, solution, wants_teams);
    } else if (!choose_bits(&chooser, pairs, wants_teams)) {
        return false;
    }
    FOR_EACH_BIT (id, model->used_layers, model->layer_words) {
        note_conditions(&chooser, solution, id);
    }
    return true;
}
