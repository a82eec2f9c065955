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
    WidenedMatrix relations[RELATION_COUNT], ignored, joined;
    Flagged by_layer, by_either;
    Word *nothing;
    uint32_t layer, flags; /* that these two were made for */
    OutcomeBits *of_shapes, *of_layers;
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
        .ignored = widen_matrix(arena, inputs->ignored, traits->groups, classes->count),
        .nothing = bits_new(arena, words),
        .layer = NOT_FOUND,
        .of_shapes = NEW_ARRAY(arena, OutcomeBits, words),
        .of_layers = NEW_ARRAY(arena, OutcomeBits, words)};
    outcomes->by_layer = find_flagged(arena, outcomes, classes->count, false);
    outcomes->by_either = find_flagged(arena, outcomes, classes->count, true);
    for (size_t i = 0; i < RELATION_COUNT; i++) {
        outcomes->relations[i] =
            widen_matrix(arena, inputs->relations[i], traits->layers, classes->count);
    }
    if (!shapes->apart) {
        outcomes->joined =
            widen_matrix(arena, joined_bodies(arena, inputs->solution, traits->prefab),
                         traits->bodies, classes->count);
    }
    return outcomes;
}

/* A relation that needs a flag is not looked up unless some class has that flag. */
static const Word *related(ClassOutcomes *outcomes, Relation relation, const Word *flagged) {
    return flagged && bits_is_empty(flagged, outcomes->words)
               ? outcomes->nothing
               : widened_row(&outcomes->relations[relation], outcomes->layer);
}

static void apply_rules(ClassOutcomes *outcomes, size_t first_word) {
    const Word *collide = related(outcomes, RELATION_COLLIDE, NULL);
    const Word *flow = related(outcomes, RELATION_FLOW, outcomes->by_either.fluids);
    const Word *sense = related(outcomes, RELATION_SENSE, outcomes->by_either.sensors);
    unsigned layer_flags = outcomes->model->layers[outcomes->layer].flags;
    for (int with_own = 0; with_own < 2; with_own++) {
        unsigned flags = layer_flags | (with_own ? outcomes->flags : 0);
        Word fluid = all_bits_if(flags & FLAG_FLUID);
        Word sensor = all_bits_if(flags & FLAG_SENSOR);
        Flagged others = with_own ? outcomes->by_either : outcomes->by_layer;
        OutcomeBits *row = with_own ? outcomes->of_shapes : outcomes->of_layers;
        for (size_t i = first_word, words = outcomes->words; i < words; i++) {
            row[i] = outcome_bits(collide[i], flow[i] & (fluid | others.fluids[i]),
                                  sense[i] & (sensor | others.sensors[i]));
        }
    }
}

OutcomeRow outcome_row(ClassOutcomes *outcomes, size_t row, size_t first_word) {
    const ClassTraits *traits = outcomes->traits;
    if (outcomes->layer != traits->layers[row] || outcomes->flags != traits->flags[row]) {
        outcomes->layer = traits->layers[row];
        outcomes->flags = traits->flags[row];
        apply_rules(outcomes, first_word);
    }
    return (OutcomeRow){outcomes->of_shapes, outcomes->of_layers,
                        widened_row(&outcomes->ignored, traits->groups[row]),
                        outcomes->joined.arena ? widened_row(&outcomes->joined, traits->bodies[row])
                                               : outcomes->nothing};
}
