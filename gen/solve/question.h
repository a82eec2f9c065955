/* A question about one pair, as an `expect` or a command asks it, and its answer. */
#ifndef SOLVE_QUESTION_H
#define SOLVE_QUESTION_H

#include "solve/solution.h"

/* A shape, or a layer: that stands for a plain object on it, with no group and no body. */
typedef struct {
    bool is_shape;
    size_t id;
} Subject;

typedef struct {
    Subject a, b;
    bool apart;   /* a shape and itself, and shapes of two prefabs, are apart whatever this says */
    bool one_way; /* it asks for the response of a to b, and not for the outcome */
    Condition condition;
} Question;

const Entity *subject_entity(const Model *model, Subject subject);
size_t subject_layer(const Model *model, Subject subject);
/* A shape's own. */
unsigned subject_flags(const Model *model, Subject subject);
size_t subject_group(const Model *model, Subject subject);

bool are_in_one_instance(const Model *model, Question question);

/* What the condition leaves out is as declared: the options, and the kinship of shapes. */
Situation question_situation(const Model *model, Question question);

layerc_interaction answer(const Solution *solution, Question question);

/* The same, but by steps 4 to 7 alone. */
layerc_interaction answer_by_layers(const Solution *solution, Question question);

#endif
