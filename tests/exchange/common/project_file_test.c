/* Parts of a project's file are replaced, and its other bytes stay. */
#include "exchange/common/project_file.h"
#include "support/fixture.h"
#include "support/suite.h"

static const ProjectFileKind kind = {.most_mebibytes = 1, .if_missing = "look elsewhere"};

static const char *const forms[][2] = {
    {"ab\ncd", "12\nXb\nc"},
    {"ab\r\ncd\n", "12\r\nXb\r\nc\n"},
    {"\xEF\xBB\xBF"
     "ab\rcd",
     "\xEF\xBB\xBF"
     "12\rXb\rc"},
};

START_TEST(replacements_come_in_any_order) {
    put_file("file", text_of(forms[_i][0]));
    ProjectFile file;
    Fault fault;
    ck_assert(read_project_file(&fixture.job, "file", &kind, &file, &fault));
    uint32_t start = file.source->start;
    uint32_t last = start + (uint32_t)strcspn(file.source->text.bytes, "d");
    Replacement items[] = {
        {{last, 1}, ""}, {{start, 1}, "X"}, {{start, 0}, "1"}, {{start, 0}, "2\n"}};
    Replacements all = {items, COUNT_OF(items), COUNT_OF(items)};
    ck_assert_str_eq(replace_in_file(&fixture.arena, &file, &all).bytes, forms[_i][1]);
}
END_TEST

START_TEST(an_underlined_heading_is_no_conflict) {
    ProjectFile file;
    Fault fault;
    put_file("file", text_of("text = \"Credits\n=======\n<<<<<<<<<<\n\""));
    ck_assert(read_project_file(&fixture.job, "file", &kind, &file, &fault));
    put_file("file", text_of("a\n=======\nb\n>>>>>>> theirs\n"));
    ck_assert(!read_project_file(&fixture.job, "file", &kind, &file, &fault));
    ck_assert_uint_eq(span_place(&fixture.job.sources, fault.at).line, 4);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, replacements_come_in_any_order, 0, COUNT_OF(forms));
    tcase_add_test(tests, an_underlined_heading_is_no_conflict);
}
