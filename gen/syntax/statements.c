/* Parses a file as a list of statements, some of which hold more in a block, and carries on after
 * an error. This is all the recursion that the grammar has. */
#include "base/limits.h"
#include "syntax/declarations.h"
#include "syntax/matrices.h"
#include "syntax/rules.h"
#include "syntax/slips.h"

static void parse_statements(Parser *parser, const Block *block);

/* block = "{" statements "}", of which the "{" has just been taken */
static void parse_block(Parser *parser, Block block) {
    Span open = parser->previous.at;
    if (++block.depth > MAX_NESTING) {
        report_error(parser->job, "limit", open, "blocks nest deeper than the limit of %d",
                     MAX_NESTING);
        parser->tally->must_stop = true;
        halt(parser);
        return;
    }
    parse_statements(parser, &block);
    close_block(parser, open);
}

/* Returns whether the group that was added last has a block. */
static bool accept_group_block(Parser *parser, const Block *block) {
    uint32_t count = (uint32_t)parser->syntax->groups.count;
    if (!accept_open(parser)) {
        return false;
    }
    if (parser->syntax->groups.items[count - 1].copies > 0) {
        report_error(parser->job, "misplaced", parser->previous.at,
                     "teams with a count take no block");
        report_advice(parser->job, "put a group under one of them with 'in'");
    }
    parse_block(parser, (Block){IN_GROUP, block->depth, block->part, block->prefab, count});
    return true;
}

/* Returns how many it added, besides those in its block. */
static unsigned parse_group(Parser *parser, const Block *block) {
    bool is_added = parse_group_head(parser, block, false, parser->keyword_doc);
    if (!is_added || !accept_group_block(parser, block)) {
        end_statement(parser, "ignore in");
    }
    return is_added;
}

static bool has_flag_or_parent(const GroupSyntax *team) {
    return team->ignore || range_size(team->parents) > 0;
}

/* teams = "team" group [block] ("," group [block])* */
static unsigned parse_teams(Parser *parser, const Block *block) {
    unsigned count = 0;
    unsigned plain = 0;
    size_t last = 0;
    for (Span doc = parser->keyword_doc; parse_group_head(parser, block, true, doc);
         doc = parser->doc) {
        last = parser->syntax->groups.count - 1;
        count++;
        plain += !has_flag_or_parent(&parser->syntax->groups.items[last]);
        accept_group_block(parser, block);
        if (!accept_comma(parser)) {
            break;
        }
    }
    refuse_union(parser);
    end_statement(parser, "ignore in");
    if (count > 1 && plain == count - 1 && !parser->abandoned &&
        has_flag_or_parent(&parser->syntax->groups.items[last])) {
        report_warning(parser->job, "ambiguous-list", parser->syntax->groups.items[last].head.name,
                       "what follows this name is for this team alone, not for the whole list");
        report_advice(parser->job, "repeat it after each name, or give this team its own line");
    }
    return count;
}

static unsigned parse_container(Parser *parser, const Block *block) {
    Syntax *syntax = parser->syntax;
    uint32_t index = (uint32_t)syntax->parts.count;
    if (!parse_container_head(parser, block)) {
        return 0;
    }
    parse_block(parser, (Block){.kind = syntax->parts.items[index].kind == PART_BODY ? IN_BODY
                                                                                     : IN_COMPOUND,
                                .depth = block->depth,
                                .part = index,
                                .prefab = block->prefab == NO_PART ? index : block->prefab});
    syntax->parts.items[index].end = (uint32_t)syntax->parts.count;
    return 1;
}

static StatementKind kind_of(Form form, const Block *block) {
    static const StatementKind kinds[] = {[FORM_LAYERS] = STATEMENT_LAYERS,
                                          [FORM_SETS] = STATEMENT_SETS,
                                          [FORM_GROUP] = STATEMENT_GROUPS,
                                          [FORM_TEAMS] = STATEMENT_GROUPS,
                                          [FORM_SHAPE] = STATEMENT_PARTS,
                                          [FORM_CONTAINER] = STATEMENT_PARTS,
                                          [FORM_OPTION] = STATEMENT_OPTIONS,
                                          [FORM_EVENT] = STATEMENT_EVENTS,
                                          [FORM_INCLUDE] = STATEMENT_INCLUDES,
                                          [FORM_RESERVED] = STATEMENT_RESERVED,
                                          [FORM_RULE] = STATEMENT_RULES,
                                          [FORM_MATRIX] = STATEMENT_RULES,
                                          [FORM_EXPECTATION] = STATEMENT_EXPECTATIONS};
    return form == FORM_RULE && block->kind == IN_COMPOUND ? STATEMENT_JOINTS : kinds[form];
}

static size_t count_items(const Syntax *syntax) {
    return syntax->layers.count + syntax->sets.count + syntax->parts.count + syntax->rules.count +
           syntax->joints.count + syntax->expectations.count + syntax->events.count +
           syntax->options.count + syntax->reserved.count + syntax->includes.count;
}

/* Returns how many items the statement itself added. */
static size_t parse_form(Parser *parser, Form form, const Block *block) {
    static void (*const simple_forms[])(Parser *) = {[FORM_LAYERS] = parse_layers,
                                                     [FORM_SETS] = parse_sets,
                                                     [FORM_OPTION] = parse_option,
                                                     [FORM_EVENT] = parse_event,
                                                     [FORM_INCLUDE] = parse_include,
                                                     [FORM_RESERVED] = parse_reserved,
                                                     [FORM_RULE] = parse_rule,
                                                     [FORM_MATRIX] = parse_matrix,
                                                     [FORM_EXPECTATION] = parse_expectation};
    size_t before = count_items(parser->syntax);
    parser->listed_names = block->kind == IN_COMPOUND ? NAMES_BODIES
                           : form == FORM_EXPECTATION ? NAMES_LAYERS | NAMES_SETS | NAMES_SHAPES
                                                      : NAMES_LAYERS | NAMES_SETS;
    if (form == FORM_GROUP || form == FORM_TEAMS) {
        return form == FORM_GROUP ? parse_group(parser, block) : parse_teams(parser, block);
    }
    if (form == FORM_CONTAINER) {
        return parse_container(parser, block);
    }
    if (form == FORM_SHAPE) {
        parse_shape(parser, block);
    } else if (kind_of(form, block) == STATEMENT_JOINTS) {
        parse_joint(parser, block->part);
    } else {
        simple_forms[form](parser);
    }
    return count_items(parser->syntax) - before;
}

/* Keeping them has a price, so it is only done while errors are few and statements are short. */
static void note_lost_names(Parser *parser, Span at) {
    enum { MOST_BYTES = 64 * 1024 };
    if (job_shows_errors(parser->job) && at.length <= MOST_BYTES) {
        LIST_ADD(parser->arena, parser->syntax->broken, at);
    } else {
        parser->syntax->is_cut_short = true;
    }
}

static bool may_stand_in(const Keyword *keyword, const Block *block) {
    return (keyword->blocks & block->kind) &&
           (keyword->form != FORM_TEAMS || block->prefab == NO_PART);
}

static void parse_statement(Parser *parser, const Block *block) {
    Syntax *syntax = parser->syntax;
    const Keyword *keyword = current_keyword(parser);
    Statement statement = {.at = parser->token.at};
    size_t index = syntax->statements.count;
    LIST_ADD(parser->arena, syntax->statements, statement);
    if (!keyword) {
        report_unknown_statement(parser, block);
    } else if (!may_stand_in(keyword, block)) {
        report_misplaced(parser, keyword, block);
    } else {
        if (parser->choices) {
            parser->choices->part =
                block->part == NO_PART ? NOWHERE : syntax->parts.items[block->part].head.name;
        }
        parser->keyword = parser->token;
        parser->keyword_doc = parser->doc;
        advance(parser);
        statement.kind = kind_of(keyword->form, block) & 0xFU;
        statement.items = parse_form(parser, keyword->form, block) & 0xFFFFFFFU;
    }
    bool may_have_lost_names = parser->abandoned && (!keyword || keyword->form < FORM_RESERVED);
    if (parser->abandoned) {
        skip_statement(parser);
    }
    if (parser->last_taken.start > statement.at.start) {
        statement.at = span_between(statement.at, parser->last_taken);
    }
    if (may_have_lost_names) {
        note_lost_names(parser, statement.at);
    }
    syntax->statements.items[index] = statement;
}

static void offer_statements(Parser *parser, const Block *block) {
    bool is_at_start = ends_statement(parser->previous) || parser->previous.kind == TOKEN_OPEN;
    for (size_t i = 0; is_at_cursor(parser) && is_at_start && keyword_at(i); i++) {
        if (may_stand_in(keyword_at(i), block)) {
            offer_word(parser, keyword_at(i)->word);
        }
    }
}

/* statements = (statement | ";" | NEWLINE)* */
static void parse_statements(Parser *parser, const Block *block) {
    while (parser->token.kind != TOKEN_END && !parser->halted) {
        if ((parser->token.kind == TOKEN_CLOSE && block->kind != IN_FILE) ||
            follows_missing_brace(parser, block)) {
            return;
        }
        if (accept(parser, TOKEN_CLOSE)) {
            report_error(parser->job, "unmatched-brace", parser->previous.at,
                         "this '}' closes no block");
            report_fix(parser->job, parser->previous.at, "%s", "");
        } else if (!accept(parser, TOKEN_NEWLINE) && !accept(parser, TOKEN_SEMICOLON)) {
            parse_statement(parser, block);
        }
    }
    offer_statements(parser, block);
}

/* A NUL among the first bytes is an encoding, not one slip for each letter of the file. */
static void check_encoding(Parser *parser) {
    Text text = parser->syntax->file->text;
    if (text.length < 2 || (text.bytes[0] != '\0' && text.bytes[1] != '\0') ||
        (text.bytes[0] == '#' && text.length > 3 && text.bytes[3] != '\0')) {
        return;
    }
    report_error(parser->job, "encoding", (Span){parser->syntax->file->start, 0},
                 "this file is binary, UTF-32, or UTF-16 without a byte order mark");
    report_advice(parser->job, "save it as UTF-8");
    halt(parser);
}

const Syntax *parse_file(Job *job, Arena *arena, const SourceFile *file, Tally *tally) {
    Parser *parser = parser_new(job, arena, file, tally);
    check_encoding(parser);
    parse_statements(parser, &(Block){.kind = IN_FILE, .part = NO_PART, .prefab = NO_PART});
    return parser->syntax;
}

void find_choices(Job *job, const SourceFile *file, Choices *choices) {
    Parser *parser = parser_new(job, job->arena, file, NEW(job->arena, Tally));
    parser->choices = choices;
    parse_statements(parser, &(Block){.kind = IN_FILE, .part = NO_PART, .prefab = NO_PART});
}
