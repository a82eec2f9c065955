/* Gives each node what it takes from defaults, from the scene that it instances or inherits, and
 * from its tile set, and lists the project's physics objects. */
#ifndef EXCHANGE_GODOT_RESOLVE_H
#define EXCHANGE_GODOT_RESOLVE_H

#include "exchange/godot/project.h"

/* Returns false after reporting errors. If `dimension` is unsaid, the project must have nodes of
 * just one. */
bool resolve_project(GodotProject *project, Dimension dimension);

#endif
