#include "exchange/unity/import.h"

#include "base/limits.h"
#include "exchange/common/cover.h"
#include "exchange/common/names.h"
#include "syntax/parser.h"

enum { LINE_BYTES = 100 };

typedef struct {
    Buffer *out;
    const char **names;
    Slots layers;
    size_t line_start;
} Writer;

bool check_importable(Job *job, const Project *project) {
    if (!project->named) {
        report_error(job, "bad-project", project->tags.top_key, "no layer has a name");
        report_advice(job, "Unity always names layer 0 'Default'; " RESTORE_IT);
    }
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        Text name = slot_name(project, slot);
        if (name.length > MAX_NAME_BYTES || strcspn(name.bytes, "\r\n") < name.length) {
            report_error(job, "bad-project", project->names[slot]->at,
                         "this name cannot be a label: that is one line of at most %d bytes, with "
                         "no NUL",
                         MAX_NAME_BYTES);
            report_advice(job, "rename layer %u in Unity", slot);
        }
    }
    return !job_failed(job);
}

static void write_label(Buffer *out, Text label) {
    buffer_add(out, " \"");
    for (size_t i = 0; i < label.length; i++) {
        buffer_add(out, label.bytes[i] == '"' || label.bytes[i] == '\\' ? "\\" : "");
        buffer_add_char(out, label.bytes[i]);
    }
    buffer_add_char(out, '"');
}

static void write_layers(const Writer *writer, const Project *project) {
    for (unsigned slot = 0; slot < SLOT_COUNT; slot++) {
        if (!slots_have(writer->layers, slot)) {
            continue;
        }
        buffer_format(writer->out, "layer %s", writer->names[slot]);
        if (strcmp(writer->names[slot], slot_name(project, slot).bytes) != 0) {
            write_label(writer->out, slot_name(project, slot));
        }
        buffer_format(writer->out, " = %u\n", slot);
    }
}

/* A line can break only after a comma, and the next must not look like a statement. `tail` is the
 * length of what has to follow the last name on its line. */
static void write_list(Writer *writer, Slots members, size_t tail) {
    Buffer *out = writer->out;
    unsigned first = slots_next(members, 0);
    for (unsigned slot = first; slot < SLOT_COUNT; slot = slots_next(members, slot + 1)) {
        Text name = text_of(writer->names[slot]);
        bool is_last = slots_next(members, slot + 1) == SLOT_COUNT;
        size_t width = out->length - writer->line_start + 1 + name.length + (is_last ? tail : 1);
        if (slot != first && width > LINE_BYTES && !is_statement_keyword(name)) {
            buffer_add(out, "\n   ");
            writer->line_start = out->length - 3;
        }
        buffer_format(out, " %s%s", name.bytes, is_last ? "" : ",");
    }
}

static void write_selection(Writer *writer, Slots members, size_t tail) {
    if (is_shorter_with_star(members, writer->layers)) {
        buffer_add(writer->out, members == writer->layers ? " *" : " * except");
        members = writer->layers & ~members;
    }
    write_list(writer, members, tail);
}

/* From the `with` to the first place where a line could break. */
static size_t right_side_lead(const Writer *writer, Slots right) {
    bool has_star = is_shorter_with_star(right, writer->layers);
    Slots listed = has_star ? writer->layers & ~right : right;
    if (!listed) {
        return strlen(" with *");
    }
    return strlen(has_star ? " with * except ," : " with ,") +
           strlen(writer->names[slots_next(listed, 0)]);
}

static void write_rule(Writer *writer, const char *verb, Patch patch) {
    writer->line_start = writer->out->length;
    buffer_add(writer->out, verb);
    write_selection(writer, patch.left, right_side_lead(writer, patch.right));
    buffer_add(writer->out, " with");
    write_selection(writer, patch.right, 0);
    buffer_add_char(writer->out, '\n');
}

static void write_rules(Writer *writer, const Cover *cover) {
    if (cover->is_allow_list) {
        buffer_add(writer->out, "\n# Nothing collides but these pairs.\nignore * with *\n");
    } else if (cover->count > 0) {
        buffer_add(writer->out, "\n# Everything collides but these pairs.\n");
    } else {
        buffer_add(writer->out, "\n# Everything collides.\n");
    }
    for (size_t i = 0; i < cover->count; i++) {
        write_rule(writer, cover->is_allow_list ? "allow" : "ignore", cover->patches[i]);
    }
}

void write_rule_file(Buffer *out, const Project *project) {
    Writer writer = {
        .out = out, .names = choose_names(out->arena, project), .layers = project->named};
    buffer_format(out,
                  "# Unity's layers and %s collision matrix. After a change, write them back with\n"
                  "#     layerc export unity THIS_FILE PROJECT%s\n\n",
                  project->is_2d ? "2D" : "3D", project->is_2d ? " --2d" : "");
    write_layers(&writer, project);
    Cover cover = find_cover(&project->grid, project->named);
    write_rules(&writer, &cover);
}
