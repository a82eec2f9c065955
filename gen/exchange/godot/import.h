/* Turns a project's physics objects into layers, its bits into sets and its casts into queries. */
#ifndef EXCHANGE_GODOT_IMPORT_H
#define EXCHANGE_GODOT_IMPORT_H

#include "exchange/godot/project.h"

/* Returns NULL after reporting errors. */
const ImportMatrix *import_objects(const GodotProject *project);

#endif
