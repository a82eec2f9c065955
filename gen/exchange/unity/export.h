/* What a Unity project must hold to agree with the rules. */
#ifndef EXCHANGE_UNITY_EXPORT_H
#define EXCHANGE_UNITY_EXPORT_H

#include "exchange/common/changes.h"
#include "exchange/unity/project.h"
#include "solve/solution.h"

typedef struct {
    const Project *project;
    const Solution *solution;
    const Model *model;

    Slots declared;                  /* those that the rules fill, with these: */
    const Layer *layers[SLOT_COUNT]; /* its number is the slot's, unless the slot has a team */
    const Group *teams[SLOT_COUNT];  /* or NULL */
    const char *names[SLOT_COUNT];   /* as Unity shows them */

    Slots split;   /* the layers that also have a slot for each team */
    Slots renamed; /* the slots that have another name in the project, or none */
    Grid grid;     /* the project's own, but for pairs of declared slots */
} Export;

/* Gives each layer its slot. Returns NULL after reporting those that have none to go in. */
Export *plan_export(Job *job, const Solution *solution, const Project *project);

/* `team` may be NULL. */
void take_slot(Export *plan, unsigned slot, const Layer *layer, const Group *team,
               const char *name);

/* Gives the box of each pair of declared slots. */
void tick_boxes(Export *plan);

/* What the rules give objects on two declared slots. `flags` are those that their shapes add. */
layerc_interaction slot_outcome(const Export *plan, unsigned a, unsigned b, unsigned flags);

/* A declared slot's name in messages and in C#: the layer's, or `red_shot`. */
static inline const char *slot_identifier(const Export *plan, unsigned slot) {
    return plan->teams[slot] ? plan->names[slot] : plan->layers[slot]->entity.name;
}

/* One for each name and pair that differs. */
void add_differences(Changes *changes, const Export *plan);

#endif
