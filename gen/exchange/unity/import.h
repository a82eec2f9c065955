/* Turns a Unity project's named layers and their boxes into an importer's matrix. */
#ifndef EXCHANGE_UNITY_IMPORT_H
#define EXCHANGE_UNITY_IMPORT_H

#include "exchange/common/import_matrix.h"
#include "exchange/unity/project.h"
#include "model/model.h"

/* `flag` ends the export command that the heading shows. Returns NULL after reporting what a rule
 * file cannot hold. */
const ImportMatrix *import_layers(Job *job, const Project *project, const char *flag);

/* Where a rule file still has the heading of an import from this matrix, or NOWHERE. */
Span find_heading(const Model *model, bool is_2d);

#endif
