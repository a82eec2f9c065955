/* What a Unity project must hold to agree with the rules. */
#ifndef EXCHANGE_UNITY_EXPORT_H
#define EXCHANGE_UNITY_EXPORT_H

#include "exchange/unity/project.h"
#include "solve/solution.h"

typedef struct {
    const Project *project;
    const Model *model;
    Slots declared;
    const char *names[SLOT_COUNT]; /* of the declared slots: each label, or else the name */
    Slots renamed;                 /* those that have another name in the project, or none */
    Grid grid;                     /* the project's own, but for pairs of declared slots */
} Export;

/* Reports what Unity cannot hold, and returns NULL if any of that is an error. */
const Export *plan_export(Job *job, const Solution *solution, const Project *project);

/* Writes a line for each name and pair that differs. Returns how many. */
size_t write_differences(Buffer *out, const Export *plan);

#endif
