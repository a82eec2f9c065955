/* The header's ids, counts and masks, with the rule file's documentation. */
#include "emit/c/emission.h"

#include "base/escape.h"

static void emit_doc(Buffer *out, const char *doc) {
    if (!doc) {
        return;
    }
    const char *lead = "    /**";
    for (Text rest = text_of(doc); rest.length > 0; lead = "\n     *") {
        Text line = text_split(&rest, '\n');
        buffer_add(out, lead);
        buffer_add(out, line.length > 0 ? " " : "");
        add_comment_text(out, line);
    }
    buffer_add(out, " */\n");
}

static void emit_id(Buffer *out, const Emission *emission, const char *kind, const Entity *entity,
                    size_t id) {
    emit_doc(out, entity->doc);
    buffer_add(out, "    ");
    emit_constant(out, emission, kind, entity->name);
    buffer_format(out, " = %zu,", id);
    if (entity->label) {
        buffer_add(out, " /* \"");
        add_comment_text(out, text_of(entity->label));
        buffer_add(out, "\" */");
    }
    buffer_add_char(out, '\n');
}

/* Bodies and compounds have no constant, so theirs goes above their shapes. */
static void emit_container_doc(Buffer *out, const Model *model, uint32_t part) {
    const char *doc = doc_text(out->arena, model, model->syntax->parts.items[part].head.doc);
    if (doc) {
        Text name = span_text(model->sources, model->syntax->parts.items[part].head.name);
        emit_doc(out, arena_format(out->arena, "%.*s: %s", TEXT_ARGS(name), doc));
    }
}

static void emit_shapes(Buffer *out, const Emission *emission) {
    const Model *model = emission->model;
    for (uint32_t part = 0; part < model->syntax->parts.count; part++) {
        size_t id = model->parts[part].shapes.first;
        if (model->syntax->parts.items[part].kind == PART_SHAPE) {
            emit_id(out, emission, "SHAPE", &model->shapes[id].entity, id);
        } else {
            emit_container_doc(out, model, part);
        }
    }
}

static void emit_ids(Buffer *out, const Emission *emission) {
    const Model *model = emission->model;
    const char *upper = emission->upper_prefix;
    buffer_add(out,
               "/* Each count is the highest number + 1. Group 0 and shape 0 are \"none\". */\n"
               "enum {\n");
    FOR_EACH_BIT (id, model->used_layers, model->layer_words) {
        emit_id(out, emission, "LAYER", &model->layers[id].entity, id);
    }
    buffer_format(out, "    %s_NUM_LAYERS = %zu,\n\n", upper, model->layer_count);
    for (size_t id = 0; id < model->set_count; id++) {
        emit_id(out, emission, "SET", &model->sets[id].entity, id);
    }
    buffer_format(out, "    %s_NUM_SETS = %zu,\n\n", upper, model->set_count);
    for (size_t id = 1; id < model->group_count; id++) {
        emit_id(out, emission, "GROUP", &model->groups[id].entity, id);
    }
    buffer_format(out, "    %s_NUM_GROUPS = %zu,\n\n", upper, model->group_count);
    emit_shapes(out, emission);
    buffer_format(out, "    %s_NUM_SHAPES = %zu\n};\n\n", upper, model->shape_count);
}

static void emit_masks(Buffer *out, const Emission *emission) {
    const Model *model = emission->model;
    if (!has_masks(model) || model->set_count == 0) {
        return;
    }
    buffer_add(out, "/* The layers of each set, as a layerc_mask. */\n");
    for (size_t id = 0; id < model->set_count; id++) {
        buffer_add(out, "#define ");
        emit_constant(out, emission, "MASK", model->sets[id].entity.name);
        buffer_add(out, " UINT64_C(0x");
        buffer_add_hex(out, model->sets[id].members[0], 1);
        buffer_add(out, ")\n");
    }
    buffer_add_char(out, '\n');
}

void emit_constants(Buffer *out, const Emission *emission) {
    emit_ids(out, emission);
    emit_masks(out, emission);
    add_filled(out, emission->variables,
               "/* Equal in two builds if their names, numbers and results are. */\n"
               "#define ${GAME}_FINGERPRINT UINT64_C(0x");
    buffer_add_hex(out, emission->solution->fingerprint, 16);
    buffer_add(out, ")\n");
}
