/* Fills in script.gd.in. Each constant has a prefix, so none can be one of Godot's, such as PI. */
#include "exchange/godot/script.h"

#include "base/template.h"
#include "base/unicode.h"
#include "host/files.h"

extern const char godot_script_template[];

static void add_constant(Buffer *out, const char *prefix, const Entity *entity, uint32_t value) {
    buffer_format(out, "const %s_", prefix);
    add_constant_name(out, entity->name);
    buffer_format(out, " = %lu", (unsigned long)value);
    if (entity->label && entity->label[0]) {
        buffer_add(out, "  # \"");
        add_printable(out, text_of(entity->label));
        buffer_add_char(out, '"');
    }
    buffer_add_char(out, '\n');
}

Text render_gdscript(Arena *arena, const BitPlan *plan) {
    const Model *model = plan->model;
    Buffer file = {.arena = arena};
    Buffer layers = {.arena = arena};
    Buffer words = {.arena = arena};
    Buffer queries = {.arena = arena};
    add_printable(&file, text_of(path_file_name(root_path(model))));
    for (uint32_t i = 0; i < model->layer_count; i++) {
        bool is_used = bits_has(model->used_layers, i);
        if (is_used) {
            add_constant(&layers, "LAYER", &model->layers[i].entity, i);
        }
        buffer_format(&words, "\t[%lu, %lu],%s%s\n", (unsigned long)plan->layers[i].words[CATEGORY],
                      (unsigned long)plan->layers[i].words[MASK], is_used ? "  # " : "",
                      model->layers[i].entity.name);
    }
    for (size_t i = 0; i < model->set_count; i++) {
        if (model->sets[i].is_query) {
            add_constant(&queries, "QUERY", &model->sets[i].entity, plan->queries[i].words[MASK]);
        }
    }
    Bindings bindings = bindings_new(arena);
    bind_text(&bindings, "file", buffer_string(&file));
    bind_text(&bindings, "layers", buffer_string(&layers));
    bind_text(&bindings, "words", buffer_string(&words));
    bind_text(&bindings, "queries", buffer_string(&queries));
    return text_of(fill_template(&bindings, godot_script_template));
}
