/* What a layerc_rules holds besides the tables: names in order, labels, and where rules stand. The
 * C emitter writes it out, and the library points at it. */
#ifndef LAYOUT_CATALOGUE_H
#define LAYOUT_CATALOGUE_H

#include "layerc_tables.h"
#include "layout/origins.h"

#define NOT_LISTED SIZE_MAX

/* Where one kind's runs start in the lists below, or NOT_LISTED. */
typedef struct {
    size_t names; /* only for the kinds that have no array of names in the generated header */
    size_t labels, sorted, traits;
    size_t named; /* how many numbers are in use */
} CatalogueKind;

typedef struct {
    LIST(const char *) texts; /* first the files; a label may be NULL */
    LIST(uint16_t) sorted;
    LIST(uint8_t) traits;
    CatalogueKind kinds[KIND_COUNT];
    Origins origins;
} Catalogue;

Catalogue make_catalogue(Arena *arena, const Tables *tables);

/* Which table is at each place of layerc_rules.impl_tables. */
extern const TableId catalogued_tables[LAYERC_IMPL_TABLE_COUNT];

#endif
