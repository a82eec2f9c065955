/* Rule files as people save them, and `include`. */
#include "stages.h"

#include "base/unicode.h"

#include <sys/stat.h>
#include <unistd.h>

enum { ENCODINGS = ENCODING_UTF16_BE + 1 };

static const char *const line_ends[] = {"\n", "\r\n", "\r"};
static const uint32_t spaces[] = {' ', '\t', 0xA0, 0x3000};
enum { LINE_ENDS = COUNT_OF(line_ends), WAYS_TO_SAVE = ENCODINGS * COUNT_OF(spaces) * LINE_ENDS };

static void add_unit(Buffer *out, uint32_t unit, Encoding encoding) {
    buffer_add_char(out, (char)(encoding == ENCODING_UTF16_BE ? unit >> 8 : unit));
    buffer_add_char(out, (char)(encoding == ENCODING_UTF16_BE ? unit : unit >> 8));
}

static void add_character(Buffer *out, uint32_t character, Encoding encoding) {
    if (encoding < ENCODING_UTF16_LE) {
        utf8_add(out, character);
    } else if (character < 0x10000) {
        add_unit(out, character, encoding);
    } else {
        add_unit(out, 0xD800 + (character - 0x10000) / 0x400, encoding);
        add_unit(out, 0xDC00 + character % 0x400, encoding);
    }
}

/* The text in one of the WAYS_TO_SAVE. Each ~ becomes that way's kind of space. */
static Text saved(const char *text, int way) {
    Encoding encoding = (Encoding)(way % ENCODINGS);
    Buffer out = {.arena = &fixture.arena};
    if (encoding != ENCODING_UTF8) {
        add_character(&out, 0xFEFF, encoding);
    }
    for (Text rest = text_of(text); rest.length > 0;) {
        uint32_t character = utf8_next(&rest);
        if (character == '\n') {
            for (const char *end = line_ends[way / ENCODINGS % LINE_ENDS]; *end; end++) {
                add_character(&out, (uint32_t)*end, encoding);
            }
        } else {
            add_character(&out, character == '~' ? spaces[way / ENCODINGS / LINE_ENDS] : character,
                          encoding);
        }
    }
    return buffer_text(&out);
}

static const Model *model_of(Text contents) {
    const Model *model = try_model(contents);
    ck_assert_msg(model && fixture.job.diagnostics.kept.count == 0, "%s", diagnostics());
    return model;
}

START_TEST(every_way_of_saving_means_the_same) {
    const Model *model = model_of(saved("## One.\n##\n~## Two.\nlayer~a~\"敵 🎮\",~\n~b # note\n\n"
                                        "matrix\n{\n~a~b\n~b~N~Y~\n}\nlayer c~=~7",
                                        _i));
    ck_assert_pstr_eq(model->layers[0].entity.doc, "One.\n\nTwo.");
    ck_assert_pstr_eq(model->layers[0].entity.label, "敵 🎮");
    ck_assert_uint_eq(model->used_layers[0], 0x83);
    ck_assert_uint_eq(model->rows[0].cells, 2);
    Place place = span_place(model->sources, model->layers[7].entity.at);
    ck_assert(place.line == 12 && place.column == 7);
}
END_TEST

START_TEST(a_comment_may_hold_any_bytes) {
    static const char text[] =
        "# caf\xE9\nlayer a // \xB5\xD0\xC8\xCB\\\n## \xFF\0\x80\nlayer b #\xE6";
    ck_assert_uint_eq(model_of((Text){text, sizeof text - 1})->layer_count, 2);
}
END_TEST

START_TEST(an_include_is_read_in_place_relative_to_its_file) {
    ck_assert_int_eq(mkdir("parts", 0777), 0);
    put_file("parts/first.layers", text_of("layer b\ninclude \"second one.layers\"\nlayer d"));
    put_file("parts/second one.layers", saved("layer c\nallow a with e\n", ENCODING_UTF16_BE));
    put_file("second one.layers", text_of("layer wrong"));
    const Model *model = modelled(
        "layer a\nignore a with e\ninclude \"parts/first.layers\"; layer e\nignore a with b");
    ck_assert_uint_eq(model->layer_count, 5);
    for (int i = 0; i < 5; i++) {
        ck_assert_int_eq(model->layers[i].entity.name[0], 'a' + i);
    }
    const Rule *rules = model->rules;
    ck_assert(!rules[0].holds && rules[1].holds && !rules[2].holds);
}
END_TEST

START_TEST(a_file_is_read_once_by_whatever_path) {
    ck_assert_int_eq(mkdir("parts", 0777), 0);
    put_file("base.layers", text_of("layer a"));
    put_file("parts/more.layers", text_of("include \"../base.layers\"\nlayer b"));
    put_file("empty.layers", text_of(""));
    ck_assert_int_eq(symlink("base.layers", "link.layers"), 0);
    const Model *model = modelled("include \"base.layers\"; include \"base.layers\"\n"
                                  "include \"./base.layers\"; include \"link.layers\"\n"
                                  "include \"parts/more.layers\"; include \"empty.layers\"");
    ck_assert_uint_eq(model->layer_count, 2);
}
END_TEST

START_TEST(a_cycle_through_the_first_file_is_an_error) {
    put_file("other.layers", text_of("include \"./game.layers\""));
    try_model(text_of("layer a\ninclude \"other.layers\""));
    assert_contains(diagnostics(), "other.layers:1:9: error: ");
    assert_contains(diagnostics(), "cycle");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, every_way_of_saving_means_the_same, 0, WAYS_TO_SAVE);
    tcase_add_test(tests, a_comment_may_hold_any_bytes);
    tcase_add_test(tests, an_include_is_read_in_place_relative_to_its_file);
    tcase_add_test(tests, a_file_is_read_once_by_whatever_path);
    tcase_add_test(tests, a_cycle_through_the_first_file_is_an_error);
}
