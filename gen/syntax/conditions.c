/* Parses conditions, and names the slips that people make in them. */
#include "syntax/conditions.h"

#include "syntax/slips.h"
#include "syntax/values.h"

/* As many as ConditionSyntax.negated has bits, which is twice the options that a file can have. */
enum { MAX_MENTIONED_OPTIONS = 16 };

bool is_condition_word(const Parser *parser, Token word) {
    return token_is(parser, word, "same") || token_is(parser, word, "other") ||
           token_is(parser, word, "not") || token_is(parser, word, "and");
}

/* kinship = "same" "team" | "other" "team" | "same" "owner" */
static Kinship parse_kinship(Parser *parser) {
    bool is_same = token_is(parser, parser->token, "same");
    advance(parser);
    if (accept_word(parser, "team")) {
        return is_same ? KIN_SAME_TEAM : KIN_OTHER_TEAM;
    }
    if (is_same && accept_word(parser, "owner")) {
        return KIN_SAME_OWNER;
    }
    bool is_other_owner = token_is(parser, parser->token, "owner");
    if (expected(parser, is_same ? "'team' or 'owner'" : "'team'",
                 is_same ? "team owner" : "team")) {
        report_advice(parser->job,
                      is_other_owner
                          ? "leave it out: a rule that names no kinship is for other owners already"
                          : "the kinships are 'same team', 'other team' and 'same owner'");
    }
    return KIN_NEUTRAL;
}

static void add_kinship(Parser *parser, ConditionSyntax *condition) {
    Span start = parser->token.at;
    Kinship kinship = parse_kinship(parser);
    if (condition->kinship != KIN_NEUTRAL && abandon(parser)) {
        report_error(parser->job, "two-kinships", span_between(start, parser->last_taken),
                     "two objects have one kinship, and this condition says '%s' already",
                     kinship_words(condition->kinship));
        report_advice(parser->job, "write a line for each kinship");
    }
    condition->kinship = (uint8_t)kinship;
}

static bool at_kinship(const Parser *parser) {
    return token_is(parser, parser->token, "same") || token_is(parser, parser->token, "other");
}

static void advise_negation(Parser *parser) {
    report_advice(parser->job,
                  "for an option, write 'if not NAME'; for a kinship, write the rule with "
                  "no condition, and undo it below for that kinship");
}

/* How many times in a row the text has this character here. C's operators are no tokens. */
static uint32_t run_of(const Parser *parser, const char *character) {
    return parser->token.at.length == 1
               ? (uint32_t)strspn(token_text(parser, parser->token).bytes, character)
               : 0;
}

static void refuse_exclamation_mark(Parser *parser) {
    if (run_of(parser, "!") == 0 || !abandon(parser)) {
        return;
    }
    Token next = peek(parser);
    report_error(parser->job, "syntax", parser->token.at, "a condition has no '!'");
    if (next.kind == TOKEN_WORD && !is_condition_word(parser, next)) {
        report_advice(parser->job, "write 'not %.*s'", TEXT_ARGS(token_text(parser, next)));
        report_fix(parser->job, parser->token.at, "not ");
    } else {
        advise_negation(parser);
    }
}

/* option = ["not"] NAME */
static void add_option(Parser *parser, ConditionSyntax *condition) {
    refuse_exclamation_mark(parser);
    bool is_negated = accept_word(parser, "not");
    if (is_negated && at_kinship(parser) && abandon(parser)) {
        report_error(parser->job, "syntax", parser->previous.at, "'not' takes only an option");
        report_advice(parser->job, "write the rule with no kinship, and undo it below for the "
                                   "kinship that is the exception");
    }
    if (is_condition_word(parser, parser->token)) {
        expected(parser, "an option", "");
    }
    offer_names(parser, NAMES_OPTIONS);
    Span name = take_name(parser, "'same team', 'other team', 'same owner' or an option");
    if (token_is(parser, parser->token, "team") || token_is(parser, parser->token, "owner")) {
        if (abandon(parser)) {
            report_error(parser->job, "syntax", span_between(name, parser->token.at),
                         "this is no kinship");
            report_advice(parser->job,
                          "the kinships are 'same team', 'other team' and 'same owner'");
        }
    } else if (condition->options == MAX_MENTIONED_OPTIONS && abandon(parser)) {
        report_error(parser->job, "limit", name, "this condition is past the limit of %d options",
                     MAX_MENTIONED_OPTIONS);
    }
    if (!parser->abandoned) {
        add_mention(parser, name);
        condition->negated |= (uint16_t)((unsigned)is_negated << condition->options++);
    }
}

static void replace_with_and(Parser *parser, Span at, const char *replacement) {
    if (abandon(parser)) {
        report_error(parser->job, "syntax", at, "conditions are joined by 'and'");
        report_fix(parser->job, at, "%s", replacement);
    }
}

static void refuse_other_joiners(Parser *parser) {
    Token token = parser->token;
    uint32_t ampersands = run_of(parser, "&");
    if ((token_is(parser, token, "or") || run_of(parser, "|") > 0) && abandon(parser)) {
        report_error(parser->job, "syntax", token.at, "a condition has no 'or'");
        report_advice(parser->job, "write a line for each case");
    } else if (token.kind == TOKEN_COMMA) {
        replace_with_and(parser, token.at, " and");
    } else if (token_is(parser, token, "if")) {
        replace_with_and(parser, token.at, "and");
    } else if (ampersands > 0) {
        replace_with_and(parser, (Span){token.at.start, ampersands}, " and ");
    }
}

/* conditions = (kinship | option) ("and" (kinship | option))* */
static ConditionSyntax parse_conditions(Parser *parser) {
    ConditionSyntax condition = {KIN_NEUTRAL, 0, 0};
    do {
        for (unsigned kinship = KIN_SAME_TEAM;
             kinship < KINSHIPS && is_at_cursor(parser) && condition.kinship == KIN_NEUTRAL;
             kinship++) {
            offer_word(parser, kinship_words(kinship));
        }
        (at_kinship(parser) ? add_kinship : add_option)(parser, &condition);
    } while (accept_word(parser, "and"));
    refuse_other_joiners(parser);
    return condition;
}

ConditionSyntax accept_condition(Parser *parser) {
    if (token_is(parser, parser->token, "unless") && abandon(parser)) {
        report_error(parser->job, "syntax", parser->token.at, "there is no 'unless'");
        advise_negation(parser);
    }
    return accept_word(parser, "if") ? parse_conditions(parser)
                                     : (ConditionSyntax){KIN_NEUTRAL, 0, 0};
}

bool refuse_condition(Parser *parser, const char *where) {
    if (!token_is(parser, parser->token, "if") || !abandon(parser)) {
        return false;
    }
    report_error(parser->job, "misplaced", parser->token.at, "%s takes no condition", where);
    return true;
}

const Syntax *parse_lone_condition(Job *job, const SourceFile *file, ConditionSyntax *condition) {
    Parser *parser = parser_new(job, job->arena, file, NEW(job->arena, Tally));
    /* People type the `if` again, but it may also be the name of an option. */
    Token next = peek(parser);
    if (next.kind == TOKEN_WORD && !token_is(parser, next, "and")) {
        accept_word(parser, "if");
    }
    parser->last_taken = (Span){file->start, 0};
    *condition = parse_conditions(parser);
    if (parser->token.kind != TOKEN_END) {
        expected(parser, "'and' or the end of the condition", "and");
    }
    return parser->syntax;
}
