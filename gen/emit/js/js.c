/* JavaScript is an ES module with TypeScript declarations beside it, and so is each engine's. */
#include "emit/js/js.h"

extern const char js_module[], js_types[], js_rapier_module[], js_rapier_types[],
    js_matter_module[], js_matter_types[], js_planck_module[], js_planck_types[];

const Language js_language = {
    .name = "js",
    .title = "JavaScript",
    .files = {{"${game}.mjs", js_module}, {"${game}.d.mts", js_types}},
    .engines =
        {{"rapier",
          {.title = "Rapier",
           .width = 16,
           .rule = RULE_AND,
           .filters_rays = true,
           .packs_teams = true},
          {{"${game}_rapier.mjs", js_rapier_module}, {"${game}_rapier.d.mts", js_rapier_types}}},
         {"matter",
          {.title = "matter-js",
           .width = 32,
           .rule = RULE_AND,
           .filters_bodies = true,
           .packs_teams = true},
          {{"${game}_matter.mjs", js_matter_module}, {"${game}_matter.d.mts", js_matter_types}}},
         {"planck",
          {.title = "planck", .width = 32, .rule = RULE_AND, .packs_teams = true},
          {{"${game}_planck.mjs", js_planck_module}, {"${game}_planck.d.mts", js_planck_types}}}},
    .constant_case = CASE_AS_WRITTEN,
    /* Any keyword may name a property, but this one would set the object's prototype. */
    .keywords = "__proto__",
    .before_keyword = "[\"",
    .after_keyword = "\"]",
    .comments = {.first = "/**", .next = " *", .end = " */", .markup = "@"},
    .margin = "    ",
    .number_types = {"Uint8Array", "Uint16Array", "Uint32Array"},
};
