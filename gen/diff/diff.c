/* Matches the things of two versions, and writes the sections of their diff in order. */
#include "diff/diff.h"

#include "base/limits.h"
#include "diff/comparison.h"

#define MATCH(diff, things, count)                                                                 \
    match_by_name((diff)->arena, (diff)->before->model->things, (diff)->before->model->count,      \
                  (diff)->after->model->things, (diff)->after->model->count,                       \
                  sizeof *(diff)->after->model->things)

bool write_diff(Buffer *out, DiffRequest request) {
    Diff diff = {.arena = out->arena,
                 .before = request.before,
                 .after = request.after,
                 .scratch = bits_new(out->arena, words_for(MAX_LAYERS + MAX_GROUPS)),
                 .listing = {.out = out, .lists_all = request.lists_all, .colour = request.colour}};
    diff.layers = MATCH(&diff, layers, layer_count);
    diff.sets = MATCH(&diff, sets, set_count);
    diff.groups = MATCH(&diff, groups, group_count);
    diff.shapes = MATCH(&diff, shapes, shape_count);
    diff.options = MATCH(&diff, options, option_count);
    diff.events = MATCH(&diff, events, event_count);
    diff_declarations(&diff);
    diff_layer_pairs(&diff);
    diff_event_pairs(&diff);
    diff_group_pairs(&diff, false);
    diff_group_pairs(&diff, true);
    diff_shape_pairs(&diff);
    if (diff.listing.left_some_out) {
        buffer_add(out, "\nSome of this is summarised; --all spells it out.\n");
    }
    return diff.listing.differs;
}
