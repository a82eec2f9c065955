/* Fails each malloc in turn, libyaml's as well as layerc's, and counts what is never freed. The
 * linker sends the calls of both here. */
#include "cli/driver.h"
#include "support/fixture.h"
#include "support/suite.h"

static bool is_watching;
static size_t calls, own_calls, failing_call;
static long live_blocks;

static bool fails_now(void) {
    return is_watching && ++calls == failing_call;
}

static void *counted(void *block) {
    live_blocks += is_watching && block;
    return block;
}

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names */
void *__real_malloc(size_t size), *__wrap_malloc(size_t size);
void *__real_realloc(void *block, size_t size), *__wrap_realloc(void *block, size_t size);
char *__real_strdup(const char *text), *__wrap_strdup(const char *text);
void __real_free(void *block), __wrap_free(void *block);

void *__wrap_malloc(size_t size) {
    return fails_now() ? NULL : counted(__real_malloc(size));
}

void *__wrap_realloc(void *block, size_t size) {
    if (fails_now()) {
        return NULL;
    }
    return block ? __real_realloc(block, size) : counted(__real_realloc(NULL, size));
}

char *__wrap_strdup(const char *text) {
    return fails_now() ? NULL : counted(__real_strdup(text));
}

void __wrap_free(void *block) {
    live_blocks -= is_watching && block;
    __real_free(block);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static int unwatched_write(Host *host, int file, const void *bytes, size_t size) {
    is_watching = false;
    int error = fixture.host.write(host, file, bytes, size);
    is_watching = true;
    return error;
}

static void *own_resize(Host *host, void *block, size_t size) {
    own_calls += size > 0;
    return fixture.host.resize(host, block, size);
}

static int import_failing(size_t call) {
    static const char *const words[] = {"layerc", "import", "unity", "."};
    Host host = fixture.host;
    host.write = unwatched_write;
    host.resize = own_resize;
    calls = own_calls = fixture.out.length = fixture.err.length = 0;
    failing_call = call;
    live_blocks = 0;
    is_watching = true;
    int status = run_layerc(&host, 4, words);
    is_watching = false;
    ck_assert_msg(live_blocks == 0, "%ld blocks leak when call %zu fails", live_blocks, call);
    return status;
}

static void put_project(void) {
    static const char head[] = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!78 &1\n";
    Buffer text = {.arena = &fixture.arena};
    buffer_format(&text, "%sTagManager:\n  tags: []\n  layers:\n  - Default\n", head);
    buffer_add(&text, "  - \"\\u73A9\\u5BB6\"\n  - 'a name that outgrows the first buffer'\n");
    for (int slot = 3; slot < 32; slot++) {
        buffer_add(&text, "  - \n");
    }
    put_file("TagManager.asset", buffer_text(&text));
    text.length = 0;
    buffer_format(&text, "%sPhysicsManager:\n  m_Gravity: {x: 0, y: -9.81}\n", head);
    buffer_add(&text, "  m_LayerCollisionMatrix: ");
    buffer_repeat(&text, 'f', 256);
    put_file("DynamicsManager.asset", buffer_text(&text));
}

START_TEST(no_failed_allocation_leaks_or_crashes) {
    put_project();
    ck_assert_int_eq(import_failing(0), 0);
    size_t total = calls;
    ck_assert_msg(total > own_calls + 50, "libyaml's calls are not being seen");
    for (size_t call = 1; call <= total; call++) {
        ck_assert_msg(import_failing(call) == 1, "the failure of call %zu is not noticed", call);
        ck_assert_str_eq(buffer_string(&fixture.err), "layerc: error: out of memory\n");
        ck_assert_uint_eq(fixture.out.length, 0);
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, no_failed_allocation_leaks_or_crashes);
}
