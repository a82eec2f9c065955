/* Works out which pairs of (layer, team) must pass.
 *
 * Most layers, such as walls, treat every team alike, and keep one row for all their objects. Only
 * a layer that has a pair which differs by kinship is given a row for each team. */
#include "pack/team_rows.h"

#include "base/limits.h"

enum { ALL_TEAM_KINSHIPS = (1 << TEAM_KINSHIPS) - 1 };

/* Situations take turns by kinship, so these are the neutral ones of a Word. */
#define NEUTRAL_SITUATIONS 0x1111111111111111U

/* Objects of one owner may be of any teams. A kinship that cannot occur goes with the neutral one,
 * so that it tells no layer's teams apart. */
uint8_t responding_kinships(const Solution *solution, const Behaviour *behaviour, unsigned flags) {
    const Behaviours *behaviours = &solution->behaviours;
    SituationSet none = situations_giving(behaviours, behaviour, flags, LAYERC_NONE);
    Word responds = 0;
    for (size_t i = 0; i < behaviours->words; i++) {
        responds |= behaviours->possible.words[i] & ~none.words[i];
    }
    unsigned kinships = 0;
    for (unsigned kinship = 0; kinship < KINSHIPS; kinship++) {
        unsigned like = kinship_can_occur(solution->model, kinship) ? kinship : KIN_NEUTRAL;
        kinships |= (unsigned)((responds >> like & NEUTRAL_SITUATIONS) != 0) << kinship;
    }
    return (uint8_t)(kinships >> KIN_SAME_OWNER ? ALL_TEAM_KINSHIPS : kinships);
}

/* For rules with no `if` and no `->`, whole rows can be done at once. */
static TeamPairs plain_pairs(Arena *arena, const Solution *solution, unsigned added_flags) {
    BitMatrix pairs = interacting_layers(arena, solution);
    size_t words = solution->model->layer_count * pairs.words;
    if (added_flags & FLAG_FLUID) {
        bits_union(pairs.cells, solution->relations[RELATION_FLOW].cells, words);
    }
    if (added_flags & FLAG_SENSOR) {
        bits_union(pairs.cells, solution->relations[RELATION_SENSE].cells, words);
    }
    return (TeamPairs){{pairs, pairs, pairs}};
}

TeamPairs team_pairs(Arena *arena, const Solution *solution, unsigned added_flags,
                     bool is_directed) {
    if (!solution->pair_behaviours) {
        return plain_pairs(arena, solution, added_flags);
    }
    const Model *model = solution->model;
    size_t cases = solution->behaviours.all.count * FLAG_CHOICES;
    uint8_t *kinships = NEW_ARRAY(arena, uint8_t, cases);
    for (size_t i = 0; i < cases; i++) {
        kinships[i] = responding_kinships(
            solution, &solution->behaviours.all.items[i / FLAG_CHOICES], i % FLAG_CHOICES);
    }
    TeamPairs pairs;
    for (size_t kinship = 0; kinship < TEAM_KINSHIPS; kinship++) {
        pairs.when[kinship] = matrix_new(arena, model->layer_count, model->layer_count);
    }
    bool is_mirrored = solution->has_one_way && !is_directed;
    for (size_t a = 0; a < model->layer_count; a++) {
        for (size_t b = 0; b < model->layer_count; b++) {
            unsigned flags = carried_flags(model, a, b) | added_flags;
            unsigned found = kinships[behaviour_index(solution, a, b) * FLAG_CHOICES + flags];
            if (is_mirrored) {
                found |= kinships[behaviour_index(solution, b, a) * FLAG_CHOICES + flags];
            }
            for (size_t kinship = 0; kinship < TEAM_KINSHIPS; kinship++) {
                matrix_row(pairs.when[kinship], a)[b / 64] |= (Word)(found >> kinship & 1)
                                                              << b % 64;
            }
        }
    }
    return pairs;
}

TeamPairs whatever_the_team(Arena *arena, const Model *model, TeamPairs pairs) {
    BitMatrix any = matrix_new(arena, model->layer_count, model->layer_count);
    for (size_t kinship = 0; kinship < TEAM_KINSHIPS; kinship++) {
        bits_union(any.cells, pairs.when[kinship].cells, model->layer_count * any.words);
    }
    return (TeamPairs){{any, any, any}};
}

static Word *layers_that_tell_teams_apart(Arena *arena, const Model *model, TeamPairs pairs) {
    Word *layers = bits_new(arena, model->layer_words);
    for (size_t a = 0; a < model->layer_count; a++) {
        for (size_t i = 0; i < model->layer_words; i++) {
            Word neutral = matrix_row(pairs.when[KIN_NEUTRAL], a)[i];
            Word differing = (neutral ^ matrix_row(pairs.when[KIN_SAME_TEAM], a)[i]) |
                             (neutral ^ matrix_row(pairs.when[KIN_OTHER_TEAM], a)[i]);
            layers[i] |= differing;
            if (differing) {
                bits_add(layers, a);
            }
        }
    }
    return layers;
}

static void list_rows(Arena *arena, PackRows *rows, const Word *split_layers) {
    const Model *model = rows->model;
    rows->layers = NEW_ARRAY(arena, uint16_t, rows->count);
    rows->teams = NEW_ARRAY(arena, uint16_t, rows->count);
    rows->used = bits_new(arena, words_for(rows->count));
    size_t row = 0;
    for (; row < model->layer_count; row++) {
        rows->layers[row] = (uint16_t)row;
    }
    FOR_EACH_BIT (layer, split_layers, model->layer_words) {
        for (size_t group = 1; group < model->group_count; group++) {
            if (is_team(model, group)) {
                rows->layers[row] = (uint16_t)layer;
                rows->teams[row++] = (uint16_t)group;
            }
        }
    }
    rows_of_layers(rows, model->used_layers, rows->used);
}

bool team_rows(Arena *arena, const Model *model, TeamPairs pairs, PackRows *rows) {
    const Word *split_layers = layers_that_tell_teams_apart(arena, model, pairs);
    size_t added = bits_count(split_layers, model->layer_words) * model->team_count;
    *rows = layer_rows(arena, model, pairs.when[KIN_NEUTRAL]);
    if (added == 0 || model->layer_count + added > MAX_LAYERS) {
        return added == 0;
    }
    rows->count += added;
    list_rows(arena, rows, split_layers);
    rows->wanted = matrix_new(arena, rows->count, rows->count);
    for (size_t a = 0; a < rows->count; a++) {
        for (size_t b = 0; b < rows->count; b++) {
            Kinship kinship = group_kinship(model, rows->teams[a], rows->teams[b]);
            if (matrix_has(pairs.when[kinship], rows->layers[a], rows->layers[b])) {
                bits_add(matrix_row(rows->wanted, a), b);
            }
        }
    }
    return true;
}
