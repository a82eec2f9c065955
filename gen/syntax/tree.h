/* What one rule file says, before any name is looked up or any include is followed.
 *
 * `statements` is the file in order, with those inside a block straight after the one that opens
 * it. What each declares or says is in the list for its kind, also in order. Comments and spaces
 * are not stored, as they would double the memory; file_tokens gives them, and every other byte. */
#ifndef SYNTAX_TREE_H
#define SYNTAX_TREE_H

#include "diagnostics/job.h"
#include "language/choices.h"
#include "language/vocabulary.h"
#include "lexer.h"

/* What every declaration has. A span that is absent is NOWHERE. */
typedef struct {
    Span name;
    Span label; /* with its quotes */
    Span doc;   /* the ## lines above it */
} Head;

typedef struct {
    Head head;
    unsigned flags;
    Pin pin;
    uint64_t bits;
    Span bits_at;
    Range sets; /* the mentions after `in` */
} LayerSyntax;

typedef struct {
    Head head;
    Selection members; /* none if it has no `=` */
    bool is_query;
} SetSyntax;

/* What follows an `if`. Its options are the mentions that come next after its pairing's. */
typedef struct {
    uint8_t kinship; /* KIN_NEUTRAL if it names none */
    uint8_t options;
    uint16_t negated; /* a bit for each of them that follows a `not` */
} ConditionSyntax;

typedef struct {
    Pairing pairs;  /* of a matrix, only the place */
    int32_t matrix; /* in Syntax.matrices, or NO_MATRIX */
    ConditionSyntax condition;
    uint8_t relations; /* a bit for each Relation that it sets */
    bool holds;        /* what it sets them to */
    bool one_way;
} RuleSyntax;

typedef struct {
    Head head;
    Pin pin;
    bool ignore, is_team;
    uint32_t copies;    /* the N of `team NAME[N]`, or 0 */
    uint32_t nested_in; /* 1 + an index in Syntax.groups, or 0 */
    Range parents;      /* the mentions after `in` */
    uint32_t prefab;    /* the top-level part that it is declared in, or NO_PART */
} GroupSyntax;

/* The parts inside one follow it directly, up to `end`. */
typedef struct {
    Head head;
    Span group;
    uint32_t parent; /* or NO_PART */
    uint32_t end;
    uint8_t kind; /* a PartKind */
} PartSyntax;

/* What a shape has besides being a part. */
typedef struct {
    Span layer;
    Pin pin;
    unsigned flags;
} ShapeSyntax;

/* An `ignore` inside a compound. */
typedef struct {
    Pairing pairs;
    uint32_t compound;
} JointSyntax;

typedef struct {
    Pairing pairs;
    Span apart;
    ConditionSyntax condition;
    uint8_t outcome; /* a layerc_interaction */
    bool one_way;
} ExpectationSyntax;

typedef struct {
    Head head;
    Pairing pairs;
} EventSyntax;

typedef struct {
    Head head;
    bool is_on;
} OptionSyntax;

typedef struct {
    Kind kind;
    Pin pin;
} ReservedSyntax;

typedef struct {
    Span path;  /* with its quotes */
    Head alias; /* after `as` */
} IncludeSyntax;

/* Each but the first is named for the list that its items are in. */
typedef enum {
    STATEMENT_UNKNOWN,
    STATEMENT_LAYERS,
    STATEMENT_SETS,
    STATEMENT_GROUPS,
    STATEMENT_PARTS,
    STATEMENT_RULES,
    STATEMENT_JOINTS,
    STATEMENT_EXPECTATIONS,
    STATEMENT_EVENTS,
    STATEMENT_OPTIONS,
    STATEMENT_RESERVED,
    STATEMENT_INCLUDES,
    STATEMENT_KINDS
} StatementKind;

typedef struct {
    Span at;             /* from its keyword to its last token, with any block */
    unsigned kind : 4;   /* a StatementKind */
    unsigned items : 28; /* how many it added to that list; a broken one may have none */
} Statement;

typedef struct {
    const SourceFile *file;
    LIST(Statement) statements;
    LIST(Span) mentions; /* every name in a list; a `*` is one too */
    LIST(LayerSyntax) layers;
    LIST(SetSyntax) sets;
    LIST(GroupSyntax) groups;
    LIST(PartSyntax) parts;
    LIST(ShapeSyntax) shapes;
    LIST(RuleSyntax) rules;
    LIST(Matrix) matrices;
    LIST(MatrixRow) rows;
    LIST(Cell) cells;
    LIST(JointSyntax) joints;
    LIST(ExpectationSyntax) expectations;
    LIST(EventSyntax) events;
    LIST(OptionSyntax) options;
    LIST(ReservedSyntax) reserved;
    LIST(IncludeSyntax) includes;

    /* After errors, a name that seems undeclared may only have been lost. */
    LIST(Span) broken; /* statements that may have declared any word in them */
    bool is_cut_short; /* any name at all may be missing */
} Syntax;

/* How many things the files so far have declared, as the limits are for all of them together. */
typedef struct {
    size_t counts[KIND_COUNT];
    bool must_stop; /* past a limit, or in a merge conflict: more errors would only mislead */
} Tally;

/* Always gives a tree, in `arena`, with whatever could be made out. Errors go to the job. */
const Syntax *parse_file(Job *job, Arena *arena, const SourceFile *file, Tally *tally);

/* Adds to `choices` what the grammar would have taken at the end of the file. */
void find_choices(Job *job, const SourceFile *file, Choices *choices);

typedef struct {
    TokenKind kind;
    Span at;
} Token;

/* Every token, spaces and comments too, and then a TOKEN_END. Together they are the whole text. */
const Token *file_tokens(Arena *arena, const SourceFile *file);

/* A condition that stands alone in `file`, as on a command line. Its options are the mentions. */
const Syntax *parse_lone_condition(Job *job, const SourceFile *file, ConditionSyntax *condition);

/* The text of a string token, followed by a NUL. */
Text unquote(Arena *arena, Text quoted);

/* Whether a statement can begin with this word. */
bool is_statement_keyword(Text word);

#endif
