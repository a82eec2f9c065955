/* Explains a layer's whole row at once, and stores each distinct explanation only once.
 *
 * A verdict is what one set of deciding rules comes to: the answer, the reasons and the edit. A
 * ruling is a pair's verdicts in all situations. Only the options that the pair's own rules name
 * make situations for it, so eight options on eight pairs cost nine readings, not 256. */
#include "report/rulings.h"

#include "explain/advice.h"
#include "explain/situations.h"
#include "model/selection.h"

enum { WORK_OF_A_PAIR = 4, WORK_OF_A_SITUATION = 16 };

/* All that a verdict depends on. Its bytes are a key, so it has no padding. */
typedef struct {
    uint32_t there[RELATION_COUNT], back[RELATION_COUNT];
    uint32_t layer_flags, shape_flags;
} VerdictKey;

struct Rulings {
    Pools *pools;
    Choices choices;
    LIST(const Rule *) with_options;
    Map known_verdicts, known_rulings;

    /* For the current layer, with each other one. */
    size_t layer;
    uint8_t *options; /* those that the pair's rules name */
    Decisions *there, *back;
    uint32_t *verdicts; /* `stride` for each, of which it fills those that its options need */
    size_t stride;
};

Choices choices_in_rules(const Model *model) {
    Choices choices = {.kinship_bits = kinships_in_rules(model)};
    for (Kinship kinship = 0; kinship < KINSHIPS; kinship++) {
        if (choices.kinship_bits >> kinship & 1) {
            choices.kinships[choices.kinship_count++] = kinship;
        }
    }
    for (size_t i = 0; i < model->rule_count; i++) {
        choices.has_one_way |= model->rules[i].one_way;
    }
    return choices;
}

Rulings *rulings_new(Pools *pools, Choices choices) {
    const Model *model = pools->model;
    Arena *arena = pools->arena;
    size_t stride = choices.kinship_count << model->option_count;
    Rulings *rulings = NEW_ARRAY(arena, Rulings, 1);
    *rulings = (Rulings){.pools = pools,
                         .choices = choices,
                         .known_verdicts = {.arena = arena},
                         .known_rulings = {.arena = arena},
                         .options = NEW_ARRAY(arena, uint8_t, model->layer_count),
                         .there = NEW_ARRAY(arena, Decisions, model->layer_count),
                         .verdicts = NEW_ARRAY(arena, uint32_t, model->layer_count * stride),
                         .stride = stride};
    rulings->back =
        choices.has_one_way ? NEW_ARRAY(arena, Decisions, model->layer_count) : rulings->there;
    for (size_t i = 0; i < model->rule_count; i++) {
        const Rule *rule = &model->rules[i];
        if (rule->condition.on | rule->condition.off) {
            LIST_ADD(arena, rulings->with_options, rule);
        }
    }
    return rulings;
}

static void note_options(Rulings *rulings, const Rule *rule, Selection own, Selection opposite) {
    const Model *model = rulings->pools->model;
    rulings->pools->work += range_size(selection_mentions(own));
    if (selection_has_layer(model, own, rulings->layer)) {
        Word others[MAX_LAYER_WORDS];
        select_layers(model, opposite, others);
        FOR_EACH_BIT (other, others, model->layer_words) {
            rulings->options[other] |= rule->condition.on | rule->condition.off;
            rulings->pools->work++;
        }
    }
}

/* [answer, reasons, the other direction, the answer that an edit gives, that edit] */
static void put_case(JsonWriter *verdict, Pools *pools, const Ruling *ruling) {
    JsonWriter fields = json_array(verdict, NULL, JSON_COMPACT);
    json_number(&fields, NULL, ruling_answer(ruling));
    tell_ruling(&pools->steps, ruling);
    json_number(&fields, NULL, keep_passage(pools));
    tell_other_direction(&pools->steps, ruling);
    json_number(&fields, NULL, keep_passage(pools));
    json_number(&fields, NULL, ruling_wish(ruling));
    advise_rule(&pools->steps, ruling, ruling_wish(ruling));
    json_number(&fields, NULL, keep_passage(pools));
    json_end(&fields);
}

/* A pair has a case for each choice of flags that shapes can add, and for each way of asking. */
static unsigned count_cases(const Rulings *rulings, size_t other) {
    const Layer *layers = rulings->pools->model->layers;
    unsigned shape_flags = layers[rulings->layer].shape_flags | layers[other].shape_flags;
    return (shape_flags + 1) << rulings->choices.has_one_way;
}

static LayerPair case_at(const Rulings *rulings, size_t other, unsigned index) {
    bool has_one_way = rulings->choices.has_one_way;
    return (LayerPair){rulings->layer, other, index >> has_one_way, has_one_way && index % 2 != 0,
                       rulings->choices.kinship_bits};
}

static uint32_t remember(Rulings *rulings, Map *known, uint64_t scope, Text key, uint32_t number) {
    key.bytes = arena_copy_text(rulings->pools->arena, key.bytes, key.length);
    return map_intern(known, scope, key, number);
}

/* All the cells of a matrix's row that say the same count as one. */
static uint32_t decision_key(const Model *model, Decision decision) {
    Span at = decision.row ? model->mentions[decision.row->name] : decision.at;
    return at.start << 1 | decision.holds;
}

static VerdictKey verdict_key(const Rulings *rulings, size_t other) {
    const Model *model = rulings->pools->model;
    const Layer *a = &model->layers[rulings->layer];
    const Layer *b = &model->layers[other];
    VerdictKey key = {.layer_flags = a->flags | b->flags,
                      .shape_flags = a->shape_flags | b->shape_flags};
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        key.there[relation] = decision_key(model, rulings->there[other].of[relation]);
        key.back[relation] = decision_key(model, rulings->back[other].of[relation]);
    }
    return key;
}

static uint32_t keep_verdict(Rulings *rulings, size_t other, const VerdictKey *key) {
    Text bytes = {(const char *)key, sizeof *key};
    uint32_t number = map_find(&rulings->known_verdicts, 0, bytes);
    if (number != NOT_FOUND) {
        return number;
    }
    JsonWriter verdict = start_pool_item(rulings->pools, POOL_VERDICTS);
    for (unsigned i = 0; i < count_cases(rulings, other); i++) {
        LayerPair pair = case_at(rulings, other, i);
        Ruling ruling = {key->layer_flags | pair.flags, pair.one_way, rulings->there[other],
                         rulings->back[other]};
        put_case(&verdict, rulings->pools, &ruling);
    }
    number = keep_pool_item(rulings->pools, POOL_VERDICTS, &verdict);
    return remember(rulings, &rulings->known_verdicts, 0, bytes, number);
}

/* The bits of `options` that are in `mask`, moved together. */
static size_t setting_index(unsigned options, unsigned mask) {
    size_t index = 0;
    for (unsigned bit = MAX_OPTIONS; mask != 0 && bit-- > 0;) {
        index = mask >> bit & 1 ? index * 2 + (options >> bit & 1) : index;
    }
    return index;
}

/* Fills in the verdicts of the pairs for which no needless option is on. */
static void read_situation(Rulings *rulings, size_t kinship, unsigned options) {
    Pools *pools = rulings->pools;
    const Model *model = pools->model;
    Situation situation = {rulings->choices.kinships[kinship], options};
    pools->work += find_row_decisions(model, situation, rulings->layer, FROM_LAYER, rulings->there);
    if (rulings->choices.has_one_way) {
        pools->work +=
            find_row_decisions(model, situation, rulings->layer, TO_LAYER, rulings->back);
    }
    pools->work += WORK_OF_A_PAIR * model->layer_count;
    VerdictKey last_key = {.layer_flags = 0};
    uint32_t verdict = 0;
    FOR_EACH_BIT (other, model->used_layers, model->layer_words) {
        if ((options & ~(unsigned)rulings->options[other]) == 0) {
            VerdictKey key = verdict_key(rulings, other);
            if (verdict == 0 || memcmp(&key, &last_key, sizeof key) != 0) {
                verdict = keep_verdict(rulings, other, &key);
                last_key = key;
            }
            size_t setting = setting_index(options, rulings->options[other]);
            rulings->verdicts[other * rulings->stride + setting * rulings->choices.kinship_count +
                              kinship] = verdict;
        }
    }
}

static bool is_needed(const Rulings *rulings, unsigned options) {
    for (size_t other = 0; other < rulings->pools->model->layer_count; other++) {
        if ((options & ~(unsigned)rulings->options[other]) == 0) {
            return true;
        }
    }
    return false;
}

/* For each case and each answer, the passage on the situations that give another. */
static uint32_t keep_other_situations(Rulings *rulings, size_t other, size_t situations) {
    enum { ANSWERS = LAYERC_SENSOR + 1 };
    Pools *pools = rulings->pools;
    uint32_t passages[FLAG_CHOICES * 2 * ANSWERS] = {0};
    unsigned count = count_cases(rulings, other) * ANSWERS;
    for (unsigned i = 0; i < count && situations > 1; i++) {
        tell_other_situations(&pools->steps, case_at(rulings, other, i / ANSWERS), i % ANSWERS);
        pools->work += WORK_OF_A_SITUATION * situations * (1 + pools->steps.list.count);
        passages[i] = keep_passage(pools);
    }
    return keep_row(pools, passages, count);
}

/* [the options that it depends on, its verdicts, its other situations] */
static uint32_t keep_ruling(Rulings *rulings, size_t other) {
    Pools *pools = rulings->pools;
    unsigned options = rulings->options[other];
    size_t situations = (setting_index(options, options) + 1) * rulings->choices.kinship_count;
    const uint32_t *verdicts = &rulings->verdicts[other * rulings->stride];
    Text bytes = {(const char *)verdicts, situations * sizeof *verdicts};
    uint32_t number = map_find(&rulings->known_rulings, options, bytes);
    if (number != NOT_FOUND) {
        return number;
    }
    JsonWriter ruling = start_pool_item(pools, POOL_RULINGS);
    json_number(&ruling, NULL, options);
    json_number(&ruling, NULL, keep_row(pools, verdicts, situations));
    json_number(&ruling, NULL, keep_other_situations(rulings, other, situations));
    number = keep_pool_item(pools, POOL_RULINGS, &ruling);
    return remember(rulings, &rulings->known_rulings, options, bytes, number);
}

uint32_t keep_rulings(Rulings *rulings, size_t layer) {
    Pools *pools = rulings->pools;
    const Model *model = pools->model;
    rulings->layer = layer;
    memset(rulings->options, 0, model->layer_count);
    for (size_t i = 0; i < rulings->with_options.count; i++) {
        const Rule *rule = rulings->with_options.items[i];
        note_options(rulings, rule, rule->pairs.left, rule->pairs.right);
        note_options(rulings, rule, rule->pairs.right, rule->pairs.left);
    }
    for (unsigned options = 0; options < 1U << model->option_count && report_has_room(pools);
         options++) {
        size_t kinships = is_needed(rulings, options) ? rulings->choices.kinship_count : 0;
        for (size_t kinship = 0; kinship < kinships; kinship++) {
            read_situation(rulings, kinship, options);
        }
    }
    uint32_t row[MAX_LAYERS];
    for (size_t other = 0; other < model->layer_count; other++) {
        bool is_wanted = bits_has(model->used_layers, other) && report_has_room(pools);
        row[other] = is_wanted ? keep_ruling(rulings, other) : 0;
    }
    return keep_row(pools, row, model->layer_count);
}
