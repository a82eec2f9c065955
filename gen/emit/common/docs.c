/* Documentation, line by line, with what would end the comment or act as markup escaped. */
#include "emit/common/docs.h"

#include "base/escape.h"

static void add_without_markup(Buffer *out, const CommentStyle *style, Text line) {
    Buffer safe = {.arena = out->arena};
    add_comment_text(&safe, line);
    char previous = ' ';
    for (const char *at = buffer_string(&safe); *at; previous = *at++) {
        if (strchr(style->markup, *at)) {
            buffer_format(out, style->is_xml ? "&#%d;" : "\\%c", *at);
        } else if (*at != ' ' || previous != ' ') {
            buffer_add_char(out, *at);
        }
    }
}

void add_doc(Buffer *out, const CommentStyle *style, const char *margin, const char *doc) {
    for (Text rest = text_of(doc ? doc : ""); rest.length > 0;) {
        buffer_format(out, "%s%s", margin, rest.bytes == doc ? style->first : style->next);
        Text line = text_split(&rest, '\n');
        buffer_add(out, line.length > 0 ? " " : "");
        if (style->markup) {
            add_without_markup(out, style, line);
        } else {
            add_comment_text(out, line);
        }
        buffer_format(out, "%s\n", rest.length > 0 ? "" : style->end);
    }
}

const Part *first_container(const Model *model, size_t shape_number) {
    size_t shape = model->numbers[KIND_SHAPE].indexes[shape_number];
    return model->parts + (shape > 1 ? model->shapes[shape - 1].part + 1 : 0);
}
