/* The frame of the generated header, and the declarations of its data. */
#include "emit/c/arrays.h"

static const char opening[] =
    "/* The collision rules of ${file}, compiled by layerc. Edit that file, not this one. */\n"
    "#ifndef LAYERC_GENERATED_${GAME}_H\n"
    "#define LAYERC_GENERATED_${GAME}_H\n"
    "\n"
    "#include \"layerc.h\"\n"
    "\n";

static const char types[] =
    "#error \"${game}.h and layerc.h are from different releases of layerc: generate it again\"\n"
    "#endif\n"
    "\n"
    "typedef uint16_t ${game}_layer_id;\n"
    "typedef uint16_t ${game}_set_id;\n"
    "typedef uint16_t ${game}_group_id;\n"
    "typedef uint16_t ${game}_shape_id;\n"
    "\n";

static const char data[] =
    "\n"
    "/* A DLL defines this as __declspec(dllexport), and its users as __declspec(dllimport). */\n"
    "#ifndef ${GAME}_DATA\n"
    "#define ${GAME}_DATA\n"
    "#endif\n"
    "\n"
    "#ifdef __cplusplus\n"
    "extern \"C\" {\n"
    "#endif\n"
    "\n"
    "/** Each group's `ignore` flag. Pass it to ${game}_object_pair, or pass a copy that you "
    "toggle. */\n"
    "extern ${GAME}_DATA const bool ${game}_ignore_flags[${GAME}_NUM_GROUPS];\n"
    "\n"
    "/* The tables behind the lookups below. Their layout may change in any release. */\n"
    "\n"
    "extern ${GAME}_DATA const char *const ${game}_impl_layer_names[${GAME}_NUM_LAYERS];\n"
    "extern ${GAME}_DATA const char *const ${game}_impl_group_names[${GAME}_NUM_GROUPS];\n"
    "extern ${GAME}_DATA const char *const ${game}_impl_shape_names[${GAME}_NUM_SHAPES];\n"
    "extern ${GAME}_DATA const layerc_impl_slot ${game}_impl_group_slots[${GAME}_NUM_GROUPS];\n"
    "extern ${GAME}_DATA const layerc_impl_slot ${game}_impl_shape_slots[${GAME}_NUM_SHAPES];\n"
    "extern ${GAME}_DATA const layerc_impl_shape ${game}_impl_shapes[${GAME}_NUM_SHAPES];\n";

static const char keys[] =
    "extern ${GAME}_DATA const uint64_t ${game}_impl_row_keys[${GAME}_NUM_SHAPES];\n"
    "extern ${GAME}_DATA const uint64_t ${game}_impl_column_keys[${GAME}_NUM_SHAPES];\n";

static const char filters[] =
    "extern ${GAME}_DATA const layerc_filter ${game}_impl_filters[${GAME}_NUM_LAYERS];\n";

static const char after_data[] = "\n"
                                 "#ifdef __cplusplus\n"
                                 "}\n"
                                 "#endif\n";

static void declare_data(Buffer *out, const Emission *emission) {
    add_filled(out, emission->variables, data);
    add_filled(out, emission->variables, emission->tables->row_keys ? keys : "");
    add_filled(out, emission->variables, has_masks(emission->model) ? filters : "");
    for (TableId id = 0; id < TABLE_COUNT; id++) {
        if (emission->tables->tables[id].count > 0) {
            declare_table(out, emission, id);
        }
    }
    buffer_add(out, after_data);
}

void emit_header(Buffer *out, const Emission *emission) {
    add_filled(out, emission->variables, opening);
    buffer_format(out, "#if LAYERC_FORMAT != %d\n", LAYERC_FORMAT);
    add_filled(out, emission->variables, types);
    emit_constants(out, emission);
    declare_data(out, emission);
    emit_lookups(out, emission);
    buffer_add(out, "\n#endif\n");
}
