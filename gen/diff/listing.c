/* Writes the titles, lines and lists of a diff, and counts what it leaves out. */
#include "diff/listing.h"

#include "base/terminal.h"

enum { MOST_LINES = 24, MOST_NAMES = 12 };

void start_section(Listing *listing, const char *title, bool may_be_cut) {
    listing->title = title;
    listing->is_capped = may_be_cut && !listing->lists_all;
    listing->lines = 0;
    listing->has_uncounted_lines = false;
}

bool section_is_full(const Listing *listing) {
    return (listing->is_capped && listing->lines > MOST_LINES) || listing->out->error != 0;
}

void end_section(Listing *listing) {
    if (listing->is_capped && listing->lines > MOST_LINES) {
        buffer_format(listing->out, "  and %s%zu more lines\n",
                      listing->has_uncounted_lines ? "at least " : "", listing->lines - MOST_LINES);
        listing->left_some_out = true;
    }
    listing->lines = 0;
}

void start_summary_line(Listing *listing) {
    if (listing->title) {
        buffer_format(listing->out, "%s%s%s%s\n", listing->differs ? "\n" : "",
                      style_if(listing->colour, STYLE_BOLD), listing->title,
                      style_if(listing->colour, STYLE_RESET));
    }
    listing->title = NULL;
    listing->differs = true;
    buffer_add(listing->out, "  ");
}

bool start_line(Listing *listing) {
    listing->lines++;
    if (section_is_full(listing) || !buffer_drain(listing->out)) {
        return false;
    }
    start_summary_line(listing);
    return true;
}

bool start_item(Listing *listing, size_t index, size_t count) {
    if (listing->is_capped && index == MOST_NAMES) {
        buffer_format(listing->out, " and %zu more", count - index);
        listing->left_some_out = true;
        return false;
    }
    buffer_add(listing->out, index > 0 ? ", " : "");
    return true;
}

void add_names(Listing *listing, const Roster *roster, const Word *members, Range bounds) {
    size_t count =
        bits_count(members + bounds.first / 64, words_for(bounds.end) - bounds.first / 64);
    size_t others = roster->named_count - count;
    bool names_others = count > MOST_NAMES && others < count / 2;
    if (names_others) {
        buffer_add(listing->out, others > 0 ? "* except " : "*");
        count = others;
        bounds = whole_roster(roster);
    }
    const Word *candidates = names_others ? roster->named : members;
    size_t words = words_for(bounds.end);
    size_t index = 0;
    for (size_t id = bits_next(candidates, words, bounds.first); id != NO_BIT;
         id = bits_next(candidates, words, id + 1)) {
        if (names_others && bits_has(members, id)) {
            continue;
        }
        if (!start_item(listing, index++, count)) {
            return;
        }
        buffer_add(listing->out, roster->names[id]);
    }
}

void list_followers(Listing *listing, const char *cause, const Roster *roster,
                    Followers followers) {
    if (followers.pairs == 0) {
        return;
    }
    start_summary_line(listing);
    buffer_format(listing->out, "as %s: ", cause);
    buffer_add_number(listing->out, followers.pairs);
    buffer_add(listing->out, followers.pairs == 1 ? " pair among " : " pairs among ");
    add_names(listing, roster, followers.members, whole_roster(roster));
    buffer_add_char(listing->out, '\n');
    listing->left_some_out = true;
}
