/* Parses the statements that declare names. */
#include "syntax/declarations.h"

#include "syntax/conditions.h"
#include "syntax/heads.h"
#include "syntax/rules.h"
#include "syntax/slips.h"
#include "syntax/values.h"

static Range no_mentions(const Parser *parser) {
    uint32_t count = (uint32_t)parser->syntax->mentions.count;
    return (Range){count, count};
}

static void add_to_list(Parser *parser, Span name, Range *list) {
    if (!parser->abandoned) {
        list->end = add_mention(parser, name) + 1;
    }
}

static void report_ambiguous_list(Parser *parser, Span word) {
    report_error(parser->job, "ambiguous-list", word,
                 "'%.*s' needs a statement of one layer: here it could mean one of them or all",
                 TEXT_ARGS(job_text(parser->job, word)));
    report_advice(parser->job, "give each %s a 'layer' line of its own",
                  word.length == strlen("in") ? "layer that joins a set" : "sensor or fluid");
}

static void parse_joined_sets(Parser *parser, LayerSyntax *layer) {
    if (range_size(layer->sets) > 1 && abandon(parser)) { /* as in "layer a in s, b in t" */
        report_ambiguous_list(parser, parser->previous.at);
        layer->sets.end = layer->sets.first;
    }
    do {
        offer_names(parser, NAMES_SETS);
        add_to_list(parser, take_name(parser, "a set's name"), &layer->sets);
    } while (accept_comma(parser));
    refuse_union(parser);
}

/* item = head ("=" NUMBER | "sensor" | "fluid" | "bits" NUMBER | "in" NAME ("," NAME)*)*
 * Returns the place of a word that would be ambiguous in a list of layers, if it has one. */
static Span parse_layer(Parser *parser, Span doc) {
    LayerSyntax layer = {.head = parse_head(parser, "a layer's name", doc),
                         .sets = no_mentions(parser)};
    Span lone_word = NOWHERE;
    for (;;) {
        unsigned flag = accept_flag(parser);
        if (flag) {
            layer.flags |= flag;
            lone_word = parser->previous.at;
        } else if (accept(parser, TOKEN_EQUALS)) {
            parse_pin(parser, KIND_LAYER, &layer.pin);
        } else if (accept_word(parser, "bits")) {
            layer.bits = take_number(parser, "category bits");
            set_once(parser, &layer.bits_at, parser->previous.at, "the layer's category");
        } else if (accept_word(parser, "in")) {
            lone_word = parser->previous.at;
            parse_joined_sets(parser, &layer);
        } else {
            break;
        }
    }
    refuse_late_label(parser, layer.head);
    if (may_declare(parser, layer.head, KIND_LAYER, 1)) {
        LIST_ADD(parser->arena, parser->syntax->layers, layer);
    }
    return lone_word;
}

/* layers = "layer" item ("," item)* */
void parse_layers(Parser *parser) {
    Span lone_word = parse_layer(parser, parser->keyword_doc);
    bool several = false;
    while (accept_comma(parser)) {
        Span next = parse_layer(parser, parser->doc);
        lone_word = lone_word.start ? lone_word : next;
        several = true;
    }
    refuse_union(parser);
    end_statement(parser, "sensor fluid bits in");
    if (several && lone_word.start != 0 && !parser->abandoned) {
        report_ambiguous_list(parser, lone_word);
    }
}

static Head parse_set_name(Parser *parser, Span doc) {
    Span name = take_name(parser, "a set's name");
    return (Head){.name = parser->abandoned ? NOWHERE : name, .doc = doc};
}

static void add_set(Parser *parser, Head head, Selection members) {
    if (may_declare(parser, head, KIND_SET, 1)) {
        SetSyntax set = {head, members, token_is(parser, parser->keyword, "query")};
        LIST_ADD(parser->arena, parser->syntax->sets, set);
    }
}

/* sets = ("set" | "query") (NAME "=" selection | NAME ("," NAME)*) */
void parse_sets(Parser *parser) {
    Head head = parse_set_name(parser, parser->keyword_doc);
    if (accept(parser, TOKEN_EQUALS)) {
        Selection members = parse_selection(parser);
        end_statement(parser, "within except");
        add_set(parser, head, parser->abandoned ? (Selection){0} : members);
        return;
    }
    add_set(parser, head, (Selection){0});
    if (parser->token.kind != TOKEN_COMMA && !at_statement_end(parser)) {
        expected(parser, "'='", "");
    }
    while (accept_comma(parser)) {
        add_set(parser, parse_set_name(parser, parser->doc), (Selection){0});
    }
    if (parser->token.kind == TOKEN_EQUALS && abandon(parser)) {
        report_error(parser->job, "ambiguous-list", parser->token.at,
                     "'=' needs a statement of one set");
        report_advice(parser->job, "give each set that lists its members a line of its own");
    }
    end_statement(parser, "");
}

/* In "team a in g, b in h", the name after the comma is plainly another team. */
static bool next_team_follows(const Parser *parser) {
    Token after = peek_past_next_name(parser);
    return token_is(parser, after, "in") || after.kind == TOKEN_STRING ||
           after.kind == TOKEN_OPEN_SQUARE;
}

static void parse_parents(Parser *parser, GroupSyntax *group) {
    do {
        offer_names(parser, NAMES_GROUPS);
        add_to_list(parser, take_reference(parser, "a group's name"), &group->parents);
    } while (!(group->is_team && parser->token.kind == TOKEN_COMMA && next_team_follows(parser)) &&
             accept_comma(parser));
}

static void parse_group_pin(Parser *parser, GroupSyntax *group) {
    if ((parser->token.kind == TOKEN_WORD || parser->token.kind == TOKEN_STAR) && abandon(parser)) {
        report_error(parser->job, "syntax", parser->previous.at,
                     "a group's '=' pins its number: shapes join it by 'in'");
        report_advice(parser->job, "to name several layers, use a set: 'set %.*s = ...'",
                      TEXT_ARGS(job_text(parser->job, group->head.name)));
    }
    parse_pin(parser, KIND_GROUP, &group->pin);
}

/* copies = "[" NUMBER "]" [STRING] */
static void parse_copies(Parser *parser, GroupSyntax *group) {
    if (!group->is_team && abandon(parser)) {
        report_error(parser->job, "syntax", parser->previous.at, "only a 'team' takes a count");
    }
    uint64_t copies = take_number(parser, "the number of teams");
    if (copies == 0 && abandon(parser)) {
        report_error(parser->job, "bad-number", parser->previous.at, "this declares no team");
        report_advice(parser->job,
                      "the number is a count: 'team %.*s[2]' declares %.*s_0 and %.*s_1",
                      TEXT_ARGS(job_text(parser->job, group->head.name)),
                      TEXT_ARGS(job_text(parser->job, group->head.name)),
                      TEXT_ARGS(job_text(parser->job, group->head.name)));
    }
    if (!accept(parser, TOKEN_CLOSE_SQUARE)) {
        expected(parser, "']'", "");
    }
    group->head.label = group->head.label.start ? group->head.label : accept_label(parser);
    group->copies = copies > UINT32_MAX ? UINT32_MAX : (uint32_t)copies;
    group->head.name = parser->abandoned ? NOWHERE : group->head.name;
}

/* group = head [copies] ("=" NUMBER | "ignore" | "in" REFERENCE ("," REFERENCE)*)* */
bool parse_group_head(Parser *parser, const Block *block, bool is_team, Span doc) {
    GroupSyntax group = {.head =
                             parse_head(parser, is_team ? "a team's name" : "a group's name", doc),
                         .is_team = is_team,
                         .nested_in = block->group,
                         .parents = no_mentions(parser),
                         .prefab = block->prefab};
    if (accept(parser, TOKEN_OPEN_SQUARE)) {
        parse_copies(parser, &group);
    }
    for (;;) {
        if (accept_word(parser, "ignore")) {
            group.ignore = true;
        } else if (accept_word(parser, "in")) {
            parse_parents(parser, &group);
        } else if (accept(parser, TOKEN_EQUALS)) {
            parse_group_pin(parser, &group);
        } else {
            break;
        }
    }
    refuse_late_label(parser, group.head);
    if (!may_declare(parser, group.head, KIND_GROUP, group.copies ? group.copies : 1)) {
        return false;
    }
    LIST_ADD(parser->arena, parser->syntax->groups, group);
    return true;
}

static bool accept_membership(Parser *parser, PartSyntax *part) {
    if (!accept_word(parser, "in")) {
        return false;
    }
    offer_names(parser, NAMES_GROUPS);
    if (is_at_cursor(parser) && part->parent == NO_PART) {
        parser->choices->part = part->head.name;
    }
    Span group = take_reference(parser, "a group's name");
    set_once(parser, &part->group, group, "the group");
    if (parser->token.kind == TOKEN_COMMA && abandon(parser)) {
        report_error(parser->job, "syntax", parser->token.at, "a %s can be in only one group",
                     part_word(part->kind));
        report_advice(parser->job, "declare a group with several parents, and put it in that");
    }
    return true;
}

static void report_missing_colon(Parser *parser) {
    Token token = parser->token;
    if (!expected(parser, "':' and the shape's layer", "")) {
        return;
    }
    if (token.kind == TOKEN_EQUALS) {
        report_fix(parser->job, token.at, ":");
    } else if (token.kind == TOKEN_WORD && ends_statement(peek(parser))) {
        report_fix(parser->job, (Span){token.at.start, 0}, ": ");
    }
}

/* shape = "shape" head ["=" NUMBER] ":" NAME ("sensor" | "fluid" | "in" REFERENCE)* */
void parse_shape(Parser *parser, const Block *block) {
    PartSyntax part = {.head = parse_head(parser, "a shape's name", parser->keyword_doc),
                       .kind = PART_SHAPE,
                       .parent = block->part,
                       .end = (uint32_t)parser->syntax->parts.count + 1};
    ShapeSyntax shape = {0};
    if (parser->token.kind == TOKEN_EQUALS && peek(parser).kind != TOKEN_WORD &&
        accept(parser, TOKEN_EQUALS)) {
        parse_pin(parser, KIND_SHAPE, &shape.pin);
        refuse_late_label(parser, part.head);
    }
    if (!accept(parser, TOKEN_COLON)) {
        report_missing_colon(parser);
    }
    offer_names(parser, NAMES_LAYERS);
    shape.layer = take_name(parser, "a layer's name");
    for (unsigned flag = 1; flag || accept_membership(parser, &part);) {
        flag = accept_flag(parser);
        shape.flags |= flag;
    }
    refuse_late_label(parser, part.head);
    if (parser->token.kind == TOKEN_EQUALS && abandon(parser)) {
        report_error(parser->job, "misplaced", parser->token.at,
                     "a shape's number goes before the ':', as in 'shape tip = 4 : metal'");
    }
    end_statement(parser, "sensor fluid in");
    if (!parser->abandoned && may_declare(parser, part.head, KIND_SHAPE, 1)) {
        LIST_ADD(parser->arena, parser->syntax->parts, part);
        LIST_ADD(parser->arena, parser->syntax->shapes, shape);
    }
}

/* container = ("body" | "compound") head ["in" REFERENCE] "{" */
bool parse_container_head(Parser *parser, const Block *block) {
    bool is_body = token_is(parser, parser->keyword, "body");
    const char *what = is_body ? "a body's name" : "a compound's name";
    PartSyntax part = {.head = parse_head(parser, what, parser->keyword_doc),
                       .kind = is_body ? PART_BODY : PART_COMPOUND,
                       .parent = block->part};
    while (accept_membership(parser, &part)) {
    }
    refuse_late_label(parser, part.head);
    if (!accept_open(parser)) {
        expected(parser, "'{'", "in");
        return false;
    }
    LIST_ADD(parser->arena, parser->syntax->parts, part);
    return true;
}

/* option = "option" head ["on"] */
void parse_option(Parser *parser) {
    if (is_condition_word(parser, parser->token) && abandon(parser)) {
        report_error(parser->job, "bad-name", parser->token.at,
                     "an option cannot be called '%.*s', which has a meaning in conditions",
                     TEXT_ARGS(token_text(parser, parser->token)));
    }
    OptionSyntax option = {.head = parse_head(parser, "an option's name", parser->keyword_doc)};
    option.is_on = accept_word(parser, "on");
    refuse_late_label(parser, option.head);
    if (!at_statement_end(parser) && expected(parser, "'on' or the end of the statement", "")) {
        report_advice(parser->job, "each option has a line of its own, and is off unless it says "
                                   "'on'");
    }
    if (may_declare(parser, option.head, KIND_OPTION, 1)) {
        LIST_ADD(parser->arena, parser->syntax->options, option);
    }
}

/* event = "event" head "=" selection "with" selection */
void parse_event(Parser *parser) {
    EventSyntax event = {.head = parse_head(parser, "an event's name", parser->keyword_doc)};
    if (!accept(parser, TOKEN_EQUALS)) {
        expected(parser, "'='", "");
    }
    Span arrow = NOWHERE;
    event.pairs = parse_pairing(parser, &arrow);
    if (arrow.start != 0 && abandon(parser)) {
        report_error(parser->job, "misplaced", arrow, "an event takes 'with', not an arrow");
        report_advice(parser->job, "its left side comes first in every contact already");
        report_fix(parser->job, arrow, " with ");
    }
    if (refuse_condition(parser, "an event")) {
        report_advice(parser->job, "put the condition on a rule: a pair that is ignored has no "
                                   "contact");
    }
    end_statement(parser, "within except");
    if (!parser->abandoned && may_declare(parser, event.head, KIND_EVENT, 1)) {
        LIST_ADD(parser->arena, parser->syntax->events, event);
    }
}

/* People write a range as 1-3, 1 - 3, 1..3 or 1 to 3. */
static void refuse_range(Parser *parser) {
    Token token = parser->token;
    bool is_range =
        !at_statement_end(parser) &&
        (strspn(token_text(parser, token).bytes, "-.") > 0 || token_is(parser, token, "to"));
    if (is_range && abandon(parser)) {
        report_error(parser->job, "syntax", token.at, "'reserved' takes no range");
        report_advice(parser->job, "list each number, as in 'reserved layer 1, 2, 3'");
    }
}

/* reserved = "reserved" ("layer" | "group" | "shape") NUMBER ("," NUMBER)* */
void parse_reserved(Parser *parser) {
    Kind kind = accept_word(parser, "group")   ? KIND_GROUP
                : accept_word(parser, "shape") ? KIND_SHAPE
                                               : KIND_LAYER;
    if (kind == KIND_LAYER && !accept_word(parser, "layer") &&
        expected(parser, "'layer', 'group' or 'shape'", "layer group shape")) {
        report_advice(parser->job, "write it as in 'reserved layer 1, 4'; a team has a group's "
                                   "number");
    }
    do {
        ReservedSyntax reserved = {.kind = kind};
        parse_pin(parser, kind, &reserved.pin);
        refuse_range(parser);
        if (!parser->abandoned) {
            LIST_ADD(parser->arena, parser->syntax->reserved, reserved);
        }
    } while (accept_comma(parser));
    end_statement(parser, "");
}

/* include = "include" STRING ["as" NAME] */
void parse_include(Parser *parser) {
    IncludeSyntax include = {.path = take_string(parser, "a path in double quotes")};
    if (accept_word(parser, "as")) {
        include.alias = parse_set_name(parser, parser->keyword_doc);
    }
    end_statement(parser, "as");
    if (parser->abandoned) {
        parser->syntax->is_cut_short = true;
    } else if (include.alias.name.start == 0 || may_declare(parser, include.alias, KIND_SET, 1)) {
        LIST_ADD(parser->arena, parser->syntax->includes, include);
    }
}
