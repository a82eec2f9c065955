#include "base/template.h"

static const char *value_of(const Variable *variables, Text name) {
    for (; variables->name; variables++) {
        if (strlen(variables->name) == name.length &&
            memcmp(variables->name, name.bytes, name.length) == 0) {
            return variables->value;
        }
    }
    return NULL;
}

void add_template(Buffer *out, const Variable *variables, const char *text) {
    for (const char *open = strstr(text, "${"); open; open = strstr(text, "${")) {
        Text name = {open + 2, strcspn(open + 2, "}")};
        const char *value = name.bytes[name.length] ? value_of(variables, name) : NULL;
        buffer_add_text(out, (Text){text, (size_t)(open - text)});
        buffer_add(out, value ? value : "${");
        text = value ? name.bytes + name.length + 1 : name.bytes;
    }
    buffer_add(out, text);
}
