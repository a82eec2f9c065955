/* Fails each of layerc's allocations and file operations in turn. An export then changes all three
 * of its files or none. ASan sees what a jump across libyaml would leak. */
#include "cli/driver.h"
#include "support/fixture.h"
#include "support/suite.h"

#include <dirent.h>
#include <errno.h>

static const char *const paths[] = {"TagManager.asset", "DynamicsManager.asset", "Layers.cs"};
static const char *const export_words[] = {"layerc", "export",   "unity",    "rules",
                                           ".",      "--script", "Layers.cs"};

static Host sound;
static size_t calls, failing_call;

static bool fails_now(void) {
    return ++calls == failing_call;
}

static void *faulty_resize(Host *host, void *block, size_t size) {
    return size > 0 && fails_now() ? NULL : sound.resize(host, block, size);
}

static int faulty_open(Host *host, const char *path, OpenMode mode, int *file) {
    return fails_now() ? EACCES : sound.open(host, path, mode, file);
}

static int faulty_read(Host *host, int file, void *bytes, size_t size, size_t *got) {
    return fails_now() ? EIO : sound.read(host, file, bytes, size, got);
}

static int faulty_write(Host *host, int file, const void *bytes, size_t size) {
    return file != HOST_STDERR && fails_now() ? ENOSPC : sound.write(host, file, bytes, size);
}

static int faulty_rename(Host *host, const char *from, const char *to) {
    return fails_now() ? EIO : sound.rename(host, from, to);
}

static void put_files(const char *const *contents) {
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        put_file(paths[i], text_of(contents[i]));
    }
}

static const char *const *put_project(void) {
    static const char *contents[3];
    contents[0] = get_file(SAMPLE "/ProjectSettings/TagManager.asset");
    contents[1] = get_file(SAMPLE "/ProjectSettings/DynamicsManager.asset");
    contents[2] = "// Written by `layerc export unity`, and now stale\n";
    put_files(contents);
    put_file("rules", text_of("layer a = 20, b = 21; set s = a; ignore a with b"));
    return contents;
}

static int run_failing(size_t call, int count, const char *const *words) {
    sound = fixture.host;
    Host faulty = sound;
    faulty.resize = faulty_resize;
    faulty.open = faulty_open;
    faulty.read = faulty_read;
    faulty.write = faulty_write;
    faulty.rename = faulty_rename;
    calls = fixture.out.length = fixture.err.length = 0;
    failing_call = call;
    int status = run_layerc(&faulty, count, words);
    ck_assert(status == 0 || (status == 1 && strstr(buffer_string(&fixture.err), "error: ")));
    return status;
}

static size_t count_files(void) {
    DIR *folder = opendir(".");
    ck_assert_ptr_nonnull(folder);
    size_t count = 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        count += entry->d_name[0] != '.';
    }
    closedir(folder);
    return count;
}

START_TEST(export_is_all_or_nothing) {
    const char *const *before = put_project();
    const char *after[COUNT_OF(paths)];
    ck_assert_int_eq(run_failing(0, 7, export_words), 0);
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        after[i] = get_file(paths[i]);
        ck_assert_str_ne(after[i], before[i]);
    }
    size_t failures = 0;
    int status = 0;
    for (size_t call = 1, total = calls; call <= total; call++) {
        if (status == 0) {
            put_files(before);
        }
        status = run_failing(call, 7, export_words);
        failures += status != 0;
        for (size_t i = 0; i < COUNT_OF(paths); i++) {
            ck_assert_str_eq(get_file(paths[i]), status == 0 ? after[i] : before[i]);
        }
        ck_assert_uint_eq(count_files(), COUNT_OF(paths) + 1);
    }
    ck_assert_uint_gt(failures, 100);
}
END_TEST

START_TEST(import_prints_all_or_nothing) {
    static const char *const words[] = {"layerc", "import", "unity", "."};
    put_project();
    ck_assert_int_eq(run_failing(0, 4, words), 0);
    const char *whole = arena_format(&fixture.arena, "%s", buffer_string(&fixture.out));
    ck_assert_uint_gt(calls, 50);
    for (size_t call = 1, total = calls; call <= total; call++) {
        int status = run_failing(call, 4, words);
        ck_assert_str_eq(buffer_string(&fixture.out), status == 0 ? whole : "");
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, export_is_all_or_nothing);
    tcase_add_test(tests, import_prints_all_or_nothing);
}
