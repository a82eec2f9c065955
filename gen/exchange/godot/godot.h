/* The scenes of a Godot 3 or 4 project, as a project format. */
#ifndef EXCHANGE_GODOT_GODOT_H
#define EXCHANGE_GODOT_GODOT_H

#include "exchange/common/format.h"

extern const ProjectFormat godot_format;

#endif
