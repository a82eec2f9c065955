/* Gives the section's arrays their meaning. Where lines disagree it follows the engine: the last
 * profile of a name counts, but the first edit of it, and the first channel in a slot. */
#include "exchange/unreal/config.h"

#include "base/map.h"
#include "host/files.h"

#include <stdlib.h>

extern const char unreal_built_in[];

#define NAME_THE_PROJECT "name an Unreal project or its Config folder"

static const char *const response_words[] = {"Ignore", "Overlap", "Block"};
/* By their flags. */
static const char *const enables_words[] = {"NoCollision",     "QueryOnly", "PhysicsOnly",
                                            "QueryAndPhysics", "ProbeOnly", "QueryAndProbe"};
static const char *const truth_words[] = {"False", "True", "0", "1", "No", "Yes"};

const char *response_word(unsigned response) {
    return response_words[response];
}

const char *enables_word(unsigned enables) {
    return enables_words[enables];
}

/* An enum's value may come after `Type::` and `ECR_`. */
static const char *bare_word(const char *text) {
    const char *colon = strrchr(text, ':');
    text = colon ? colon + 1 : text;
    return strlen(text) > 4 && text_equals_folded((Text){text, 4}, text_of("ECR_")) ? text + 4
                                                                                    : text;
}

/* `count` if it is none of them. */
static unsigned word_index(const char *text, const char *const *words, size_t count) {
    unsigned index = 0;
    while (index < count && !same_name(bare_word(text), words[index])) {
        index++;
    }
    return index;
}

/* A field that is not there is `fallback`, and so is one that is reported. */
static unsigned read_choice(Job *job, const IniValue *value, const char *name,
                            const char *const *words, size_t count, unsigned fallback) {
    const IniValue *field = ini_field(value, name);
    unsigned index = field ? word_index(field->text, words, count) : fallback;
    if (index < count) {
        return index;
    }
    report_error(job, "bad-project", field->at, "'%s' is not a value of %s", field->text, name);
    report_advice(job, "write one such as %s%s", words == response_words ? "ECR_" : "", words[1]);
    return fallback;
}

static unsigned read_response(Job *job, const IniValue *value, const char *name) {
    return read_choice(job, value, name, response_words, COUNT_OF(response_words), RESPONSE_BLOCK);
}

static unsigned channel_called(const CollisionConfig *config, const char *name) {
    unsigned channel = 0;
    while (channel < CHANNEL_COUNT &&
           !(config->channels[channel].name && same_name(config->channels[channel].name, name))) {
        channel++;
    }
    return channel;
}

unsigned find_channel(const CollisionConfig *config, const char *name) {
    unsigned channel = channel_called(config, name);
    for (size_t i = config->section.arrays[ARRAY_REDIRECTS].count;
         channel == CHANNEL_COUNT && i-- > 0;) {
        const IniValue *redirect = config->section.arrays[ARRAY_REDIRECTS].items[i].value;
        if (same_name(ini_field_text(redirect, "OldName"), name)) {
            return channel_called(config, ini_field_text(redirect, "NewName"));
        }
    }
    return channel;
}

/* CHANNEL_COUNT unless the text names a custom slot. */
static unsigned custom_channel(const char *text) {
    Text prefix = text_of("ECC_GameTraceChannel");
    if (strlen(text) <= prefix.length || !text_equals_folded((Text){text, prefix.length}, prefix)) {
        return CHANNEL_COUNT;
    }
    char *end = NULL;
    unsigned long slot = strtoul(text + prefix.length, &end, 10);
    return *end == '\0' && slot >= 1 && slot <= CHANNEL_COUNT - FIRST_CUSTOM_CHANNEL
               ? FIRST_CUSTOM_CHANNEL + (unsigned)slot - 1
               : CHANNEL_COUNT;
}

static void read_channel(Job *job, CollisionConfig *config, const IniValue *value) {
    unsigned number = custom_channel(ini_field_text(value, "Channel"));
    const char *name = ini_field_text(value, "Name");
    if (number == CHANNEL_COUNT || !name[0]) {
        report_error(job, "bad-project", value->at,
                     "a channel needs a Name, and a Channel from ECC_GameTraceChannel1 to %d",
                     CHANNEL_COUNT - FIRST_CUSTOM_CHANNEL);
        report_advice(job, "delete the line, and add the channel in Project Settings > Collision");
        return;
    }
    unsigned rival = config->channels[number].name ? number : channel_called(config, name);
    if (rival < CHANNEL_COUNT) {
        report_error(job, "bad-project", value->at, "the channel '%s' has this one's %s",
                     config->channels[rival].name, rival == number ? "slot" : "name");
        report_advice(job, "a merge may have kept both sides; change one, or delete it");
        return;
    }
    config->channels[number] = (Channel){
        .name = name,
        .at = ini_field(value, "Name")->at,
        .is_trace =
            read_choice(job, value, "bTraceType", truth_words, COUNT_OF(truth_words), 0) % 2,
        .usual = (uint8_t)read_response(job, value, "DefaultResponse")};
}

static void read_channels(Job *job, CollisionConfig *config) {
    static const char *const names[] = {"WorldStatic", "WorldDynamic", "Pawn",    "Visibility",
                                        "Camera",      "PhysicsBody",  "Vehicle", "Destructible"};
    for (unsigned i = 0; i < FIRST_CUSTOM_CHANNEL; i++) {
        config->channels[i] = (Channel){.name = names[i],
                                        .is_trace = i == CHANNEL_VISIBILITY || i == CHANNEL_CAMERA,
                                        .usual = RESPONSE_BLOCK};
    }
    for (size_t i = 0; i < config->section.arrays[ARRAY_CHANNELS].count; i++) {
        read_channel(job, config, config->section.arrays[ARRAY_CHANNELS].items[i].value);
    }
}

static const IniValue *first_response(const IniEntry *entry) {
    const IniValue *list = entry ? ini_field(entry->value, "CustomResponses") : NULL;
    return list ? list->first : NULL;
}

const IniValue *listed_response(const CollisionConfig *config, const IniEntry *entry,
                                unsigned channel) {
    const IniValue *found = NULL;
    for (const IniValue *item = first_response(entry); item; item = item->next) {
        found = find_channel(config, ini_field_text(item, "Channel")) == channel ? item : found;
    }
    return found;
}

static void apply_responses(const CollisionConfig *config, const IniEntry *entry,
                            Profile *profile) {
    for (const IniValue *item = first_response(entry); item; item = item->next) {
        unsigned channel = find_channel(config, ini_field_text(item, "Channel"));
        unsigned response =
            word_index(ini_field_text(item, "Response"), response_words, RESPONSE_BLOCK);
        if (channel < CHANNEL_COUNT) {
            profile->responses[channel] = (uint8_t)response; /* Block, if it is left out */
        }
    }
}

void resolve_responses(const CollisionConfig *config, Profile *profile) {
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++) {
        profile->responses[channel] = config->channels[channel].usual;
    }
    apply_responses(config, profile->entry, profile);
    apply_responses(config, profile->edit, profile);
}

/* The editor leaves responses behind when a channel is deleted, so those are only a remark. */
static void check_responses(Job *job, const CollisionConfig *config, const IniEntry *entry) {
    const IniValue *list = ini_field(entry->value, "CustomResponses");
    if (!list) {
        return;
    }
    bool is_sound = list->is_list || list->at.length == 0;
    for (const IniValue *item = first_response(entry); item && is_sound; item = item->next) {
        const IniValue *channel = ini_field(item, "Channel");
        is_sound = channel != NULL;
        read_response(job, item, "Response");
        if (channel && find_channel(config, channel->text) == CHANNEL_COUNT) {
            report_remark(job, "unknown-channel", channel->at,
                          "there is no channel '%s', so this response has no effect",
                          channel->text);
        }
    }
    if (!is_sound) {
        report_error(job, "bad-project", list->at, "this is not a list of responses");
        report_advice(job, "even one takes two pairs of parentheses: "
                           "((Channel=\"Pawn\",Response=ECR_Ignore))");
    }
}

const IniEntry *find_edit(const CollisionConfig *config, const char *name) {
    for (size_t i = 0; i < config->section.arrays[ARRAY_EDITS].count; i++) {
        const IniEntry *edit = &config->section.arrays[ARRAY_EDITS].items[i];
        if (same_name(ini_field_text(edit->value, "Name"), name)) {
            return edit;
        }
    }
    return NULL;
}

static void check_edits(Job *job, const CollisionConfig *config) {
    for (size_t i = 0; i < config->section.arrays[ARRAY_EDITS].count; i++) {
        const IniEntry *edit = &config->section.arrays[ARRAY_EDITS].items[i];
        const char *name = ini_field_text(edit->value, "Name");
        check_responses(job, config, edit);
        if (find_edit(config, name) != edit) {
            report_warning(job, "bad-project", edit->value->at,
                           "Unreal reads only the first EditProfiles line for '%s'", name);
            report_advice(job, "move these responses to that line, or delete this one");
        }
    }
}

/* Returns false for one that Unreal drops. */
static bool read_profile(Job *job, const CollisionConfig *config, Profile *profile) {
    const IniValue *value = profile->entry->value;
    const IniValue *type = ini_field(value, "ObjectTypeName");
    profile->name = ini_field_text(value, "Name");
    profile->enables =
        read_choice(job, value, "CollisionEnabled", enables_words, COUNT_OF(enables_words), 0);
    profile->type = type && type->text[0] && !same_name(type->text, "None")
                        ? find_channel(config, type->text)
                        : CHANNEL_WORLD_STATIC;
    const char *fault = !profile->name[0] || same_name(profile->name, "Custom")
                            ? "it needs a Name, other than Custom"
                        : profile->type == CHANNEL_COUNT || config->channels[profile->type].is_trace
                            ? "its ObjectTypeName is not an object channel"
                            : NULL;
    if (fault) {
        report_warning(job, "bad-project", value->at, "Unreal drops this profile: %s", fault);
        report_advice(job, "mend the line, or delete it");
        return false;
    }
    check_responses(job, config, profile->entry);
    profile->edit = find_edit(config, profile->name);
    resolve_responses(config, profile);
    return true;
}

/* `places` numbers the engine's profiles, so they keep their order whatever a file repeats. */
static void read_profiles(Job *job, CollisionConfig *config, Map *places) {
    size_t engines = places->entries.count;
    size_t count = config->section.arrays[ARRAY_PROFILES].count;
    const IniEntry **last = NEW_ARRAY(job->arena, const IniEntry *, engines + count);
    for (size_t i = 0; i < count; i++) {
        const IniEntry *entry = &config->section.arrays[ARRAY_PROFILES].items[i];
        last[map_classify(places, 0, text_of(ini_field_text(entry->value, "Name")))] = entry;
    }
    for (size_t i = 0; i < places->entries.count; i++) {
        Profile profile = {.entry = last[i], .is_engines = i < engines};
        if (last[i] && read_profile(job, config, &profile)) {
            LIST_ADD(job->arena, config->profiles, profile);
        }
    }
    if (config->profiles.count > MAX_PROFILES) {
        report_error(job, "bad-project", config->profiles.items[MAX_PROFILES].entry->value->at,
                     "this profile is past the limit of %d", MAX_PROFILES);
    }
}

static bool read_files(Job *job, const char *folder, CollisionConfig *config, Map *places,
                       Fault *fault) {
    static const ProjectFileKind kind = {
        .most_mebibytes = 4, .may_be_utf16 = true, .if_missing = NAME_THE_PROJECT};
    const SourceFile *built_in = sources_add(&job->sources, "(built in)", text_of(unreal_built_in));
    if (!require_folder(job, folder, NAME_THE_PROJECT, fault) ||
        !read_ini(job, built_in, true, &config->section, fault)) {
        return false;
    }
    for (size_t i = 0; i < config->section.arrays[ARRAY_PROFILES].count; i++) {
        const IniValue *value = config->section.arrays[ARRAY_PROFILES].items[i].value;
        map_classify(places, 0, text_of(ini_field_text(value, "Name")));
    }
    const char *inner = path_join(job->arena, text_of(folder), "Config");
    folder = path_holds(job, inner, FILE_DIRECTORY) ? inner : folder;
    const char *path = path_join(job->arena, text_of(folder), "DefaultEngine.ini");
    return read_project_file(job, path, &kind, &config->file, fault) &&
           read_ini(job, config->file.source, false, &config->section, fault);
}

const CollisionConfig *read_collision_config(Job *job, const char *folder) {
    CollisionConfig *config = NEW(job->arena, CollisionConfig);
    Map places = {.arena = job->arena, .folds_case = true};
    Fault fault;
    if (!read_files(job, folder, config, &places, &fault)) {
        report_fault(job, fault);
        return NULL;
    }
    read_channels(job, config);
    if (!job_failed(job)) {
        check_edits(job, config);
        read_profiles(job, config, &places);
    }
    return job_failed(job) ? NULL : config;
}

/* Overlaps are found by queries. A block needs queries, or physics, on both sides. */
ChannelResponse pair_response(unsigned a_enables, unsigned b_enables, unsigned a_response,
                              unsigned b_response) {
    unsigned lower = a_response < b_response ? a_response : b_response;
    bool in_queries = a_enables & b_enables & ENABLES_QUERY;
    bool in_physics = a_enables > ENABLES_QUERY && b_enables > ENABLES_QUERY;
    return in_queries || (in_physics && lower == RESPONSE_BLOCK) ? lower : RESPONSE_IGNORE;
}

ChannelResponse profile_pair(const Profile *a, const Profile *b) {
    return pair_response(a->enables, b->enables, a->responses[b->type], b->responses[a->type]);
}
