/* The whole program, through run_layerc. */
#include "stages.h"

#include "cli/driver.h"

#include <unistd.h>

/* Runs a command line whose words are parted by spaces. Returns its standard output. */
static const char *layerc(const char *line, int status) {
    LIST(const char *) words = {0};
    LIST_ADD(&fixture.arena, words, "layerc");
    for (Text rest = text_of(line); rest.length > 0;) {
        Text word = text_split(&rest, ' ');
        LIST_ADD(&fixture.arena, words, arena_copy_text(&fixture.arena, word.bytes, word.length));
    }
    fixture.out.length = fixture.err.length = 0;
    int actual = run_layerc(&fixture.host, (int)words.count, words.items);
    ck_assert_msg(actual == status, "'%s' exits with %d\n%s", line, actual,
                  buffer_string(&fixture.err));
    return buffer_string(&fixture.out);
}

START_TEST(help_and_version_go_to_standard_output) {
    static const char *const commands[] = {"build", "check", "table",        "explain",
                                           "json",  "pack",  "import unity", "export unity",
                                           "diff",  "report"};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        const char *usage = arena_format(&fixture.arena, "layerc %s ", commands[i]);
        assert_contains(layerc("--help", 0), commands[i]);
        assert_contains(layerc(arena_format(&fixture.arena, "%s --help", commands[i]), 0), usage);
        assert_contains(layerc(arena_format(&fixture.arena, "help %s", commands[i]), 0), usage);
    }
    assert_contains(layerc("build -h", 0), "--depfile");
    const char *version = layerc("--version", 0);
    ck_assert(strncmp(version, "layerc ", 7) == 0 && is_digit(version[7]));
    ck_assert_str_eq(buffer_string(&fixture.err), "");
}
END_TEST

START_TEST(check_prints_only_diagnostics) {
    put_file("good.layers", text_of("layer a"));
    ck_assert_str_eq(layerc("check good.layers --werror", 0), "");
    ck_assert_str_eq(buffer_string(&fixture.err), "");
    ck_assert_str_eq(layerc("check absent.layers", 1), "");
    assert_contains(buffer_string(&fixture.err), "error: cannot read 'absent.layers'");
}
END_TEST

static const char *const compiling[] = {"check g.layers", "build g.layers -o out", "table g.layers",
                                        "json g.layers"};

START_TEST(a_warning_fails_only_with_werror) {
    put_file("g.layers", text_of("layer a; set nothing = a except a"));
    ck_assert_str_eq(layerc(arena_format(&fixture.arena, "%s --werror", compiling[_i]), 1), "");
    ck_assert_int_ne(access("out", F_OK), 0);
    layerc(compiling[_i], 0);
    assert_contains(buffer_string(&fixture.err), "g.layers:1:24: warning: ");
}
END_TEST

START_TEST(a_failed_expectation_fails_each_command) {
    put_file("g.layers", text_of("layer a\nexpect ignore a with a"));
    ck_assert_str_eq(layerc(compiling[_i], 1), "");
    assert_contains(buffer_string(&fixture.err), "g.layers:2:1: error: ");
    ck_assert_int_ne(access("out", F_OK), 0);
}
END_TEST

START_TEST(build_writes_its_files_and_a_failure_leaves_them) {
    put_file("my-game.layers", text_of("layer a"));
    ck_assert_str_eq(layerc("build my-game.layers -o out/deep --depfile rules.d", 0), "");
    ck_assert_ptr_nonnull(get_file("out/deep/my_game.c"));
    assert_contains(get_file("rules.d"), "my-game.layers");
    const char *header = get_file("out/deep/my_game.h");
    assert_contains(header, "MY_GAME_LAYER_A");
    put_file("my-game.layers", text_of("layer b; ignore b with c"));
    layerc("build my-game.layers -o out/deep", 1);
    ck_assert_pstr_eq(get_file("out/deep/my_game.h"), header);
}
END_TEST

START_TEST(options_have_the_usual_spellings) {
    put_file("-g.layers", text_of("layer a"));
    layerc("build --prefix=p -oone -- -g.layers", 0);
    layerc("build ./-g.layers --output two/ --prefix p", 0);
    ck_assert_ptr_nonnull(get_file("one/p.h"));
    ck_assert_pstr_eq(get_file("one/p.h"), get_file("two/p.h"));
}
END_TEST

START_TEST(a_table_is_in_number_order_without_gaps) {
    put_file("g.layers", text_of("layer Coin \"Gold\" = 5 sensor; layer a; ignore coin with coin"));
    ck_assert_str_eq(layerc("table g.layers --format csv", 0),
                     ",a,Coin\na,collision,sensor\nCoin,sensor,none\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, help_and_version_go_to_standard_output);
    tcase_add_test(tests, check_prints_only_diagnostics);
    tcase_add_loop_test(tests, a_warning_fails_only_with_werror, 0, COUNT_OF(compiling));
    tcase_add_loop_test(tests, a_failed_expectation_fails_each_command, 0, COUNT_OF(compiling));
    tcase_add_test(tests, build_writes_its_files_and_a_failure_leaves_them);
    tcase_add_test(tests, options_have_the_usual_spellings);
    tcase_add_test(tests, a_table_is_in_number_order_without_gaps);
}
