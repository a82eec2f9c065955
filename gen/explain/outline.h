/* The order of an explanation, as a table. `layerc explain` and a failed `expect` follow it through
 * section_steps, and the report hands the table itself to its page. */
#ifndef EXPLAIN_OUTLINE_H
#define EXPLAIN_OUTLINE_H

#include "explain/findings.h"

typedef enum { SECTION_REASONS, SECTION_EVENT, SECTION_OTHERS, SECTION_EDITS, SECTIONS } Section;

/* What the choice of passages depends on. */
typedef enum {
    FACT_SAME_BODY,
    FACT_JOINED,      /* their compound has an `ignore` for their bodies */
    FACT_GROUPED,     /* they are shapes, and one at least has a group */
    FACT_IGNORED,     /* their MRCA has `ignore` */
    FACT_BY_TEAMS,    /* see Findings */
    FACT_WANTS_JOINT, /* they are in one instance, and none is wanted */
    FACT_RULES_AGREE, /* their layers give what is wanted */
    FACTS
} Fact;

typedef struct {
    Section section;
    const char *passage; /* its name on the page */
    void (*tell)(StepList *steps, const Findings *found);
    unsigned when;   /* a bit for each fact that must hold... */
    unsigned unless; /* ...and for each that must not */
} OutlineEntry;

/* It ends with an entry that has no passage. */
const OutlineEntry *explanation_outline(void);

/* Their names on the page. */
const char *section_name(Section section);
const char *fact_name(Fact fact);

/* With every name filled in. */
StepList section_steps(Arena *arena, const Findings *found, Section section);

#endif
