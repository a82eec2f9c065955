/* The prefix, which names the generated files and begins every name in them. */
#include "emit/c/emission.h"

#include "host/files.h"

const char *default_prefix(Arena *arena, const char *path) {
    const char *name = path_file_name(path);
    const char *dot = strrchr(name, '.');
    const char *end = dot && dot > name ? dot : name + strlen(name);
    Buffer prefix = {.arena = arena};
    buffer_add(&prefix, is_digit(name[0]) ? "_" : "");
    for (; name < end; name++) {
        buffer_add_char(&prefix, (char)(is_name_character(*name) ? *name : '_'));
    }
    return buffer_string(&prefix);
}

/* The generated header's folder is on the include path, where it would be found before these:
 * the headers of C, and those of POSIX and Windows that the C and C++ libraries include. */
static const char system_headers[] =
    "assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal "
    "stdalign stdarg stdatomic stdbit stdbool stdckdint stddef stdint stdio stdlib stdnoreturn "
    "string tgmath threads time uchar wchar wctype "
    "alloca dirent dlfcn endian fcntl features malloc memory pthread sched semaphore strings "
    "unistd corecrt crtdefs intrin io process sal vadefs vcruntime windows";

static bool hides_system_header(Text prefix) {
    for (Text rest = text_of(system_headers); rest.length > 0;) {
        if (text_equals_folded(prefix, text_split(&rest, ' '))) {
            return true;
        }
    }
    return false;
}

const char *prefix_fault(const char *prefix) {
    Text text = text_of(prefix);
    Text reserved = text_of("layerc");
    size_t valid = 0;
    while (is_name_character(prefix[valid])) {
        valid++;
    }
    if (valid == 0 || valid < text.length || is_digit(prefix[0])) {
        return "is not a C name";
    }
    if (text.length >= reserved.length &&
        text_equals_folded((Text){prefix, reserved.length}, reserved)) {
        return "begins with 'layerc', as the runtime's names do";
    }
    return hides_system_header(text) ? "would hide a standard header" : NULL;
}
