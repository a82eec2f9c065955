/* Lists the rules from the last to the first, and then the joints. Equal sides are stored once. */
#include "layout/origins.h"

#include "layerc_why.h"
#include "model/selection.h"

typedef struct {
    Arena *arena;
    const Tables *tables;
    const Model *model;
    Origins records, sets;
    Map known_sets;
} Lister;

static bool has_room(const Lister *lister) {
    return (1 + lister->records.count + lister->sets.count) * sizeof(uint32_t) <= MAX_ORIGIN_BYTES;
}

/* A set's place is counted from the first set until the number of records is known. */
static uint32_t add_side(Lister *lister, const Word *members, size_t size) {
    size_t words = words_for(size);
    if (bits_count(members, words) == 1) {
        return (uint32_t)bits_next(members, words, 0);
    }
    Text key = {(const char *)members, words * sizeof *members};
    uint32_t side = map_find(&lister->known_sets, size, key);
    if (side != NOT_FOUND) {
        return side;
    }
    side = LAYERC_IMPL_ORIGIN_SET + (uint32_t)lister->sets.count;
    for (size_t i = 0; i * 32 < size; i++) {
        LIST_ADD(lister->arena, lister->sets, (uint32_t)(members[i / 2] >> i % 2 * 32));
    }
    key.bytes = arena_copy_text(lister->arena, key.bytes, key.length);
    return map_intern(&lister->known_sets, size, key, side);
}

static void add_origin(Lister *lister, Span at, uint32_t says, uint32_t left, uint32_t right) {
    const Model *model = lister->model;
    const uint32_t words[LAYERC_IMPL_ORIGIN_WORDS] = {
        [LAYERC_IMPL_ORIGIN_FILE] = (uint32_t)(file_at(model, at) - model->files),
        [LAYERC_IMPL_ORIGIN_LINE] = (uint32_t)span_line(model->sources, at),
        [LAYERC_IMPL_ORIGIN_SAYS] = says,
        [LAYERC_IMPL_ORIGIN_LEFT] = left,
        [LAYERC_IMPL_ORIGIN_RIGHT] = right};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        LIST_ADD(lister->arena, lister->records, words[i]);
    }
}

static void add_rule(Lister *lister, const Rule *rule) {
    const Model *model = lister->model;
    Word layers[MAX_LAYER_WORDS];
    select_layers(model, rule->pairs.left, layers);
    uint32_t left = add_side(lister, layers, model->layer_count);
    select_layers(model, rule->pairs.right, layers);
    uint32_t says = rule->relations | (rule->holds ? LAYERC_IMPL_SAYS_HOLDS : 0U) |
                    (rule->one_way ? LAYERC_IMPL_SAYS_ONE_WAY : 0U) |
                    (uint32_t)rule->condition.kinship << LAYERC_IMPL_KINSHIP_SHIFT |
                    (uint32_t)rule->condition.on << LAYERC_IMPL_ON_SHIFT |
                    (uint32_t)rule->condition.off << LAYERC_IMPL_OFF_SHIFT;
    add_origin(lister, rule->pairs.at, says, left, add_side(lister, layers, model->layer_count));
}

static void add_cells(Lister *lister, const Matrix *matrix, const MatrixRow *row, CellMark mark,
                      bool is_mirrored) {
    const Model *model = lister->model;
    Word columns[MAX_LAYER_WORDS] = {0};
    for (uint32_t i = 0; i < row->cells; i++) {
        if (model->cells[row->first_cell + i].mark == mark) {
            bits_add(columns, model->terms[matrix->first_column + i]);
        }
    }
    if (!bits_is_empty(columns, model->layer_words)) {
        uint32_t own = model->terms[row->name];
        uint32_t others = add_side(lister, columns, model->layer_count);
        add_origin(lister, model->mentions[row->name],
                   ALL_RELATIONS | LAYERC_IMPL_SAYS_ONE_WAY |
                       (mark == CELL_YES ? LAYERC_IMPL_SAYS_HOLDS : 0U),
                   is_mirrored ? others : own, is_mirrored ? own : others);
    }
}

/* As in claims.c, a layer's own row comes before its column. */
static void add_matrix(Lister *lister, const Matrix *matrix) {
    for (int is_mirrored = 0; is_mirrored < 2; is_mirrored++) {
        for (uint32_t i = 0; i < matrix->rows && has_room(lister); i++) {
            const MatrixRow *row = &lister->model->rows[matrix->first_row + i];
            add_cells(lister, matrix, row, CELL_YES, is_mirrored);
            add_cells(lister, matrix, row, CELL_NO, is_mirrored);
        }
    }
}

static uint32_t add_bodies(Lister *lister, const Joint *joint, Selection side) {
    const Model *model = lister->model;
    const Prefab *prefab = &model->prefabs[model->parts[joint->compound].prefab];
    size_t size = range_size(classes_in(&lister->tables->blocks, prefab->shapes));
    Word bodies[MAX_SHAPES / 64 + 1];
    Word slots[MAX_SHAPES / 64 + 1];
    select_bodies(model, side, joint->compound, bodies);
    bits_clear(slots, words_for(size));
    FOR_EACH_BIT (body, bodies, words_for(range_size(prefab->bodies))) {
        Range shapes = model->parts[model->bodies[prefab->bodies.first + body]].shapes;
        for (uint32_t shape = shapes.first; shape < shapes.end; shape++) {
            bits_add(slots, lister->tables->shape_slots[shape].index);
        }
    }
    return add_side(lister, slots, size);
}

static void add_joint(Lister *lister, const Joint *joint) {
    Range shapes = lister->model->parts[joint->compound].shapes;
    if (range_size(shapes) > 0) {
        uint32_t prefab = lister->tables->shape_slots[shapes.first].prefab;
        uint32_t left = add_bodies(lister, joint, joint->pairs.left);
        add_origin(lister, joint->pairs.at, LAYERC_IMPL_SAYS_JOINT | prefab << LAYERC_IMPL_ON_SHIFT,
                   left, add_bodies(lister, joint, joint->pairs.right));
    }
}

static Origins join_lists(Arena *arena, const Lister *lister) {
    Origins all = {0};
    LIST_ADD(arena, all, (uint32_t)(lister->records.count / LAYERC_IMPL_ORIGIN_WORDS));
    for (size_t i = 0; i < lister->records.count; i++) {
        uint32_t word = lister->records.items[i];
        bool is_set = i % LAYERC_IMPL_ORIGIN_WORDS >= LAYERC_IMPL_ORIGIN_LEFT &&
                      word >= LAYERC_IMPL_ORIGIN_SET;
        LIST_ADD(arena, all, is_set ? word + 1 + (uint32_t)lister->records.count : word);
    }
    for (size_t i = 0; i < lister->sets.count; i++) {
        LIST_ADD(arena, all, lister->sets.items[i]);
    }
    return all;
}

Origins list_origins(Arena *arena, const Tables *tables) {
    const Model *model = tables->solution->model;
    Arena *scratch = arena_branch(arena);
    Lister lister = {scratch, tables, model, .known_sets = {.arena = scratch}};
    if ((model->rule_count + model->joint_count) * LAYERC_IMPL_ORIGIN_WORDS * sizeof(uint32_t) >
        MAX_ORIGIN_BYTES) {
        return (Origins){0};
    }
    for (size_t i = model->rule_count; i-- > 0 && has_room(&lister);) {
        if (model->rules[i].matrix == NO_MATRIX) {
            add_rule(&lister, &model->rules[i]);
        } else {
            add_matrix(&lister, &model->matrices[model->rules[i].matrix]);
        }
    }
    for (size_t i = 0; i < model->joint_count && has_room(&lister); i++) {
        add_joint(&lister, &model->joints[i]);
    }
    Origins all = has_room(&lister) ? join_lists(arena, &lister) : (Origins){0};
    arena_free(scratch);
    return all;
}
