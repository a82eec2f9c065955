/* The passages of a report, each stored once, and the bounds on what a report may cost. */
#ifndef REPORT_BOOK_H
#define REPORT_BOOK_H

#include "explain/reasons.h"

/* A JSON array whose items all differ. */
typedef struct {
    Map numbers;
    Buffer json;
} Pool;

typedef enum { POOL_TEXTS, POOL_PLACES, POOL_PASSAGES, POOL_ROWS, POOL_RULINGS, POOLS } PoolKind;

typedef struct {
    Arena *arena;
    const Solution *solution;
    const Model *model;
    Buffer *out;
    Story story; /* the passage that is being told */
    Pool pools[POOLS];
    Buffer items[POOLS]; /* the next of each, while it is being written */
    uint64_t work;       /* in rough steps of a few nanoseconds */
} Book;

Book book_start(Buffer *out, const Solution *solution);

/* Once this is false the report is given up, so loops may stop wherever they are. */
bool book_has_room(const Book *book);

/* The number of `items[kind]` in its pool. The item is then empty again. */
uint32_t keep_item(Book *book, PoolKind kind);

/* The number of the passage told since the last call; 0 if it has no steps. */
uint32_t keep_passage(Book *book);

/* The number of a row. It is stored with -N for N more copies of the value before. */
uint32_t keep_row(Book *book, const uint32_t *values, size_t count);

/* Adds a field for each pool. */
void add_pools(Book *book);

/* A path as seen from the rule file's folder, so that it is the same on every machine. */
const char *portable_path(const Model *model, const char *path);

/* Each adds a field to the object that `out` ends in; one that is 0 or NULL is left out. */
void put_key(Buffer *out, const char *key);
void put_number(Buffer *out, const char *key, size_t value);
void put_text(Buffer *out, const char *key, const char *text);

/* Adds a comma, unless `out` ends where an array or an object begins. */
void put_comma(Buffer *out);

#endif
