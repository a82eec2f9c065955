/* Binds what every back end shares, and fills in one language's templates. */
#include "emit/backend/render.h"

#include "emit/backend/filters.h"
#include "emit/backend/kinds.h"
#include "emit/backend/lookup_tables.h"
#include "emit/backend/spelling.h"

/* Templates cannot nest a loop over ids in a loop over kinds, so these lines mark the outer one. */
static const char kinds_start[] = "%# For each kind:\n";
static const char kinds_end[] = "%# End of each kind.\n";

typedef struct {
    Arena *arena;
    const Language *language;
    const Model *model;
    Bindings bindings;
} Renderer;

static const char *text_between(Arena *arena, const char *start, const char *end) {
    return arena_format(arena, "%.*s", (int)(end - start), start);
}

static void add_file_text(Buffer *out, Renderer *renderer, const char *text) {
    for (const char *start = NULL; (start = strstr(text, kinds_start)) != NULL;) {
        add_template(out, &renderer->bindings, text_between(renderer->arena, text, start));
        text = strstr(start, kinds_end);
        const char *part = text_between(renderer->arena, start, text);
        for (Kind kind = 0; kind < KIND_COUNT; kind++) {
            bind_kind(&renderer->bindings, renderer->language, renderer->model, kind);
            add_template(out, &renderer->bindings, part);
        }
    }
    add_template(out, &renderer->bindings, text);
}

static void add_files(Renderer *renderer, const FileTemplate *templates, RenderedFiles *files) {
    for (size_t i = 0; i < MAX_FILES && templates[i].name; i++) {
        Buffer text = {.arena = renderer->arena};
        add_file_text(&text, renderer, templates[i].text);
        RenderedFile file = {fill_template(&renderer->bindings, templates[i].name),
                             buffer_text(&text)};
        LIST_ADD(renderer->arena, *files, file);
    }
}

static void bind_rules(Renderer *renderer, const Emission *emission) {
    Bindings *bindings = &renderer->bindings;
    const Model *model = renderer->model;
    Buffer fingerprint = {.arena = renderer->arena};
    buffer_add_hex(&fingerprint, emission->solution->fingerprint, 16);
    bind_in_each_case(bindings, "game", emission->prefix);
    bind_text(bindings, "file", emission->file_name);
    bind_format(bindings, "fingerprint", "0x%s", buffer_string(&fingerprint));
    bind_number(bindings, "default_options", model->default_options);
    bind_number(bindings, "has_shapes", model->shape_count > 1);
    bind_lookup_tables(bindings, renderer->language, emission->tables);
}

static bool bind_plain_filters(Job *job, Renderer *renderer, const Solution *solution,
                               const Engine *filter) {
    const Language *language = renderer->language;
    bind_number(&renderer->bindings, "has_filters", filter != NULL);
    if (!filter) {
        return true;
    }
    size_t size = filter->width <= 16 ? 1 : filter->width <= 32 ? 2 : 3;
    bind_text(&renderer->bindings, "bits_type", language->number_types[size]);
    return bind_filters(job, &renderer->bindings, language, solution, filter);
}

bool render_language(Job *job, const Emission *emission, LanguageRequest request,
                     RenderedFiles *files) {
    const Language *language = request.language;
    Renderer renderer = {job->arena, language, emission->model, bindings_new(job->arena)};
    if (!check_constants(job, language, emission->model) ||
        !bind_plain_filters(job, &renderer, emission->solution,
                            language->takes_bits ? request.filter : NULL)) {
        return false;
    }
    bind_rules(&renderer, emission);
    add_files(&renderer, language->files, files);
    for (size_t i = 0; i < MAX_SCRIPT_ENGINES; i++) {
        const ScriptEngine *engine = &language->engines[i];
        if (!(request.engines >> i & 1)) {
            continue;
        }
        if (!bind_filters(job, &renderer.bindings, language, emission->solution, &engine->engine)) {
            return false;
        }
        add_files(&renderer, engine->files, files);
    }
    return true;
}
