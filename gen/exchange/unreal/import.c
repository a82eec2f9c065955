/* Block is a collision and Overlap a sensor outcome. In Unreal an overlap belongs to a pair, and in
 * the rules to a layer, so enough layers are made sensors for each overlap to have one. */
#include "exchange/unreal/import.h"

#include "base/limits.h"
#include "exchange/common/names.h"
#include "format/printer.h"

/* The editor fills in a placeholder, and the engine's own texts would only lengthen the file. */
static const char *profile_doc(const Profile *profile) {
    const char *help = ini_field_text(profile->entry->value, "HelpMessage");
    return profile->is_engines || !help[0] || same_name(help, "Needs description") ? NULL : help;
}

static void add_query(ImportMatrix *matrix, const CollisionConfig *config, unsigned channel) {
    Word *members = add_imported_set(matrix, config->channels[channel].name, NULL, true);
    for (size_t i = 0; i < config->profiles.count; i++) {
        bits_set_range(members, i, i + 1, trace_finds(&config->profiles.items[i], channel));
    }
}

static ImportMatrix *declare(Arena *arena, const CollisionConfig *config) {
    ImportMatrix *matrix = import_matrix_new(arena, config->profiles.count);
    for (size_t i = 0; i < config->profiles.count; i++) {
        const Profile *profile = &config->profiles.items[i];
        matrix->layers[i] = (ImportedLayer){
            .title = profile->name, .doc = profile_doc(profile), .keeps_title = true};
    }
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (config->channels[channel].is_trace) {
            add_query(matrix, config, channel);
        }
    }
    return matrix;
}

const char **query_names(Arena *arena, const CollisionConfig *config) {
    const char **next = choose_names(declare(arena, config)) + config->profiles.count;
    const char **names = NEW_ARRAY(arena, const char *, CHANNEL_COUNT);
    for (unsigned channel = 0; channel < CHANNEL_COUNT; channel++) {
        names[channel] = config->channels[channel].is_trace ? *next++ : NULL;
    }
    return names;
}

/* One that overlaps itself must be a sensor. After those, the one with the most overlaps left. */
static size_t next_sensor(const ImportMatrix *matrix, BitMatrix overlaps) {
    size_t best = NO_BIT;
    size_t most = 0;
    for (size_t layer = 0; layer < matrix->layer_count; layer++) {
        size_t count = bits_count(matrix_row(overlaps, layer), matrix->words);
        if (matrix_has(overlaps, layer, layer)) {
            return layer;
        }
        best = count > most ? layer : best;
        most = count > most ? count : most;
    }
    return best;
}

static void fill_pairs(ImportMatrix *matrix, const Profile *profiles) {
    static const layerc_interaction outcomes[] = {LAYERC_NONE, LAYERC_SENSOR, LAYERC_COLLISION};
    size_t count = matrix->layer_count;
    BitMatrix overlaps = matrix_new(matrix->arena, count, count);
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++) {
            ChannelResponse response = profile_pair(&profiles[a], &profiles[b]);
            set_response(matrix, a, b, outcomes[response]);
            bits_set_range(matrix_row(overlaps, a), b, b + 1, response == RESPONSE_OVERLAP);
        }
    }
    for (size_t sensor; (sensor = next_sensor(matrix, overlaps)) != NO_BIT;) {
        matrix->layers[sensor].is_sensor = true;
        bits_clear(matrix_row(overlaps, sensor), matrix->words);
        for (size_t layer = 0; layer < count; layer++) {
            bits_remove(matrix_row(overlaps, layer), sensor);
        }
    }
}

const ImportMatrix *import_profiles(Job *job, const CollisionConfig *config) {
    if (config->profiles.count == 0) {
        report_error(job, "bad-project", config->section.section_end,
                     "this section removes every profile");
        report_advice(job, RESTORE_IT);
    }
    for (size_t i = 0; i < config->profiles.count; i++) {
        const Profile *profile = &config->profiles.items[i];
        if (!can_be_label(text_of(profile->name))) {
            report_error(
                job, "bad-project", ini_field(profile->entry->value, "Name")->at,
                "this name cannot be a label: that is one line of UTF-8, of at most %d bytes",
                MAX_NAME_BYTES);
            report_advice(job, "rename the profile, or save the file as UTF-8");
        }
    }
    if (job_failed(job)) {
        return NULL;
    }
    ImportMatrix *matrix = declare(job->arena, config);
    matrix->heading = "Unreal's collision profiles and trace channels. After a change, write them "
                      "back with\n    layerc export unreal THIS_FILE PROJECT";
    fill_pairs(matrix, config->profiles.items);
    return matrix;
}
