/* How a diff is written down: sections of lines, and lists of names, both of which may be cut
 * short. */
#ifndef DIFF_LISTING_H
#define DIFF_LISTING_H

#include "base/buffer.h"
#include "diff/matching.h"

typedef struct {
    Buffer *out;
    bool lists_all, colour;
    bool differs, left_some_out;

    /* Of the current section: */
    const char *title;
    bool is_capped;
    size_t lines;
    bool has_uncounted_lines; /* the search for them stopped once the section was full */
} Listing;

/* The title is written with the first line, if there is one. A section that `may_be_cut` shows only
 * so many lines, and so many names in a list. */
void start_section(Listing *listing, const char *title, bool may_be_cut);
void end_section(Listing *listing);

/* Whether no more of its lines will be shown. */
bool section_is_full(const Listing *listing);

/* Returns false if the line is not wanted, when the caller must add nothing. */
bool start_line(Listing *listing);
/* Starts a line that is shown however long the section is. */
void start_summary_line(Listing *listing);

/* Parts an item of a list from the one before. Returns false, after saying how many are left, if
 * the list is to stop here. */
bool start_item(Listing *listing, size_t index, size_t count);

/* Adds a list of names, or `* except` those that are not in it if that is much shorter. All the
 * members must lie within `bounds`. */
void add_names(Listing *listing, const Roster *roster, const Word *members, Range bounds);

/* Pairs whose change merely follows from one that is listed elsewhere. */
typedef struct {
    uint64_t pairs;
    Word *members;
} Followers;

/* Writes one line for them all, if there are any. */
void list_followers(Listing *listing, const char *cause, const Roster *roster, Followers followers);

#endif
