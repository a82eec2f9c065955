/* Changes fields in the lines that a project has, and adds lines at the end of the section. As the
 * editor does, it changes the responses of the engine's profiles through EditProfiles. */
#include "exchange/unreal/plan.h"

#include "base/escape.h"
#include "base/unicode.h"

typedef struct {
    const UnrealPlan *plan;
    Arena *arena;
    Replacements replacements;
    Buffer new_lines; /* each after a \n */
} Rewrite;

/* A repeat of the line changes too, or it would no longer be a repeat, and would undo the change.
 */
static void replace_in_entry(Rewrite *rewrite, const IniEntry *entry, Span at, const char *text) {
    LIST_ADD(rewrite->arena, rewrite->replacements, (Replacement){at, text});
    for (size_t i = 0; i < entry->repeats.count; i++) {
        Span twin = {entry->repeats.items[i] + (at.start - entry->value->at.start), at.length};
        LIST_ADD(rewrite->arena, rewrite->replacements, (Replacement){twin, text});
    }
}

/* `items` has no comma at its start. */
static void append_to_list(Rewrite *rewrite, const IniEntry *entry, const IniValue *list,
                           const char *items) {
    const IniValue *last = list->first;
    while (last && last->next) {
        last = last->next;
    }
    replace_in_entry(rewrite, entry, last ? span_end(last->at) : (Span){list->at.start + 1, 0},
                     arena_format(rewrite->arena, "%s%s", last ? "," : "", items));
}

static void set_field(Rewrite *rewrite, const IniEntry *entry, const char *name, const char *text) {
    const IniValue *field = ini_field(entry->value, name);
    if (field) {
        replace_in_entry(rewrite, entry, field->at, text);
    } else {
        append_to_list(rewrite, entry, entry->value,
                       arena_format(rewrite->arena, "%s=%s", name, text));
    }
}

/* The editor leaves out a response of Block. */
static const char *response_item(const Rewrite *rewrite, const Profile *profile, unsigned channel) {
    unsigned response = profile->responses[channel];
    const char *name = quoted_string(rewrite->arena, rewrite->plan->after.channels[channel].name);
    return response == RESPONSE_BLOCK ? arena_format(rewrite->arena, "(Channel=%s)", name)
                                      : arena_format(rewrite->arena, "(Channel=%s,Response=ECR_%s)",
                                                     name, response_word(response));
}

/* Mends the responses that a line of the project's lists wrongly, and returns those to be added.
 * `entry` is the profile's line in Profiles, or NULL for one that is being written. */
static const char *mend_responses(Rewrite *rewrite, const Profile *profile, const IniEntry *entry) {
    const CollisionConfig *after = &rewrite->plan->after;
    Profile written = {.entry = entry, .edit = profile->edit};
    resolve_responses(after, &written);
    Buffer added = {.arena = rewrite->arena};
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (!after->channels[channel].name ||
            written.responses[channel] == profile->responses[channel]) {
            continue;
        }
        const IniEntry *holder =
            listed_response(after, profile->edit, channel) || profile->is_engines ? profile->edit
                                                                                  : entry;
        const IniValue *listed = listed_response(after, holder, channel);
        const char *item = response_item(rewrite, profile, channel);
        if (holder && listed) {
            replace_in_entry(rewrite, holder, listed->at, item);
        } else {
            buffer_format(&added, "%s%s", added.length > 0 ? "," : "", item);
        }
    }
    return buffer_string(&added);
}

static const char *help_message(const Rewrite *rewrite, const Layer *layer) {
    Buffer help = {.arena = rewrite->arena};
    for (Text rest = text_of(layer->entity.doc ? layer->entity.doc : ""); rest.length > 0;) {
        buffer_add(&help, help.length > 0 ? " " : "");
        add_printable(&help, text_split(&rest, '\n'));
    }
    return quoted_string(rewrite->arena, buffer_string(&help));
}

static void add_profile_line(Rewrite *rewrite, const Profile *profile, const Layer *layer) {
    const char *responses = mend_responses(rewrite, profile, NULL);
    buffer_format(&rewrite->new_lines,
                  "\n+Profiles=(Name=%s,CollisionEnabled=%s,bCanModify=%s,ObjectTypeName=%s,"
                  "CustomResponses=%s,HelpMessage=%s)",
                  quoted_string(rewrite->arena, profile->name), enables_word(profile->enables),
                  profile->is_engines ? "False" : "True",
                  quoted_string(rewrite->arena, rewrite->plan->after.channels[profile->type].name),
                  responses[0] ? arena_format(rewrite->arena, "(%s)", responses) : "",
                  help_message(rewrite, layer));
}

static void add_responses(Rewrite *rewrite, const Profile *profile, const char *items) {
    const IniEntry *entry = profile->is_engines ? profile->edit : profile->entry;
    const IniValue *list = entry ? ini_field(entry->value, "CustomResponses") : NULL;
    if (!entry) {
        buffer_format(&rewrite->new_lines, "\n+EditProfiles=(Name=%s,CustomResponses=(%s))",
                      quoted_string(rewrite->arena, profile->name), items);
    } else if (list && list->is_list) {
        append_to_list(rewrite, entry, list, items);
    } else {
        set_field(rewrite, entry, "CustomResponses", arena_format(rewrite->arena, "(%s)", items));
    }
}

static void rewrite_profile(Rewrite *rewrite, size_t index) {
    const UnrealPlan *plan = rewrite->plan;
    const Profile *profile = &plan->after.profiles.items[index];
    const Profile *old = is_new_profile(plan, index) ? NULL : &plan->before->profiles.items[index];
    if (!old || (old->entry->is_built_in &&
                 (old->type != profile->type || old->enables != profile->enables))) {
        add_profile_line(rewrite, profile, plan->layers[index]);
        return;
    }
    const char *added = mend_responses(rewrite, profile, profile->entry);
    if (added[0]) {
        add_responses(rewrite, profile, added);
    }
    if (old->enables != profile->enables) {
        set_field(rewrite, profile->entry, "CollisionEnabled", enables_word(profile->enables));
    }
    if (old->type != profile->type) {
        set_field(rewrite, profile->entry, "ObjectTypeName",
                  quoted_string(rewrite->arena, plan->after.channels[profile->type].name));
    }
}

static void add_channel_lines(Rewrite *rewrite) {
    for (unsigned number = FIRST_CUSTOM_CHANNEL; number < CHANNEL_COUNT; number++) {
        const Channel *channel = &rewrite->plan->after.channels[number];
        if (channel->name && !rewrite->plan->before->channels[number].name) {
            buffer_format(&rewrite->new_lines,
                          "\n+DefaultChannelResponses=(Channel=ECC_GameTraceChannel%u,"
                          "DefaultResponse=ECR_%s,bTraceType=%s,bStaticObject=False,Name=%s)",
                          number - FIRST_CUSTOM_CHANNEL + 1, response_word(channel->usual),
                          channel->is_trace ? "True" : "False",
                          quoted_string(rewrite->arena, channel->name));
        }
    }
}

static Replacement place_new_lines(Rewrite *rewrite) {
    const CollisionConfig *config = rewrite->plan->before;
    const char *lines = buffer_string(&rewrite->new_lines);
    if (config->section.section_end.start != 0) {
        return (Replacement){config->section.section_end, lines};
    }
    const SourceFile *file = config->file.source;
    size_t length = file->text.length;
    const char *gap = length == 0                                    ? ""
                      : strchr("\r\n", file->text.bytes[length - 1]) ? "\n"
                                                                     : "\n\n";
    return (Replacement){{file->start + (uint32_t)length, 0},
                         arena_format(rewrite->arena, "%s" COLLISION_SECTION "%s\n", gap, lines)};
}

void rewrite_config(const UnrealPlan *plan, Changes *changes) {
    Arena *arena = plan->job->arena;
    Rewrite rewrite = {.plan = plan, .arena = arena, .new_lines = {.arena = arena}};
    add_channel_lines(&rewrite);
    for (size_t i = 0; i < plan->after.profiles.count; i++) {
        rewrite_profile(&rewrite, i);
    }
    if (rewrite.new_lines.length > 0) {
        LIST_ADD(arena, rewrite.replacements, place_new_lines(&rewrite));
    }
    change_project_file(changes, &plan->before->file, &rewrite.replacements);
}
