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
    Slots declared;
    const char *names[SLOT_COUNT]; /* of the declared slots: each label, or else the name */
    Slots renamed;                 /* those that have another name in the project, or none */
    Grid grid;                     /* the project's own, but for pairs of declared slots */
} Export;

/* Returns NULL after reporting layers that have no slot to go in. */
const Export *plan_export(Job *job, const Solution *solution, const Project *project);

/* One for each name and pair that differs. */
void add_differences(Changes *changes, const Export *plan);

#endif
