/* The back end for Lua. */
#ifndef EMIT_LUA_LUA_H
#define EMIT_LUA_LUA_H

#include "emit/backend/language.h"

extern const Language lua_language;

#endif
