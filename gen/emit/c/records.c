/* Spells slots, shapes, keys and filters as C initialisers. */
#include "emit/c/records.h"

static const Model *model_of(const void *tables) {
    return ((const Tables *)tables)->solution->model;
}

static size_t index_of(const void *tables, Kind kind, size_t number) {
    return model_of(tables)->numbers[kind].indexes[number];
}

static const char *bool_word(unsigned value) {
    return value ? "true" : "false";
}

static void add_word(Buffer *out, uint64_t word) {
    buffer_add(out, "0x");
    buffer_add_hex(out, word, 1);
}

static void add_slot(Buffer *out, layerc_impl_slot slot) {
    buffer_format(out, "%u, %d, %d", (unsigned)slot.block, slot.index, slot.prefab);
}

static void write_set_mask(Buffer *out, const void *tables, size_t number) {
    add_word(out, model_of(tables)->sets[index_of(tables, KIND_SET, number)].members[0]);
}

static void write_ignore_flag(Buffer *out, const void *tables, size_t number) {
    buffer_add(out,
               bool_word(model_of(tables)->groups[index_of(tables, KIND_GROUP, number)].ignore));
}

static void write_group_slot(Buffer *out, const void *tables, size_t number) {
    add_slot(out, ((const Tables *)tables)->group_slots[index_of(tables, KIND_GROUP, number)]);
}

static void write_shape_slot(Buffer *out, const void *tables, size_t number) {
    add_slot(out, ((const Tables *)tables)->shape_slots[index_of(tables, KIND_SHAPE, number)]);
}

static void write_shape(Buffer *out, const void *tables, size_t number) {
    layerc_impl_shape shape = shape_record(model_of(tables), index_of(tables, KIND_SHAPE, number));
    buffer_format(out, "%d, %d, %s, %s", shape.layer, shape.group, bool_word(shape.sensor),
                  bool_word(shape.fluid));
}

static void write_row_key(Buffer *out, const void *tables, size_t number) {
    add_word(out, ((const Tables *)tables)->row_keys[index_of(tables, KIND_SHAPE, number)]);
}

static void write_column_key(Buffer *out, const void *tables, size_t number) {
    add_word(out, ((const Tables *)tables)->column_keys[index_of(tables, KIND_SHAPE, number)]);
}

/* A filter has no direction, so it accepts a layer if either responds. That gives the outcome. */
static void write_filter(Buffer *out, const void *tables, size_t layer) {
    static const Relation channels[] = {RELATION_COLLIDE, RELATION_SENSE, RELATION_FLOW};
    const Model *model = model_of(tables);
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        BitMatrix relation = ((const Tables *)tables)->solution->relations[channels[i]];
        Word mask = matrix_row(relation, layer)[0];
        for (size_t other = 0; other < model->layer_count; other++) {
            mask |= (Word)matrix_has(relation, other, layer) << other;
        }
        buffer_add_char(out, '{');
        add_word(out, (Word)1 << layer);
        buffer_add(out, ", ");
        add_word(out, mask);
        buffer_add(out, "}, ");
    }
    unsigned flags = model->layers[layer].flags;
    buffer_format(out, "%s, %s", bool_word(flags & FLAG_SENSOR), bool_word(flags & FLAG_FLUID));
}

void bind_records(Bindings *bindings, const Tables *tables) {
    bind_writer(bindings, "layer.filter", write_filter, tables);
    bind_writer(bindings, "set.mask", write_set_mask, tables);
    bind_writer(bindings, "group.ignore", write_ignore_flag, tables);
    bind_writer(bindings, "group.slot", write_group_slot, tables);
    bind_writer(bindings, "shape.slot", write_shape_slot, tables);
    bind_writer(bindings, "shape.fields", write_shape, tables);
    bind_writer(bindings, "shape.row_key", write_row_key, tables);
    bind_writer(bindings, "shape.column_key", write_column_key, tables);
}
