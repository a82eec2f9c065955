/* Memory, containers, places and files. */
#include "stages.h"

#include "base/hash.h"
#include "host/files.h"

#include <errno.h>

START_TEST(arena_memory_is_zeroed_aligned_and_separate) {
    fixture.host.chunk_bytes = _i ? 256 : 0;
    unsigned char *blocks[100];
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        blocks[i] = arena_allocate(&fixture.arena, 7 * i + 1, 1);
        ck_assert_uint_eq((uintptr_t)blocks[i] % sizeof(void *), 0);
        ck_assert_uint_eq(blocks[i][0] | blocks[i][7 * i], 0);
        memset(blocks[i], (int)i + 1, 7 * i + 1);
    }
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        ck_assert_uint_eq(blocks[i][0], i + 1);
        ck_assert_uint_eq(blocks[i][7 * i], i + 1);
    }
}
END_TEST

START_TEST(a_size_that_overflows_exhausts_the_arena) {
    static jmp_buf exhausted;
    fixture.arena.exhausted = &exhausted;
    if (setjmp(exhausted) == 0) {
        arena_allocate(&fixture.arena, SIZE_MAX / 2 + 2, 2);
        ck_abort_msg("the size wrapped round");
    }
}
END_TEST

START_TEST(a_list_keeps_its_items_as_it_grows) {
    LIST(size_t) squares = {0};
    for (size_t i = 0; i < 1000; i++) {
        LIST_ADD(&fixture.arena, squares, i * i);
    }
    ck_assert_uint_eq(squares.count, 1000);
    for (size_t i = 0; i < squares.count; i++) {
        ck_assert_uint_eq(squares.items[i], i * i);
    }
}
END_TEST

START_TEST(ranges_of_bits_cross_words) {
    static const size_t edges[] = {0, 1, 63, 64, 65, 127, 128, 192};
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        for (size_t j = i; j < COUNT_OF(edges); j++) {
            Word set[3] = {0};
            bits_add_range(set, edges[i], edges[j]);
            ck_assert_uint_eq(bits_count(set, 3), edges[j] - edges[i]);
            ck_assert_uint_eq(bits_next(set, 3, 0), i < j ? edges[i] : NO_BIT);
            ck_assert_uint_eq(bits_next(set, 3, edges[j]), NO_BIT);
            bits_set_range(set, edges[i], edges[j], false);
            ck_assert(bits_is_empty(set, 3));
        }
    }
}
END_TEST

START_TEST(sets_of_bits_combine) {
    const Word other[2] = {0x1, 0xA};
    Word set[2] = {0x2, 0xC};
    ck_assert(!bits_overlap(set, other, 1) && bits_overlap(set, other, 2));
    bits_union(set, other, 2);
    ck_assert(set[0] == 0x3 && set[1] == 0xE);
    bits_subtract(set, (Word[]){0x1, 0x2}, 2);
    ck_assert(set[0] == 0x2 && set[1] == 0xC);
    bits_intersect(set, other, 2);
    ck_assert(set[0] == 0 && set[1] == 0x8);
}
END_TEST

START_TEST(a_map_tells_keys_and_scopes_apart) {
    Map map = {.arena = &fixture.arena, .folds_case = _i};
    ck_assert_uint_eq(map_find(&map, 0, text_of("key0")), NOT_FOUND);
    for (unsigned i = 0; i < 2000; i++) {
        Text key = text_of(arena_format(&fixture.arena, "key%u", i % 1000));
        ck_assert_uint_eq(map_classify(&map, (uint64_t)(i / 1000) << 40, key), i);
    }
    ck_assert_uint_eq(map_intern(&map, 0, text_of("key7"), 9999), 7);
    ck_assert_uint_eq(map_find(&map, (uint64_t)1 << 40, text_of("key7")), 1007);
    ck_assert_uint_eq(map_find(&map, 0, text_of("KEY7")), _i ? 7 : NOT_FOUND);
}
END_TEST

START_TEST(random_numbers_are_those_of_splitmix64) {
    Random random = {0};
    ck_assert_uint_eq(random_next(&random), 0xe220a8397b1dcdafU);
    ck_assert_uint_eq(random_next(&random), 0x6e789e6aa1b965f4U);
}
END_TEST

START_TEST(a_buffer_spells_numbers_and_sends_text_on) {
    Buffer buffer = {.arena = &fixture.arena, .file = HOST_STDOUT};
    buffer_add_number(&buffer, 0);
    buffer_repeat(&buffer, '-', 2);
    buffer_add_number(&buffer, UINT64_MAX);
    buffer_format(&buffer, " %s", "0x");
    buffer_add_hex(&buffer, 0xBEEF, 6);
    ck_assert_uint_eq(fixture.out.length, 0);
    ck_assert(buffer_flush(&buffer));
    ck_assert_str_eq(buffer_string(&fixture.out), "0--18446744073709551615 0x00beef");
    ck_assert_uint_eq(strlen(arena_format(&fixture.arena, "%9000d", 1)), 9000);
}
END_TEST

START_TEST(a_place_counts_lines_and_characters) {
    Sources *sources = &fixture.job.sources;
    sources_add(sources, "first", text_of("one\n"));
    const SourceFile *file = sources_add(sources, "second", text_of("a\r\nb\rc\n\xC3\xA9 x\nlast"));
    Place place = span_place(sources, (Span){file->start + 10, 1});
    ck_assert_str_eq(place.path, "second");
    ck_assert_uint_eq(place.line, 4);
    ck_assert_uint_eq(place.column, 3);
    assert_text(place.line_text, "\xC3\xA9 x");
}
END_TEST

START_TEST(paths_come_apart_and_join) {
    ck_assert_str_eq(path_file_name("a/b/c.layers"), "c.layers");
    assert_text(path_directory("a/b/c.layers"), "a/b/");
    ck_assert_str_eq(path_join(&fixture.arena, text_of("a"), "b"), "a/b");
    ck_assert_str_eq(path_join(&fixture.arena, text_of("a/"), "b"), "a/b");
    ck_assert_str_eq(path_join(&fixture.arena, text_of(""), "b"), "b");
    ck_assert_str_eq(path_join(&fixture.arena, text_of("a"), "/b"), "/b");
}
END_TEST

START_TEST(a_file_is_read_up_to_a_limit) {
    Text contents;
    put_file("five", (Text){"ab\0cd", 5});
    ck_assert_int_eq(read_file(&fixture.arena, "five", 4, &contents), EFBIG);
    ck_assert_int_eq(read_file(&fixture.arena, "none", 5, &contents), ENOENT);
    ck_assert_int_eq(read_file(&fixture.arena, "five", 5, &contents), 0);
    ck_assert_uint_eq(contents.length, 5);
    ck_assert_mem_eq(contents.bytes, "ab\0cd", 6);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, arena_memory_is_zeroed_aligned_and_separate, 0, 2);
    tcase_add_test(tests, a_size_that_overflows_exhausts_the_arena);
    tcase_add_test(tests, a_list_keeps_its_items_as_it_grows);
    tcase_add_test(tests, ranges_of_bits_cross_words);
    tcase_add_test(tests, sets_of_bits_combine);
    tcase_add_loop_test(tests, a_map_tells_keys_and_scopes_apart, 0, 2);
    tcase_add_test(tests, random_numbers_are_those_of_splitmix64);
    tcase_add_test(tests, a_buffer_spells_numbers_and_sends_text_on);
    tcase_add_test(tests, a_place_counts_lines_and_characters);
    tcase_add_test(tests, paths_come_apart_and_join);
    tcase_add_test(tests, a_file_is_read_up_to_a_limit);
}
