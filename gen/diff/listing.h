/* How a diff is written down: sections of lines, lists of names, and pairs gathered into lines. */
#ifndef DIFF_LISTING_H
#define DIFF_LISTING_H

#include "base/bitset.h"
#include "base/buffer.h"
#include "base/map.h"

/* The layers, sets, groups or shapes of one version. */
typedef struct {
    size_t count;
    const char **names; /* "" for a number that nothing has */
    Word *named;
    uint32_t *partners; /* the number in the other version, or NOT_FOUND */
} Roster;

typedef struct {
    Buffer *out;
    bool lists_all, colour;
    bool differs, left_some_out;

    /* Of the current section: */
    const char *title;
    bool is_capped;
    size_t lines;
} Listing;

/* The title is written with the first line, if there is one. A section that `may_be_cut` shows only
 * so many lines, and so many names in a list. */
void start_section(Listing *listing, const char *title, bool may_be_cut);
void end_section(Listing *listing);

/* Returns false if the line is not wanted, when the caller must add nothing. */
bool start_line(Listing *listing);
/* Starts a line that is shown however long the section is. */
void start_summary_line(Listing *listing);

/* Parts an item of a list from the one before. Returns false, after saying how many are left, if
 * the list is to stop here. */
bool start_item(Listing *listing, size_t index, size_t count);

/* Adds a list of names, or `* except` those that are not in it if that is much shorter. */
void add_names(Listing *listing, const Roster *roster, const Word *members);

/* Pairs whose change merely follows from one that is listed elsewhere. */
typedef struct {
    uint64_t pairs;
    Word *members;
} Followers;

/* Writes one line for them all, if there are any. */
void list_followers(Listing *listing, const char *cause, const Roster *roster, Followers followers);

enum { CHANGE_KINDS = 64 };

/* The pairs that changed, among `thing_count` things numbered from `first_thing`. Things that fare
 * alike may share a class, and pairs are then recorded between classes. */
typedef struct {
    Arena *arena;
    const Roster *roster;
    size_t first_thing, thing_count, class_count;
    const uint32_t *class_of; /* NOT_FOUND leaves a thing out. If NULL, each is its own class */
    BitMatrix pairs[CHANGE_KINDS]; /* no cells until a pair is recorded */
} PairChanges;

typedef void DescribeChange(Buffer *out, unsigned kind);

/* With a class for each thing in the roster. */
PairChanges changes_among(Arena *arena, const Roster *roster);
void record_change(PairChanges *changes, unsigned kind, size_t class_a, size_t class_b);

/* Writes lines of the form `kind: A, B with C, D`, which hold each pair once. */
void list_changes(Listing *listing, PairChanges *changes, DescribeChange *describe);

#endif
