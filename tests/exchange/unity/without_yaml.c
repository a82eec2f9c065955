/* The program as it is built where there is no libyaml. */
#include "cli/driver.h"
#include "support/fixture.h"
#include "support/suite.h"

static const char *const commands[][5] = {
    {"layerc", "import", "unity", ".", "--2d"},
    {"layerc", "export", "unity", "game.layers", "."},
};

START_TEST(unity_commands_say_what_is_missing) {
    put_file("game.layers", text_of("layer a"));
    ck_assert_int_eq(run_layerc(&fixture.host, 5, commands[_i]), 1);
    ck_assert_str_eq(
        buffer_string(&fixture.err),
        "layerc: error: this layerc was built without libyaml, which it needs to read "
        "Unity's settings\n"
        "  note: install libyaml (on Debian, libyaml-dev), and build layerc from source "
        "with -DLAYERC_WITH_YAML=ON\n");
    ck_assert_uint_eq(fixture.out.length, 0);
}
END_TEST

START_TEST(the_main_job_still_works) {
    static const char *const build[] = {"layerc", "build", "game.layers", "-o", "out"};
    put_file("game.layers", text_of("layer a"));
    ck_assert_int_eq(run_layerc(&fixture.host, 5, build), 0);
    ck_assert_ptr_nonnull(strstr(get_file("out/game.h"), "GAME_LAYER_A"));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, unity_commands_say_what_is_missing, 0, 2);
    tcase_add_test(tests, the_main_job_still_works);
}
