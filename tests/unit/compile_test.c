/* The library entry: records in place of text, and nothing kept from one call to the next. */
#include "stages.h"

static const char *const inputs[] = {
    ("team red, blue; option ff; layer a, b; ignore a with b if same team and not ff\n"
     "event hit = a with b; compound c { body d { shape e : a }; ignore * with * }"),
    "layer a, b\nlayer c sensr\nignore a with bb",
    "layer a; expect ignore a with a",
    "layer a; include \"absent.layers\"",
    "layer a; group g in g",
    "\xFF\xFE{",
};

START_TEST(ten_thousand_calls_keep_no_memory) {
    Host host = counting_host(-1);
    const char *paths[COUNT_OF(inputs)];
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        paths[i] = arena_format(&fixture.arena, "%zu.layers", i);
        put_file(paths[i], text_of(inputs[i]));
    }
    size_t wrong = 0;
    for (size_t i = 0; i < 10000; i++) {
        Compilation *compilation =
            compile(&host, (CompileRequest){.path = paths[i % COUNT_OF(inputs)]});
        wrong +=
            counted_blocks() == 0 || compilation->result.is_sound != (i % COUNT_OF(inputs) == 0);
        compilation_free(compilation);
        wrong += counted_blocks() != 0;
    }
    ck_assert_uint_eq(wrong, 0);
}
END_TEST

START_TEST(any_failed_allocation_gives_null_and_leaks_nothing) {
    Host host = counting_host(-1);
    put_file("game.layers", text_of(inputs[_i]));
    Compilation *compilation = NULL;
    long calls = 0;
    for (; !compilation && counted_blocks() == 0; calls++) {
        host = counting_host(calls);
        host.chunk_bytes = 0;
        compilation = compile(&host, (CompileRequest){.path = "game.layers"});
    }
    ck_assert_ptr_nonnull(compilation);
    ck_assert_int_gt(calls, 3);
    compilation_free(compilation);
}
END_TEST

START_TEST(a_diagnostic_has_a_name_a_range_and_a_fix) {
    put_file("game.layers", text_of(inputs[1]));
    Compilation *compilation = compile(&fixture.host, (CompileRequest){.path = "game.layers"});
    const Job *job = &compilation->job;
    ck_assert_uint_eq(job->diagnostics.kept.count, 2);
    const Diagnostic *both = job->diagnostics.kept.items;
    ck_assert_str_eq(both[0].name, "syntax");
    assert_text(job_text(job, both[0].at), "sensr");
    ck_assert_str_eq(both[0].fixes.items[0].replacement, "sensor");
    ck_assert_str_eq(both[1].name, "unknown-name");
    assert_text(job_text(job, both[1].fixes.items[0].at), "bb");
    ck_assert_str_eq(both[1].fixes.items[0].replacement, "b");
    ck_assert_str_eq(compilation->result.model->layers[2].entity.name, "c");
    ck_assert_ptr_null(compilation->result.solution);
    ck_assert_uint_eq(fixture.out.length + fixture.err.length, 0);
    compilation_free(compilation);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, ten_thousand_calls_keep_no_memory);
    tcase_add_loop_test(tests, any_failed_allocation_gives_null_and_leaks_nothing, 0, 3);
    tcase_add_test(tests, a_diagnostic_has_a_name_a_range_and_a_fix);
}
