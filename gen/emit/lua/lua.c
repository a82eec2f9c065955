/* Lua is one module, for every version from 5.1, and another for LOVE. */
#include "emit/lua/lua.h"

extern const char lua_module[], lua_love_module[];

const Language lua_language = {
    .name = "lua",
    .title = "Lua",
    .files = {{"${game}.lua", lua_module}},
    .engines = {{"love",
                 {.title = "LOVE", .width = 16, .rule = RULE_AND, .packs_teams = true},
                 {{"${game}_love.lua", lua_love_module}}}},
    .constant_case = CASE_AS_WRITTEN,
    .keywords = "and break do else elseif end false for function global goto if in local nil not "
                "or repeat return then true until while",
    .before_keyword = "[\"",
    .after_keyword = "\"]",
    .comments = {.first = "---", .next = "---", .end = "", .markup = "@"},
    .margin = "    ",
};
