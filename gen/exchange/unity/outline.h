/* A YAML file as a list of nodes that know their places. This is all that needs libyaml. */
#ifndef EXCHANGE_UNITY_OUTLINE_H
#define EXCHANGE_UNITY_OUTLINE_H

#include "exchange/common/project_file.h"

typedef enum {
    NODE_TEXT,
    NODE_LIST,
    NODE_MAP,
    NODE_OTHER /* an alias, or text that is anchored, tagged or a block: Unity writes none */
} NodeKind;

/* The nodes inside one follow it directly. In a map, keys and values take turns. */
typedef struct {
    NodeKind kind;
    uint32_t size; /* itself and all that is inside it */
    Span at;       /* of text, with its quotes; an empty value stands just after its '-' or ':' */
    Text text;     /* without quotes and escapes; a NUL follows it */
} Node;

/* Returns false, after saying what is missing, in a build without libyaml. */
bool require_yaml(Job *job);

/* `root` becomes a list of the file's documents. The file has no byte order mark. */
bool read_outline(Arena *arena, const SourceFile *file, const Node **root, Fault *fault);

static inline const Node *node_after(const Node *node) {
    return node + node->size;
}

#endif
