/* Compiles a file and keeps the compilation alive behind a layerc_rules. */
#include "library/loading.h"

#include "base/sizes.h"
#include "compile/compile.h"
#include "diagnostics/printer.h"
#include "host/overlay.h"
#include "library/value.h"

/* It begins with the rules, so that a pointer to them leads back to it. */
typedef struct {
    layerc_rules rules;
    Overlay overlay;
    Compilation *compilation;
    /* Its own names, and those that were in `like` and are gone: if one comes back in a later
     * reload, objects and constants with its old id are right again. */
    KeptNumbers numbers;
} Loaded;

typedef struct {
    Loaded *loaded;
    LoadRequest request;
    KeptNumbers kept;
} Loading;

static KeptNumbers numbers_of(const layerc_rules *like) {
    if (like->impl_is_loaded) {
        return ((const Loaded *)like)->numbers;
    }
    KeptNumbers numbers;
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        numbers.names[kind] = like->impl_kinds[kind].names;
        numbers.counts[kind] = like->impl_kinds[kind].count;
    }
    return numbers;
}

static void remember_numbers(Arena *arena, Loaded *loaded, const KeptNumbers *kept) {
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const layerc_impl_kind *own = &loaded->rules.impl_kinds[kind];
        const char **names = NEW_ARRAY(arena, const char *, own->count);
        for (size_t i = 0; i < own->count; i++) {
            bool is_gone = own->names[i][0] == '\0' && i < kept->counts[kind];
            names[i] = is_gone ? arena_format(arena, "%s", kept->names[kind][i]) : own->names[i];
        }
        loaded->numbers.names[kind] = names;
        loaded->numbers.counts[kind] = own->count;
    }
}

/* It is cut between characters. */
static void give_messages(LoadRequest request, Text text) {
    if (request.size == 0) {
        return;
    }
    size_t length = smaller(text.length, request.size - 1);
    while (length > 0 && length < text.length &&
           ((unsigned char)text.bytes[length] & 0xC0) == 0x80) {
        length--;
    }
    memcpy(request.messages, text.bytes, length);
    request.messages[length] = '\0';
}

static void finish_loading(void *context) {
    Loading *loading = context;
    Compilation *compilation = loading->loaded->compilation;
    Buffer messages = {.arena = &compilation->arena};
    finish_diagnostics(&(Printer){.out = &messages}, &compilation->job);
    give_messages(loading->request, buffer_text(&messages));
    if (compilation->result.is_sound) {
        loading->loaded->rules = rules_as_value(&compilation->arena, compilation->result.tables);
        loading->loaded->rules.impl_is_loaded = true;
        remember_numbers(&compilation->arena, loading->loaded, &loading->kept);
    }
}

layerc_rules *load_rules(Host host, LoadRequest request) {
    Loading loading = {host.resize(&host, NULL, sizeof(Loaded)), .request = request};
    if (request.like) {
        loading.kept = numbers_of(request.like);
    }
    Loaded *loaded = loading.loaded;
    if (loaded) {
        OverlayFile file = {request.path, request.text ? *request.text : NO_TEXT};
        *loaded = (Loaded){.overlay = overlay_new(host, &file, request.text != NULL)};
        loaded->compilation =
            compile(&loaded->overlay.host,
                    (CompileRequest){request.path, .kept = request.like ? &loading.kept : NULL});
        loaded->overlay.files = NULL;
        loaded->overlay.file_count = 0;
    }
    if (!loaded || !loaded->compilation ||
        !arena_try(&loaded->compilation->arena, finish_loading, &loading)) {
        give_messages(request, text_of(OUT_OF_MEMORY_MESSAGE));
    } else if (loaded->compilation->result.is_sound) {
        return &loaded->rules;
    }
    unload_rules((layerc_rules *)loaded);
    return NULL;
}

void unload_rules(layerc_rules *rules) {
    Loaded *loaded = (Loaded *)rules;
    if (loaded) {
        Host host = loaded->overlay.below;
        compilation_free(loaded->compilation);
        host.resize(&host, loaded, 0);
    }
}
