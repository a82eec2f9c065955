/* The rules with every name resolved and everything numbered. It stands by itself: of the text that
 * it came from, it keeps only places.
 *
 * Things have an index, which is where they are in the model's arrays, and a number, which is the
 * id that users see. A layer's two are the same. For the rest, the index follows the order of
 * declaration, so that the shapes or groups of a prefab are one run however they are pinned. Every
 * reference within the model and the solution is an index. */
#ifndef MODEL_MODEL_H
#define MODEL_MODEL_H

#include "base/bitset.h"
#include "base/map.h"
#include "diagnostics/job.h"
#include "language/vocabulary.h"

/* Something that is declared. */
typedef struct {
    const char *name;  /* the full name; "" for index 0 of a kind that starts at 1, and for an
                          unused layer number */
    const char *label; /* or NULL */
    const char *doc;   /* lines parted by \n, which may hold any bytes but NUL; or NULL */
    Span at;
    uint32_t number;
    bool is_pinned;
} Entity;

typedef struct {
    Entity entity;
    unsigned flags;       /* FLAG_SENSOR and FLAG_FLUID */
    unsigned shape_flags; /* those that any shape on it adds */
    uint64_t bits;        /* its fixed category word, if bits_at is a place */
    Span bits_at;
} Layer;

typedef struct {
    Entity entity;
    bool is_query;
    bool has_star; /* see selection_has_star */
    Word *members;
} Set;

typedef struct {
    Entity entity;
    const char *own_name; /* without its prefab's */
    bool ignore;
    uint16_t team;   /* the team among its ancestors, itself included; or 0 */
    uint32_t prefab; /* 0 if it is shared */
    uint32_t parent_count;
    uint16_t *parents;
    Range parent_mentions; /* the names after its `in` */
} Group;

typedef struct {
    Entity entity;
    uint16_t layer, group;
    unsigned flags; /* its own, without its layer's */
    uint32_t prefab, body;
    uint32_t part;
    uint32_t group_giver; /* the part whose `in` gave it its group, or NO_PART */
} Shape;

/* A shape, a body or a compound. The parts inside one follow it directly, up to `end`. */
typedef struct {
    Entity entity;   /* with its own name, not its full one; and with no number */
    Span group_at;   /* the name after its `in`, or NOWHERE */
    uint32_t parent; /* or NO_PART */
    uint32_t end;
    uint32_t prefab;
    Range shapes, bodies;
    uint8_t kind; /* a PartKind */
} Part;

/* Its shapes, bodies and local groups are each one run of indexes. */
typedef struct {
    uint32_t part;
    Range shapes, bodies, groups;
} Prefab;

/* What follows an `if`. All zeros is no condition. */
typedef struct {
    uint8_t kinship; /* KIN_NEUTRAL if it names none */
    uint8_t on, off; /* a bit for each option that must be so, by the option's number */
} Condition;

typedef struct {
    Pairing pairs;  /* of a matrix, only the place */
    int32_t matrix; /* in Model.matrices, or NO_MATRIX */
    Condition condition;
    unsigned relations : RELATION_COUNT; /* a bit for each Relation that it sets */
    bool holds : 1;                      /* what it sets them to */
    bool one_way : 1;
} Rule;

/* An `ignore` inside a compound. */
typedef struct {
    Pairing pairs;
    uint32_t compound;
} Joint;

typedef struct {
    Pairing pairs;
    Span apart;
    Condition condition;
    unsigned outcome : 2; /* a layerc_interaction */
    bool one_way : 1;
    bool left_is_shapes : 1, right_is_shapes : 1;
} Expectation;

typedef struct {
    Entity entity;
    Pairing pairs;
} Event;

typedef struct {
    Entity entity;
} GameOption;

/* The ranges take in the files that were first read through it, and the sets all that it includes.
 */
typedef struct {
    const SourceFile *source;
    Span included_at; /* where it was first named; NOWHERE for the first file */
    bool has_alias;   /* that `include` has an `as` */
    Range mentions;   /* its own */
    Range rules, shapes;
    Word *layers;
    Word *star_shapes; /* if a `*` means its shapes, and it is not the first file; else NULL */
} RuleFile;

/* The things of one kind, by number. */
typedef struct {
    size_t count;            /* the highest number + 1 */
    const Entity **entities; /* NULL where nothing has the number */
    uint32_t *indexes;       /* 0 there */
    Word *reserved;          /* over all of number_range(); NULL if none is */
} Numbering;

typedef struct PartIndex PartIndex;

typedef struct {
    const Sources *sources;
    RuleFile *files; /* the first is the one that was asked for */
    size_t file_count;

    /* Each count is the highest index + 1. Group, shape, prefab and event 0 are "none". */
    Layer *layers;
    Set *sets;
    Group *groups;
    Shape *shapes;
    Part *parts;
    Prefab *prefabs;
    uint32_t *bodies; /* the part of each body that has a shape, from 0 */
    Event *events;
    GameOption *options;
    size_t layer_count, set_count, group_count, shape_count, part_count, prefab_count, body_count,
        event_count, option_count;
    Numbering numbers[KIND_COUNT];

    Word *used_layers;
    size_t layer_words;
    uint16_t *parents_first; /* the groups, from 0, each after all its parents */
    size_t team_count;
    unsigned default_options; /* a bit for each that is `on`, by number */

    /* In the order in which they are read. */
    Rule *rules;
    Joint *joints;
    Expectation *expectations;
    size_t rule_count, joint_count, expectation_count;
    Matrix *matrices;
    MatrixRow *rows;
    Cell *cells;

    Span *mentions;     /* where each name in a list stands */
    uint32_t *terms;    /* what it refers to; see selection.h */
    Span *shape_layers; /* where each shape names its layer */

    /* These ignore letter case. */
    Map layer_names; /* to terms */
    Map group_names; /* to indexes; the scope is the prefab, or 0 for a shared group */
    Map option_names;
    PartIndex *part_index;

    /* After syntax errors: words that a broken statement may have declared, or any word at all. */
    Map lost_names;
    bool is_cut_short;
    bool has_syntax_errors; /* or a file could not be read */
} Model;

/* A kinship and a setting of the options. */
typedef struct {
    Kinship kinship;
    unsigned options;
} Situation;

static inline Situation default_situation(const Model *model) {
    return (Situation){KIN_NEUTRAL, model->default_options};
}

/* Whether a rule with this condition applies. */
static inline bool condition_holds(Condition condition, Situation situation) {
    bool kinship_fits = condition.kinship == KIN_NEUTRAL ? situation.kinship != KIN_SAME_OWNER
                                                         : condition.kinship == situation.kinship;
    return kinship_fits && (situation.options & condition.on) == condition.on &&
           (situation.options & condition.off) == 0;
}

static inline bool is_unconditional(Condition condition) {
    return condition.kinship == KIN_NEUTRAL && condition.on == 0 && condition.off == 0;
}

/* The situation that a condition names. What it leaves out is as in `otherwise`. */
Situation named_situation(Condition condition, Situation otherwise);

/* The condition that names a situation: its kinship, and the options that are not as declared. */
Condition condition_for(const Model *model, Situation situation);

/* As a rule would say it, with a space in front: " if same team and not friendly_fire"; or "". */
const char *condition_text(Arena *arena, const Model *model, Condition condition);

/* Whether the file has the teams that it takes. */
bool kinship_can_occur(const Model *model, unsigned kinship);

/* The kinship of two objects in these groups that do not have one owner. */
Kinship group_kinship(const Model *model, size_t a, size_t b);

static inline bool is_team(const Model *model, size_t group) {
    return group != 0 && model->groups[group].team == group;
}

/* The group that a name or a path means inside a prefab, or at the top level for 0; or NOT_FOUND.
 */
uint32_t find_group(const Model *model, Text name, uint32_t prefab);

/* The full name of any part. */
const char *part_name(Arena *arena, const Model *model, uint32_t part);

/* A name as it appears in a C constant: upper case, with _ for each dot. */
void add_constant_name(Buffer *out, const char *name);

/* The file that was named on the command line. */
static inline const char *root_path(const Model *model) {
    return model->files[0].source->path;
}

/* Its start, for a message about the rules as a whole. */
static inline Span root_place(const Model *model) {
    return (Span){model->files[0].source->start, 0};
}

/* The file that a place in a rule file is in. */
const RuleFile *file_at(const Model *model, Span at);

static inline bool has_fixed_word(const Layer *layer) {
    return layer->bits_at.start != 0;
}

/* Whether the layers fit in a layerc_mask. */
static inline bool has_masks(const Model *model) {
    return model->layer_count <= 64;
}

static inline bool has_fixed_words(const Model *model) {
    FOR_EACH_BIT (id, model->used_layers, model->layer_words) {
        if (has_fixed_word(&model->layers[id])) {
            return true;
        }
    }
    return false;
}

#endif
