/* Fails the Nth call of each kind, for every N, under every command. */
#include "support/fixture.h"
#include "support/suite.h"

#include "cli/driver.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef enum { ALLOCATE, OPEN, READ, WRITE, CLOSE, RENAME, MAKE_DIRECTORY, CALL_KINDS } Call;

typedef struct {
    Host host; /* first, so that a Host * is a FaultyHost * */
    Call failing;
    size_t calls_left;
    bool fired;
    long blocks, files;
} FaultyHost;

static bool fails(Host *host, Call call) {
    FaultyHost *faulty = (FaultyHost *)host;
    bool is_now = call == faulty->failing && !faulty->fired && faulty->calls_left-- == 0;
    faulty->fired |= is_now;
    return is_now;
}

static void *faulty_resize(Host *host, void *block, size_t size) {
    if (size > 0 && fails(host, ALLOCATE)) {
        return NULL;
    }
    ((FaultyHost *)host)->blocks += (size > 0) - (block != NULL);
    return fixture.host.resize(host, block, size);
}

static int faulty_open(Host *host, const char *path, OpenMode mode, int *file) {
    int error = fails(host, OPEN) ? EMFILE : fixture.host.open(host, path, mode, file);
    ((FaultyHost *)host)->files += error == 0;
    return error;
}

static int faulty_read(Host *host, int file, void *bytes, size_t size, size_t *got) {
    return fails(host, READ) ? EIO : fixture.host.read(host, file, bytes, size, got);
}

/* Half of it reaches the disk, as when one fills up. */
static int faulty_write(Host *host, int file, const void *bytes, size_t size) {
    bool is_cut = file != HOST_STDERR && fails(host, WRITE);
    int error = fixture.host.write(host, file, bytes, is_cut ? size / 2 : size);
    return is_cut ? ENOSPC : error;
}

static int faulty_close(Host *host, int file) {
    ((FaultyHost *)host)->files--;
    int error = fixture.host.close(host, file);
    return fails(host, CLOSE) ? EIO : error;
}

static int faulty_rename(Host *host, const char *from, const char *to) {
    return fails(host, RENAME) ? EACCES : fixture.host.rename(host, from, to);
}

static int faulty_make_directory(Host *host, const char *path) {
    return fails(host, MAKE_DIRECTORY) ? EACCES : fixture.host.make_directory(host, path);
}

static int no_links(Host *host, const char *from, const char *to) {
    (void)host;
    (void)from;
    (void)to;
    return EPERM;
}

static FaultyHost faulty_host(Call failing, size_t nth) {
    FaultyHost faulty = {.host = fixture.host, .failing = failing, .calls_left = nth};
    faulty.host.resize = faulty_resize;
    faulty.host.open = faulty_open;
    faulty.host.read = faulty_read;
    faulty.host.write = faulty_write;
    faulty.host.close = faulty_close;
    faulty.host.rename = faulty_rename;
    faulty.host.make_directory = faulty_make_directory;
    return faulty;
}

/* Every name, time and byte under a folder. */
static void describe_folder(Buffer *out, const char *folder) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *path = arena_format(out->arena, "%s/%s", folder, entries[i]->d_name);
        struct stat status = {0};
        if (entries[i]->d_name[0] != '.' && stat(path, &status) == 0) {
            buffer_format(out, "%s\n", path);
            if (S_ISDIR(status.st_mode)) {
                describe_folder(out, path);
            } else {
                buffer_format(out, "%ld %s\n", status.st_mtim.tv_nsec, get_file(path));
            }
        }
        free(entries[i]);
    }
    free(entries);
}

static const char *snapshot(void) {
    Buffer out = {.arena = &fixture.arena};
    describe_folder(&out, ".");
    return buffer_string(&out);
}

static void lay_out_files(void) {
    put_file("game.layers",
             text_of("include \"more.layers\"\n"
                     "## The ground.\nlayer world \"World\", player\n"
                     "layer coin sensor\nquery sight = * except coin\n"
                     "ignore player with player\nignore player with player\n"
                     "matrix { world; world N }\n"
                     "compound crane in arm {\n group arm ignore in team\n"
                     " body base { shape plate : world }\n"
                     " body hook { shape tip : shot }\n ignore base with hook\n}\n"
                     "expect sense coin with player\nexpect ignore plate with tip\n"));
    put_file("more.layers", text_of("layer shot\ngroup team\n"));
    mkdir("out", 0777);
    put_file("out/game.h", text_of("the earlier header"));
    put_file("out/game.c", text_of("the earlier tables"));
    put_file("out/page.html", text_of("the earlier page"));
}

static const struct {
    const char *words[10];
    int status;
    bool lacks_links;
} commands[] = {
    {.words = {"layerc", "build", "game.layers", "-o", "out", "--depfile", "out/game.d",
               "--stats"}},
    {.words = {"layerc", "build", "game.layers", "-o", "out", "--depfile", "out/game.d"},
     .lacks_links = true},
    {.words = {"layerc", "build", "game.layers", "-o", "new/deeper", "--engine", "chipmunk"}},
    {.words = {"layerc", "build", "game.layers", "-o", "out", "--keep-unchanged"}},
    {.words = {"layerc", "check", "game.layers"}},
    {.words = {"layerc", "json", "game.layers"}},
    {.words = {"layerc", "table", "game.layers", "--shapes"}},
    {.words = {"layerc", "pack", "game.layers", "--json"}},
    {.words = {"layerc", "explain", "game.layers", "plate", "tip"}},
    {.words = {"layerc", "diff", "more.layers", "game.layers"}, .status = 1},
    {.words = {"layerc", "report", "game.layers", "-o", "out/page.html"}},
};

static int run_with(FaultyHost *faulty, size_t command) {
    int count = 0;
    while (commands[command].words[count]) {
        count++;
    }
    faulty->host.link = commands[command].lacks_links ? no_links : faulty->host.link;
    fixture.out.length = fixture.err.length = 0;
    int status = run_layerc(&faulty->host, count, commands[command].words);
    ck_assert_msg(faulty->blocks == 0, "%ld blocks leak", faulty->blocks);
    ck_assert_msg(faulty->files == 0, "%ld files stay open", faulty->files);
    return status;
}

START_TEST(every_failure_is_reported_and_changes_nothing) {
    size_t command = (size_t)_i / CALL_KINDS;
    Call call = (Call)(_i % CALL_KINDS);
    lay_out_files();
    const char *before = snapshot();
    for (size_t nth = 0;; nth++) {
        FaultyHost faulty = faulty_host(call, nth);
        int status = run_with(&faulty, command);
        if (!faulty.fired) {
            ck_assert_msg(status == commands[command].status, "%s", buffer_string(&fixture.err));
            ck_assert(nth > 0 || (call != ALLOCATE && call != READ && call != CLOSE));
            break;
        }
        ck_assert_msg(status == 1, "status %d after failing call %zu", status, nth);
        ck_assert_ptr_nonnull(strstr(buffer_string(&fixture.err), "error: "));
        ck_assert_msg(strcmp(snapshot(), before) == 0, "failing call %zu changed the files", nth);
    }
    ck_assert_ptr_null(strstr(snapshot(), ".old0"));
    ck_assert_ptr_null(strstr(snapshot(), ".new0"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_failure_is_reported_and_changes_nothing, 0,
                        (int)COUNT_OF(commands) * CALL_KINDS);
}
