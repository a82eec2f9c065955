/* A project in memory, for the fuzz targets. Its one folder is "p". */
#ifndef EXCHANGE_SANDBOX_H
#define EXCHANGE_SANDBOX_H

#include "base/buffer.h"

enum { SANDBOX_FILES = 16, SANDBOX_NAME_BYTES = 64 };

typedef struct {
    char path[SANDBOX_NAME_BYTES]; /* empty if the entry is free */
    Buffer contents;
} SandboxFile;

typedef struct {
    Host host; /* first, so that a Host * is a Sandbox * */
    Host real;
    Arena arena;
    jmp_buf exhausted;
    SandboxFile files[SANDBOX_FILES];
    size_t read_offset;

    /* Of the last run. */
    Buffer out, err;
    size_t changes;
} Sandbox;

/* Takes what comes before a line of "~~~" off the front of a fuzzer's input. */
Text take_part(Text *input);

void sandbox_open(Sandbox *sandbox);
void sandbox_close(Sandbox *sandbox);
void sandbox_put(Sandbox *sandbox, const char *path, Text contents);

/* Returns whether the command succeeded. */
bool sandbox_run(Sandbox *sandbox, const char *const *words);
#define RUN(sandbox, ...) sandbox_run(sandbox, (const char *const[]){"layerc", __VA_ARGS__, NULL})

void require(const Sandbox *sandbox, bool holds, const char *promise);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
