/* Rust is one file, for `mod` or for `include!`. */
#include "emit/rust/rust.h"

extern const char rust_template[];

const Language rust_language = {
    .name = "rust",
    .title = "Rust",
    .files = {{"${game}.rs", rust_template}},
    .takes_bits = true,
    .constant_case = CASE_UPPER,
    .keywords = "_",
    .before_keyword = "",
    .after_keyword = "_",
    /* Documentation is Markdown, and `cargo test` would run a block of code in it. */
    .comments = {.first = "///", .next = "///", .end = "", .markup = "\\`~*[]<>&#"},
    .margin = "        ",
    .number_types = {"u8", "u16", "u32", "u64"},
};
