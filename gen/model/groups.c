/* Groups and teams: their scopes, their parents, and an order with parents first. */
#include "model/builder.h"

#include "base/limits.h"
#include "model/suggestions.h"

static Text prefab_name(const Builder *builder, uint32_t prefab) {
    const Model *model = builder->model;
    return text_of(model->parts[model->prefabs[prefab].part].entity.name);
}

static void declare_group(const Builder *builder, uint32_t id) {
    Model *model = builder->model;
    Group *group = &model->groups[id];
    uint32_t part = builder->groups[id].prefab_part;
    group->prefab = part == NO_PART ? 0 : model->parts[part].prefab;
    group->team = builder->groups[id].is_team ? (uint16_t)id : 0;
    model->team_count += builder->groups[id].is_team;
    if (group->prefab != 0) {
        group->entity.name =
            arena_format(builder->arena, "%s.%s", model->parts[part].entity.name, group->own_name);
        Range *own = &model->prefabs[group->prefab].groups;
        *own = (Range){own->first ? own->first : id, id + 1};
    }
    uint32_t first = declare(&model->group_names, group->prefab, group->own_name, id);
    if (first != NOT_FOUND) {
        report_duplicate(builder, &group->entity, &model->groups[first].entity);
    }
}

void declare_groups(Builder *builder) {
    for (uint32_t id = 1; id < builder->model->group_count; id++) {
        declare_group(builder, id);
    }
    give_numbers(builder, KIND_GROUP);
    list_numbers(builder, KIND_GROUP);
}

static void report_unknown_group(const Builder *builder, Span at, uint32_t prefab) {
    Job *job = builder->job;
    const Model *model = builder->model;
    Suggestion suggestion = {.typed = job_text(job, at)};
    for (size_t id = 1; id < model->group_count && job_shows_errors(job); id++) {
        const Group *group = &model->groups[id];
        Text own = text_of(group->own_name);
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
    uint32_t id = find_group(builder->model, job_text(builder->job, name), prefab);
    if (id == NOT_FOUND) {
        report_unknown_group(builder, name, prefab);
        return 0;
    }
    return (uint16_t)id;
}

/* `last_child` remembers who named each parent last, so that a repeated one counts once. */
static void add_parent(Group *group, uint16_t id, uint16_t parent, uint16_t *last_child) {
    if (parent != 0 && last_child[parent] != id) {
        last_child[parent] = id;
        group->parents[group->parent_count++] = parent;
    }
}

static void link_group(const Builder *builder, uint16_t id, uint16_t *last_child) {
    const Model *model = builder->model;
    const DeclaredGroup *declared = &builder->groups[id];
    Group *group = &model->groups[id];
    group->parents = NEW_ARRAY(builder->arena, uint16_t, range_size(group->parent_mentions) + 1);
    add_parent(group, id, (uint16_t)declared->nested_in, last_child);
    for (uint32_t i = group->parent_mentions.first; i < group->parent_mentions.end; i++) {
        if (model->terms[i] == NOT_FOUND) { /* teams with a count share their mentions */
            size_t errors = builder->job->diagnostics.errors;
            model->terms[i] = resolve_group(builder, model->mentions[i], group->prefab);
            if (declared->is_team && i > group->parent_mentions.first &&
                builder->job->diagnostics.errors > errors) {
                report_advice(builder->job, "'in' takes every name after it: if this is another "
                                            "team, give it a line of its own");
            }
        }
        add_parent(group, id, (uint16_t)model->terms[i], last_child);
    }
}

/* Where `child` names `parent`; its own name if it is only nested in it. */
static Span link_place(const Builder *builder, uint16_t child, uint16_t parent) {
    Range parents = builder->model->groups[child].parent_mentions;
    for (uint32_t i = parents.first; i < parents.end; i++) {
        if (builder->model->terms[i] == parent) {
            return builder->model->mentions[i];
        }
    }
    return builder->model->groups[child].entity.at;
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

static void report_two_teams(const Builder *builder, uint16_t id, uint16_t parent) {
    Job *job = builder->job;
    const Group *groups = builder->model->groups;
    const char *other = groups[groups[parent].team].entity.name;
    Span at = link_place(builder, id, parent);
    if (is_team(builder->model, id)) {
        report_error(job, "two-teams", at, "the team '%s' cannot be under another team, '%s'",
                     groups[id].entity.name, other);
        report_advice(job, "make one of them a 'group': its members belong to the team above it");
        return;
    }
    report_error(job, "two-teams", at, "'%s' is under two teams, '%s' and '%s'",
                 groups[id].entity.name, groups[groups[id].team].entity.name, other);
    report_advice(job, "an object has one team: make a group like this for each of them");
}

/* Its parents know their teams already. */
static void inherit_team(const Builder *builder, uint16_t id) {
    Group *groups = builder->model->groups;
    for (size_t i = 0; i < groups[id].parent_count; i++) {
        uint16_t parent = groups[id].parents[i];
        if (groups[id].team == 0) {
            groups[id].team = groups[parent].team;
        } else if (groups[parent].team != 0 && groups[parent].team != groups[id].team) {
            report_two_teams(builder, id, parent);
            return;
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
    for (size_t position = 1; position < model->group_count; position++) {
        inherit_team(builder, model->parents_first[position]);
    }
}
