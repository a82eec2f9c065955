/* The three functions of layerc_compiler.h, which are all that the shared library shows. */
#if defined(_WIN32)
#define LAYERC_IMPL_EXPORT __declspec(dllexport)
#else
#define LAYERC_IMPL_EXPORT __attribute__((visibility("default")))
#endif
#include "layerc_compiler.h"

#include "library/loading.h"

layerc_rules *layerc_compile(const char *path, const layerc_rules *like, char *messages,
                             size_t size) {
    return load_rules(guest_host(), (LoadRequest){path, NULL, like, messages, size});
}

layerc_rules *layerc_compile_text(const char *path, const char *text, size_t length,
                                  const layerc_rules *like, char *messages, size_t size) {
    return load_rules(guest_host(),
                      (LoadRequest){path, &(Text){text, length}, like, messages, size});
}

void layerc_free(layerc_rules *rules) {
    if (rules && rules->impl_is_loaded) {
        unload_rules(rules);
    }
}
