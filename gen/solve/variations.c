/* Each ordered pair gets a chain of the rules that touch it. A link is a rule and the link of the
 * next later rule, so pairs that the same rules touch share one chain. Only at the end is each
 * chain played out, for all situations at once, and turned into a behaviour. */
#include "solve/variations.h"

enum { MAX_LINKS = 4 * 1024 * 1024 };

typedef struct {
    size_t rule;
    unsigned tracks; /* those of the rule's that no later plain rule overwrites for this pair */
    uint32_t later;  /* the next link, or 0 */
} Link;

static uint64_t key_of(Link link) {
    return (uint64_t)link.rule << 36 | (uint64_t)link.tracks << 32 | link.later;
}

static Link link_at(const Variations *variations, uint32_t link) {
    uint64_t key = variations->links.entries.items[link - 1].scope;
    return (Link){(size_t)(key >> 36), (unsigned)(key >> 32) & 0xF, (uint32_t)key};
}

Variations variations_new(Arena *arena, const Model *model) {
    return (Variations){arena, model, .links = {.arena = arena}};
}

static void add_link(Variations *variations, Link link, size_t a, size_t b) {
    uint32_t *chain = &variations->chains[a * variations->model->layer_count + b];
    link.later = *chain;
    if (key_of(link) != variations->last_key) {
        variations->last_key = key_of(link);
        variations->last_link = map_classify(&variations->links, key_of(link), NO_TEXT) + 1;
    }
    *chain = variations->last_link;
}

/* Rules that name no kinship do not apply to one owner, and so overwrite no rule that does. */
static unsigned open_tracks(const Rule *rule, PairSet *const undecided[TRACKS], size_t a,
                            size_t b) {
    unsigned tracks = tracks_of(rule->relations, rule->holds);
    for (size_t i = 0; i < TRACKS && rule->condition.kinship != KIN_SAME_OWNER; i++) {
        tracks &= ~((unsigned)!matrix_has(undecided[i]->pairs, a, b) << i);
    }
    return tracks;
}

static bool refuse(Job *job, Span at, const char *limit, size_t size) {
    report_error(job, "limit", at, "the rules with an 'if' or a '->' are past the limit of %zu %s",
                 size, limit);
    report_advice(job, "name fewer layers in them, or merge layers that behave alike");
    return false;
}

bool note_variation(Job *job, Variations *variations, const Rule *rule, const Word *left,
                    const Word *right, PairSet *const undecided[TRACKS]) {
    const Model *model = variations->model;
    size_t words = model->layer_words;
    variations->named_pairs += (uint64_t)bits_count(left, words) * bits_count(right, words);
    if (variations->named_pairs > MAX_SITUATED_PAIRS) {
        return refuse(job, rule->pairs.at, "pairs of layers in all", MAX_SITUATED_PAIRS);
    }
    if (!variations->chains) {
        variations->chains =
            NEW_ARRAY(variations->arena, uint32_t, model->layer_count * model->layer_count);
    }
    FOR_EACH_BIT (a, left, words) {
        FOR_EACH_BIT (b, right, words) {
            Link link = {(size_t)(rule - model->rules), open_tracks(rule, undecided, a, b), 0};
            if (link.tracks != 0) {
                add_link(variations, link, a, b);
            }
            if (link.tracks != 0 && !rule->one_way && !(bits_has(left, b) && bits_has(right, a))) {
                add_link(variations, link, b, a);
            }
        }
        if (variations->links.entries.count > MAX_LINKS) {
            return refuse(job, rule->pairs.at, "ways to overlap", MAX_LINKS);
        }
    }
    return true;
}

typedef struct {
    const Variations *variations;
    Solution *solution;
    RuleEffects *effects;
    Map conditions; /* to indexes in `situations` */
    LIST(SituationSet) situations;
    Map results; /* a chain and what it starts from, to its behaviour * 2 + whether solid is meant
                  */
    LIST(Link) chain;
} Player;

static const Word *situations_of(Player *player, Condition condition) {
    uint64_t key = (uint64_t)condition.kinship << 16 | (uint64_t)condition.on << 8 | condition.off;
    uint32_t index = map_classify(&player->conditions, key, NO_TEXT);
    if (index == player->situations.count) {
        LIST_ADD(player->variations->arena, player->situations,
                 situations_where(&player->solution->behaviours, condition));
    }
    return player->situations.items[index].words;
}

static void play_forwards(Player *player, SituationSet holds[TRACKS]) {
    size_t words = player->solution->behaviours.words;
    for (size_t i = 0; i < player->chain.count; i++) {
        Link link = player->chain.items[i];
        const Rule *rule = &player->solution->model->rules[link.rule];
        const Word *applies = situations_of(player, rule->condition);
        for (size_t track = 0; track < TRACKS; track++) {
            Word *set = holds[track].words;
            if (!(link.tracks >> track & 1)) {
                continue;
            }
            if (track != MEANT_SOLID && (rule->holds ? !bits_within(applies, set, words)
                                                     : bits_overlap(applies, set, words))) {
                marks_of(player->effects, link.rule)->changes = true;
            }
            (rule->holds ? bits_union : bits_subtract)(set, applies, words);
        }
    }
}

static void mark_deciding_rules(Player *player) {
    size_t words = player->solution->behaviours.words;
    SituationSet decided[RELATION_COUNT] = {{{0}}};
    for (size_t i = player->chain.count; i-- > 0;) {
        Link link = player->chain.items[i];
        const Word *applies =
            situations_of(player, player->solution->model->rules[link.rule].condition);
        for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
            if ((link.tracks >> relation & 1) &&
                !bits_within(applies, decided[relation].words, words)) {
                marks_of(player->effects, link.rule)->decides = true;
                bits_union(decided[relation].words, applies, words);
            }
        }
    }
}

/* `start` has a bit for each of the TRACKS that holds by the plain rules. */
static uint32_t play_chain(Player *player, uint32_t first_link, unsigned start, unsigned flags) {
    Behaviours *behaviours = &player->solution->behaviours;
    player->chain.count = 0;
    for (uint32_t at = first_link; at != 0; at = link_at(player->variations, at).later) {
        LIST_ADD(player->variations->arena, player->chain, link_at(player->variations, at));
    }
    SituationSet holds[TRACKS] = {{{0}}};
    for (size_t track = 0; track < TRACKS; track++) {
        if (start >> track & 1) {
            bits_copy(holds[track].words, situations_of(player, (Condition){0}), behaviours->words);
        }
    }
    play_forwards(player, holds);
    mark_deciding_rules(player);
    size_t index = add_behaviour(behaviours, holds);
    SituationSet solid =
        situations_giving(behaviours, &behaviours->all.items[index], flags, LAYERC_COLLISION);
    bits_intersect(solid.words, behaviours->possible.words, behaviours->words);
    return (uint32_t)index * 2 +
           bits_within(solid.words, holds[MEANT_SOLID].words, behaviours->words);
}

/* A pair with no chain keeps these: a plain behaviour's index is its relations. */
static void store_plain_row(Solution *solution, const RuleEffects *effects, size_t a) {
    const Model *model = solution->model;
    uint16_t *row = solution->pair_behaviours + a * model->layer_count;
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        const Word *usual = matrix_row(effects->usual[relation], a);
        bits_copy(matrix_row(solution->relations[relation], a), usual, model->layer_words);
        for (size_t b = 0; b < model->layer_count; b++) {
            row[b] = (uint16_t)(row[b] | (unsigned)bits_has(usual, b) << relation);
        }
    }
}

static size_t settle_pair(Player *player, uint32_t chain, size_t a, size_t b) {
    Solution *solution = player->solution;
    RuleEffects *effects = player->effects;
    unsigned start = solution->pair_behaviours[a * solution->model->layer_count + b];
    start |= (unsigned)matrix_has(effects->meant_solid, a, b) << MEANT_SOLID;
    unsigned flags = carried_flags(solution->model, a, b);
    uint64_t key = ((uint64_t)chain << TRACKS | start) * FLAG_CHOICES + flags;
    uint32_t result = map_find(&player->results, key, NO_TEXT);
    if (result == NOT_FOUND) {
        result =
            map_intern(&player->results, key, NO_TEXT, play_chain(player, chain, start, flags));
    }
    (result % 2 ? bits_add : bits_remove)(matrix_row(effects->meant_solid, a), b);
    return result / 2;
}

static void store_behaviour(Solution *solution, size_t a, size_t b, size_t index) {
    const Behaviours *behaviours = &solution->behaviours;
    size_t count = solution->model->layer_count;
    unsigned relations =
        relations_in(&behaviours->all.items[index],
                     situation_index(behaviours, default_situation(solution->model)));
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        Word *row = matrix_row(solution->relations[relation], a);
        (relations >> relation & 1 ? bits_add : bits_remove)(row, b);
    }
    solution->pair_behaviours[a * count + b] = (uint16_t)index;
}

static bool has_one_way(const Variations *variations, const uint16_t *pair_behaviours) {
    size_t count = variations->model->layer_count;
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++) {
            if (variations->chains[a * count + b] != 0 &&
                pair_behaviours[a * count + b] != pair_behaviours[b * count + a]) {
                return true;
            }
        }
    }
    return false;
}

static void note_dependencies(Solution *solution) {
    for (size_t i = PLAIN_BEHAVIOURS; i < solution->behaviours.all.count; i++) {
        const Behaviour *behaviour = &solution->behaviours.all.items[i];
        solution->has_conditions = true;
        solution->depends_on_teams |= behaviour->depends_on_teams;
        solution->depends_on_owners |= behaviour->depends_on_owners;
        solution->options_that_matter |= behaviour->options;
    }
}

bool settle_variations(Job *job, Arena *arena, Variations *variations, Solution *solution,
                       RuleEffects *effects) {
    if (!variations->chains) {
        return true;
    }
    size_t count = solution->model->layer_count;
    Player player = {variations, solution, effects, .conditions = {.arena = variations->arena},
                     .results = {.arena = variations->arena}};
    solution->pair_behaviours = NEW_ARRAY(arena, uint16_t, count * count);
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        solution->relations[relation] = matrix_new(arena, count, count);
    }
    for (size_t a = 0; a < count; a++) {
        store_plain_row(solution, effects, a);
        for (size_t b = 0; b < count; b++) {
            uint32_t chain = variations->chains[a * count + b];
            if (chain == 0) {
                continue;
            }
            size_t index = settle_pair(&player, chain, a, b);
            if (index >= MAX_BEHAVIOURS) {
                return refuse(job, root_place(solution->model), "different results",
                              MAX_BEHAVIOURS);
            }
            store_behaviour(solution, a, b, index);
        }
    }
    solution->has_one_way = has_one_way(variations, solution->pair_behaviours);
    note_dependencies(solution);
    return true;
}
