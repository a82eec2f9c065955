/* Finds where the grammar takes each declaration's pin, and inserts it there. */
#include "format/pins.h"

#include "base/sizes.h"
#include "format/format.h"
#include "syntax/tree.h"

#include <stdlib.h>

typedef struct {
    uint32_t at, number;
} Insertion;

typedef struct {
    Job *job;
    const Syntax *syntax;
    const Map *numbers;
    LIST(Insertion) insertions;
} Pinning;

static uint32_t head_end(Head head) {
    return span_end(head.label.start ? head.label : head.name).start;
}

static void add_pin(Pinning *pinning, Head head, Pin pin, uint32_t at) {
    if (pin.at.start == 0) {
        Insertion insertion = {at, map_find(pinning->numbers, head.name.start, NO_TEXT)};
        LIST_ADD(pinning->job->arena, pinning->insertions, insertion);
    }
}

/* After the `]` of `team NAME[COUNT]`, and after its label, which may stand on either side. */
static uint32_t count_end(const Pinning *pinning, Head head) {
    uint32_t from = span_end(head.name).start;
    const char *rest = job_text(pinning->job, (Span){from, 0}).bytes;
    if (rest[strcspn(rest, "[\"")] == '"') {
        rest += head_end(head) - from;
        from = head_end(head);
    }
    return (uint32_t)larger(head_end(head), from + strcspn(rest, "]") + 1);
}

/* In `team a in g, b in h`, only the `in` right after `b` says that it is not a parent of `a`. So
 * its pin must follow its own parents. */
static bool pin_would_hide_team(const Pinning *pinning, size_t index) {
    const GroupSyntax *group = &pinning->syntax->groups.items[index];
    if (index == 0 || !group->is_team || group->head.label.start != 0 ||
        range_size(group->parents) == 0 || !group[-1].is_team ||
        range_size(group[-1].parents) == 0) {
        return false;
    }
    Span last_parent = pinning->syntax->mentions.items[group[-1].parents.end - 1];
    const char *rest = job_text(pinning->job, span_end(last_parent)).bytes;
    return rest[strcspn(rest, ",;=#/{}\r\n")] == ',';
}

static uint32_t group_pin_place(const Pinning *pinning, size_t index) {
    const GroupSyntax *group = &pinning->syntax->groups.items[index];
    if (group->copies > 0) {
        return count_end(pinning, group->head);
    }
    return pin_would_hide_team(pinning, index)
               ? span_end(pinning->syntax->mentions.items[group->parents.end - 1]).start
               : head_end(group->head);
}

static void find_insertions(Pinning *pinning) {
    const Syntax *syntax = pinning->syntax;
    for (size_t i = 0; i < syntax->layers.count; i++) {
        const LayerSyntax *layer = &syntax->layers.items[i];
        add_pin(pinning, layer->head, layer->pin, head_end(layer->head));
    }
    for (size_t i = 0; i < syntax->groups.count; i++) {
        const GroupSyntax *group = &syntax->groups.items[i];
        add_pin(pinning, group->head, group->pin, group_pin_place(pinning, i));
    }
    for (size_t i = 0, shape = 0; i < syntax->parts.count; i++) {
        const PartSyntax *part = &syntax->parts.items[i];
        if (part->kind == PART_SHAPE) {
            add_pin(pinning, part->head, syntax->shapes.items[shape++].pin, head_end(part->head));
        }
    }
}

static int compare_insertions(const void *a, const void *b) {
    uint32_t first = ((const Insertion *)a)->at;
    uint32_t second = ((const Insertion *)b)->at;
    return (first > second) - (first < second);
}

static Text insert_pins(Pinning *pinning, const SourceFile *file) {
    Buffer out = {.arena = pinning->job->arena};
    size_t done = 0;
    qsort(pinning->insertions.items, pinning->insertions.count, sizeof(Insertion),
          compare_insertions);
    for (size_t i = 0; i < pinning->insertions.count; i++) {
        Insertion insertion = pinning->insertions.items[i];
        size_t at = insertion.at - file->start;
        buffer_add_text(&out, (Text){file->text.bytes + done, at - done});
        /* A word may follow a label or a `]` with no space between. */
        buffer_format(&out, " = %u%s", (unsigned)insertion.number,
                      is_name_character(file->text.bytes[at]) ? " " : "");
        done = at;
    }
    buffer_add_text(&out, (Text){file->text.bytes + done, file->text.length - done});
    return buffer_text(&out);
}

Text add_pins(Arena *arena, const SourceFile *file, const Map *numbers) {
    Job job = job_start(arena); /* its warnings have been given already */
    SourceFile *copy = sources_add(&job.sources, file->path, file->text);
    copy->start = file->start;
    Pinning pinning = {&job, parse_file(&job, arena, copy, NEW(arena, Tally)), .numbers = numbers};
    find_insertions(&pinning);
    if (pinning.insertions.count == 0) {
        return file->text;
    }
    Text pinned = insert_pins(&pinning, copy);
    Text formatted;
    if (format_file(&job, copy, &formatted) && texts_are_equal(formatted, file->text)) {
        format_file(&job, sources_add(&job.sources, file->path, pinned), &pinned);
    }
    return pinned;
}
