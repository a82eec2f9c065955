/* The GDScript file of constants, which is the same for Godot 3 and 4. */
#ifndef EXCHANGE_GODOT_SCRIPT_H
#define EXCHANGE_GODOT_SCRIPT_H

#include "exchange/godot/bits.h"

Text render_gdscript(Arena *arena, const BitPlan *plan);

#endif
