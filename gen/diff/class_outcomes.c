/* Looks up the layers, groups and bodies of a row of classes in matrices that have a column for
 * each class. Neighbouring rows mostly have the same layer and flags, so that part is kept. */
#include "diff/class_outcomes.h"

#include "diff/bit_matrices.h"

/* The classes that have each flag. */
typedef struct {
    Word *fluids, *sensors;
} Flagged;

struct ClassOutcomes {
    const Model *model;
    const ClassTraits *traits;
    size_t words;
    size_t kinships;
    WidenedMatrix relations[SHAPE_KINSHIPS][RELATION_COUNT], team_mates, ignored, joined;
    Flagged by_layer, by_either;
    Word *nothing, *in_teams;
    uint32_t layer, flags; /* that these two were made for */
    OutcomeBits *of_shapes[SHAPE_KINSHIPS], *of_layers[SHAPE_KINSHIPS];
    OutcomeBits *mixed_of_shapes, *mixed_of_layers; /* each by the kinship that it has */
};

static Flagged find_flagged(Arena *arena, const ClassOutcomes *outcomes, size_t count,
                            bool with_own) {
    Flagged flagged = {bits_new(arena, outcomes->words), bits_new(arena, outcomes->words)};
    for (size_t i = 0; i < count; i++) {
        unsigned flags = outcomes->model->layers[outcomes->traits->layers[i]].flags |
                         (with_own ? outcomes->traits->flags[i] : 0);
        flagged.fluids[i / 64] |= (Word)((flags & FLAG_FLUID) != 0) << (i % 64);
        flagged.sensors[i / 64] |= (Word)((flags & FLAG_SENSOR) != 0) << (i % 64);
    }
    return flagged;
}

static BitMatrix joined_bodies(Arena *arena, const Solution *solution, size_t prefab) {
    size_t count = range_size(solution->model->prefabs[prefab].bodies);
    BitMatrix joined = matrix_new(arena, count, count);
    if (solution->joints[prefab].cells) {
        bits_copy(joined.cells, solution->joints[prefab].cells, count * joined.words);
    }
    for (size_t body = 0; body < count; body++) {
        bits_add(matrix_row(joined, body), body);
    }
    return joined;
}

ClassOutcomes *class_outcomes_new(const ShapeDiff *shapes, const ShapeClasses *classes,
                                  size_t version) {
    Arena *arena = shapes->diff->arena;
    const ShapeInputs *inputs = &shapes->versions[version];
    const ClassTraits *traits = &classes->traits[version];
    size_t words = words_for(classes->count);
    ClassOutcomes *outcomes = NEW(arena, ClassOutcomes);
    *outcomes = (ClassOutcomes){
        .model = inputs->solution->model,
        .traits = traits,
        .words = words,
        .kinships = shapes->kinships,
        .in_teams = bits_new(arena, words),
        .ignored = widen_matrix(arena, inputs->ignored, traits->groups, classes->count),
        .nothing = bits_new(arena, words),
        .layer = NOT_FOUND,
        .mixed_of_shapes = NEW_ARRAY(arena, OutcomeBits, words),
        .mixed_of_layers = NEW_ARRAY(arena, OutcomeBits, words)};
    outcomes->by_layer = find_flagged(arena, outcomes, classes->count, false);
    outcomes->by_either = find_flagged(arena, outcomes, classes->count, true);
    for (size_t kinship = 0; kinship < shapes->kinships; kinship++) {
        outcomes->of_shapes[kinship] = NEW_ARRAY(arena, OutcomeBits, words);
        outcomes->of_layers[kinship] = NEW_ARRAY(arena, OutcomeBits, words);
        for (size_t i = 0; i < RELATION_COUNT; i++) {
            outcomes->relations[kinship][i] =
                widen_matrix(arena, inputs->relations[kinship][i], traits->layers, classes->count);
        }
    }
    if (shapes->kinships > 1) {
        outcomes->team_mates =
            widen_matrix(arena, inputs->team_mates, traits->groups, classes->count);
        for (size_t i = 0; i < classes->count; i++) {
            outcomes->in_teams[i / 64] |=
                (Word)(outcomes->model->groups[traits->groups[i]].team != 0) << (i % 64);
        }
    }
    if (!shapes->apart) {
        outcomes->joined =
            widen_matrix(arena, joined_bodies(arena, inputs->solution, traits->prefab),
                         traits->bodies, classes->count);
    }
    return outcomes;
}

/* A relation that needs a flag is not looked up unless some class has that flag. */
static const Word *related(ClassOutcomes *outcomes, WidenedMatrix *relation, const Word *flagged) {
    return flagged && bits_is_empty(flagged, outcomes->words)
               ? outcomes->nothing
               : widened_row(relation, outcomes->layer);
}

static void apply_rules(ClassOutcomes *outcomes, size_t kinship, size_t first_word) {
    WidenedMatrix *relations = outcomes->relations[kinship];
    const Word *collide = related(outcomes, &relations[RELATION_COLLIDE], NULL);
    const Word *flow = related(outcomes, &relations[RELATION_FLOW], outcomes->by_either.fluids);
    const Word *sense = related(outcomes, &relations[RELATION_SENSE], outcomes->by_either.sensors);
    unsigned layer_flags = outcomes->model->layers[outcomes->layer].flags;
    for (int with_own = 0; with_own < 2; with_own++) {
        unsigned flags = layer_flags | (with_own ? outcomes->flags : 0);
        Word fluid = all_bits_if(flags & FLAG_FLUID);
        Word sensor = all_bits_if(flags & FLAG_SENSOR);
        Flagged others = with_own ? outcomes->by_either : outcomes->by_layer;
        OutcomeBits *row = with_own ? outcomes->of_shapes[kinship] : outcomes->of_layers[kinship];
        for (size_t i = first_word, words = outcomes->words; i < words; i++) {
            row[i] = outcome_bits(collide[i], flow[i] & (fluid | others.fluids[i]),
                                  sense[i] & (sensor | others.sensors[i]));
        }
    }
}

static const OutcomeBits *mix_kinships(OutcomeBits *const by_kinship[SHAPE_KINSHIPS],
                                       const OutcomeRow *row, Range words,
                                       OutcomeBits *restrict mixed) {
    for (size_t i = words.first; i < words.end; i++) {
        OutcomeBits by_teams = choose_outcomes(row->in_one_team[i], by_kinship[KIN_SAME_TEAM][i],
                                               by_kinship[KIN_OTHER_TEAM][i]);
        mixed[i] = choose_outcomes(row->in_teams[i], by_teams, by_kinship[KIN_NEUTRAL][i]);
    }
    return mixed;
}

OutcomeRow outcome_row(ClassOutcomes *outcomes, size_t row, size_t first_word) {
    const ClassTraits *traits = outcomes->traits;
    if (outcomes->layer != traits->layers[row] || outcomes->flags != traits->flags[row]) {
        outcomes->layer = traits->layers[row];
        outcomes->flags = traits->flags[row];
        for (size_t kinship = 0; kinship < outcomes->kinships; kinship++) {
            apply_rules(outcomes, kinship, first_word);
        }
    }
    OutcomeRow found = {.of_shapes = outcomes->of_shapes[KIN_NEUTRAL],
                        .of_layers = outcomes->of_layers[KIN_NEUTRAL],
                        .in_teams = outcomes->nothing,
                        .in_one_team = outcomes->nothing,
                        .ignored = widened_row(&outcomes->ignored, traits->groups[row]),
                        .joined = outcomes->joined.arena
                                      ? widened_row(&outcomes->joined, traits->bodies[row])
                                      : outcomes->nothing};
    if (bits_has(outcomes->in_teams, row)) {
        Range words = {(uint32_t)first_word, (uint32_t)outcomes->words};
        found.in_teams = outcomes->in_teams;
        found.in_one_team = widened_row(&outcomes->team_mates, traits->groups[row]);
        found.of_shapes =
            mix_kinships(outcomes->of_shapes, &found, words, outcomes->mixed_of_shapes);
        found.of_layers =
            mix_kinships(outcomes->of_layers, &found, words, outcomes->mixed_of_layers);
    }
    return found;
}
