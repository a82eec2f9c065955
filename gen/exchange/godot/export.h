/* Writes the bits' names, the script, and the words of the nodes that are in layerc_ groups. */
#ifndef EXCHANGE_GODOT_EXPORT_H
#define EXCHANGE_GODOT_EXPORT_H

#include "exchange/godot/project.h"

void export_objects(const GodotProject *project, const Solution *solution, const char *script,
                    Changes *changes);

#endif
