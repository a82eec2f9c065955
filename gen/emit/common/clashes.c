/* Spells each name of one kind, and reports any spelling that comes a second time. */
#include "emit/common/clashes.h"

void report_clashes(Job *job, const Model *model, Kind kind, Speller speller) {
    const Numbering *numbering = &model->numbers[kind];
    Arena *scratch = arena_branch(job->arena);
    Map constants = {.arena = scratch};
    for (uint32_t number = 0; number < numbering->count; number++) {
        const Entity *entity = numbering->entities[number];
        if (!entity) {
            continue;
        }
        const char *constant = speller.spell(scratch, speller.context, kind, entity->name);
        const Entity *first =
            numbering->entities[map_intern(&constants, 0, text_of(constant), number)];
        if (first != entity) {
            report_error(job, "name-clash", entity->at,
                         "'%s' and '%s' would both be the %s constant %s; rename one", entity->name,
                         first->name, speller.language, constant);
            report_note(job, first->at, "'%s' is declared here", first->name);
        }
    }
    arena_free(scratch);
}
