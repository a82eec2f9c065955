/* The server's memory: it does not grow with the edits, and running out of it leaks nothing. */
#include "cli/driver.h"
#include "support/fixture.h"
#include "support/suite.h"

#include <stdio.h>

#define FILE_AND(rest) "'params': {'textDocument': {'uri': 'untitled:1'" rest "}"
#define AT_NAME "}, 'position': {'line': 0, 'character': 6}, 'newName': 'z'"
#define ASK(method) "{'id': 1, 'method': 'textDocument/" method "', " FILE_AND(AT_NAME) "}"
#define TELL(method, rest) "{'method': 'textDocument/" method "', " FILE_AND(rest) "}"
#define CHANGE(text) TELL("didChange", "}, 'contentChanges': [{'text': '" text "'}]")

/* With ' for ". After the first, they are sent again and again. */
static const char *const messages[] = {"{'id': 1, 'method': 'initialize'}",
                                       TELL("didOpen", ", 'text': 'layer a'}"),
                                       CHANGE("layer a,  b; ignore a with b"),
                                       ASK("rename"),
                                       ASK("formatting"),
                                       CHANGE("layer a, b; ignore a with"),
                                       ASK("hover"),
                                       ASK("completion"),
                                       "not JSON",
                                       TELL("didClose", "}")};

enum { ROUND = COUNT_OF(messages) - 1, MOST_ROUNDS = 200 };

static struct {
    size_t sent, rounds, errors;
    long blocks[MOST_ROUNDS + 1]; /* in use after each round */
} editor;

static int send_next(Host *host, int file, void *bytes, size_t size, size_t *got) {
    (void)host;
    ck_assert_int_eq(file, HOST_STDIN);
    size_t index = editor.sent == 0 ? 0 : 1 + (editor.sent - 1) % ROUND;
    if (index == 1) {
        editor.blocks[editor.sent / ROUND] = counted_blocks();
    }
    *got = 0;
    if (editor.sent++ <= editor.rounds * ROUND) {
        *got = (size_t)snprintf(bytes, size, "Content-Length: %zu\r\n\r\n%s",
                                strlen(messages[index]), messages[index]);
        for (char *quote = strchr(bytes, '\''); quote; quote = strchr(quote, '\'')) {
            *quote = '"';
        }
    }
    return 0;
}

static int count_errors(Host *host, int file, const void *bytes, size_t size) {
    (void)host;
    const char *mark = file == HOST_STDOUT ? "\"error\"" : "out of memory";
    for (size_t i = 0; i + strlen(mark) <= size; i++) {
        editor.errors += memcmp((const char *)bytes + i, mark, strlen(mark)) == 0;
    }
    return 0;
}

static void converse(size_t rounds, long granted) {
    Host host = counting_host(granted);
    host.chunk_bytes = 0;
    host.read = send_next;
    host.write = count_errors;
    memset(&editor, 0, sizeof editor);
    editor.rounds = rounds;
    ck_assert_int_eq(run_layerc(&host, 2, (const char *const[]){"layerc", "lsp"}), 1);
    ck_assert_int_eq(counted_blocks(), 0);
}

START_TEST(memory_does_not_grow) {
    converse(MOST_ROUNDS, -1);
    ck_assert_uint_eq(editor.errors, MOST_ROUNDS); /* only for what is not JSON */
    ck_assert_int_gt(editor.blocks[2], 0);
    ck_assert_int_eq(editor.blocks[MOST_ROUNDS], editor.blocks[2]);
}
END_TEST

START_TEST(running_out_of_memory_leaks_nothing) {
    long granted = 0;
    /* Some refusals only make a file unreadable, so one whole conversation is not the end. */
    for (int whole = 0; whole<20; whole = editor.sent> ROUND + 1 ? whole + 1 : 0) {
        converse(1, granted++);
        ck_assert_uint_ge(editor.errors, 1);
    }
    ck_assert_int_gt(granted, 100);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, memory_does_not_grow);
    tcase_add_test(tests, running_out_of_memory_leaks_nothing);
}
