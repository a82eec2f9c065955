/* Gives layers, groups and the rest their numbers. A thing keeps the number that a running game
 * knows it by, or else takes its pin, or else the lowest that is free, in declaration order. */
#include "model/builder.h"

#include "base/sizes.h"

typedef struct {
    Builder *builder;
    Kind kind;
    Range range;
    Applicant *applicants;
    size_t count;
    bool *has_number;          /* by applicant */
    const Applicant **holders; /* by number: who is pinned to it */
    Span *reservations;        /* by number; NULL if there is none */
    Word *taken;
} Registry;

static void give(Registry *registry, size_t applicant, uint32_t number) {
    Numbering *numbering = &registry->builder->model->numbers[registry->kind];
    registry->applicants[applicant].entity->number = number;
    registry->has_number[applicant] = true;
    bits_add(registry->taken, number);
    numbering->count = larger(numbering->count, (size_t)number + 1);
}

static void reserve_numbers(Registry *registry) {
    Builder *builder = registry->builder;
    Numbering *numbering = &builder->model->numbers[registry->kind];
    for (size_t i = 0; i < builder->reserved.count; i++) {
        ReservedSyntax reserved = builder->reserved.items[i];
        if (reserved.kind != registry->kind) {
            continue;
        }
        if (!registry->reservations) {
            registry->reservations = NEW_ARRAY(builder->arena, Span, registry->range.end);
            numbering->reserved = bits_new(builder->arena, words_for(registry->range.end));
        }
        registry->reservations[reserved.pin.number] = reserved.pin.at;
        bits_add(numbering->reserved, reserved.pin.number);
    }
}

static void keep_numbers(Registry *registry, const KeptNumbers *kept) {
    Map numbers = {.arena = registry->builder->arena, .folds_case = true};
    Numbering *numbering = &registry->builder->model->numbers[registry->kind];
    numbering->count = larger(numbering->count, kept->counts[registry->kind]);
    for (uint32_t number = 0; number < kept->counts[registry->kind]; number++) {
        const char *name = kept->names[registry->kind][number];
        if (name[0] != '\0') {
            map_intern(&numbers, 0, text_of(name), number);
            bits_add(registry->taken, number);
        }
    }
    for (size_t i = 0; i < registry->count; i++) {
        uint32_t number = map_find(&numbers, 0, text_of(registry->applicants[i].entity->name));
        if (number != NOT_FOUND) {
            give(registry, i, number);
        }
    }
}

/* Reports why the applicant cannot have its pin, if it cannot. */
static bool check_pin(const Registry *registry, const Applicant *applicant) {
    Job *job = registry->builder->job;
    const char *kind = kind_word(registry->kind);
    Pin pin = applicant->pin;
    if (pin.number >= registry->range.end) {
        if (pin.number == registry->range.end) {
            report_error(job, "limit", pin.at, "'%s' would be past the limit of %zu %s numbers",
                         applicant->entity->name, range_size(registry->range), kind);
        }
        return false;
    }
    const Applicant *holder = registry->holders[pin.number];
    if (holder) {
        report_error(job, "number-taken", pin.at, "%s number %u is taken by '%s'", kind,
                     (unsigned)pin.number, holder->entity->name);
        report_note(job, holder->pin.at, "'%s' is pinned here", holder->entity->name);
        return false;
    }
    if (registry->reservations && registry->reservations[pin.number].start != 0) {
        report_error(job, "number-reserved", pin.at, "%s number %u is reserved", kind,
                     (unsigned)pin.number);
        report_note(job, registry->reservations[pin.number],
                    "pin another, or take it out of this line if no saved data has it any more");
        return false;
    }
    return true;
}

static void claim_pins(Registry *registry) {
    for (size_t i = 0; i < registry->count; i++) {
        const Applicant *applicant = &registry->applicants[i];
        if (applicant->pin.at.start == 0) {
            continue;
        }
        if (!registry->holders) {
            registry->holders =
                NEW_ARRAY(registry->builder->arena, const Applicant *, registry->range.end);
        }
        if (check_pin(registry, applicant)) {
            registry->holders[applicant->pin.number] = applicant;
            if (!registry->has_number[i] && !bits_has(registry->taken, applicant->pin.number)) {
                give(registry, i, applicant->pin.number);
            }
        }
    }
}

static bool is_free(const Registry *registry, uint32_t number) {
    return !bits_has(registry->taken, number) &&
           (!registry->reservations || registry->reservations[number].start == 0);
}

/* The first of `length` free numbers in a row, from `from` on; or NOT_FOUND. */
static uint32_t find_free_run(const Registry *registry, uint32_t from, uint32_t length) {
    for (uint32_t number = from; number < registry->range.end; number++) {
        from = is_free(registry, number) ? from : number + 1;
        if (number + 1 - from == length) {
            return from;
        }
    }
    return NOT_FOUND;
}

/* Even then it needs a number, so that the model can be gone through. */
static void refuse(Registry *registry, size_t applicant) {
    const Entity *entity = registry->applicants[applicant].entity;
    report_error(registry->builder->job, "limit", entity->at,
                 "no number is left for '%s' within the limit of %zu %s numbers", entity->name,
                 range_size(registry->range), kind_word(registry->kind));
    if (registry->builder->kept) {
        report_advice(registry->builder->job,
                      "names that the running game has had keep their numbers: restart it");
    }
    give(registry, applicant, registry->range.first);
}

static void give_free_numbers(Registry *registry) {
    uint32_t lowest = registry->range.first;
    for (size_t i = 0; i < registry->count; i++) {
        uint32_t length = 0;
        while (length < larger(registry->applicants[i].run, 1) &&
               !registry->has_number[i + length]) {
            length++;
        }
        if (length == 0) {
            continue;
        }
        uint32_t first = find_free_run(registry, lowest, length);
        lowest = length == 1 ? first : lowest;
        if (first == NOT_FOUND) {
            refuse(registry, i);
        }
        for (uint32_t j = 0; j < length && first != NOT_FOUND; j++) {
            give(registry, i + j, first + j);
        }
    }
}

void give_numbers(Builder *builder, Kind kind) {
    Range range = number_range(kind);
    size_t count = builder->applicants[kind].count;
    Registry registry = {builder,
                         kind,
                         range,
                         builder->applicants[kind].items,
                         count,
                         .has_number = NEW_ARRAY(builder->arena, bool, count),
                         .taken = bits_new(builder->arena, words_for(range.end))};
    builder->model->numbers[kind].count = range.first;
    reserve_numbers(&registry);
    if (builder->kept) {
        keep_numbers(&registry, builder->kept);
    }
    claim_pins(&registry);
    give_free_numbers(&registry);
}

void list_numbers(const Builder *builder, Kind kind) {
    Numbering *numbering = &builder->model->numbers[kind];
    numbering->entities = NEW_ARRAY(builder->arena, const Entity *, numbering->count);
    numbering->indexes = NEW_ARRAY(builder->arena, uint32_t, numbering->count);
    for (uint32_t i = 0; i < builder->applicants[kind].count; i++) {
        const Entity *entity = builder->applicants[kind].items[i].entity;
        numbering->entities[entity->number] = entity;
        numbering->indexes[entity->number] =
            kind == KIND_LAYER ? entity->number : number_range(kind).first + i;
    }
}
