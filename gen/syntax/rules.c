/* Parses selections, and the rules, joints and expectations that pair them. */
#include "syntax/rules.h"

#include "layerc.h"
#include "syntax/conditions.h"
#include "syntax/slips.h"
#include "syntax/values.h"

void refuse_union(Parser *parser) {
    Token token = parser->token;
    bool is_plus = token.kind == SLIP_CHARACTER && token_text(parser, token).bytes[0] == '+';
    if (!(is_plus || token_is(parser, token, "and") || token_is(parser, token, "or")) ||
        !abandon(parser)) {
        return;
    }
    Token next = peek(parser);
    Span before = parser->previous.at;
    Text after = next.kind == TOKEN_WORD ? token_text(parser, next) : text_of("...");
    report_error(parser->job, "and-in-list", token.at,
                 "a list parts its names with commas, not '%.*s'",
                 TEXT_ARGS(token_text(parser, token)));
    report_advice(parser->job,
                  "write '%.*s, %.*s' for all of them; 'within' keeps only what two "
                  "lists share",
                  TEXT_ARGS(job_text(parser->job, before)), TEXT_ARGS(after));
    report_fix(parser->job, span_between(span_end(before), token.at), ",");
}

/* list = ("*" | REFERENCE) ("," ("*" | REFERENCE))*
 * Returns how many names it added. */
static uint32_t parse_list(Parser *parser) {
    uint32_t count = 0;
    do {
        if (parser->choices) {
            offer_names(parser, parser->listed_names);
            offer_word(parser, "*");
        }
        Span name = accept(parser, TOKEN_STAR) ? parser->previous.at
                                               : take_reference(parser, "a name or '*'");
        if (!parser->abandoned) {
            add_mention(parser, name);
            count++;
        }
    } while (accept_comma(parser));
    refuse_union(parser);
    return count;
}

/* selection = list ["within" list] ["except" list] */
Selection parse_selection(Parser *parser) {
    Selection selection = {.first = (uint32_t)parser->syntax->mentions.count};
    selection.included = parse_list(parser);
    selection.within = accept_word(parser, "within") ? parse_list(parser) : 0;
    selection.excluded = accept_word(parser, "except") ? parse_list(parser) : 0;
    return selection;
}

/* Whether a `with` or an arrow is still to come on this line. */
static bool has_other_side(const Parser *parser) {
    Parser ahead = *parser;
    for (; !at_statement_end(&ahead); advance(&ahead)) {
        if (ahead.token.kind == TOKEN_ARROW || token_is(&ahead, ahead.token, "with")) {
            return true;
        }
    }
    return false;
}

static void report_missing_with(Parser *parser) {
    bool name_left_out = token_is(parser, parser->previous, "with");
    if (!expected(parser, "'with'", "with within except")) {
        return;
    }
    if (name_left_out) {
        report_advice(parser->job, "the 'with' here was read as a name: is a name missing before "
                                   "it, or is there a comma too many?");
    } else {
        report_advice(parser->job, "the two sides are parted by 'with', as in 'a, b with c'");
        if (parser->token.kind == TOKEN_WORD || parser->token.kind == TOKEN_STAR) {
            report_fix(parser->job, span_end(parser->previous.at), "%s",
                       has_other_side(parser) ? "," : " with");
        }
    }
}

/* pairing = selection ("with" | "->") selection */
Pairing parse_pairing(Parser *parser, Span *arrow) {
    Pairing pairs = {.left = parse_selection(parser)};
    if (parser->choices && parser->listed_names != NAMES_BODIES &&
        !token_is(parser, parser->keyword, "event")) {
        offer_word(parser, "->");
    }
    *arrow = accept(parser, TOKEN_ARROW) ? parser->previous.at : NOWHERE;
    if (arrow->start == 0 && !accept_word(parser, "with")) {
        report_missing_with(parser);
    }
    pairs.right = parse_selection(parser);
    pairs.at = span_between(parser->keyword.at, parser->last_taken);
    return pairs;
}

/* The bit of the relation that a word names, or 0. */
static uint8_t relation_bit(const Parser *parser, Token word) {
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        if (token_is(parser, word, relation_word(relation))) {
            return (uint8_t)(1U << relation);
        }
    }
    return 0;
}

/* rule = (["no"] ("collide" | "sense" | "flow") | "ignore" | "allow") pairing ["if" conditions] */
void parse_rule(Parser *parser) {
    Token verb = parser->keyword;
    bool negated = token_is(parser, verb, "no");
    if (negated) {
        verb = parser->token;
        for (Relation offered = 0; offered < RELATION_COUNT; offered++) {
            offer_word(parser, relation_word(offered));
        }
        if (!relation_bit(parser, verb)) {
            expected(parser, "'collide', 'sense' or 'flow'", "collide sense flow");
        }
        accept(parser, TOKEN_WORD);
    }
    uint8_t relation = relation_bit(parser, verb);
    Span arrow = NOWHERE;
    RuleSyntax rule = {.pairs = parse_pairing(parser, &arrow),
                       .matrix = NO_MATRIX,
                       .relations = relation ? relation : ALL_RELATIONS,
                       .holds = !negated && !token_is(parser, verb, "ignore")};
    rule.one_way = arrow.start != 0;
    rule.condition = accept_condition(parser);
    rule.pairs.at = span_between(parser->keyword.at, parser->last_taken);
    end_statement(parser, "within except if");
    if (!parser->abandoned) {
        LIST_ADD(parser->arena, parser->syntax->rules, rule);
    }
}

/* joint = "ignore" selection "with" selection */
void parse_joint(Parser *parser, uint32_t compound) {
    Span arrow = NOWHERE;
    JointSyntax joint = {parse_pairing(parser, &arrow), compound};
    bool has_arrow = arrow.start != 0 && abandon(parser);
    if (has_arrow) {
        report_error(parser->job, "misplaced", arrow, "a compound's 'ignore' takes no arrow");
    }
    if (has_arrow || refuse_condition(parser, "a compound's 'ignore'")) {
        report_advice(parser->job,
                      "it always holds, both ways; a rule between layers can say more");
    }
    end_statement(parser, "within except");
    if (!parser->abandoned) {
        LIST_ADD(parser->arena, parser->syntax->joints, joint);
    }
}

static void accept_apart(Parser *parser, ExpectationSyntax *expectation) {
    if (expectation->apart.start == 0 && accept_word(parser, "apart")) {
        expectation->apart = parser->previous.at;
    }
}

/* expectation = "expect" ("collide" | "sense" | "flow" | "ignore") pairing ["apart"]
 *               ["if" conditions] ["apart"] */
void parse_expectation(Parser *parser) {
    ExpectationSyntax expectation = {.outcome = LAYERC_NONE};
    while (expectation.outcome <= LAYERC_SENSOR &&
           !accept_word(parser, expectation_word(expectation.outcome))) {
        expectation.outcome++;
    }
    if (expectation.outcome > LAYERC_SENSOR &&
        expected(parser, "'collide', 'sense', 'flow' or 'ignore'", "collide sense flow ignore")) {
        report_advice(
            parser->job,
            "'expect' takes the final outcome; 'expect ignore a with b' says that there is none");
    }
    Span arrow = NOWHERE;
    expectation.pairs = parse_pairing(parser, &arrow);
    expectation.one_way = arrow.start != 0;
    accept_apart(parser, &expectation);
    offer_word(parser, "if");
    if (token_is(parser, parser->token, "if") || token_is(parser, parser->token, "unless")) {
        expectation.condition = accept_condition(parser);
        expectation.pairs.at = span_between(parser->keyword.at, parser->last_taken);
        accept_apart(parser, &expectation);
    }
    end_statement(parser, "within except apart if");
    if (!parser->abandoned) {
        LIST_ADD(parser->arena, parser->syntax->expectations, expectation);
    }
}
