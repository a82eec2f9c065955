/* Writes `= NUMBER` into declarations. */
#ifndef FORMAT_PINS_H
#define FORMAT_PINS_H

#include "base/map.h"
#include "diagnostics/source.h"

/* The file's text with a pin on each layer, group and shape that has none. `numbers` gives them: a
 * key is the start of a declared name, as a scope alone. The file has no syntax error. If it was
 * formatted, so is the result; if not, only the pins are new. */
Text add_pins(Arena *arena, const SourceFile *file, const Map *numbers);

#endif
