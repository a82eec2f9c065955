/* The generated header's functions: thin wrappers that hand its tables to the runtime. */
#include "emit/c/arrays.h"

static const char layers[] =
    "\n"
    "/* Lookups. None has a branch, so ids are checked only if you define LAYERC_ASSERT. */\n"
    "\n"
    "/** The outcome for two layers. */\n"
    "LAYERC_IMPL_INLINE layerc_interaction ${game}_layer_pair(unsigned a, unsigned b) {\n"
    "    layerc_impl_check(a, ${GAME}_NUM_LAYERS);\n"
    "    layerc_impl_check(b, ${GAME}_NUM_LAYERS);\n"
    "    return (layerc_interaction)(${game}_impl_layer_${read}(a * ${row} + b)${mask});\n"
    "}\n"
    "\n"
    "/** Whether a layer is in a set or a query. */\n"
    "LAYERC_IMPL_INLINE bool ${game}_in_set(unsigned set, unsigned layer) {\n"
    "    layerc_impl_check(set, ${GAME}_NUM_SETS);\n"
    "    layerc_impl_check(layer, ${GAME}_NUM_LAYERS);\n"
    "    return ((${game}_impl_set_byte(set * ${set_row} + layer / 8) >> layer % 8) & 1) != 0;\n"
    "}\n";

static const char groups[] =
    "\n"
    "LAYERC_IMPL_INLINE uint32_t ${game}_impl_mrca_apart(unsigned a, unsigned b) {\n"
    "    layerc_impl_check(a, ${GAME}_NUM_GROUPS);\n"
    "    layerc_impl_check(b, ${GAME}_NUM_GROUPS);\n"
    "    uint32_t row = ${game}_impl_class_id(a), column = ${game}_impl_class_id(b);\n"
    "    return ${game}_impl_shared_mrca(${class_cell});\n"
    "}\n"
    "\n"
    "/** The most recent common ancestor, or LAYERC_NO_GROUP. Local groups are in one instance. "
    "*/\n"
    "LAYERC_IMPL_INLINE ${game}_group_id ${game}_mrca(unsigned a, unsigned b) {\n"
    "    const layerc_impl_slot *slots = ${game}_impl_group_slots;\n"
    "    uint32_t shared = ${game}_impl_mrca_apart(a, b);\n"
    "    uint32_t cell = layerc_impl_triangle_cell(&slots[a], 1, &slots[b], 1);\n"
    "    return (${game}_group_id)layerc_impl_mrca(${game}_impl_local_mrca(cell), shared);\n"
    "}\n"
    "\n"
    "/** Whether the MRCA of two groups has `ignore`. */\n"
    "LAYERC_IMPL_INLINE bool ${game}_ignored(unsigned a, unsigned b) {\n"
    "    return ${game}_ignore_flags[${game}_mrca(a, b)];\n"
    "}\n";

static const char objects[] =
    "\n"
    "/** An object with a shape's layer, group and own flags. */\n"
    "LAYERC_IMPL_INLINE layerc_object ${game}_shape_object(unsigned shape, uint32_t instance) {\n"
    "    layerc_impl_check(shape, ${GAME}_NUM_SHAPES);\n"
    "    return layerc_impl_shape_object(${game}_impl_shapes, shape, instance);\n"
    "}\n"
    "\n"
    "/** The outcome for two objects. `flags` is ${game}_ignore_flags, or your copy of it. */\n"
    "LAYERC_IMPL_INLINE layerc_interaction\n"
    "${game}_object_pair(const layerc_object *a, const layerc_object *b, const bool *flags) {\n"
    "    const layerc_impl_slot *slots = ${game}_impl_shape_slots;\n"
    "    layerc_impl_check_objects(a, b, ${GAME}_NUM_LAYERS, ${GAME}_NUM_SHAPES);\n"
    "    return layerc_impl_object_pair(\n"
    "        a, b, flags, ${game}_impl_layer_cell((uint32_t)a->layer * ${row} + b->layer),\n"
    "        ${game}_impl_shape_block(\n"
    "            layerc_impl_${blocks}_cell(&slots[a->shape], a->instance, &slots[b->shape], "
    "b->instance)),\n"
    "        ${game}_impl_mrca_apart(a->group, b->group));\n"
    "}\n"
    "\n"
    "/** The outcome for two shapes as declared. Equal instance numbers, not 0, are one instance. "
    "*/\n"
    "LAYERC_IMPL_INLINE layerc_interaction\n"
    "${game}_shape_pair(unsigned a, uint32_t instance_a, unsigned b, uint32_t instance_b) {\n";

static const char find_keyed_cell[] =
    "    layerc_impl_check(a, ${GAME}_NUM_SHAPES);\n"
    "    layerc_impl_check(b, ${GAME}_NUM_SHAPES);\n"
    "    uint64_t sum = ${game}_impl_row_keys[a] + ${game}_impl_column_keys[b];\n"
    "    uint32_t cell = layerc_impl_key_cell(sum, instance_a, instance_b);\n";

static const char combined_shapes[] =
    "    return (layerc_interaction)${game}_impl_keyed_cell(cell);\n"
    "}\n";

static const char split_shapes[] =
    "    uint32_t layers = ${game}_impl_layer_row(a) | ${game}_impl_layer_column(b);\n"
    "    uint32_t outcome = ${game}_impl_layer_cell(layers >> 8) >> (layers & 31);\n"
    "    return (layerc_interaction)(outcome & ${game}_impl_keyed_cell(cell));\n"
    "}\n";

static const char shapes_as_objects[] =
    "    layerc_object first = ${game}_shape_object(a, instance_a);\n"
    "    layerc_object second = ${game}_shape_object(b, instance_b);\n"
    "    uint32_t outcome = (uint32_t)${game}_object_pair(&first, &second, ${game}_ignore_flags);\n"
    "    return (layerc_interaction)(outcome & ~(layerc_impl_if_zero(a) | "
    "layerc_impl_if_zero(b)));\n"
    "}\n";

static const char filter[] =
    "\n"
    "/** A layer's filter, to keep with one shape and edit there. */\n"
    "LAYERC_IMPL_INLINE layerc_filter ${game}_layer_filter(unsigned layer) {\n"
    "    layerc_impl_check(layer, ${GAME}_NUM_LAYERS);\n"
    "    return ${game}_impl_filters[layer];\n"
    "}\n";

static const char matrix[] =
    "\n"
    "/** The outcomes of all pairs of layers, to pass to the functions of layerc_batch.h. */\n"
    "LAYERC_IMPL_INLINE layerc_matrix ${game}_layer_matrix(void) {\n"
    "    layerc_matrix matrix = {&${game}_impl_layer_${read}s, ${tiles},\n"
    "                            ${GAME}_NUM_LAYERS, ${shift}, ${paged}};\n"
    "    return matrix;\n"
    "}\n";

static const char names[] =
    "\n"
    "/** The full name of a ${kind}, or \"\" if the number has none. */\n"
    "LAYERC_IMPL_INLINE const char *${game}_${kind}_name(unsigned ${kind}) {\n"
    "    layerc_impl_check(${kind}, ${GAME}_NUM_${KINDS});\n"
    "    return ${game}_impl_${kind}_names[${kind}];\n"
    "}\n"
    "\n"
    "/** Whether a number from a file or the network is a ${kind}. */\n"
    "LAYERC_IMPL_INLINE bool ${game}_is_${kind}(uint64_t number) {\n"
    "    return number < ${GAME}_NUM_${KINDS} && ${game}_impl_${kind}_names[number][0] != 0;\n"
    "}\n";

static void emit_names(Buffer *out, const Emission *emission, const char *kind, const char *kinds) {
    const Variable variables[] = {{"game", emission->prefix},
                                  {"GAME", emission->upper_prefix},
                                  {"kind", kind},
                                  {"KINDS", kinds},
                                  {NULL, NULL}};
    add_filled(out, variables, names);
}

void emit_lookups(Buffer *out, const Emission *emission) {
    static const char *const shape_lookups[][2] = {
        [SHAPES_COMBINED] = {find_keyed_cell, combined_shapes},
        [SHAPES_SPLIT] = {find_keyed_cell, split_shapes},
        [SHAPES_AS_OBJECTS] = {"", shapes_as_objects}};
    const Table *tables = emission->tables->tables;
    bool has_outcomes = tables[LAYER_OUTCOMES].count > 0;
    const Variable variables[] = {
        {"game", emission->prefix},
        {"GAME", emission->upper_prefix},
        {"read", has_outcomes ? "outcome" : "cell"},
        {"mask", has_outcomes ? "" : " & 3"},
        {"row", arena_format(out->arena, "%zu", tables[LAYER_CELLS].row)},
        {"set_row", arena_format(out->arena, "%zu", tables[SET_BYTES].row)},
        {"blocks", emission->tables->square_blocks ? "square" : "triangle"},
        {"class_cell",
         emission->tables->square_mrcas
             ? arena_format(out->arena, "row * %zu + column", tables[SHARED_MRCAS].row)
             : "layerc_impl_triangle(row, column)"},
        {"tiles", tables[LAYER_TILES].count > 0
                      ? arena_format(out->arena, "%s_impl_layer_tiles", emission->prefix)
                      : "LAYERC_IMPL_NULL"},
        {"shift", arena_format(out->arena, "%u", emission->tables->layer_shift)},
        {"paged", is_paged(&tables[LAYER_CELLS]) ? "true" : "false"},
        {NULL, NULL}};
    add_filled(out, variables, layers);
    add_filled(out, variables, groups);
    add_filled(out, variables, objects);
    add_filled(out, variables, shape_lookups[emission->tables->shape_layout][0]);
    add_filled(out, variables, shape_lookups[emission->tables->shape_layout][1]);
    add_filled(out, variables, has_masks(emission->model) ? filter : "");
    add_filled(out, variables, matrix);
    buffer_add(out, "\n/* Names, and checks of numbers. */\n");
    emit_names(out, emission, "layer", "LAYERS");
    emit_names(out, emission, "group", "GROUPS");
    emit_names(out, emission, "shape", "SHAPES");
}
