/* The tokens that the lexer makes of a text. */
#include "stages.h"

#include "lexer.h"

static Lexer lexer_of(const char *text, size_t length) {
    const unsigned char *bytes = (const unsigned char *)text;
    return (Lexer){bytes, bytes, bytes + length};
}

static void assert_next(Lexer *lexer, TokenKind kind, const char *text) {
    ck_assert_int_eq(lex(lexer), kind);
    assert_text((Text){(const char *)lexer->start, (size_t)(lexer->cursor - lexer->start)}, text);
}

static const struct {
    TokenKind kind;
    const char *text;
} tokens[] = {
    {TOKEN_WORD, "_Layer9"},
    {TOKEN_PATH, "crane.hook.tip"},
    {TOKEN_NUMBER, "007"},
    {TOKEN_NUMBER, "0xFf"},
    {TOKEN_NUMBER, "0b101"},
    {TOKEN_STRING, "\"\""},
    {TOKEN_STRING, "\"敵 # \\\" \\\\\""},
    {TOKEN_NEWLINE, "\n"},
    {TOKEN_NEWLINE, "\r"},
    {TOKEN_NEWLINE, "\r\n"},
    {TOKEN_COMMENT, "#"},
    {TOKEN_COMMENT, "# caf\xE9; {"},
    {TOKEN_COMMENT, "// /* \""},
    {TOKEN_DOC, "## words"},
    {TOKEN_COMMA, ","},
    {TOKEN_SEMICOLON, ";"},
    {TOKEN_COLON, ":"},
    {TOKEN_EQUALS, "="},
    {TOKEN_STAR, "*"},
    {TOKEN_DOT, "."},
    {TOKEN_OPEN, "{"},
    {TOKEN_CLOSE, "}"},
    {SLIP_FOREIGN_WORD, "café"},
    {SLIP_FOREIGN_WORD, "敵2"},
    {SLIP_HYPHENATED_WORD, "red-team-2"},
    {SLIP_DIGIT_FIRST, "2d"},
    {SLIP_DIGIT_FIRST, "0b12"},
    {SLIP_DIGIT_FIRST, "0x"},
    {SLIP_NEGATIVE_NUMBER, "-1"},
    {SLIP_BROKEN_STRING, "\"open\\\""},
    {SLIP_BROKEN_STRING, "\"caf\xE9\""},
    {SLIP_BLOCK_COMMENT, "/* a\n * b **/"},
    {SLIP_BLOCK_COMMENT, "/*/ open *"},
    {SLIP_CHARACTER, "，"},
    {SLIP_CHARACTER, "/"},
    {SLIP_BYTE, "\xE6"},
};

START_TEST(each_token_is_taken_whole_after_any_spaces) {
    const char *text = arena_format(&fixture.arena, " \t\xC2\xA0\xE3\x80\x80%s", tokens[_i].text);
    Lexer lexer = lexer_of(text, strlen(text));
    assert_next(&lexer, tokens[_i].kind, tokens[_i].text);
    ck_assert_int_eq(lex(&lexer), TOKEN_END);
    ck_assert_int_eq(lex(&lexer), TOKEN_END);
}
END_TEST

START_TEST(tokens_need_no_space_between_them) {
    static const char text[] = "a=1,b\"B\"#c\r\"d\n/**/e";
    Lexer lexer = lexer_of(text, sizeof text - 1);
    assert_next(&lexer, TOKEN_WORD, "a");
    assert_next(&lexer, TOKEN_EQUALS, "=");
    assert_next(&lexer, TOKEN_NUMBER, "1");
    assert_next(&lexer, TOKEN_COMMA, ",");
    assert_next(&lexer, TOKEN_WORD, "b");
    assert_next(&lexer, TOKEN_STRING, "\"B\"");
    assert_next(&lexer, TOKEN_COMMENT, "#c");
    assert_next(&lexer, TOKEN_NEWLINE, "\r");
    assert_next(&lexer, SLIP_BROKEN_STRING, "\"d");
    assert_next(&lexer, TOKEN_NEWLINE, "\n");
    assert_next(&lexer, SLIP_BLOCK_COMMENT, "/**/");
    assert_next(&lexer, TOKEN_WORD, "e");
}
END_TEST

START_TEST(a_nul_is_not_the_end) {
    static const char text[] = "\0a#\0b\nc";
    Lexer lexer = lexer_of(text, sizeof text - 1);
    ck_assert_int_eq(lex(&lexer), SLIP_CHARACTER);
    assert_next(&lexer, TOKEN_WORD, "a");
    ck_assert_int_eq(lex(&lexer), TOKEN_COMMENT);
    assert_next(&lexer, TOKEN_NEWLINE, "\n");
    assert_next(&lexer, TOKEN_WORD, "c");
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, each_token_is_taken_whole_after_any_spaces, 0, COUNT_OF(tokens));
    tcase_add_test(tests, tokens_need_no_space_between_them);
    tcase_add_test(tests, a_nul_is_not_the_end);
}
