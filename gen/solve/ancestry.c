/* The most recent common ancestor of every pair of groups.
 *
 * For each group a, every b is visited parents first. above[b] is the common ancestors of a and b
 * that have another one below them: b's strict ancestors if b is an ancestor of a, and else the
 * union over its parents. The MRCAs are the common ancestors that are left. Where all parents
 * agree, as they always do in a tree, b just points at their answer and no set is touched. */
#include "solve/steps.h"

#include "base/map.h"

typedef struct {
    Job *job;
    const Model *model;
    BitMatrix ancestors, strict_ancestors;
    Word *shared, *ignoring;
    bool is_renumbered, order_breaks_ties;
    Map conflicts; /* pairs of ancestors that have been reported */

    /* For the current a: */
    size_t a;
    bool apart;
    Word *reach; /* its ancestors that can be common */
    uint16_t *first;
    const Word **above;
    BitMatrix unions;
    Word *mrcas;
} Walk;

static void report_conflict(Walk *walk, size_t b, size_t ignoring, size_t colliding) {
    Job *job = walk->job;
    const Group *groups = walk->model->groups;
    size_t reported = walk->conflicts.entries.count;
    if (!job_shows_errors(job) ||
        map_classify(&walk->conflicts, ignoring << 16 | colliding, NO_TEXT) < reported) {
        return;
    }
    report_error(job, "ancestors-disagree", groups[walk->a].entity.at,
                 "groups '%s' and '%s'%s have two most recent common ancestors that disagree: '%s' "
                 "has 'ignore', and '%s' does not",
                 groups[b].entity.name, groups[walk->a].entity.name,
                 walk->apart ? ", in two instances," : "", groups[ignoring].entity.name,
                 groups[colliding].entity.name);
    report_note(job, groups[ignoring].entity.at, "'%s' is declared here",
                groups[ignoring].entity.name);
    report_note(job, groups[colliding].entity.at, "'%s' is declared here",
                groups[colliding].entity.name);
    report_advice(job, "give both the same flag, or put a group that decides below both");
}

static void check_agreement(Walk *walk, size_t b) {
    size_t words = walk->ancestors.words;
    size_t first = walk->first[b];
    bool ignores = walk->model->groups[first].ignore;
    (ignores ? bits_subtract : bits_intersect)(walk->mrcas, walk->ignoring, words);
    size_t other = bits_next(walk->mrcas, words, 0);
    if (other != NO_BIT) {
        report_conflict(walk, b, ignores ? first : other, ignores ? other : first);
    }
}

static void note_tie(Walk *walk, size_t first) {
    const Group *groups = walk->model->groups;
    FOR_EACH_BIT (other, walk->mrcas, walk->ancestors.words) {
        walk->order_breaks_ties |= groups[other].entity.number < groups[first].entity.number;
    }
}

static void merge_parents(Walk *walk, size_t b) {
    const Group *group = &walk->model->groups[b];
    size_t words = walk->ancestors.words;
    Word *above = matrix_row(walk->unions, b);
    bits_copy(above, walk->above[group->parents[0]], words);
    for (size_t i = 1; i < group->parent_count; i++) {
        bits_union(above, walk->above[group->parents[i]], words);
    }
    const Word *own = matrix_row(walk->ancestors, b);
    for (size_t i = 0; i < words; i++) {
        walk->mrcas[i] = walk->reach[i] & own[i] & ~above[i];
    }
    size_t first = bits_next(walk->mrcas, words, 0);
    walk->first[b] = (uint16_t)first;
    if (bits_next(walk->mrcas, words, first + 1) == NO_BIT) {
        walk->above[b] = matrix_row(walk->strict_ancestors, first);
    } else {
        walk->above[b] = above;
        if (walk->is_renumbered) {
            note_tie(walk, first);
        }
        check_agreement(walk, b);
    }
}

static void visit(Walk *walk, size_t b) {
    size_t source = 0; /* the group whose answer b takes */
    if (bits_has(walk->reach, b)) {
        walk->first[b] = (uint16_t)b;
        walk->above[b] = matrix_row(walk->strict_ancestors, b);
        return;
    }
    const Group *group = &walk->model->groups[b];
    for (size_t i = 0; i < group->parent_count; i++) {
        size_t parent = group->parents[i];
        if (walk->first[parent] == 0) {
            continue;
        }
        if (source != 0 && walk->above[parent] != walk->above[source]) {
            merge_parents(walk, b);
            return;
        }
        source = parent;
    }
    walk->first[b] = walk->first[source];
    walk->above[b] = walk->above[source];
}

/* Pairs the group at `position` with itself and with those before it. */
static void walk_row(Walk *walk, size_t position, bool apart) {
    const uint16_t *order = walk->model->parents_first;
    walk->a = order[position];
    walk->apart = apart;
    bits_copy(walk->reach, matrix_row(walk->ancestors, walk->a), walk->ancestors.words);
    if (apart) {
        bits_intersect(walk->reach, walk->shared, walk->ancestors.words);
    }
    for (size_t i = 1; i <= position; i++) {
        visit(walk, order[i]);
    }
}

static void store_row(const Walk *walk, size_t position, uint16_t *mrcas) {
    for (size_t i = 1; i <= position; i++) {
        uint16_t b = walk->model->parents_first[i];
        mrcas[layerc_impl_triangle((uint32_t)walk->a, b)] = walk->first[b];
    }
}

static void find_ancestors(Walk *walk) {
    const Model *model = walk->model;
    size_t words = walk->ancestors.words;
    for (size_t position = 1; position < model->group_count; position++) {
        size_t id = model->parents_first[position];
        const Group *group = &model->groups[id];
        Word *strict = matrix_row(walk->strict_ancestors, id);
        for (size_t i = 0; i < group->parent_count; i++) {
            bits_union(strict, matrix_row(walk->ancestors, group->parents[i]), words);
        }
        bits_copy(matrix_row(walk->ancestors, id), strict, words);
        bits_add(matrix_row(walk->ancestors, id), id);
        bits_set_range(walk->shared, id, id + 1, group->prefab == 0);
        bits_set_range(walk->ignoring, id, id + 1, group->ignore);
        walk->is_renumbered |= group->entity.number != id;
    }
}

static Walk start_walk(Job *job, const Model *model) {
    Arena *arena = job->arena;
    size_t count = model->group_count;
    Walk walk = {.job = job,
                 .model = model,
                 .ancestors = matrix_new(arena, count, count),
                 .strict_ancestors = matrix_new(arena, count, count),
                 .shared = bits_new(arena, words_for(count)),
                 .ignoring = bits_new(arena, words_for(count)),
                 .conflicts = {.arena = arena},
                 .reach = bits_new(arena, words_for(count)),
                 .first = NEW_ARRAY(arena, uint16_t, count),
                 .above = NEW_ARRAY(arena, const Word *, count),
                 .unions = matrix_new(arena, count, count),
                 .mrcas = bits_new(arena, words_for(count))};
    walk.above[0] = matrix_row(walk.strict_ancestors, 0);
    return walk;
}

void solve_ancestry(Job *job, Solution *solution) {
    const Model *model = solution->model;
    Walk walk = start_walk(job, model);
    find_ancestors(&walk);
    size_t cells = triangle_cells(model->group_count);
    solution->ancestors = walk.ancestors;
    solution->mrcas_together = NEW_ARRAY(job->arena, uint16_t, cells);
    solution->mrcas_apart = NEW_ARRAY(job->arena, uint16_t, cells);
    for (size_t position = 1; position < model->group_count && job_shows_errors(job); position++) {
        walk_row(&walk, position, false);
        store_row(&walk, position, solution->mrcas_together);
        if (model->groups[walk.a].prefab != 0) {
            walk_row(&walk, position, true);
        }
        store_row(&walk, position, solution->mrcas_apart);
    }
    solution->order_breaks_ties = walk.order_breaks_ties;
}
