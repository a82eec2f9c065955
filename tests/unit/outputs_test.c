/* Writing several files at once. */
#include "stages.h"

#include "host/outputs.h"

#include <errno.h>

START_TEST(outputs_change_together_or_not_at_all) {
    Output outputs[] = {{"new/deep/a", text_of("one")}, {"b", text_of("two")}};
    ck_assert(write_outputs(&fixture.job, outputs, 2));
    ck_assert(output_is_current(&fixture.job, outputs[0]));
    outputs[0].contents = text_of("uno");
    outputs[1].path = "b/under_a_file";
    ck_assert(!output_is_current(&fixture.job, outputs[0]));
    ck_assert(!write_outputs(&fixture.job, outputs, 2));
    ck_assert_pstr_eq(get_file("new/deep/a"), "one");
    ck_assert_pstr_eq(get_file("b"), "two");
}
END_TEST

/* Two runs write the same files, and the other one makes its move at the worst moment. */

static Host real;
static int moves_left;

static int rename_and_look(Host *host, const char *from, const char *to) {
    int error = real.rename(host, from, to);
    ck_assert_msg(get_file("a.h") != NULL, "a.h is missing after '%s' became '%s'", from, to);
    return error;
}

/* Linux answers so when the file is replaced between finding it and linking it. */
static int link_to_replaced_file(Host *host, const char *from, const char *to) {
    return moves_left-- > 0 ? ENOENT : real.link(host, from, to);
}

/* The other run has just used this name, and still holds the backup that goes with it. */
static int open_after_other_run(Host *host, const char *path, OpenMode mode, int *file) {
    if (mode == OPEN_NEW && moves_left-- > 0) {
        put_file("a.h.old0", text_of("theirs"));
    }
    return real.open(host, path, mode, file);
}

/* Without links, the other run has to move the file aside for a moment. */
static int link_while_moved_aside(Host *host, const char *from, const char *to) {
    (void)to;
    ck_assert_int_eq(real.rename(host, from, "theirs"), 0);
    return EPERM;
}

static void start(void) {
    put_file("a.h", text_of("old"));
    real = fixture.host;
    moves_left = 1;
    fixture.host.rename = rename_and_look;
}

static void write_both(void) {
    const Output outputs[] = {{"a.h", text_of("header")}, {"a.c", text_of("tables")}};
    ck_assert_msg(write_outputs(&fixture.job, outputs, 2), "%s", diagnostics());
    ck_assert_pstr_eq(get_file("a.h"), "header");
    ck_assert_pstr_eq(get_file("a.h.new0"), NULL);
}

START_TEST(a_file_that_has_just_been_replaced_stays_in_place) {
    start();
    fixture.host.link = link_to_replaced_file;
    write_both();
}
END_TEST

START_TEST(the_backup_of_another_run_is_left_alone) {
    start();
    fixture.host.open = open_after_other_run;
    write_both();
    ck_assert_pstr_eq(get_file("a.h.old0"), "theirs");
}
END_TEST

START_TEST(a_file_that_has_gone_needs_no_backup) {
    start();
    fixture.host.link = link_while_moved_aside;
    fixture.host.rename = real.rename;
    write_both();
}
END_TEST

static int fail_to_rename_tables(Host *host, const char *from, const char *to) {
    return strcmp(to, "a.c") == 0 ? EIO : real.rename(host, from, to);
}

START_TEST(a_failure_never_leaves_less_than_there_was) {
    start();
    fixture.host.link = link_while_moved_aside;
    fixture.host.rename = fail_to_rename_tables;
    const Output outputs[] = {{"a.h", text_of("header")}, {"a.c", text_of("tables")}};
    ck_assert(!write_outputs(&fixture.job, outputs, 2));
    ck_assert_ptr_nonnull(get_file("a.h"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, outputs_change_together_or_not_at_all);
    tcase_add_test(tests, a_file_that_has_just_been_replaced_stays_in_place);
    tcase_add_test(tests, the_backup_of_another_run_is_left_alone);
    tcase_add_test(tests, a_file_that_has_gone_needs_no_backup);
    tcase_add_test(tests, a_failure_never_leaves_less_than_there_was);
}
