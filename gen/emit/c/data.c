/* The generated source file, which holds constant data and nothing else. */
#include "emit/c/arrays.h"

typedef void ItemWriter(Buffer *out, const Emission *emission, size_t id);

static void define_array(Buffer *out, const Emission *emission, const char *declarator,
                         size_t count, ItemWriter *add_item) {
    buffer_add(out, "\nconst ");
    add_filled(out, emission->variables, declarator);
    buffer_add(out, " = {\n");
    for (size_t id = 0; id < count; id++) {
        buffer_add(out, "    ");
        add_item(out, emission, id);
        buffer_add(out, ",\n");
    }
    buffer_add(out, "};\n");
}

static const char *bool_word(unsigned value) {
    return value ? "true" : "false";
}

static void add_ignore_flag(Buffer *out, const Emission *emission, size_t id) {
    buffer_add(out, bool_word(emission->model->groups[id].ignore));
}

/* Names hold only letters, digits, underscores and dots, so they need no escapes. */
static void add_layer_name(Buffer *out, const Emission *emission, size_t id) {
    buffer_format(out, "\"%s\"", emission->model->layers[id].entity.name);
}

static void add_group_name(Buffer *out, const Emission *emission, size_t id) {
    buffer_format(out, "\"%s\"", emission->model->groups[id].entity.name);
}

static void add_shape_name(Buffer *out, const Emission *emission, size_t id) {
    buffer_format(out, "\"%s\"", emission->model->shapes[id].entity.name);
}

static void add_slot(Buffer *out, layerc_impl_slot slot) {
    buffer_format(out, "{%u, %d, %d}", (unsigned)slot.block, slot.index, slot.prefab);
}

static void add_group_slot(Buffer *out, const Emission *emission, size_t id) {
    add_slot(out, emission->tables->group_slots[id]);
}

static void add_shape_slot(Buffer *out, const Emission *emission, size_t id) {
    add_slot(out, emission->tables->shape_slots[id]);
}

static void add_shape(Buffer *out, const Emission *emission, size_t id) {
    const Shape *shape = &emission->model->shapes[id];
    buffer_format(out, "{%d, %d, %s, %s}", shape->layer, shape->group,
                  bool_word(shape->flags & FLAG_SENSOR), bool_word(shape->flags & FLAG_FLUID));
}

static void add_word(Buffer *out, uint64_t word) {
    buffer_add(out, "0x");
    buffer_add_hex(out, word, 1);
}

static void add_row_key(Buffer *out, const Emission *emission, size_t id) {
    add_word(out, emission->tables->row_keys[id]);
}

static void add_column_key(Buffer *out, const Emission *emission, size_t id) {
    add_word(out, emission->tables->column_keys[id]);
}

static void add_filter(Buffer *out, const Emission *emission, size_t id) {
    static const Relation channels[] = {RELATION_COLLIDE, RELATION_SENSE, RELATION_FLOW};
    unsigned flags = emission->model->layers[id].flags;
    buffer_add_char(out, '{');
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        buffer_add_char(out, '{');
        add_word(out, (Word)1 << id);
        buffer_add(out, ", ");
        add_word(out, matrix_row(emission->solution->relations[channels[i]], id)[0]);
        buffer_add(out, "}, ");
    }
    buffer_format(out, "%s, %s}", bool_word(flags & FLAG_SENSOR), bool_word(flags & FLAG_FLUID));
}

void emit_data(Buffer *out, const Emission *emission) {
    const Model *model = emission->model;
    size_t keys = emission->tables->row_keys ? model->shape_count : 0;
    const struct {
        const char *declarator;
        size_t count;
        ItemWriter *add_item;
    } arrays[] = {
        {"bool ${game}_ignore_flags[]", model->group_count, add_ignore_flag},
        {"char *const ${game}_impl_layer_names[]", model->layer_count, add_layer_name},
        {"char *const ${game}_impl_group_names[]", model->group_count, add_group_name},
        {"char *const ${game}_impl_shape_names[]", model->shape_count, add_shape_name},
        {"layerc_impl_slot ${game}_impl_group_slots[]", model->group_count, add_group_slot},
        {"layerc_impl_slot ${game}_impl_shape_slots[]", model->shape_count, add_shape_slot},
        {"layerc_impl_shape ${game}_impl_shapes[]", model->shape_count, add_shape},
        {"uint64_t ${game}_impl_row_keys[]", keys, add_row_key},
        {"uint64_t ${game}_impl_column_keys[]", keys, add_column_key},
        {"layerc_filter ${game}_impl_filters[]", has_masks(model) ? model->layer_count : 0,
         add_filter},
    };
    add_filled(out, emission->variables,
               "/* The tables of ${file}, compiled by layerc. Edit that file, not this one. */\n"
               "#include \"${game}.h\"\n");
    for (size_t i = 0; i < COUNT_OF(arrays); i++) {
        if (arrays[i].count > 0) {
            define_array(out, emission, arrays[i].declarator, arrays[i].count, arrays[i].add_item);
        }
    }
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        if (emission->tables->tables[id].count > 0) {
            define_table(out, emission, id);
        }
    }
}
