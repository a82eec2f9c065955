/* A libFuzzer target over the whole pipeline, on a host that has no disk.
 *
 * The input is main.layers. What follows a line of "---" is the text of every other path, for
 * `include` and `diff` to read. */
#include "base/hash.h"
#include "base/unicode.h"
#include "cli/driver.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MAIN_FILE = 3, OTHER_FILE, WRITTEN_FILE, MAX_STDERR_BYTES = 20000 };

typedef struct {
    Host host; /* first, so that a Host * is a Sandbox * */
    Text files[2], unread;
    char err[MAX_STDERR_BYTES + 1];
    size_t err_length, bytes_written, files_replaced;
} Sandbox;

static void require(bool holds, const char *promise) {
    if (!holds) {
        fprintf(stderr, "broken promise: %s\n", promise);
        abort();
    }
}

static bool is_output(const char *path) {
    return strncmp(path, "out", 3) == 0;
}

static int file_for(const char *path) {
    return strcmp(path, "main.layers") == 0 ? MAIN_FILE : OTHER_FILE;
}

static int sandbox_open(Host *host, const char *path, OpenMode mode, int *file) {
    Sandbox *sandbox = (Sandbox *)host;
    *file = mode == OPEN_READ ? file_for(path) : WRITTEN_FILE;
    sandbox->unread = sandbox->files[*file != MAIN_FILE];
    return 0;
}

static int sandbox_read(Host *host, int file, void *bytes, size_t size, size_t *got) {
    Text *unread = &((Sandbox *)host)->unread;
    (void)file;
    *got = unread->length < size ? unread->length : size;
    memcpy(bytes, unread->bytes, *got);
    *unread = (Text){unread->bytes + *got, unread->length - *got};
    return 0;
}

static int sandbox_write(Host *host, int file, const void *bytes, size_t size) {
    Sandbox *sandbox = (Sandbox *)host;
    require(utf8_is_valid((Text){bytes, size}), "all output is UTF-8");
    require(!memchr(bytes, '\0', size) && !memchr(bytes, '\033', size), "output is plain text");
    if (file == HOST_STDERR) {
        require(sandbox->err_length + size <= MAX_STDERR_BYTES, "diagnostics are capped");
        memcpy(sandbox->err + sandbox->err_length, bytes, size);
        sandbox->err_length += size;
    } else {
        sandbox->bytes_written += size;
    }
    return 0;
}

static int sandbox_close(Host *host, int file) {
    (void)host;
    (void)file;
    return 0;
}

static int sandbox_inspect(Host *host, const char *path, FileInfo *info) {
    (void)host;
    *info = (FileInfo){.kind = FILE_REGULAR, .identity = {(uint64_t)file_for(path), 0}};
    return is_output(path) ? ENOENT : 0;
}

static int sandbox_rename(Host *host, const char *from, const char *to) {
    (void)from;
    (void)to;
    ((Sandbox *)host)->files_replaced++;
    return 0;
}

static int sandbox_make_directory(Host *host, const char *path) {
    (void)host;
    (void)path;
    return 0;
}

static unsigned sandbox_terminal_columns(Host *host, int file) {
    (void)host;
    (void)file;
    return 0;
}

static void open_sandbox(Sandbox *sandbox, Text input) {
    Host real = system_host();
    sandbox->host = (Host){.resize = real.resize,
                           .open = sandbox_open,
                           .read = sandbox_read,
                           .write = sandbox_write,
                           .close = sandbox_close,
                           .inspect = sandbox_inspect,
                           .rename = sandbox_rename,
                           .make_directory = sandbox_make_directory,
                           .terminal_columns = sandbox_terminal_columns,
                           .environment = real.environment};
    sandbox->files[0] = input;
    sandbox->files[1] = text_of("");
    for (size_t i = 0; i + 5 <= input.length; i++) {
        if (memcmp(input.bytes + i, "\n---\n", 5) == 0) {
            sandbox->files[0].length = i;
            sandbox->files[1] = (Text){input.bytes + i + 5, input.length - i - 5};
            return;
        }
    }
}

/* Returns the exit status. */
static int run(Sandbox *sandbox, const char *const *words) {
    int count = 0;
    while (words[count]) {
        count++;
    }
    sandbox->err_length = sandbox->bytes_written = sandbox->files_replaced = 0;
    int status = run_layerc(&sandbox->host, count, words);
    sandbox->err[sandbox->err_length] = '\0';
    require(status == 0 || status == 1, "no input is bad usage");
    require(status == 0 || sandbox->files_replaced == 0, "a failure changes no file");
    require(status == 0 || sandbox->bytes_written > 0 || strstr(sandbox->err, "error: "),
            "a failure says why");
    return status;
}

#define RUN(sandbox, ...) run(sandbox, (const char *const[]){"layerc", __VA_ARGS__, NULL})

/* Three digits in a row could be a pin, and a pin of 4,000 makes 16 MiB of tables. */
static bool may_be_large(Text input) {
    size_t run_length = 0;
    for (size_t i = 0; i < input.length && run_length < 3; i++) {
        bool in_number =
            run_length > 0 ? hex_digit_value(input.bytes[i]) < 16 : is_digit(input.bytes[i]);
        run_length = in_number ? run_length + 1 : input.bytes[i] == 'x' && run_length == 1;
    }
    return run_length >= 3;
}

/* One of the other commands, picked by the input so that a run stays quick and repeatable. */
static void run_view(Sandbox *sandbox, uint64_t choice) {
    static const char *const views[][8] = {
        {"layerc", "json", "main.layers"},
        {"layerc", "table", "main.layers"},
        {"layerc", "table", "main.layers", "--shapes", "--format", "markdown"},
        {"layerc", "table", "main.layers", "--groups"},
        {"layerc", "table", "main.layers", "--responses", "--if", "same owner"},
        {"layerc", "table", "main.layers", "--shapes", "--if", "same team"},
        {"layerc", "explain", "main.layers", "a"},
        {"layerc", "explain", "main.layers", "s", "b"},
        {"layerc", "explain", "main.layers", "a", "b"},
        {"layerc", "explain", "main.layers", "s", "t"},
        {"layerc", "diff", "other.layers", "main.layers"},
        {"layerc", "report", "main.layers", "-o", "out.html"},
        {"layerc", "pack", "main.layers", "--bits", "16"},
        {"layerc", "pack", "main.layers", "--bits", "16", "--rule", "or"},
        {"layerc", "build", "main.layers", "-oout", "--engine=box2d2", "--engine=ode",
         "--engine=jolt"},
    };
    run(sandbox, views[choice % COUNT_OF(views)]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Sandbox sandbox;
    Text input = {(const char *)data, size};
    uint64_t choice = 0;
    for (size_t i = 0; i < size; i++) {
        choice = hash_add(choice, data[i]);
    }
    open_sandbox(&sandbox, input);
    int checked = RUN(&sandbox, "check", "main.layers");
    if (checked == 0 && (!may_be_large(input) || choice % 61 == 0)) {
        int built = RUN(&sandbox, "build", "main.layers", "-oout", "--depfile=out.d", "--stats");
        require(built == 0 && sandbox.files_replaced == 3, "what passes `check` builds");
        run_view(&sandbox, choice >> 8);
    }
    return 0;
}
