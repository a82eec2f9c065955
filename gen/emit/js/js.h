/* The back end for JavaScript. */
#ifndef EMIT_JS_JS_H
#define EMIT_JS_JS_H

#include "emit/backend/language.h"

extern const Language js_language;

#endif
