/* Finds shapes, bodies and compounds by a reference, which may drop leading steps of the path. */
#ifndef MODEL_PART_INDEX_H
#define MODEL_PART_INDEX_H

#include "model/model.h"

PartIndex *index_parts(Arena *arena, const Model *model);

/* The first part with this name directly inside `parent`, or at the top level for NO_PART; or
 * NOT_FOUND. */
uint32_t find_child(const Model *model, uint32_t parent, Text name);

/* The shapes of the whole file, or the bodies and compounds inside one compound. */
typedef struct {
    bool shapes;
    Range parts;
} PartScope;

PartScope all_shapes(const Model *model);
PartScope inside_compound(const Model *model, uint32_t compound);

/* Up to two parts that a reference could mean. A full name means only its own part. */
typedef struct {
    size_t count;
    uint32_t parts[2];
} PartMatches;

PartMatches find_parts(const Model *model, PartScope scope, Text reference);

#endif
