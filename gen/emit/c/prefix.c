/* The prefix, which names the generated files and begins every name in them. */
#include "emit/c/prefix.h"

#include "host/files.h"

static Text stem_of(const char *path) {
    const char *name = path_file_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot > name ? (Text){name, (size_t)(dot - name)} : text_of(name);
}

const char *default_prefix(Arena *arena, const char *path) {
    Text stem = stem_of(path);
    Buffer prefix = {.arena = arena};
    buffer_add(&prefix, is_digit(stem.bytes[0]) ? "_" : "");
    for (size_t i = 0; i < stem.length; i++) {
        buffer_add_char(&prefix, (char)(is_name_character(stem.bytes[i]) ? stem.bytes[i] : '_'));
    }
    return buffer_string(&prefix);
}

/* Digits are a name when they are all there is, but not as the remains of one in another script.
 * layerc_arguments.cmake has the same rule. */
bool stem_gives_a_name(const char *path) {
    Text stem = stem_of(path);
    bool has_letter = false;
    bool has_digit = false;
    bool is_ascii = true;
    for (size_t i = 0; i < stem.length; i++) {
        has_letter |= ascii_lower(stem.bytes[i]) != ascii_upper(stem.bytes[i]);
        has_digit |= is_digit(stem.bytes[i]);
        is_ascii &= (unsigned char)stem.bytes[i] < 0x80;
    }
    return has_letter || (has_digit && is_ascii);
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

static bool is_same_path(Host *host, const char *a, const char *b) {
    FileInfo first;
    FileInfo second;
    return host->inspect(host, a, &first) == 0 && host->inspect(host, b, &second) == 0 &&
           is_same_file(&first, &second);
}

/* The command cannot know the include path, so it looks where projects keep their headers. */
void warn_of_hidden_header(Job *job, const char *rule_path, Output header) {
    static const char *const folders[] = {"", "src/", "include/"};
    const Text roots[] = {path_directory(rule_path), text_of("")};
    const char *name = path_file_name(header.path);
    for (size_t i = 0; i < COUNT_OF(roots) * COUNT_OF(folders); i++) {
        const char *below = arena_format(job->arena, "%s%s", folders[i % COUNT_OF(folders)], name);
        const char *path = path_join(job->arena, roots[i / COUNT_OF(folders)], below);
        if (!is_same_path(job->host, path, header.path) &&
            is_users_file(job, (Output){.path = path})) {
            report_strict_warning(job, "hidden-header", NOWHERE,
                                  "'%s' has the name of your own '%s', so one hides the other from "
                                  "#include \"%s\"",
                                  header.path, path, name);
            report_advice(job, "choose another name with --prefix, or with PREFIX in CMake");
            return;
        }
    }
}
