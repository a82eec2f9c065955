/* What the generator knows of each engine. The rest is in runtime/layerc_NAME.h. */
#ifndef EMIT_ENGINES_TABLE_H
#define EMIT_ENGINES_TABLE_H

#include "pack/words.h"

typedef struct {
    const char *title;
    const char *own_part; /* its file in templates/ */
    bool is_c;            /* or else C++ */
    unsigned width;       /* of its words; 0 if it has ids and a function in their place */
    FilterRule rule;
    bool filters_rays;   /* it tests a ray's words against each shape's, by its rule */
    bool packs_teams;    /* its header gives each team its own filters, where they fit */
    bool solves_one_way; /* its adapter pushes only the side that responds */
    bool filters_bodies; /* all the shapes of a body share one filter */

    /* Types, each ready for a name to follow it. `handle` is what names a shape to be changed. */
    const char *world, *shape, *handle;
    /* Templates for the types of a shape's filter and a ray's. */
    const char *filter, *query_filter;
} Engine;

/* Ended by NULL. */
extern const char *const engine_names[];

/* Parallel to engine_names. */
extern const Engine engines[];

#endif
