/* What the warnings need to know about how the rules were applied. */
#ifndef SOLVE_EFFECTS_H
#define SOLVE_EFFECTS_H

#include "model/model.h"

/* The solver follows one more thing than the relations: whether a `collide` rule, and not merely an
 * `allow` or the default, is why a pair collides. */
enum { MEANT_SOLID = RELATION_COUNT, TRACKS };

/* A bit for each of the TRACKS that a rule sets. */
static inline unsigned tracks_of(unsigned relations, bool holds) {
    unsigned collide = 1U << RELATION_COLLIDE;
    return relations | (unsigned)(holds ? relations == collide : relations & collide)
                           << MEANT_SOLID;
}

typedef struct {
    bool decides : 1; /* it is the last to touch some pair in some situation */
    bool changes : 1; /* some pair was otherwise before it; known only with an `if` or a `->` */
} RuleMarks;

/* By a `*`, a rule of an included file has parted two layers that the file does not declare. */
typedef struct {
    const Rule *rule;
    size_t a, b;
} Intrusion;

typedef struct {
    Range rules;
    RuleMarks *marks;                /* from the first of `rules` */
    BitMatrix usual[RELATION_COUNT]; /* by the rules that have no `if` or `->`; symmetric */
    /* From a to b: wherever a sensor or a fluid is solid, a `collide` rule says so. */
    BitMatrix meant_solid;
    LIST(Intrusion) intrusions; /* from the last rule to the first */
} RuleEffects;

static inline RuleMarks *marks_of(const RuleEffects *effects, size_t rule) {
    return &effects->marks[rule - effects->rules.first];
}

#endif
