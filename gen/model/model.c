/* Small questions about a finished model. */
#include "model/model.h"

Situation named_situation(Condition condition, Situation otherwise) {
    return (Situation){condition.kinship == KIN_NEUTRAL ? otherwise.kinship
                                                        : (Kinship)condition.kinship,
                       (otherwise.options | condition.on) & ~(unsigned)condition.off};
}

Condition condition_for(const Model *model, Situation situation) {
    return (Condition){(uint8_t)situation.kinship,
                       (uint8_t)(situation.options & ~model->default_options),
                       (uint8_t)(~situation.options & model->default_options)};
}

const char *condition_text(Arena *arena, const Model *model, Condition condition) {
    Buffer text = {.arena = arena};
    if (condition.kinship != KIN_NEUTRAL) {
        buffer_format(&text, " if %s", kinship_words(condition.kinship));
    }
    for (size_t i = 0; i < model->option_count; i++) {
        const Entity *option = &model->options[i].entity;
        if (((condition.on | condition.off) >> option->number) & 1) {
            buffer_format(&text, "%s%s%s", text.length == 0 ? " if " : " and ",
                          (condition.off >> option->number) & 1 ? "not " : "", option->name);
        }
    }
    return buffer_string(&text);
}

bool kinship_can_occur(const Model *model, unsigned kinship) {
    return model->team_count >= (kinship == KIN_OTHER_TEAM ? 2U : kinship == KIN_SAME_TEAM);
}

Kinship group_kinship(const Model *model, size_t a, size_t b) {
    unsigned first = model->groups[a].team;
    unsigned second = model->groups[b].team;
    return first == 0 || second == 0 ? KIN_NEUTRAL
           : first == second         ? KIN_SAME_TEAM
                                     : KIN_OTHER_TEAM;
}

uint32_t find_group(const Model *model, Text name, uint32_t prefab) {
    Text rest = name;
    Text first_step = text_split(&rest, '.');
    if (rest.length > 0) {
        const char *own = prefab != 0 ? model->parts[model->prefabs[prefab].part].entity.name : "";
        return text_equals_folded(first_step, text_of(own))
                   ? map_find(&model->group_names, prefab, rest)
                   : NOT_FOUND;
    }
    uint32_t local = map_find(&model->group_names, prefab, name);
    return local != NOT_FOUND ? local : map_find(&model->group_names, 0, name);
}

const char *part_name(Arena *arena, const Model *model, uint32_t part) {
    size_t end = 0;
    for (uint32_t at = part; at != NO_PART; at = model->parts[at].parent) {
        end += strlen(model->parts[at].entity.name) + (at != part);
    }
    char *name = NEW_ARRAY(arena, char, end + 1);
    for (; part != NO_PART; part = model->parts[part].parent) {
        Text step = text_of(model->parts[part].entity.name);
        end -= step.length;
        memcpy(name + end, step.bytes, step.length);
        if (end > 0) {
            name[--end] = '.';
        }
    }
    return name;
}

void add_constant_name(Buffer *out, const char *name) {
    for (; *name; name++) {
        buffer_add_char(out, (char)(*name == '.' ? '_' : ascii_upper(*name)));
    }
}

const RuleFile *file_at(const Model *model, Span at) {
    size_t low = 0;
    for (size_t high = model->file_count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        *(model->files[middle].source->start <= at.start ? &low : &high) = middle;
    }
    return &model->files[low];
}
