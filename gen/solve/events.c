/* Gives each pair of layers the last event that holds it. */
#include "solve/steps.h"

#include "model/selection.h"
#include "solve/pairs.h"

typedef struct {
    const Model *model;
    uint16_t *pair_events; /* NULL if only each event's reach is wanted */
    PairSet *unclaimed;
    BitMatrix interacting;
    Word left[MAX_LAYER_WORDS], right[MAX_LAYER_WORDS];
} Assignment;

/* The pairs of layers, and rows of rules, that may be solved again for included files. */
enum { REVIEW_BUDGET = 1 << 24 };

typedef enum { EMPTY_SIDE, ALL_TAKEN, NONE_INTERACTS, REACHABLE } Reach;

static void assign(Assignment *work, size_t event, size_t a, size_t b) {
    bool is_swapped = !bits_has(work->left, a) || !bits_has(work->right, b);
    if (work->pair_events) {
        work->pair_events[a * work->model->layer_count + b] = (uint16_t)(event * 2 + is_swapped);
    }
}

static Reach claim_pairs(Assignment *work, size_t event) {
    const Model *model = work->model;
    size_t words = model->layer_words;
    select_layers(model, model->events[event].pairs.left, work->left);
    select_layers(model, model->events[event].pairs.right, work->right);
    if (bits_is_empty(work->left, words) || bits_is_empty(work->right, words)) {
        return EMPTY_SIDE;
    }
    Reach reach = ALL_TAKEN;
    for (RowSearch search = search_rectangle(work->unclaimed->searcher, work->left, work->right);
         next_row(&search);) {
        FOR_EACH_BIT (other, search.columns, words) {
            if (take_pair(work->unclaimed, search.row, other, NULL)) {
                assign(work, event, search.row, other);
                assign(work, event, other, search.row);
                bool interacts = matrix_has(work->interacting, search.row, other);
                reach = interacts || reach == REACHABLE ? REACHABLE : NONE_INTERACTS;
            }
        }
    }
    return reach;
}

static void warn_of_event(Job *job, const Model *model, const Event *event, Reach reach) {
    if (reach == EMPTY_SIDE) {
        Word left[MAX_LAYER_WORDS];
        select_layers(model, event->pairs.left, left);
        warn_empty_selection(job, model,
                             bits_is_empty(left, model->layer_words) ? event->pairs.left
                                                                     : event->pairs.right,
                             "layer");
    } else if (reach == ALL_TAKEN) {
        report_warning(job, "unreachable-event", event->entity.at,
                       "'%s' never happens: later events take all its pairs", event->entity.name);
        report_advice(job, "a pair belongs to the last event that holds it: move this one down");
    } else if (reach == NONE_INTERACTS) {
        report_warning(job, "unreachable-event", event->entity.at,
                       "'%s' never happens: none of its pairs interacts in any situation",
                       event->entity.name);
        report_advice(job,
                      "an event changes no outcome: add a rule that lets them meet, or remove it");
    }
}

static Assignment start_assignment(Arena *arena, const Solution *solution) {
    const Model *model = solution->model;
    return (Assignment){model, solution->pair_events,
                        pair_set_of(arena, model->used_layers, model->layer_count),
                        .interacting = interacting_layers(arena, solution)};
}

static bool is_read_through(const Model *model, Span at, const RuleFile *outer) {
    const RuleFile *file = file_at(model, at);
    while (file != outer && file != model->files) {
        file = file_at(model, file->included_at);
    }
    return file == outer;
}

/* A file of events alone goes by the rules of the file that includes it. */
static Range rules_behind(const Model *model, const RuleFile *file) {
    while (file != model->files && file->rules.first == file->rules.end &&
           bits_is_empty(file->layers, model->layer_words)) {
        file = file_at(model, file->included_at);
    }
    return (Range){0, file->rules.end};
}

/* Variants and mods override the events of a file that they include, and part its pairs. That is no
 * slip, so this finds the file's events that can happen without whatever comes after its end. */
static void excuse_overridden(Job *job, const Model *model, const RuleFile *file, Reach *reaches) {
    Arena *scratch = arena_branch(job->arena);
    Solution solution = {.model = model};
    RuleEffects effects;
    if (solve_relations(job, scratch, &solution, rules_behind(model, file), &effects)) {
        Assignment work = start_assignment(scratch, &solution);
        for (size_t event = model->event_count - 1; event > 0; event--) {
            if (is_read_through(model, model->events[event].entity.at, file) &&
                claim_pairs(&work, event) == REACHABLE) {
                reaches[event] = REACHABLE;
            }
        }
    }
    arena_free(scratch);
}

void solve_events(Job *job, Solution *solution) {
    const Model *model = solution->model;
    if (model->event_count == 1) {
        return;
    }
    solution->pair_events =
        NEW_ARRAY(job->arena, uint16_t, model->layer_count * model->layer_count);
    Arena *scratch = arena_branch(job->arena);
    Assignment work = start_assignment(scratch, solution);
    Reach *reaches = NEW_ARRAY(scratch, Reach, model->event_count);
    for (size_t event = model->event_count; event-- > 1;) {
        reaches[event] = claim_pairs(&work, event);
    }
    const RuleFile *reviewed = model->files;
    uint64_t spent = 0;
    for (size_t event = 1; event < model->event_count; event++) {
        const RuleFile *file = file_at(model, model->events[event].entity.at);
        bool may_be_overridden = reaches[event] == ALL_TAKEN || reaches[event] == NONE_INTERACTS;
        if (may_be_overridden && file != model->files && file != reviewed) {
            if (spent >= REVIEW_BUDGET) {
                continue; /* it may be overridden, and silence is better than a false alarm */
            }
            spent += (uint64_t)model->layer_count * (model->layer_count + model->rule_count);
            excuse_overridden(job, model, file, reaches);
            reviewed = file;
        }
        warn_of_event(job, model, &model->events[event], reaches[event]);
    }
    arena_free(scratch);
}
