/* A Unity project's layer names and one of its two collision matrices. */
#ifndef EXCHANGE_UNITY_PROJECT_H
#define EXCHANGE_UNITY_PROJECT_H

#include "exchange/unity/asset.h"
#include "exchange/unity/slots.h"

typedef struct {
    const char *folder; /* the one that holds the assets */
    bool is_2d;

    Asset tags;
    const Node *names[SLOT_COUNT]; /* NULL where the file has no entry, not even an empty one */
    Slots named;
    bool has_a_key_for_each_slot; /* as before Unity 5 */

    Asset physics;
    const Node *digits;
    Grid grid;
} Project;

/* `folder` is a project or its ProjectSettings. Returns NULL after reporting errors. */
const Project *read_project(Job *job, const char *folder, bool is_2d);

/* Whether any box of the matrix is unticked. */
bool is_edited(const Project *project);

/* Whether this matrix is as Unity made it, and the other is not. */
bool only_other_matrix_is_edited(Job *job, const Project *project);

/* "layer 8 ('Player')" or "layer 9 (unnamed)". */
const char *describe_slot(Arena *arena, const Project *project, unsigned slot);

bool slot_is_called(const Project *project, unsigned slot, const char *name);

/* "" for an unnamed slot. */
static inline Text slot_name(const Project *project, unsigned slot) {
    return project->names[slot] ? project->names[slot]->text : text_of("");
}

#endif
