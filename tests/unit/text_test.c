/* Text: encodings, widths, escapes, templates and suggestions. */
#include "stages.h"

#include "base/escape.h"
#include "base/template.h"
#include "base/unicode.h"

START_TEST(every_character_survives_utf8) {
    Buffer buffer = {.arena = &fixture.arena};
    for (uint32_t character = 0; character <= 0x10FFFF; character++) {
        buffer.length = 0;
        utf8_add(&buffer, character);
        Text text = buffer_text(&buffer);
        bool is_surrogate = character >= 0xD800 && character <= 0xDFFF;
        if (utf8_next(&text) != (is_surrogate ? INVALID_CHARACTER : character)) {
            ck_abort_msg("U+%04X", (unsigned)character);
        }
    }
    ck_assert_str_eq(buffer_string(&buffer), "\xF4\x8F\xBF\xBF");
}
END_TEST

START_TEST(malformed_utf8_costs_one_byte_at_a_time) {
    static const char *const malformed[] = {
        "\x80",   "\xC0\xAF",         "\xE0\x80\xAF",        "\xE6\x95",
        "\xE9 a", "\xF4\x90\x80\x80", "\xF8\x88\x80\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(malformed); i++) {
        ck_assert(!utf8_is_valid(text_of(malformed[i])));
        ck_assert_uint_eq(utf8_count(text_of(malformed[i])), strlen(malformed[i]));
    }
}
END_TEST

static Text from_utf16(const char *bytes, size_t length, bool big_endian) {
    Buffer marked = {.arena = &fixture.arena};
    buffer_add(&marked, big_endian ? "\xFE\xFF" : "\xFF\xFE");
    buffer_add_text(&marked, (Text){bytes, length});
    return decode_text(&fixture.arena, buffer_text(&marked), &(Encoding){0});
}

START_TEST(utf16_is_converted_and_its_faults_are_kept) {
    assert_text(from_utf16("a\0\x3C\xD8\xAE\xDF", 6, false), "a🎮");
    assert_text(from_utf16("\0a\xD8\x3C\xDF\xAE", 6, true), "a🎮");
    ck_assert(!utf8_is_valid(from_utf16("\xD8\x3C\0a", 4, true)));
    ck_assert(!utf8_is_valid(from_utf16("a\0b", 3, false)));
}
END_TEST

START_TEST(width_is_that_of_a_terminal) {
    ck_assert_uint_eq(display_width(text_of("café")), 4);
    ck_assert_uint_eq(display_width(text_of("e\xCC\x81")), 1);
    ck_assert_uint_eq(display_width(text_of("敵，🎮")), 6);
    ck_assert_uint_eq(display_width(text_of("\xFF\x1B")), 2);
}
END_TEST

static Text through(void (*add)(Buffer *, Text), const char *text) {
    Buffer out = {.arena = &fixture.arena};
    add(&out, text_of(text));
    return buffer_text(&out);
}

START_TEST(text_stays_text) {
    assert_text(through(add_printable, "a\tb\x1B\xFF敵"), "a b\xEF\xBF\xBD\xEF\xBF\xBD敵");
    assert_text(through(add_json_string, "\"\\\n\x01</敵\xFF"),
                "\"\\\"\\\\\\n\\u0001\\u003c/敵\\ufffd\"");
    assert_text(through(add_comment_text, "a */* b ?\?/"), "a * / * b ? ?/");
    assert_text(through(add_comment_text, "C:\\"), "C:\\ .");
}
END_TEST

START_TEST(a_template_is_filled_once) {
    Bindings names = bindings_new(&fixture.arena);
    bind_text(&names, "a", "${ab}\n%end");
    bind_number(&names, "ab", 2);
    ck_assert_str_eq(fill_template(&names, "${a} ${ab}${ab} ${other} $a ${a"),
                     "${ab}\n%end 22 ${other} $a ${a");
}
END_TEST

static void write_item(Buffer *out, const void *context, size_t item) {
    buffer_add(out, ((const char *const *)context)[item]);
}

START_TEST(a_template_chooses_and_repeats_lines) {
    static const char *const items[] = {"x", "", "0", "00"};
    Bindings names = bindings_new(&fixture.arena);
    bind_number(&names, "items", COUNT_OF(items));
    bind_number(&names, "none", 0);
    bind_writer(&names, "item", write_item, items);
    ck_assert_str_eq(fill_template(&names, "%# gone\n"
                                           "%each items\n"
                                           "%  if item\n<${item}>\n%  else\n-\n%  end\n"
                                           "%end\n"
                                           "%each none\n%if item\nnever\n%end\n%end\n"
                                           "%unless none\nlast\n%end\n"
                                           "%if misspelt\nnever\n%end\n"),
                     "<x>\n-\n-\n<00>\nlast\n%if misspelt\n");
}
END_TEST

static Text closest(const char *typed, const char *candidates) {
    Suggestion suggestion = {.typed = text_of(typed), .best = NO_TEXT};
    for (Text rest = text_of(candidates); rest.length > 0;) {
        suggestion_consider(&suggestion, text_split(&rest, ' '));
    }
    return suggestion.best;
}

START_TEST(the_closest_name_is_suggested) {
    assert_text(closest("plyer", "world player"), "player");
    assert_text(closest("CION", "coin"), "coin");
    assert_text(closest("bullets", "ballet bullet pullet"), "bullet");
    assert_text(closest("team3", "team1 team2"), "team1");
    assert_text(closest("dragon", "world player"), "");
    assert_text(closest("x", "y"), "");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, every_character_survives_utf8);
    tcase_add_test(tests, malformed_utf8_costs_one_byte_at_a_time);
    tcase_add_test(tests, utf16_is_converted_and_its_faults_are_kept);
    tcase_add_test(tests, width_is_that_of_a_terminal);
    tcase_add_test(tests, text_stays_text);
    tcase_add_test(tests, a_template_is_filled_once);
    tcase_add_test(tests, a_template_chooses_and_repeats_lines);
    tcase_add_test(tests, the_closest_name_is_suggested);
}
