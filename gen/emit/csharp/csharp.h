/* The back end for C#. */
#ifndef EMIT_CSHARP_CSHARP_H
#define EMIT_CSHARP_CSHARP_H

#include "emit/backend/language.h"

extern const Language csharp_language;

#endif
