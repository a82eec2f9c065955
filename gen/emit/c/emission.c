#include "emit/c/emission.h"

#include "base/escape.h"
#include "host/files.h"

void add_filled(Buffer *out, const Variable *variables, const char *text) {
    Bindings bindings = bindings_new(out->arena);
    for (; variables->name; variables++) {
        bind_text(&bindings, variables->name, variables->value);
    }
    add_template(out, &bindings, text);
}

Emission emission_new(Arena *arena, const Tables *tables, const char *prefix, const char *path) {
    Buffer upper = {.arena = arena};
    Buffer name = {.arena = arena};
    add_constant_name(&upper, prefix);
    add_comment_text(&name, text_of(path_file_name(path)));
    const char *upper_prefix = buffer_string(&upper);
    const char *file_name = buffer_string(&name);
    return (Emission){
        .model = tables->solution->model,
        .solution = tables->solution,
        .tables = tables,
        .prefix = prefix,
        .upper_prefix = upper_prefix,
        .file_name = file_name,
        .variables = {{"game", prefix}, {"GAME", upper_prefix}, {"file", file_name}, {NULL, NULL}},
    };
}

void emit_constant(Buffer *out, const Emission *emission, const char *kind, const char *name) {
    buffer_format(out, "%s_%s_", emission->upper_prefix, kind);
    add_constant_name(out, name);
}
