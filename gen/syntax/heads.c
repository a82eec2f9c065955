/* Parses what declarations share, and holds them to the limits. */
#include "syntax/heads.h"

#include "base/limits.h"
#include "syntax/values.h"

Head parse_head(Parser *parser, const char *what, Span doc) {
    Head head = {.name = take_name(parser, what), .doc = doc};
    head.name = parser->abandoned ? NOWHERE : head.name;
    head.label = accept_label(parser);
    head.label = parser->abandoned ? NOWHERE : head.label;
    return head;
}

void refuse_late_label(Parser *parser, Head head) {
    if (parser->token.kind == TOKEN_STRING && head.label.start == 0 && abandon(parser)) {
        report_error(parser->job, "misplaced", parser->token.at,
                     "a label goes right after the name");
        report_note(parser->job, span_end(head.name), "move it here");
        Span between = span_between(span_end(head.name), parser->previous.at);
        report_fix(parser->job, span_between(between, parser->token.at), " %.*s%.*s",
                   TEXT_ARGS(token_text(parser, parser->token)),
                   TEXT_ARGS(job_text(parser->job, between)));
    }
}

unsigned accept_flag(Parser *parser) {
    if (accept_word(parser, "sensor")) {
        return FLAG_SENSOR;
    }
    return accept_word(parser, "fluid") ? FLAG_FLUID : 0;
}

void set_once(Parser *parser, Span *place, Span at, const char *what) {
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

static void report_bad_pin(Parser *parser, Kind kind, Span equals, Span at, uint64_t number) {
    Range range = number_range(kind);
    Text digits = job_text(parser->job, at);
    if (number < range.first) {
        report_error(parser->job, "bad-number", at, "0 means 'no %s': their numbers start at 1",
                     kind_word(kind));
        return;
    }
    report_error(parser->job, "limit", at,
                 "this is past the limit of %zu %s numbers, which run from %u to %u",
                 range_size(range), kind_word(kind), (unsigned)range.first,
                 (unsigned)range.end - 1);
    if (token_is(parser, parser->keyword, "layer") && looks_like_mask(digits, number)) {
        report_advice(parser->job, "'=' pins a number, not a mask; did you mean 'bits %.*s'?",
                      TEXT_ARGS(digits));
        bool needs_space = job_text(parser->job, equals).bytes[-1] != ' ';
        report_fix(parser->job, span_between(equals, at), "%sbits %.*s", needs_space ? " " : "",
                   TEXT_ARGS(digits));
    }
}

void parse_pin(Parser *parser, Kind kind, Pin *pin) {
    static const char *const wanted[] = {[KIND_LAYER] = "a layer number",
                                         [KIND_GROUP] = "a group number",
                                         [KIND_SHAPE] = "a shape number"};
    static const char *const given[] = {[KIND_LAYER] = "the layer's number",
                                        [KIND_GROUP] = "the group's number",
                                        [KIND_SHAPE] = "the shape's number"};
    Span equals = parser->previous.at;
    uint64_t number = take_number(parser, wanted[kind]);
    set_once(parser, &pin->at, parser->previous.at, given[kind]);
    if ((number < number_range(kind).first || number >= number_range(kind).end) &&
        abandon(parser)) {
        report_bad_pin(parser, kind, equals, pin->at, number);
    }
    *pin = parser->abandoned ? (Pin){NOWHERE, 0} : (Pin){pin->at, (uint32_t)number};
}

bool may_declare(Parser *parser, Head head, Kind kind, size_t count) {
    static const char *const things[] = {
        [KIND_LAYER] = "layers", [KIND_SET] = "sets and queries", [KIND_GROUP] = "groups",
        [KIND_SHAPE] = "shapes", [KIND_EVENT] = "events",         [KIND_OPTION] = "options"};
    size_t limit = range_size(number_range(kind));
    if (head.name.start == 0 || parser->halted) {
        return false;
    }
    if (count > limit - parser->tally->counts[kind]) {
        report_error(parser->job, "limit", head.name, "there are more %s than the limit of %zu",
                     things[kind], limit);
        if (kind == KIND_OPTION) {
            report_advice(parser->job, "drop one, or use a second layer for what changes: an "
                                       "object can switch layers while the game runs");
        }
        parser->tally->must_stop = true;
        halt(parser);
        return false;
    }
    parser->tally->counts[kind] += count;
    return true;
}
