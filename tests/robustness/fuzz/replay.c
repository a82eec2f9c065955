/* Runs a fuzz target over files, for compilers that have no libFuzzer. */
#include "host/files.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int main(int argc, char **argv) {
    static jmp_buf exhausted;
    Host host = system_host();
    Arena arena = {.host = &host, .exhausted = &exhausted};
    for (int i = 1; i < argc; i++) {
        Text input;
        if (read_file(&arena, argv[i], SIZE_MAX, &input) != 0) {
            fprintf(stderr, "cannot read %s\n", argv[i]);
            return 1;
        }
        printf("%s\n", argv[i]);
        LLVMFuzzerTestOneInput((const uint8_t *)input.bytes, input.length);
        arena_free(&arena);
    }
    return argc > 1 ? 0 : 1;
}
