/* Two indexes of the parts: by parent and name, to follow a path down, and by name alone, to start
 * a path in the middle. */
#include "model/part_index.h"

struct PartIndex {
    Map children;         /* (parent, name) to part */
    Map names;            /* name to its index in `run_starts` */
    uint32_t *run_starts; /* the parts with each name are one run of `namesakes` */
    uint32_t *namesakes;
};

static Text step_of(const Model *model, uint32_t part) {
    return text_of(model->parts[part].entity.name);
}

/* A counting sort, which leaves each run in the order of the text. */
static void gather_namesakes(Arena *arena, const Model *model, PartIndex *index) {
    size_t count = model->part_count;
    uint32_t *name_of = NEW_ARRAY(arena, uint32_t, count);
    index->run_starts = NEW_ARRAY(arena, uint32_t, count + 1);
    index->namesakes = NEW_ARRAY(arena, uint32_t, count);
    for (uint32_t i = 0; i < count; i++) {
        name_of[i] = map_classify(&index->names, 0, step_of(model, i));
        index->run_starts[name_of[i]]++;
    }
    for (size_t name = 1; name <= index->names.entries.count; name++) {
        index->run_starts[name] += index->run_starts[name - 1];
    }
    for (size_t i = count; i-- > 0;) {
        index->namesakes[--index->run_starts[name_of[i]]] = (uint32_t)i;
    }
}

PartIndex *index_parts(Arena *arena, const Model *model) {
    PartIndex *index = NEW(arena, PartIndex);
    index->children = index->names = (Map){.arena = arena, .folds_case = true};
    for (uint32_t i = 0; i < model->part_count; i++) {
        map_intern(&index->children, model->parts[i].parent, step_of(model, i), i);
    }
    gather_namesakes(arena, model, index);
    return index;
}

uint32_t find_child(const Model *model, uint32_t parent, Text name) {
    return map_find(&model->part_index->children, parent, name);
}

PartScope all_shapes(const Model *model) {
    return (PartScope){true, {0, (uint32_t)model->part_count}};
}

PartScope inside_compound(const Model *model, uint32_t compound) {
    return (PartScope){false, {compound + 1, model->parts[compound].end}};
}

static bool in_scope(const Model *model, PartScope scope, uint32_t part) {
    return part >= scope.parts.first && part < scope.parts.end &&
           (model->parts[part].kind == PART_SHAPE) == scope.shapes;
}

/* Follows `steps` down from a part, or from the top level for NO_PART. */
static uint32_t descend(const Model *model, uint32_t part, Text steps) {
    while (steps.length > 0) {
        part = find_child(model, part, text_split(&steps, '.'));
        if (part == NOT_FOUND) {
            return NO_PART;
        }
    }
    return part;
}

/* Whether `steps`, which end in a dot unless there are none, lead down to `part`. */
static bool is_below(const Model *model, uint32_t part, Text steps) {
    while (steps.length > 0) {
        part = model->parts[part].parent;
        if (part == NO_PART || step_of(model, part).length >= steps.length) {
            return false;
        }
        Text step = step_of(model, part);
        steps.length -= step.length + 1;
        if (!text_equals_folded(step, (Text){steps.bytes + steps.length, step.length}) ||
            (steps.length > 0 && steps.bytes[steps.length - 1] != '.')) {
            return false;
        }
    }
    return true;
}

static uint32_t first_at_least(const uint32_t *sorted, Range range, uint32_t value) {
    while (range.first < range.end) {
        uint32_t middle = range.first + (range.end - range.first) / 2;
        range =
            sorted[middle] < value ? (Range){middle + 1, range.end} : (Range){range.first, middle};
    }
    return range.first;
}

/* The run of `namesakes` that have this name and are among `parts`. */
static Range find_namesakes(const PartIndex *index, Text name, Range parts) {
    uint32_t id = map_find(&index->names, 0, name);
    if (id == NOT_FOUND) {
        return (Range){0, 0};
    }
    Range run = {index->run_starts[id], index->run_starts[id + 1]};
    return (Range){first_at_least(index->namesakes, run, parts.first),
                   first_at_least(index->namesakes, run, parts.end)};
}

/* One step of a reference, from which the steps before and after it are checked. */
typedef struct {
    Text before, after;
    Range candidates;
} Anchor;

/* The rarest step: thousands of prefabs may each have a `head`, but few are called `boss`. */
static Anchor choose_anchor(const Model *model, PartScope scope, Text reference) {
    Anchor best = {.candidates = {0, UINT32_MAX}};
    for (Text rest = reference; rest.length > 0;) {
        Text before = {reference.bytes, reference.length - rest.length};
        Text step = text_split(&rest, '.');
        /* Only the last step is sure to be inside the scope. */
        Range parts = {rest.length > 0 ? 0 : scope.parts.first, scope.parts.end};
        Range candidates = find_namesakes(model->part_index, step, parts);
        if (range_size(candidates) < range_size(best.candidates)) {
            best = (Anchor){before, rest, candidates};
        }
    }
    return best;
}

PartMatches find_parts(const Model *model, PartScope scope, Text reference) {
    PartMatches matches = {0};
    if (reference.length == 0) {
        return matches;
    }
    uint32_t whole = descend(model, NO_PART, reference);
    if (in_scope(model, scope, whole)) {
        return (PartMatches){1, {whole}};
    }
    Anchor anchor = choose_anchor(model, scope, reference);
    for (uint32_t i = anchor.candidates.first; i < anchor.candidates.end && matches.count < 2;
         i++) {
        uint32_t candidate = model->part_index->namesakes[i];
        uint32_t part = descend(model, candidate, anchor.after);
        if (in_scope(model, scope, part) && is_below(model, candidate, anchor.before)) {
            matches.parts[matches.count++] = part;
        }
    }
    return matches;
}
