/* layerc_compile, over any Host. */
#ifndef LIBRARY_LOADING_H
#define LIBRARY_LOADING_H

#include "base/host.h"
#include "base/text.h"
#include "layerc.h"

typedef struct {
    const char *path;
    const Text *text; /* in place of the file at `path`; or NULL */
    const layerc_rules *like;
    char *messages;
    size_t size;
} LoadRequest;

/* layerc_compiler.h has the contract. */
layerc_rules *load_rules(Host host, LoadRequest request);
void unload_rules(layerc_rules *rules);

#endif
