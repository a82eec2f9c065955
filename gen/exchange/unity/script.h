/* A C# class with a constant for each layer and a LayerMask for each set. */
#ifndef EXCHANGE_UNITY_SCRIPT_H
#define EXCHANGE_UNITY_SCRIPT_H

#include "exchange/unity/export.h"

/* The class is named after the file at `path`. */
Text render_script(Arena *arena, const Export *plan, const char *path);

#endif
