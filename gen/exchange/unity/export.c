#include "exchange/unity/export.h"

#include "base/unicode.h"

/* NULL for a slot that is the user's to name. */
static const char *built_in_name(unsigned slot) {
    static const char *const names[] = {"Default", "TransparentFX", "Ignore Raycast",
                                        NULL,      "Water",         "UI"};
    return slot < COUNT_OF(names) ? names[slot] : NULL;
}

static bool has_name(const Project *project, unsigned slot, const char *name) {
    Text held = slot_name(project, slot);
    return name && held.length == strlen(name) && strcmp(held.bytes, name) == 0;
}

static void take_layers(Job *job, Export *plan) {
    const Model *model = plan->model;
    FOR_EACH_BIT (number, model->used_layers, model->layer_words) {
        const Entity *layer = &model->layers[number].entity;
        if (number >= SLOT_COUNT) {
            report_error(job, "unity-slot", layer->at,
                         "layer '%s' has the number %zu, and Unity's end at 31", layer->name,
                         number);
            report_advice(job, "pin it to a free number, or merge layers until 32 are enough");
            continue;
        }
        unsigned slot = (unsigned)number;
        plan->declared |= slot_bit(slot);
        plan->names[slot] = layer->label && layer->label[0] ? layer->label : layer->name;
        plan->renamed |= has_name(plan->project, slot, plan->names[slot]) ? 0 : slot_bit(slot);
        if (!plan->project->names[slot]) {
            report_error(job, "unity-slot", layer->at, "'%s' has no entry for layer %u to go in",
                         plan->project->tags.file->path, slot);
            report_advice(job, "add empty entries to its 'layers' list until there are 32");
        }
    }
}

/* Unity asks the matrix about triggers too, so any outcome at all needs the box ticked. */
static bool is_ticked(const Solution *solution, unsigned a, unsigned b) {
    const Layer *layers = solution->model->layers;
    return layer_outcome(solution, a, b, layers[a].shape_flags | layers[b].shape_flags) !=
           LAYERC_NONE;
}

static void take_pairs(Export *plan, const Solution *solution) {
    Slots declared = plan->declared;
    for (unsigned a = slots_next(declared, 0); a < SLOT_COUNT; a = slots_next(declared, a + 1)) {
        plan->grid.rows[a] &= ~declared;
        for (unsigned b = slots_next(declared, 0); b < SLOT_COUNT;
             b = slots_next(declared, b + 1)) {
            plan->grid.rows[a] |= is_ticked(solution, a, b) ? slot_bit(b) : 0;
        }
    }
}

/* Whether an '=' follows the layer's name in its declaration. */
static bool is_pinned(const Model *model, unsigned slot) {
    const char *next = span_text(model->sources, span_end(model->layers[slot].entity.at)).bytes;
    for (bool in_label = false; *next && (in_label || !strchr("=,;#/\r\n", *next)); next++) {
        in_label ^= *next == '"';
        next += *next == '\\';
    }
    return *next == '=';
}

static void review_renaming(Job *job, const Export *plan, unsigned slot) {
    const Project *project = plan->project;
    const Entity *layer = &plan->model->layers[slot].entity;
    if (has_name(project, slot, built_in_name(slot))) {
        report_warning(job, "unity-slot", layer->at,
                       "'%s' takes the place of Unity's built-in layer %u, '%s'", layer->name, slot,
                       built_in_name(slot));
        report_advice(job, "give it the label \"%s\", or pin it to a number from 8 to 31",
                      built_in_name(slot));
        return;
    }
    for (unsigned old = 0; old < SLOT_COUNT; old++) {
        bool stays = slots_have(plan->declared & ~plan->renamed, old);
        if (!stays && has_name(project, old, plan->names[slot])) {
            report_warning(job, "unity-slot", layer->at,
                           "'%s' is layer %u here, but layer %u in Unity", plan->names[slot], slot,
                           old);
            report_advice(
                job, "scenes store the number, so objects will not follow; '= %u' pins it", old);
            return;
        }
    }
    if (slots_have(project->named, slot) && !is_pinned(plan->model, slot)) {
        report_warning(job, "unity-slot", layer->at,
                       "'%s' is not pinned, and takes over Unity's layer %u, '%s'", layer->name,
                       slot, slot_name(project, slot).bytes);
        report_advice(job, "pin it to a free number, or to %u if the renaming is meant", slot);
    }
}

static void review_slots(Job *job, const Export *plan) {
    const Project *project = plan->project;
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        if (slots_have(plan->renamed, slot)) {
            review_renaming(job, plan, slot);
        } else if (slots_have(project->named & ~plan->declared, slot) &&
                   !has_name(project, slot, built_in_name(slot))) {
            report_warning(job, "unity-slot", project->names[slot]->at,
                           "layer %u, '%s', is not in the rules, so it keeps its name and boxes",
                           slot, slot_name(project, slot).bytes);
            report_advice(job, "declare it with '= %u', or delete it in Unity", slot);
        }
    }
}

static void note_what_is_left_out(Job *job, const Model *model) {
    FOR_EACH_BIT (slot, model->used_layers, model->layer_words) {
        if (model->layers[slot].flags) {
            report_remark(job, "not-exported", model->layers[slot].entity.at,
                          "Unity's matrix has no sensors or fluids: their pairs are ticked boxes, "
                          "so set Is Trigger on their colliders");
            break;
        }
    }
    if (model->group_count > 1) {
        report_remark(job, "not-exported", model->groups[1].entity.at,
                      "groups are not exported: Unity's matrix holds only layers, so pairs that "
                      "a group ignores need IgnoreCollision in a script");
    }
    if (model->shape_count > 1) {
        report_remark(job, "not-exported", model->shapes[1].entity.at,
                      "shapes, bodies and compounds are not exported: Unity's matrix holds only "
                      "layers, and a box is ticked if any shapes on the two can interact");
    }
}

const Export *plan_export(Job *job, const Solution *solution, const Project *project) {
    Export *plan = NEW(job->arena, Export);
    *plan = (Export){.project = project, .model = solution->model, .grid = project->grid};
    take_layers(job, plan);
    if (job_failed(job)) {
        return NULL;
    }
    take_pairs(plan, solution);
    review_slots(job, plan);
    note_what_is_left_out(job, plan->model);
    return plan;
}

static void write_name(Buffer *out, Text name) {
    buffer_add(out, name.length > 0 ? "\"" : "unnamed");
    add_printable(out, name);
    buffer_add(out, name.length > 0 ? "\"" : "");
}

static size_t write_pair_differences(Buffer *out, const Export *plan, unsigned a) {
    const Layer *layers = plan->model->layers;
    Slots changed = plan->grid.rows[a] ^ plan->project->grid.rows[a];
    size_t count = 0;
    for (unsigned b = slots_next(changed, a); b < SLOT_COUNT; b = slots_next(changed, b + 1)) {
        buffer_format(out, "%s with %s: %s\n", layers[a].entity.name, layers[b].entity.name,
                      slots_have(plan->grid.rows[a], b)
                          ? "not ticked in Unity, allowed by the rules"
                          : "ticked in Unity, ignored by the rules");
        count++;
    }
    return count;
}

size_t write_differences(Buffer *out, const Export *plan) {
    size_t count = word_count_bits(plan->renamed);
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        if (slots_have(plan->renamed, slot)) {
            buffer_format(out, "layer %u: ", slot);
            write_name(out, slot_name(plan->project, slot));
            buffer_add(out, " in Unity, ");
            write_name(out, text_of(plan->names[slot]));
            buffer_add(out, " in the rules\n");
        }
    }
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        count += write_pair_differences(out, plan, slot);
    }
    return count;
}
