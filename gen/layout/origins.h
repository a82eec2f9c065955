/* Where each rule and joint stands and which pairs it touches, so that a running game can say what
 * decided a pair. runtime/layerc_why.h reads it, and describes the words. */
#ifndef LAYOUT_ORIGINS_H
#define LAYOUT_ORIGINS_H

#include "layout/tables.h"

/* Past this there are no origins, and layerc_why names no line. */
enum { MAX_ORIGIN_BYTES = 1024 * 1024 };

typedef LIST(uint32_t) Origins;

Origins list_origins(Arena *arena, const Tables *tables);

#endif
