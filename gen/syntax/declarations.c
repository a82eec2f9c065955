/* The statements that declare names. */
#include "syntax/parser.h"

#include "base/limits.h"

static void check_count(Parser *parser, Head head, size_t count, size_t limit, const char *things) {
    if (count > limit && !parser->abandoned) {
        report_error(parser->job, "limit", head.name, "there are more %s than the limit of %zu",
                     things, limit);
        halt(parser);
    }
}

/* head = NAME [STRING] */
static Head parse_head(Parser *parser, const char *what, Span doc) {
    Head head = {.name = take_name(parser, what), .doc = doc};
    head.label = accept_label(parser);
    return head;
}

/* For the end of a declaration's options. */
static void refuse_late_label(Parser *parser, Head head) {
    if (parser->token.kind == TOKEN_STRING && head.label.start == 0 && abandon(parser)) {
        report_error(parser->job, "misplaced", parser->token.at,
                     "a label goes right after the name");
        report_note(parser->job, span_end(head.name), "move it here");
    }
}

/* flag = "sensor" | "fluid" */
static unsigned accept_flag(Parser *parser) {
    if (accept_word(parser, "sensor")) {
        return FLAG_SENSOR;
    }
    return accept_word(parser, "fluid") ? FLAG_FLUID : 0;
}

/* Keeps the place of an option that may be given only once. */
static void set_once(Parser *parser, Span *place, Span at, const char *what) {
    if (place->start != 0 && abandon(parser)) {
        report_error(parser->job, "given-twice", at, "%s is given twice", what);
        report_note(parser->job, *place, "it is first given here");
    }
    *place = at;
}

/* One bit, or any number in hex or binary. */
static bool looks_like_mask(Text digits, uint64_t number) {
    return (number & (number - 1)) == 0 || !is_digit(digits.bytes[1]);
}

static void parse_pin(Parser *parser, LayerSyntax *layer) {
    uint64_t number = take_number(parser, "a layer number");
    set_once(parser, &layer->pin_at, parser->previous.at, "the layer's number");
    if (number >= MAX_LAYERS && abandon(parser)) {
        report_error(parser->job, "limit", layer->pin_at,
                     "this is past the limit of %d layer numbers, which run from 0 to %d",
                     MAX_LAYERS, MAX_LAYERS - 1);
        Text digits = job_text(parser->job, layer->pin_at);
        if (looks_like_mask(digits, number)) {
            report_advice(parser->job, "'=' pins a number, not a mask; did you mean 'bits %.*s'?",
                          TEXT_ARGS(digits));
        }
    }
    layer->pin = (uint32_t)number;
}

static void refuse_membership(Parser *parser) {
    if (token_is(parser, parser->token, "in") && abandon(parser)) {
        report_error(parser->job, "misplaced", parser->token.at, "a layer cannot join a group");
        report_advice(parser->job, "shapes do, as in 'shape hero : player in red'");
    }
}

/* item = head ("=" NUMBER | flag | "bits" NUMBER)*
 * Returns the place of a flag, if it has one. */
static Span parse_layer(Parser *parser, Span doc) {
    LayerSyntax layer = {.head = parse_head(parser, "a layer's name", doc)};
    Span flag_at = NOWHERE;
    for (;;) {
        unsigned flag = accept_flag(parser);
        if (flag) {
            layer.flags |= flag;
            flag_at = parser->previous.at;
        } else if (accept(parser, TOKEN_EQUALS)) {
            parse_pin(parser, &layer);
        } else if (accept_word(parser, "bits")) {
            layer.bits = take_number(parser, "a category word");
            set_once(parser, &layer.bits_at, parser->previous.at, "the layer's category word");
        } else {
            break;
        }
    }
    refuse_late_label(parser, layer.head);
    refuse_membership(parser);
    if (!parser->abandoned) {
        LIST_ADD(parser->job->arena, parser->syntax->layers, layer);
        check_count(parser, layer.head, parser->syntax->layers.count, MAX_LAYERS, "layers");
    }
    return flag_at;
}

/* layers = "layer" item ("," item)* */
void parse_layers(Parser *parser, const Block *block) {
    (void)block;
    Span flag_at = parse_layer(parser, parser->keyword.doc);
    bool several = false;
    while (accept_comma(parser)) {
        Span next = parse_layer(parser, parser->token.doc);
        flag_at = flag_at.start ? flag_at : next;
        several = true;
    }
    end_statement(parser, "sensor fluid bits");
    if (several && flag_at.start != 0 && !parser->abandoned) {
        report_error(parser->job, "ambiguous-list", flag_at,
                     "'%.*s' needs a statement of one layer: here it could mean one of them or all",
                     TEXT_ARGS(job_text(parser->job, flag_at)));
        report_advice(parser->job, "give each sensor or fluid a 'layer' line of its own");
    }
}

/* set = ("set" | "query") NAME "=" selection */
void parse_set(Parser *parser, const Block *block) {
    (void)block;
    SetSyntax set = {.is_query = token_is(parser, parser->keyword, "query")};
    set.head = (Head){.name = take_name(parser, "a set's name"), .doc = parser->keyword.doc};
    if (!accept(parser, TOKEN_EQUALS)) {
        expected(parser, "'='", "");
    }
    set.members = parse_selection(parser);
    end_statement(parser, "except");
    if (!parser->abandoned) {
        LIST_ADD(parser->job->arena, parser->syntax->sets, set);
        check_count(parser, set.head, parser->syntax->sets.count, MAX_SETS, "sets and queries");
    }
}

static void parse_parents(Parser *parser, Selection *parents) {
    do {
        Span name = take_reference(parser, "a group's name");
        LIST_ADD(parser->job->arena, parser->syntax->names, name);
        parents->included++;
    } while (accept_comma(parser));
}

static void refuse_members(Parser *parser, Head head) {
    if (parser->token.kind == TOKEN_EQUALS && abandon(parser)) {
        report_error(parser->job, "syntax", parser->token.at,
                     "a group takes no '=': shapes join it by 'in'");
        report_advice(parser->job, "to name several layers, use a set: 'set %.*s = ...'",
                      TEXT_ARGS(job_text(parser->job, head.name)));
    }
}

/* group = "group" head ("ignore" | "in" REFERENCE ("," REFERENCE)*)* [block] */
void parse_group(Parser *parser, const Block *block) {
    Syntax *syntax = parser->syntax;
    GroupSyntax group = {.head = parse_head(parser, "a group's name", parser->keyword.doc),
                         .nested_in = block->group,
                         .parents = {.first = (uint32_t)syntax->names.count},
                         .prefab = block->prefab};
    for (;;) {
        if (accept_word(parser, "ignore")) {
            group.ignore = true;
        } else if (accept_word(parser, "in")) {
            parse_parents(parser, &group.parents);
        } else {
            break;
        }
    }
    refuse_late_label(parser, group.head);
    refuse_members(parser, group.head);
    if (parser->abandoned) {
        return;
    }
    LIST_ADD(parser->job->arena, syntax->groups, group);
    check_count(parser, group.head, syntax->groups.count, MAX_GROUPS, "groups");
    if (accept_open(parser)) {
        parse_block(parser, (Block){IN_GROUP, block->depth, block->part, block->prefab,
                                    (uint32_t)syntax->groups.count});
    } else {
        end_statement(parser, "ignore in");
    }
}

static bool accept_membership(Parser *parser, PartSyntax *part) {
    if (!accept_word(parser, "in")) {
        return false;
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

/* shape = "shape" head ":" NAME (flag | "in" REFERENCE)* */
void parse_shape(Parser *parser, const Block *block) {
    PartSyntax shape = {.head = parse_head(parser, "a shape's name", parser->keyword.doc),
                        .kind = PART_SHAPE,
                        .parent = block->part,
                        .end = (uint32_t)parser->syntax->parts.count + 1};
    if (!accept(parser, TOKEN_COLON)) {
        expected(parser, "':' and the shape's layer", "");
    }
    shape.layer = take_name(parser, "a layer's name");
    for (unsigned flag = 1; flag || accept_membership(parser, &shape);) {
        flag = accept_flag(parser);
        shape.flags |= (uint8_t)flag;
    }
    refuse_late_label(parser, shape.head);
    end_statement(parser, "sensor fluid in");
    if (!parser->abandoned) {
        LIST_ADD(parser->job->arena, parser->syntax->parts, shape);
        check_count(parser, shape.head, ++parser->reader->shape_count, MAX_SHAPES, "shapes");
    }
}

/* container = ("body" | "compound") head ["in" REFERENCE] block */
void parse_container(Parser *parser, const Block *block) {
    Syntax *syntax = parser->syntax;
    bool is_body = token_is(parser, parser->keyword, "body");
    const char *what = is_body ? "a body's name" : "a compound's name";
    PartSyntax part = {.head = parse_head(parser, what, parser->keyword.doc),
                       .kind = is_body ? PART_BODY : PART_COMPOUND,
                       .parent = block->part};
    while (accept_membership(parser, &part)) {
    }
    refuse_late_label(parser, part.head);
    if (!accept_open(parser)) {
        expected(parser, "'{'", "in");
        return;
    }
    uint32_t index = (uint32_t)syntax->parts.count;
    LIST_ADD(parser->job->arena, syntax->parts, part);
    parse_block(parser, (Block){.kind = is_body ? IN_BODY : IN_COMPOUND,
                                .depth = block->depth,
                                .part = index,
                                .prefab = block->prefab == NO_PART ? index : block->prefab});
    syntax->parts.items[index].end = (uint32_t)syntax->parts.count;
}
