/* The layout of rule text. */
#include "format/printer.h"
#include "support/fixture.h"
#include "support/suite.h"

/* Each word of `script` is a token, but for the marks that stand for the printer's other calls. */
static const char *print(const char *script) {
    Buffer out = {.arena = &fixture.arena};
    RulePrinter printer = rule_printer(&out);
    for (Text rest = text_of(script); rest.length > 0;) {
        Text word = text_split(&rest, ' ');
        Text tail = {word.bytes + 1, word.length - 1};
        switch (word.bytes[0]) {
        case ',':
            print_comma(&printer);
            break;
        case ';':
            end_line(&printer);
            break;
        case '~':
            print_gap(&printer);
            break;
        case '{':
            begin_block(&printer);
            break;
        case '}':
            end_block(&printer);
            break;
        case '#':
            end_line_with_comment(&printer, word);
            break;
        case '!':
            print_comment(&printer, "##", tail);
            break;
        case '"':
            print_label(&printer, tail);
            break;
        default:
            print_token(&printer, word);
        }
    }
    end_line(&printer);
    return buffer_string(&out);
}

#define TEN "abcdefghij"
#define NINETY TEN TEN TEN TEN TEN TEN TEN TEN TEN

static const char *const cases[][2] = {
    {"ignore a , b with * except c", "ignore a, b with * except c\n"},
    {"layer a \"x\"\\y = 1", "layer a \"x\\\"\\\\y\" = 1\n"},
    {"~ layer a ~ ~ layer b ~", "layer a\n\nlayer b\n"},
    {"group a { #why ~ group b { ; group c } ~ } ~ layer d",
     "group a {  #why\n    group b {\n        group c\n    }\n}\n\nlayer d\n"},
    {"!one\n\ntwo\rlayer{ layer a", "## one\n##\n## two\xEF\xBF\xBDlayer{\nlayer a\n"},
    {"layer " NINETY " , ab", "layer " NINETY ", ab\n"},
    {"layer " NINETY " , abc", "layer " NINETY ",\n    abc\n"},
    {"layer " NINETY " , ab , c", "layer " NINETY ",\n    ab, c\n"},
    {"layer " NINETY " , body", "layer " NINETY ", body\n"},
    {"layer " NINETY " , body , c", "layer " NINETY ",\n    body, c\n"},
    {"ignore " NINETY " , a with b", "ignore " NINETY ",\n    a with b\n"},
};

START_TEST(statements_are_laid_out) {
    ck_assert_str_eq(print(cases[_i][0]), cases[_i][1]);
}
END_TEST

START_TEST(cells_stand_under_their_columns) {
    Buffer out = {.arena = &fixture.arena};
    RulePrinter printer = rule_printer(&out);
    const Text names[] = {text_of("world"), text_of("ui")};
    MatrixLayout layout = {names, 2, 5};
    print_word(&printer, "matrix");
    begin_block(&printer);
    print_matrix_columns(&printer, &layout);
    print_matrix_row(&printer, &layout, names[0], text_of("n"));
    print_matrix_row(&printer, &layout, names[1], text_of("Y."));
    end_block(&printer);
    end_line(&printer);
    ck_assert_str_eq(buffer_string(&out), "matrix {\n"
                                          "           world  ui\n"
                                          "    world  N\n"
                                          "    ui     Y      .\n"
                                          "}\n");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, statements_are_laid_out, 0, COUNT_OF(cases));
    tcase_add_test(tests, cells_stand_under_their_columns);
}
