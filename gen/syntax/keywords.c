/* The table of statement keywords. */
#include "syntax/keywords.h"

#include "syntax/tree.h"

#define TOP_LEVEL "at the top level"
enum { ANYWHERE = IN_FILE | IN_GROUP | IN_BODY | IN_COMPOUND };

static const Keyword keywords[] = {
    {"layer", FORM_LAYERS, IN_FILE, TOP_LEVEL, false},
    {"set", FORM_SETS, IN_FILE, TOP_LEVEL, false},
    {"query", FORM_SETS, IN_FILE, TOP_LEVEL, false},
    {"group", FORM_GROUP, ANYWHERE, "anywhere", false},
    {"shape", FORM_SHAPE, IN_FILE | IN_BODY, "in a body, or " TOP_LEVEL, false},
    {"body", FORM_CONTAINER, IN_FILE | IN_COMPOUND, "in a compound, or " TOP_LEVEL, false},
    {"compound", FORM_CONTAINER, IN_FILE | IN_COMPOUND, "in a compound, or " TOP_LEVEL, false},
    {"ignore", FORM_RULE, IN_FILE | IN_COMPOUND, "in a compound, or " TOP_LEVEL, false},
    {"allow", FORM_RULE, IN_FILE, TOP_LEVEL, false},
    {"collide", FORM_RULE, IN_FILE, TOP_LEVEL, false},
    {"sense", FORM_RULE, IN_FILE, TOP_LEVEL, false},
    {"flow", FORM_RULE, IN_FILE, TOP_LEVEL, false},
    {"no", FORM_RULE, IN_FILE, TOP_LEVEL, false},
    {"matrix", FORM_MATRIX, IN_FILE, TOP_LEVEL, false},
    {"expect", FORM_EXPECTATION, IN_FILE, TOP_LEVEL, false},
    {"include", FORM_INCLUDE, IN_FILE, TOP_LEVEL, false},
    {"team", FORM_TEAMS, IN_FILE | IN_GROUP, "in a shared group, or " TOP_LEVEL, true},
    {"option", FORM_OPTION, IN_FILE, TOP_LEVEL, true},
    {"event", FORM_EVENT, IN_FILE, TOP_LEVEL, true},
    {"reserved", FORM_RESERVED, IN_FILE, TOP_LEVEL, true},
};

const Keyword *find_keyword(Text word) {
    for (size_t i = 0; i < COUNT_OF(keywords) && word.length > 0; i++) {
        if (ascii_lower(word.bytes[0]) == keywords[i].word[0] &&
            text_equals_folded(word, text_of(keywords[i].word))) {
            return &keywords[i];
        }
    }
    return NULL;
}

const Keyword *keyword_at(size_t index) {
    return index < COUNT_OF(keywords) ? &keywords[index] : NULL;
}

bool is_statement_keyword(Text word) {
    return find_keyword(word) != NULL;
}

void add_keywords(Buffer *out) {
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        buffer_format(out, i == 0 ? "%s" : " %s", keywords[i].word);
    }
}
