/* Lists the declarations that were added, removed, renumbered or changed. */
#include "diff/comparison.h"

/* A longer run of things that moved by one amount is written as a range. */
enum { LONGEST_SPELLED_RUN = 6 };

static bool is_unmatched(const Roster *roster, size_t id) {
    return bits_has(roster->named, id) && roster->partners[id] == NOT_FOUND;
}

static void list_unmatched(Listing *listing, const Roster *roster, const char *verb) {
    size_t count = 0;
    for (size_t id = 0; id < roster->count; id++) {
        count += is_unmatched(roster, id);
    }
    if (count == 0) {
        return;
    }
    start_summary_line(listing);
    buffer_format(listing->out, "%s: ", verb);
    for (size_t id = 0, index = 0; id < roster->count; id++) {
        if (!is_unmatched(roster, id)) {
            continue;
        }
        if (!start_item(listing, index++, count)) {
            break;
        }
        buffer_format(listing->out, "%s = %u", roster->names[id], (unsigned)roster->numbers[id]);
    }
    buffer_add_char(listing->out, '\n');
}

/* How far its number has moved: 0 if it has not, or is new. */
static int64_t shift_of(const Matching *matching, size_t id) {
    uint32_t partner = matching->after.partners[id];
    return partner == NOT_FOUND
               ? 0
               : (int64_t)matching->after.numbers[id] - matching->before.numbers[partner];
}

/* One item of the list of renumbered things. */
static Range next_move(const Listing *listing, const Matching *matching, uint32_t id) {
    const Roster *after = &matching->after;
    while (id < after->count && shift_of(matching, id) == 0) {
        id++;
    }
    uint32_t end = id + 1;
    while (!listing->lists_all && end < after->count &&
           after->numbers[end] == after->numbers[end - 1] + 1 &&
           shift_of(matching, end) == shift_of(matching, id)) {
        end++;
    }
    return (Range){id, end - id > LONGEST_SPELLED_RUN ? end : id + 1};
}

static void add_move(Listing *listing, const Matching *matching, Range move) {
    const Roster *after = &matching->after;
    size_t first = after->numbers[move.first];
    size_t old_first = matching->before.numbers[after->partners[move.first]];
    size_t more = range_size(move) - 1;
    if (more == 0) {
        buffer_format(listing->out, "%s %zu -> %zu", after->names[move.first], old_first, first);
        return;
    }
    buffer_format(listing->out, "%s to %s %zu..%zu -> %zu..%zu", after->names[move.first],
                  after->names[move.end - 1], old_first, old_first + more, first, first + more);
    listing->left_some_out = true;
}

static void list_renumbered(Diff *diff, const Matching *matching) {
    Listing *listing = &diff->listing;
    LIST(Range) moves = {0};
    for (Range move = next_move(listing, matching, 0); move.first < matching->after.count;
         move = next_move(listing, matching, move.end)) {
        LIST_ADD(diff->arena, moves, move);
    }
    if (moves.count == 0) {
        return;
    }
    start_summary_line(listing);
    buffer_add(listing->out, "renumbered: ");
    for (size_t i = 0; i < moves.count && start_item(listing, i, moves.count); i++) {
        add_move(listing, matching, moves.items[i]);
    }
    buffer_add_char(listing->out, '\n');
}

/* One thing that both versions have. */
typedef struct {
    Diff *diff;
    const char *name;
    size_t before, after;
} Kept;

static void list_value(const Kept *kept, const char *what, const char *before, const char *after) {
    Listing *listing = &kept->diff->listing;
    if (strcmp(before, after) != 0 && start_line(listing)) {
        buffer_format(listing->out, "%s: %s %s -> %s\n", kept->name, what, before, after);
    }
}

static void list_flag(const Kept *kept, const char *flag, bool before, bool after) {
    list_value(kept, flag, before ? "on" : "off", after ? "on" : "off");
}

static void list_flags(const Kept *kept, unsigned before, unsigned after) {
    list_flag(kept, "sensor", before & FLAG_SENSOR, after & FLAG_SENSOR);
    list_flag(kept, "fluid", before & FLAG_FLUID, after & FLAG_FLUID);
}

static void list_reference(const Kept *kept, const char *what, const Matching *matching,
                           size_t before, size_t after) {
    const char *old_name = matching->before.names[before];
    const char *new_name = matching->after.names[after];
    if (!is_same(matching, before, after)) {
        list_value(kept, what, *old_name ? old_name : "(none)", *new_name ? new_name : "(none)");
    }
}

/* Lists the members of `own` whose partners are not in `other`. */
static void list_surplus(const Kept *kept, const char *verb, const Roster *roster, const Word *own,
                         const Word *other) {
    Word *surplus = kept->diff->scratch;
    size_t words = words_for(roster->count);
    bits_clear(surplus, words);
    FOR_EACH_BIT (id, own, words) {
        if (roster->partners[id] == NOT_FOUND || !bits_has(other, roster->partners[id])) {
            bits_add(surplus, id);
        }
    }
    Listing *listing = &kept->diff->listing;
    if (!bits_is_empty(surplus, words) && start_line(listing)) {
        buffer_format(listing->out, "%s: %s ", kept->name, verb);
        add_names(listing, roster, surplus, whole_roster(roster));
        buffer_add_char(listing->out, '\n');
    }
}

static const char *bits_text(Arena *arena, const Layer *layer) {
    if (!has_fixed_word(layer)) {
        return "(free)";
    }
    Buffer text = {.arena = arena};
    buffer_add(&text, "0x");
    buffer_add_hex(&text, layer->bits, 1);
    return buffer_string(&text);
}

static void compare_layer(const Kept *kept) {
    const Layer *before = &kept->diff->before->model->layers[kept->before];
    const Layer *after = &kept->diff->after->model->layers[kept->after];
    Arena *arena = kept->diff->arena;
    list_flags(kept, before->flags, after->flags);
    list_value(kept, "bits", bits_text(arena, before), bits_text(arena, after));
}

static void compare_set(const Kept *kept) {
    const Set *before = &kept->diff->before->model->sets[kept->before];
    const Set *after = &kept->diff->after->model->sets[kept->after];
    const Matching *layers = &kept->diff->layers;
    list_flag(kept, "query", before->is_query, after->is_query);
    list_surplus(kept, "gains", &layers->after, after->members, before->members);
    list_surplus(kept, "loses", &layers->before, before->members, after->members);
}

static bool has_same_parents(const Matching *groups, const Group *before, const Group *after) {
    bool same = before->parent_count == after->parent_count;
    for (size_t i = 0; same && i < after->parent_count; i++) {
        same = is_same(groups, before->parents[i], after->parents[i]);
    }
    return same;
}

/* A group that only moves along with its parents is not worth a line. */
static void compare_group(const Kept *kept) {
    const Diff *diff = kept->diff;
    const Group *before = &diff->before->model->groups[kept->before];
    const Group *after = &diff->after->model->groups[kept->after];
    list_flag(kept, "team", is_team(diff->before->model, kept->before),
              is_team(diff->after->model, kept->after));
    list_flag(kept, "ignore", before->ignore, after->ignore);
    if (!has_same_parents(&diff->groups, before, after)) {
        const Word *old_ancestors = matrix_row(diff->before->ancestors, kept->before);
        const Word *ancestors = matrix_row(diff->after->ancestors, kept->after);
        list_surplus(kept, "now under", &diff->groups.after, ancestors, old_ancestors);
        list_surplus(kept, "no longer under", &diff->groups.before, old_ancestors, ancestors);
    }
}

static void compare_shape(const Kept *kept) {
    const Diff *diff = kept->diff;
    const Shape *before = &diff->before->model->shapes[kept->before];
    const Shape *after = &diff->after->model->shapes[kept->after];
    list_reference(kept, "layer", &diff->layers, before->layer, after->layer);
    list_reference(kept, "group", &diff->groups, before->group, after->group);
    list_flags(kept, before->flags, after->flags);
}

static void compare_option(const Kept *kept) {
    const Diff *diff = kept->diff;
    list_flag(
        kept, "default",
        (diff->before->model->default_options >> diff->options.before.numbers[kept->before]) & 1,
        (diff->after->model->default_options >> diff->options.after.numbers[kept->after]) & 1);
}

static void diff_section(Diff *diff, const char *title, const Matching *matching,
                         void (*compare)(const Kept *)) {
    const Roster *after = &matching->after;
    start_section(&diff->listing, title, matching != &diff->layers);
    list_unmatched(&diff->listing, after, "added");
    list_unmatched(&diff->listing, &matching->before, "removed");
    list_renumbered(diff, matching);
    for (size_t id = 0; id < after->count; id++) {
        Kept kept = {diff, after->names[id], after->partners[id], id};
        if (kept.before != NOT_FOUND) {
            list_value(&kept, "spelling", matching->before.names[kept.before], kept.name);
            if (compare) {
                compare(&kept);
            }
        }
    }
    end_section(&diff->listing);
}

void diff_declarations(Diff *diff) {
    diff_section(diff, "Layers", &diff->layers, compare_layer);
    diff_section(diff, "Sets", &diff->sets, compare_set);
    diff_section(diff, "Groups", &diff->groups, compare_group);
    diff_section(diff, "Shapes", &diff->shapes, compare_shape);
    diff_section(diff, "Options", &diff->options, compare_option);
    diff_section(diff, "Events", &diff->events, NULL);
}
