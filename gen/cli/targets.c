/* Lists the languages, and checks that each engine and width is asked for with one that has it. */
#include "cli/targets.h"

#include "emit/csharp/csharp.h"
#include "emit/js/js.h"
#include "emit/lua/lua.h"
#include "emit/rust/rust.h"

static const Language *const languages[] = {&js_language, &csharp_language, &rust_language,
                                            &lua_language};
enum { LANGUAGE_COUNT = COUNT_OF(languages), MIN_BITS = 8, MAX_BITS = 64 };

/* Sets a bit in `chosen` for each of `choices` that the option is given with. */
static bool choose_each(Invocation *call, const char *option, const char *const *choices,
                        unsigned *chosen) {
    for (size_t i = 0; i < call->options.count; i++) {
        if (strcmp(call->options.items[i].name, option) == 0) {
            int choice = choose(call, option, call->options.items[i].value, choices);
            if (choice < 0) {
                return false;
            }
            *chosen |= 1U << choice;
        }
    }
    return true;
}

static bool read_languages(Invocation *call, Targets *targets) {
    const char *names[LANGUAGE_COUNT + 2] = {"c"};
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        names[i + 1] = languages[i]->name;
    }
    unsigned chosen = 0;
    if (!choose_each(call, "--lang", names, &chosen)) {
        return false;
    }
    targets->has_c = chosen == 0 || (chosen & 1);
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        if (chosen >> (i + 1) & 1) {
            LIST_ADD(call->job->arena, targets->others,
                     (LanguageRequest){.language = languages[i]});
        }
    }
    return true;
}

/* Where the bits of a language's engines go, or NULL if it is not written. NULL stands for C. */
static unsigned *engines_of(Targets *targets, const Language *language) {
    for (size_t i = 0; i < targets->others.count; i++) {
        if (targets->others.items[i].language == language) {
            return &targets->others.items[i].engines;
        }
    }
    return !language && targets->has_c ? &targets->c_engines : NULL;
}

static bool read_engines(Invocation *call, Targets *targets) {
    enum { MOST = 32 };
    const char *names[MOST + 1] = {0};
    const Language *owners[MOST] = {0};
    size_t places[MOST] = {0};
    size_t count = 0;
    for (; engine_names[count]; count++) {
        names[count] = engine_names[count];
        places[count] = count;
    }
    for (size_t i = 0; i < LANGUAGE_COUNT; i++) {
        for (size_t j = 0; j < MAX_SCRIPT_ENGINES && languages[i]->engines[j].name; j++, count++) {
            names[count] = languages[i]->engines[j].name;
            owners[count] = languages[i];
            places[count] = j;
        }
    }
    unsigned chosen = 0;
    if (!choose_each(call, "--engine", names, &chosen)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        unsigned *asked = engines_of(targets, owners[i]);
        if (asked) {
            *asked |= (chosen >> i & 1) << places[i];
        } else if (chosen >> i & 1) {
            usage_error(call, "--engine %s needs --lang %s", names[i],
                        owners[i] ? owners[i]->name : "c");
            return false;
        }
    }
    return true;
}

static bool read_filter(Invocation *call, Targets *targets) {
    static const char *const rules[] = {[RULE_AND] = "and", [RULE_OR] = "or", NULL};
    size_t width = 0;
    int rule = choose(call, "--rule", option_value(call, "--rule", "and"), rules);
    if (rule < 0 || !read_number(call, "--bits", MIN_BITS, MAX_BITS, &width)) {
        return false;
    }
    if (width == 0 && has_option(call, "--rule")) {
        usage_error(call, "--rule needs --bits");
        return false;
    }
    if (width == 0) {
        return true;
    }
    Engine *filter = NEW(call->job->arena, Engine);
    *filter = (Engine){.title = "the filters",
                       .width = (unsigned)width,
                       .rule = (FilterRule)rule,
                       .filters_rays = true,
                       .packs_teams = true};
    bool is_taken = false;
    for (size_t i = 0; i < targets->others.count; i++) {
        targets->others.items[i].filter = filter;
        is_taken |= targets->others.items[i].language->takes_bits;
    }
    if (!is_taken) {
        usage_error(call, "--bits needs --lang csharp or --lang rust");
    }
    return is_taken;
}

bool read_targets(Invocation *call, Targets *targets) {
    return read_languages(call, targets) && read_engines(call, targets) &&
           read_filter(call, targets);
}
