/* The most recent common ancestor of every pair of groups.
 *
 * For each group a, every b is visited parents first. above[b] is the common ancestors of a and b
 * that have another one below them: b's strict ancestors if b is an ancestor of a, and else the
 * union over its parents. The MRCAs are the common ancestors that are left. Where all parents
 * agree, as they always do in a tree, b just points at their answer and no set is touched. */
#include "solve/solver.h"

#include "base/map.h"

typedef struct {
    Job *job;
    const Model *model;
    BitMatrix ancestors, strict_ancestors;
    Word *shared, *ignoring;
    Map conflicts; /* pairs of ancestors that have been reported */

    /* For the current a: */
    size_t a;
    bool apart;
    Word *reach; /* its ancestors that can be common */
    uint16_t *first;
    const Word **above;
    BitMatrix unions;
    Word *mrcas;
} Search;

static void report_conflict(Search *search, size_t b, size_t ignoring, size_t colliding) {
    Job *job = search->job;
    const Group *groups = search->model->groups;
    size_t reported = search->conflicts.entries.count;
    if (!job_shows_errors(job) ||
        map_classify(&search->conflicts, ignoring << 16 | colliding, NO_TEXT) < reported) {
        return;
    }
    report_error(job, "ancestors-disagree", groups[search->a].entity.at,
                 "groups '%s' and '%s'%s have two most recent common ancestors that disagree: '%s' "
                 "has 'ignore', and '%s' does not",
                 groups[b].entity.name, groups[search->a].entity.name,
                 search->apart ? ", in two instances," : "", groups[ignoring].entity.name,
                 groups[colliding].entity.name);
    report_note(job, groups[ignoring].entity.at, "'%s' is declared here",
                groups[ignoring].entity.name);
    report_note(job, groups[colliding].entity.at, "'%s' is declared here",
                groups[colliding].entity.name);
    report_advice(job, "give both the same flag, or put a group that decides below both");
}

static void check_agreement(Search *search, size_t b) {
    size_t words = search->ancestors.words;
    size_t first = search->first[b];
    bool ignores = search->model->groups[first].ignore;
    (ignores ? bits_subtract : bits_intersect)(search->mrcas, search->ignoring, words);
    size_t other = bits_next(search->mrcas, words, 0);
    if (other != NO_BIT) {
        report_conflict(search, b, ignores ? first : other, ignores ? other : first);
    }
}

static void merge_parents(Search *search, size_t b) {
    const Group *group = &search->model->groups[b];
    size_t words = search->ancestors.words;
    Word *above = matrix_row(search->unions, b);
    bits_copy(above, search->above[group->parents[0]], words);
    for (size_t i = 1; i < group->parent_count; i++) {
        bits_union(above, search->above[group->parents[i]], words);
    }
    const Word *own = matrix_row(search->ancestors, b);
    for (size_t i = 0; i < words; i++) {
        search->mrcas[i] = search->reach[i] & own[i] & ~above[i];
    }
    size_t first = bits_next(search->mrcas, words, 0);
    search->first[b] = (uint16_t)first;
    if (bits_next(search->mrcas, words, first + 1) == NO_BIT) {
        search->above[b] = matrix_row(search->strict_ancestors, first);
    } else {
        search->above[b] = above;
        check_agreement(search, b);
    }
}

static void visit(Search *search, size_t b) {
    size_t source = 0; /* the group whose answer b takes */
    if (bits_has(search->reach, b)) {
        search->first[b] = (uint16_t)b;
        search->above[b] = matrix_row(search->strict_ancestors, b);
        return;
    }
    const Group *group = &search->model->groups[b];
    for (size_t i = 0; i < group->parent_count; i++) {
        size_t parent = group->parents[i];
        if (search->first[parent] == 0) {
            continue;
        }
        if (source != 0 && search->above[parent] != search->above[source]) {
            merge_parents(search, b);
            return;
        }
        source = parent;
    }
    search->first[b] = search->first[source];
    search->above[b] = search->above[source];
}

/* Pairs the group at `position` with itself and with those before it. */
static void search_row(Search *search, size_t position, bool apart) {
    const uint16_t *order = search->model->parents_first;
    search->a = order[position];
    search->apart = apart;
    bits_copy(search->reach, matrix_row(search->ancestors, search->a), search->ancestors.words);
    if (apart) {
        bits_intersect(search->reach, search->shared, search->ancestors.words);
    }
    for (size_t i = 1; i <= position; i++) {
        visit(search, order[i]);
    }
}

static void store_row(const Search *search, size_t position, uint16_t *mrcas) {
    for (size_t i = 1; i <= position; i++) {
        uint16_t b = search->model->parents_first[i];
        mrcas[layerc_impl_triangle((uint32_t)search->a, b)] = search->first[b];
    }
}

static void find_ancestors(Search *search) {
    const Model *model = search->model;
    size_t words = search->ancestors.words;
    for (size_t position = 1; position < model->group_count; position++) {
        size_t id = model->parents_first[position];
        const Group *group = &model->groups[id];
        Word *strict = matrix_row(search->strict_ancestors, id);
        for (size_t i = 0; i < group->parent_count; i++) {
            bits_union(strict, matrix_row(search->ancestors, group->parents[i]), words);
        }
        bits_copy(matrix_row(search->ancestors, id), strict, words);
        bits_add(matrix_row(search->ancestors, id), id);
        bits_set_range(search->shared, id, id + 1, group->prefab == 0);
        bits_set_range(search->ignoring, id, id + 1, group->ignore);
    }
}

static Search start_search(Job *job, const Model *model) {
    Arena *arena = job->arena;
    size_t count = model->group_count;
    Search search = {.job = job,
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
    search.above[0] = matrix_row(search.strict_ancestors, 0);
    return search;
}

void solve_ancestry(Job *job, Solution *solution) {
    const Model *model = solution->model;
    Search search = start_search(job, model);
    find_ancestors(&search);
    size_t cells = triangle_cells(model->group_count);
    solution->ancestors = search.ancestors;
    solution->mrcas_together = NEW_ARRAY(job->arena, uint16_t, cells);
    solution->mrcas_apart = NEW_ARRAY(job->arena, uint16_t, cells);
    for (size_t position = 1; position < model->group_count && job_shows_errors(job); position++) {
        search_row(&search, position, false);
        store_row(&search, position, solution->mrcas_together);
        if (model->groups[search.a].prefab != 0) {
            search_row(&search, position, true);
        }
        store_row(&search, position, solution->mrcas_apart);
    }
}
