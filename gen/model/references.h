/* Every name in the text, with what it refers to. This is for editors, and is worked out only on
 * request. It takes a model with errors too. */
#ifndef MODEL_REFERENCES_H
#define MODEL_REFERENCES_H

#include "model/model.h"

typedef enum {
    SYMBOL_LAYER,
    SYMBOL_SET,
    SYMBOL_GROUP,
    SYMBOL_PART,
    SYMBOL_EVENT,
    SYMBOL_OPTION
} SymbolKind;

typedef struct {
    SymbolKind kind;
    uint32_t index;
} Symbol;

const Entity *symbol_entity(const Model *model, Symbol symbol);
/* The word that declares it: "query", "team", "body"... */
const char *symbol_keyword(const Model *model, Symbol symbol);

/* A declaration is one too, and so is each step of a path. Teams with a count share a declaration,
 * which refers to the first of them. */
typedef struct {
    Span at;
    Symbol symbol;
} Reference;

typedef LIST(Reference) References;

/* In the order of their places. */
References list_references(Arena *arena, const Model *model);

/* The one that has this place in it or just after it, or NULL. */
const Reference *reference_at(References references, uint32_t place);

/* The number of each layer, group and shape that has no pin, by the start of its declared name as a
 * scope alone. Teams with a count get the lowest of theirs. Adds to `counts`, one for each file. */
Map unpinned_numbers(Arena *arena, const Model *model, size_t *counts);

#endif
