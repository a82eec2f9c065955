/* Looks for what an unknown name might have been: a close spelling, or a thing of another kind. */
#include "model/suggestions.h"

#include "model/selection.h"

/* How many dotted steps a reference has. */
static size_t count_steps(Text reference) {
    size_t steps = 0;
    for (; reference.length > 0; steps++) {
        text_split(&reference, '.');
    }
    return steps;
}

/* The end of a full name, with no more steps than were typed. */
static Text last_steps(Text name, size_t steps) {
    size_t start = name.length;
    while (start > 0 && (name.bytes[start - 1] != '.' || --steps > 0)) {
        start--;
    }
    return (Text){name.bytes + start, name.length - start};
}

static void suggest_shapes(const Model *model, Suggestion *suggestion) {
    size_t steps = count_steps(suggestion->typed);
    for (size_t id = 1; id < model->shape_count && steps > 0; id++) {
        suggestion_consider(suggestion, last_steps(text_of(model->shapes[id].entity.name), steps));
    }
}

/* Bodies can number millions, so only their own names are compared, not their paths. */
static void suggest_bodies(const Model *model, Range parts, Suggestion *suggestion) {
    for (uint32_t i = parts.first; i < parts.end && i - parts.first < MAX_SHAPES; i++) {
        const Part *part = &model->parts[i];
        if (part->kind != PART_SHAPE) {
            suggestion_consider(suggestion, text_of(part->entity.name));
        }
    }
}

/* Something of another kind, or out of reach, that has exactly this name. */
typedef struct {
    const char *kind;
    Span at;
} Namesake;

static Namesake find_namesake(const Model *model, Text name) {
    uint32_t term = map_find(&model->layer_names, 0, name);
    if (term != NOT_FOUND) {
        return (Namesake){is_set(term) ? "set" : "layer", term_entity(model, term)->at};
    }
    for (size_t id = 1; id < model->group_count; id++) {
        if (text_equals_folded(name, text_of(model->groups[id].own_name))) {
            return (Namesake){is_team(model, id) ? "team" : "group", model->groups[id].entity.at};
        }
    }
    uint32_t option = map_find(&model->option_names, 0, name);
    if (option != NOT_FOUND) {
        return (Namesake){"option", model->options[option].entity.at};
    }
    PartScope scope = all_shapes(model);
    PartMatches matches = find_parts(model, scope, name);
    if (matches.count == 0) {
        scope.shapes = false;
        matches = find_parts(model, scope, name);
    }
    if (matches.count == 0) {
        return (Namesake){NULL, NOWHERE};
    }
    const Part *part = &model->parts[matches.parts[0]];
    return (Namesake){part_word(part->kind), part->entity.at};
}

/* The `race` of `race_12`, which a broken `team race[` may have declared; else the whole name. */
static Text team_stem(Text name) {
    size_t end = name.length;
    while (end > 0 && is_digit(name.bytes[end - 1])) {
        end--;
    }
    bool is_numbered = end > 1 && end < name.length && name.bytes[end - 1] == '_';
    return (Text){name.bytes, is_numbered ? end - 1 : name.length};
}

static bool may_be_lost(const Model *model, Text reference) {
    bool is_lost = model->is_cut_short;
    while (reference.length > 0 && !is_lost) {
        Text step = text_split(&reference, '.');
        is_lost = map_find(&model->lost_names, 0, step) != NOT_FOUND ||
                  map_find(&model->lost_names, 0, team_stem(step)) != NOT_FOUND;
    }
    return is_lost;
}

static const char *article(const char *noun) {
    return noun[0] == 'o' ? "an" : "a";
}

bool report_not_found(Job *job, const Model *model, Span at, const Suggestion *suggestion,
                      const char *what) {
    Text name = suggestion->typed;
    if (may_be_lost(model, name)) {
        return false;
    }
    Namesake other = job_shows_errors(job) ? find_namesake(model, name) : (Namesake){0};
    if (other.kind) {
        report_error(job, "wrong-kind", at, "'%.*s' is %s %s, but %s %s is needed here",
                     TEXT_ARGS(name), article(other.kind), other.kind, article(what), what);
        report_note(job, other.at, "it is declared here");
    } else if (suggestion->best.length > 0) {
        report_error(job, "unknown-name", at, "unknown %s '%.*s'; did you mean '%.*s'?", what,
                     TEXT_ARGS(name), TEXT_ARGS(suggestion->best));
        report_fix(job, at, "%.*s", TEXT_ARGS(suggestion->best));
    } else {
        report_error(job, "unknown-name", at, "unknown %s '%.*s'", what, TEXT_ARGS(name));
    }
    return true;
}

void fix_by_declaring(Job *job, const Model *model, Span name, const char *keyword) {
    const SourceFile *file = file_at(model, name)->source;
    if (name.start - file->start < file->text.length) { /* and not on a command line */
        bool is_ended = strchr("\r\n", file->text.bytes[file->text.length - 1]);
        report_fix(job, (Span){file->start + (uint32_t)file->text.length, 0}, "%s%s %.*s\n",
                   is_ended ? "" : "\n", keyword, TEXT_ARGS(job_text(job, name)));
    }
}

bool report_unknown_name(Job *job, const Model *model, Span at, Text name, const char *what,
                         unsigned among) {
    if (may_be_lost(model, name)) {
        return false;
    }
    Suggestion suggestion = {.typed = name};
    if (job_shows_errors(job) && (among & AMONG_LAYERS)) {
        for (size_t i = 0; i < model->layer_names.entries.count; i++) {
            const MapEntry *entry = &model->layer_names.entries.items[i];
            suggestion_consider(&suggestion, (Text){entry->bytes, entry->length});
        }
    }
    if (job_shows_errors(job) && (among & AMONG_SHAPES)) {
        suggest_shapes(model, &suggestion);
    }
    return report_not_found(job, model, at, &suggestion, what);
}

static bool means_everything(Text name) {
    return text_equals_folded(name, text_of("all")) || text_equals_folded(name, text_of("any")) ||
           text_equals_folded(name, text_of("everything"));
}

bool report_unknown_item(Job *job, const Model *model, Span at, const char *what, unsigned among) {
    Text name = job_text(job, at);
    Suggestion star = {.typed = name, .best = text_of("*")};
    return means_everything(name) ? report_not_found(job, model, at, &star, what)
                                  : report_unknown_name(job, model, at, name, what, among);
}

static void report_ambiguous(Job *job, const Model *model, Span at, Text reference,
                             PartMatches matches) {
    bool is_shown = job_shows_errors(job);
    report_error(job, "ambiguous-name", at, "'%.*s' is ambiguous; write more of its path",
                 TEXT_ARGS(reference));
    for (size_t i = 0; i < matches.count && is_shown; i++) {
        const char *path = part_name(job->arena, model, matches.parts[i]);
        report_note(job, model->parts[matches.parts[i]].entity.at, "it could be '%s'", path);
        report_fix(job, at, "%s", path);
    }
}

static void report_unknown_body(Job *job, const Model *model, PartScope scope, Span at,
                                Text reference) {
    PartScope everywhere = {false, all_shapes(model).parts};
    bool is_shown = job_shows_errors(job);
    PartMatches outside = is_shown ? find_parts(model, everywhere, reference) : (PartMatches){0};
    if (outside.count > 0) {
        report_error(job, "unknown-name", at, "'%.*s' is not inside this compound",
                     TEXT_ARGS(reference));
        report_note(job, model->parts[outside.parts[0]].entity.at, "it is declared here");
    } else {
        Suggestion suggestion = {.typed = reference};
        if (means_everything(reference)) {
            suggestion.best = text_of("*");
        } else if (is_shown) {
            suggest_bodies(model, scope.parts, &suggestion);
        }
        report_not_found(job, model, at, &suggestion, "body or compound");
    }
    report_advice(job, "'ignore' in a compound takes the bodies and compounds inside it");
}

uint32_t resolve_part(Job *job, const Model *model, PartScope scope, Span at, Text reference) {
    PartMatches matches = find_parts(model, scope, reference);
    if (matches.count == 1) {
        return matches.parts[0];
    }
    if (may_be_lost(model, reference)) {
        return NO_PART;
    }
    if (matches.count > 1) {
        report_ambiguous(job, model, at, reference, matches);
    } else if (scope.shapes) {
        report_unknown_name(job, model, at, reference, "shape", AMONG_SHAPES);
    } else {
        report_unknown_body(job, model, scope, at, reference);
    }
    return NO_PART;
}
