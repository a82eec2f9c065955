/* Groups: their scopes, their parents, and an order with parents first. */
#include "model/builder.h"

#include "base/limits.h"
#include "model/lookup.h"

static Text prefab_name(const Builder *builder, uint32_t prefab) {
    uint32_t part = builder->model->prefabs[prefab].part;
    return job_text(builder->job, builder->syntax->parts.items[part].head.name);
}

static void add_group(Builder *builder, uint32_t id, const GroupSyntax *syntax) {
    Model *model = builder->model;
    uint32_t prefab = syntax->prefab == NO_PART ? 0 : model->parts[syntax->prefab].prefab;
    const char *full_name = NULL;
    if (prefab != 0) {
        full_name =
            arena_format(builder->arena, "%.*s.%.*s", TEXT_ARGS(prefab_name(builder, prefab)),
                         TEXT_ARGS(job_text(builder->job, syntax->head.name)));
        Range *own = &model->prefabs[prefab].groups;
        *own = (Range){own->first ? own->first : id, id + 1};
    }
    model->groups[id] = (Group){.entity = make_entity(builder, syntax->head, full_name),
                                .ignore = syntax->ignore,
                                .prefab = prefab};
    uint32_t first = declare(builder, &builder->group_names, prefab, syntax->head.name, id);
    if (first != NOT_FOUND) {
        report_duplicate(builder->job, syntax->head.name, model->groups[first].entity.at);
    }
}

void build_groups(Builder *builder) {
    Model *model = builder->model;
    model->group_count = builder->syntax->groups.count + 1;
    model->groups = NEW_ARRAY(builder->arena, Group, model->group_count);
    model->groups[0].entity.name = "";
    for (uint32_t id = 1; id < model->group_count; id++) {
        add_group(builder, id, &builder->syntax->groups.items[id - 1]);
    }
}

static uint32_t find_group(const Builder *builder, Text name, uint32_t prefab) {
    Text rest = name;
    Text first_step = text_split(&rest, '.');
    if (rest.length > 0) {
        bool is_own = prefab != 0 && text_equals_folded(first_step, prefab_name(builder, prefab));
        return is_own ? map_find(&builder->group_names, prefab, rest) : NOT_FOUND;
    }
    uint32_t local = map_find(&builder->group_names, prefab, name);
    return local != NOT_FOUND ? local : map_find(&builder->group_names, 0, name);
}

static void report_unknown_group(const Builder *builder, Span at, uint32_t prefab) {
    Job *job = builder->job;
    const Model *model = builder->model;
    Suggestion suggestion = {.typed = job_text(job, at)};
    for (size_t id = 1; id < model->group_count && job_shows_errors(job); id++) {
        const Group *group = &model->groups[id];
        Text own = job_text(job, group->entity.at);
        if (group->prefab == 0 || group->prefab == prefab) {
            suggestion_consider(&suggestion, own);
        } else if (text_equals_folded(suggestion.typed, own) ||
                   text_equals_folded(suggestion.typed, text_of(group->entity.name))) {
            report_error(job, "unknown-name", at,
                         "group '%s' is local to '%.*s', and not visible here", group->entity.name,
                         TEXT_ARGS(prefab_name(builder, group->prefab)));
            report_note(job, group->entity.at, "move it to the top level to share it");
            return;
        }
    }
    report_not_found(job, model, at, &suggestion, "group");
}

uint16_t resolve_group(const Builder *builder, Span name, uint32_t prefab) {
    uint32_t id = find_group(builder, job_text(builder->job, name), prefab);
    if (id == NOT_FOUND) {
        report_unknown_group(builder, name, prefab);
        return 0;
    }
    return (uint16_t)id;
}

/* `last_child` remembers who named each parent last, so that a repeated one counts once. */
static void link_group(const Builder *builder, uint16_t id, uint16_t *last_child) {
    const GroupSyntax *syntax = &builder->syntax->groups.items[id - 1];
    Group *group = &builder->model->groups[id];
    group->parents = NEW_ARRAY(builder->arena, uint16_t, syntax->parents.included + 1);
    for (uint32_t i = 0; i <= syntax->parents.included; i++) {
        uint16_t parent = (uint16_t)syntax->nested_in;
        if (i > 0) {
            uint32_t name = syntax->parents.first + i - 1;
            parent = resolve_group(builder, builder->syntax->names.items[name], group->prefab);
            builder->model->terms[name] = parent;
        }
        if (parent != 0 && last_child[parent] != id) {
            last_child[parent] = id;
            group->parents[group->parent_count++] = parent;
        }
    }
}

/* Where `child` names `parent`; its own name if it is only nested in it. */
static Span link_place(const Builder *builder, uint16_t child, uint16_t parent) {
    const GroupSyntax *syntax = &builder->syntax->groups.items[child - 1];
    for (uint32_t i = 0; i < syntax->parents.included; i++) {
        if (builder->model->terms[syntax->parents.first + i] == parent) {
            return builder->syntax->names.items[syntax->parents.first + i];
        }
    }
    return syntax->head.name;
}

typedef struct {
    uint16_t group;
    uint32_t next_parent;
} Visit;

/* The last of `path` has just named `parent`, which is earlier on it. */
static void report_cycle(const Builder *builder, const Visit *path, size_t length,
                         uint16_t parent) {
    const Group *groups = builder->model->groups;
    uint16_t child = path[length - 1].group;
    if (!job_shows_errors(builder->job) || child == parent) {
        report_error(builder->job, "cycle", link_place(builder, child, parent),
                     "group '%s' is in itself: groups cannot form a cycle",
                     groups[child].entity.name);
        return;
    }
    size_t start = 0;
    while (path[start].group != parent) {
        start++;
    }
    Buffer chain = {.arena = builder->arena};
    for (size_t i = start; i < length; i++) {
        buffer_format(&chain, " in %s", groups[path[i].group].entity.name);
    }
    report_error(builder->job, "cycle", link_place(builder, child, parent),
                 "groups form a cycle: %s%s", groups[child].entity.name, buffer_string(&chain));
    uint16_t next = path[start + 1].group;
    report_note(builder->job, link_place(builder, parent, next), "'%s' is put in '%s' here",
                groups[parent].entity.name, groups[next].entity.name);
}

/* Depth first, with a stack of its own: a chain can be 4,096 groups long. */
static void order_groups(const Builder *builder) {
    enum { UNSEEN, ON_PATH, PLACED };
    Model *model = builder->model;
    uint8_t *state = NEW_ARRAY(builder->arena, uint8_t, model->group_count);
    Visit *path = NEW_ARRAY(builder->arena, Visit, model->group_count);
    model->parents_first = NEW_ARRAY(builder->arena, uint16_t, model->group_count);
    size_t placed = 0;
    for (size_t root = 0; root < model->group_count; root++) {
        path[0] = (Visit){(uint16_t)root, 0};
        for (size_t length = state[root] == UNSEEN; length > 0;) {
            Visit *top = &path[length - 1];
            const Group *group = &model->groups[top->group];
            state[top->group] = ON_PATH;
            if (top->next_parent == group->parent_count) {
                state[top->group] = PLACED;
                model->parents_first[placed++] = top->group;
                length--;
                continue;
            }
            uint16_t parent = group->parents[top->next_parent++];
            if (state[parent] == ON_PATH) {
                report_cycle(builder, path, length, parent);
            } else if (state[parent] == UNSEEN) {
                path[length++] = (Visit){parent, 0};
            }
        }
    }
}

void link_groups(const Builder *builder) {
    const Model *model = builder->model;
    uint16_t *last_child = NEW_ARRAY(builder->arena, uint16_t, model->group_count);
    size_t links = 0;
    for (size_t id = 1; id < model->group_count; id++) {
        link_group(builder, (uint16_t)id, last_child);
        links += model->groups[id].parent_count;
        if (links > MAX_PARENT_LINKS) {
            report_error(builder->job, "limit", model->groups[id].entity.at,
                         "there are more parent links between groups than the limit of %d",
                         MAX_PARENT_LINKS);
            return;
        }
    }
    order_groups(builder);
}
