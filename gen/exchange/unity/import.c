/* Each named slot becomes a layer that is pinned to its number. */
#include "exchange/unity/import.h"

#include "base/limits.h"
#include "format/printer.h"

#define EXPORT_COMMAND "layerc export unity THIS_FILE PROJECT"

static bool check_names(Job *job, const Project *project) {
    if (!project->named) {
        report_error(job, "bad-project", project->tags.top_key, "no layer has a name");
        report_advice(job, "Unity always names layer 0 'Default'; " RESTORE_IT);
    }
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        if (!can_be_label(slot_name(project, slot))) {
            report_error(job, "bad-project", project->names[slot]->at,
                         "this name cannot be a label: that is one line of at most %d bytes, with "
                         "no NUL",
                         MAX_NAME_BYTES);
            report_advice(job, "rename layer %u in Unity", slot);
        }
    }
    return !job_failed(job);
}

/* Objects stay on a layer whose name is deleted, and its boxes still count. Returns a line for the
 * heading, so that the file does not claim more than it holds. */
static const char *warn_of_unnamed_slots(Job *job, const Project *project) {
    Buffer numbers = {.arena = job->arena};
    unsigned first = SLOT_COUNT;
    unsigned count = 0;
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        if (!slots_have(project->named, slot) && project->grid.rows[slot] != ALL_SLOTS) {
            first = count++ == 0 ? slot : first;
            buffer_format(&numbers, "%s%u", count == 1 ? "" : ", ", slot);
        }
    }
    if (count == 0) {
        return "";
    }
    unsigned other = slots_next(~project->grid.rows[first], 0);
    report_strict_warning(job, "unnamed-slot",
                          project->names[first] ? project->names[first]->at : project->tags.top_key,
                          "%s ignores %s, but the rules leave it out",
                          describe_slot(job->arena, project, first),
                          describe_slot(job->arena, project, other));
    report_advice(job, "if any object is on layer %s, name that layer in Unity and import again",
                  buffer_string(&numbers));
    return arena_format(job->arena,
                        "\nLeft out, though they have unticked boxes, are unnamed layers:"
                        "\n    %s",
                        buffer_string(&numbers));
}

const ImportMatrix *import_layers(Job *job, const Project *project, const char *flag) {
    if (!check_names(job, project)) {
        return NULL;
    }
    ImportMatrix *matrix = import_matrix_new(job->arena, word_count_bits(project->named));
    const char *left_out = warn_of_unnamed_slots(job, project);
    matrix->is_partial = left_out[0] != '\0';
    matrix->heading = arena_format(
        job->arena,
        "Unity's layers and %s collision matrix. After a change, write them back with\n"
        "    " EXPORT_COMMAND "%s%s",
        project->is_2d ? "2D" : "3D", flag, left_out);
    size_t a = 0;
    FOR_EACH_SLOT (slot, project->named) {
        matrix->layers[a] = (ImportedLayer){.title = slot_name(project, slot).bytes,
                                            .keeps_title = true,
                                            .is_pinned = true,
                                            .number = slot};
        size_t b = 0;
        FOR_EACH_SLOT (other, project->named) {
            bool is_ticked = slots_have(project->grid.rows[slot], other);
            set_response(matrix, a, b++, is_ticked ? LAYERC_COLLISION : LAYERC_NONE);
        }
        a++;
    }
    return matrix;
}

Span find_heading(const Model *model, bool is_2d) {
    static const char command[] = EXPORT_COMMAND " --2d";
    for (size_t i = 0; i < model->sources->files.count; i++) {
        const SourceFile *file = model->sources->files.items[i];
        const char *found = file->holds_rules ? strstr(file->text.bytes, EXPORT_COMMAND) : NULL;
        if (found && (strncmp(found, command, strlen(command)) == 0) == is_2d) {
            return (Span){file->start + (uint32_t)(found - file->text.bytes),
                          (uint32_t)strlen(is_2d ? command : EXPORT_COMMAND)};
        }
    }
    return NOWHERE;
}
