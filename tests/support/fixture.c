/* Sets up and clears away what fixture.h gives each test. */
#include "support/fixture.h"

#include "diagnostics/printer.h"
#include "host/files.h"

#include <check.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

Fixture fixture;

/* Captured text has a host and an arena of its own, out of reach of the faults that tests inject.
 */
static Host real_host;
static Arena own_arena;
static jmp_buf exhausted;
static char folder[] = "/tmp/layerc-test-XXXXXX";

static int capture_write(Host *host, int file, const void *bytes, size_t size) {
    if (file != HOST_STDOUT && file != HOST_STDERR) {
        return real_host.write(host, file, bytes, size);
    }
    buffer_add_text(file == HOST_STDOUT ? &fixture.out : &fixture.err, (Text){bytes, size});
    return 0;
}

static unsigned no_terminal(Host *host, int file) {
    (void)host;
    (void)file;
    return 0;
}

void fixture_set_up(void) {
    real_host = system_host();
    own_arena = (Arena){.host = &real_host, .exhausted = &exhausted};
    fixture =
        (Fixture){.host = real_host, .out = {.arena = &own_arena}, .err = {.arena = &own_arena}};
    fixture.host.write = capture_write;
    fixture.host.terminal_columns = no_terminal;
    fixture.host.chunk_bytes = 0;
    fixture.arena = (Arena){.host = &fixture.host, .exhausted = &exhausted};
    fixture.job = job_start(&fixture.arena);

    memset(folder + sizeof folder - 7, 'X', 6);
    ck_assert_ptr_nonnull(mkdtemp(folder));
    ck_assert_int_eq(chdir(folder), 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void fixture_tear_down(void) {
    arena_free(&fixture.arena);
    arena_free(&own_arena);
    ck_assert_int_eq(chdir("/"), 0);
    ck_assert_int_eq(nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS), 0);
}

const char *diagnostics(void) {
    Buffer text = {.arena = &own_arena};
    finish_diagnostics(&(Printer){.out = &text}, &fixture.job);
    return buffer_string(&text);
}

static long block_count, calls_left;

static void *counting_resize(Host *host, void *block, size_t size) {
    if (size > 0 && calls_left-- == 0) {
        return NULL;
    }
    block_count += (size > 0) - (block != NULL);
    return real_host.resize(host, block, size);
}

Host counting_host(long granted) {
    Host host = real_host;
    host.resize = counting_resize;
    block_count = 0;
    calls_left = granted;
    return host;
}

long counted_blocks(void) {
    return block_count;
}

void put_file(const char *path, Text contents) {
    FILE *file = fopen(path, "wb");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(contents.bytes, 1, contents.length, file), contents.length);
    ck_assert_int_eq(fclose(file), 0);
}

const char *get_file(const char *path) {
    Text contents;
    return read_file(&own_arena, path, SIZE_MAX, &contents) == 0 ? contents.bytes : NULL;
}
