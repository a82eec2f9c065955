/* The program's entry point, which hands UTF-8 arguments and the real host to the driver. */
#include "cli/driver.h"

#ifdef _WIN32

#include <stdlib.h>

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

static size_t utf8_size(const wchar_t *word) {
    return (size_t)WideCharToMultiByte(CP_UTF8, 0, word, -1, NULL, 0, NULL, NULL);
}

/* One block: the pointers, and then the text that they point to. */
static const char **to_utf8(int count, wchar_t **words) {
    size_t size = ((size_t)count + 1) * sizeof(char *);
    for (int i = 0; i < count; i++) {
        size += utf8_size(words[i]);
    }
    const char **arguments = calloc(size, 1);
    char *text = arguments ? (char *)(arguments + count + 1) : NULL;
    for (int i = 0; text && i < count; i++) {
        arguments[i] = text;
        text += WideCharToMultiByte(CP_UTF8, 0, words[i], -1, text, (int)utf8_size(words[i]), NULL,
                                    NULL);
    }
    return arguments;
}

/* main() would get its arguments in the system's code page, which cannot spell every path. */
int wmain(int argc, wchar_t **argv);

int wmain(int argc, wchar_t **argv) {
    static const char exhausted[] = "layerc: error: out of memory\n";
    Host host = system_host();
    const char **arguments = to_utf8(argc, argv);
    if (!arguments) {
        host.write(&host, HOST_STDERR, exhausted, sizeof exhausted - 1);
        return EXIT_FAILURE;
    }
    int status = run_layerc(&host, argc, arguments);
    free((void *)arguments);
    return status;
}

#else

int main(int argc, char **argv) {
    Host host = system_host();
    return run_layerc(&host, argc, (const char *const *)argv);
}

#endif
