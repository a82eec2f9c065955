/* Offers what may stand at the cursor: the parser says which words and which kinds of name, and the
 * model has the names. The editor narrows the list down as the user types. */
#include "lsp/request.h"

#include "format/outline.h"
#include "model/part_index.h"

/* The protocol's CompletionItemKind, which chooses an icon. */
enum { ITEM_FIELD = 5, ITEM_MODULE = 9, ITEM_VALUE = 12, ITEM_ENUM = 13, ITEM_KEYWORD = 14 };
enum { ITEM_ENUM_MEMBER = 20 };

typedef struct {
    const Request *request;
    const Model *model;
    Choices choices;
    JsonWriter items;
} Offers;

static void offer(Offers *offers, Text label, unsigned kind, const char *detail, const char *doc) {
    const Request *request = offers->request;
    JsonWriter json = json_object(&offers->items, NULL, JSON_COMPACT);
    json_text(&json, "label", label);
    json_number(&json, "kind", kind);
    if (detail) {
        json_string(&json, "detail", detail);
    }
    if (doc) {
        json_string(&json, "documentation", doc);
    }
    /* An editor's own idea of a word ends at a dot. */
    Text typed = job_text(&request->unit->current->job, offers->choices.typed);
    if (memchr(typed.bytes, '.', typed.length)) {
        JsonWriter edit = json_object(&json, "textEdit", JSON_COMPACT);
        write_range(&edit, "range", request->client.units, &request->unit->current->job.sources,
                    offers->choices.typed);
        json_text(&edit, "newText", label);
        json_end(&edit);
    }
    json_end(&json);
}

static void offer_symbol(Offers *offers, Text label, unsigned kind, Symbol symbol) {
    offer(offers, label, kind, symbol_keyword(offers->model, symbol),
          symbol_entity(offers->model, symbol)->doc);
}

static void offer_all(Offers *offers, SymbolKind kind, size_t count, unsigned item_kind) {
    for (uint32_t i = 0; i < count; i++) {
        Text name = text_of(symbol_entity(offers->model, (Symbol){kind, i})->name);
        if (name.length > 0) {
            offer_symbol(offers, name, item_kind, (Symbol){kind, i});
        }
    }
}

/* The part that the cursor is in, or NO_PART. */
static uint32_t part_at_cursor(const Offers *offers) {
    for (uint32_t i = 0; i < offers->model->part_count; i++) {
        if (offers->model->parts[i].entity.at.start == offers->choices.part.start) {
            return i;
        }
    }
    return NO_PART;
}

static void offer_groups(Offers *offers) {
    const Model *model = offers->model;
    uint32_t part = part_at_cursor(offers);
    uint32_t prefab = part == NO_PART ? 0 : model->parts[part].prefab;
    for (uint32_t i = 1; i < model->group_count; i++) {
        Text name = text_of(model->groups[i].own_name);
        if (find_group(model, name, prefab) == i) {
            offer_symbol(offers, name, ITEM_MODULE, (Symbol){SYMBOL_GROUP, i});
        }
    }
}

static bool starts_with(Text text, Text start) {
    return text.length >= start.length &&
           text_equals_folded((Text){text.bytes, start.length}, start);
}

/* The shortest end of the part's path that means only it, and begins with the steps that have been
 * typed. It is empty if there is none. */
static Text spell_part(const Offers *offers, PartScope scope, uint32_t part, Text steps) {
    const Model *model = offers->model;
    Text path = text_of(part_name(offers->request->arena, model, part));
    for (size_t start = path.length; start-- > 0;) {
        Text end = {path.bytes + start, path.length - start};
        if ((start > 0 && path.bytes[start - 1] != '.') || !starts_with(end, steps)) {
            continue;
        }
        PartMatches matches = find_parts(model, scope, end);
        bool is_hidden = scope.shapes && map_find(&model->layer_names, 0, end) != NOT_FOUND;
        if (matches.count == 1 && matches.parts[0] == part && !is_hidden) {
            return end;
        }
    }
    return NO_TEXT;
}

static void offer_parts(Offers *offers, PartScope scope, Text steps) {
    for (uint32_t i = scope.parts.first; i < scope.parts.end; i++) {
        bool is_shape = offers->model->parts[i].kind == PART_SHAPE;
        Text name = is_shape == scope.shapes ? spell_part(offers, scope, i, steps) : NO_TEXT;
        if (name.length > 0) {
            offer_symbol(offers, name, ITEM_FIELD, (Symbol){SYMBOL_PART, i});
        }
    }
}

/* `steps` is what has been typed of a path, up to its last dot. */
static void offer_names(Offers *offers, Text steps) {
    const Model *model = offers->model;
    unsigned names = offers->choices.names & (steps.length > 0 ? NAMES_SHAPES | NAMES_BODIES : ~0U);
    offer_all(offers, SYMBOL_LAYER, names & NAMES_LAYERS ? model->layer_count : 0,
              ITEM_ENUM_MEMBER);
    offer_all(offers, SYMBOL_SET, names & NAMES_SETS ? model->set_count : 0, ITEM_ENUM);
    offer_all(offers, SYMBOL_OPTION, names & NAMES_OPTIONS ? model->option_count : 0, ITEM_VALUE);
    if (names & NAMES_GROUPS) {
        offer_groups(offers);
    }
    if (names & NAMES_SHAPES) {
        offer_parts(offers, all_shapes(model), steps);
    }
    if ((names & NAMES_BODIES) && part_at_cursor(offers) != NO_PART) {
        offer_parts(offers, inside_compound(model, part_at_cursor(offers)), steps);
    }
}

void answer_completion(Request *request) {
    const Analysis *analysis = request->unit->current;
    Offers offers = {request, analysis->compiled.model,
                     choices_at(request->arena, request->source, request->cursor.start),
                     json_array(&request->response, "result", JSON_COMPACT)};
    Text steps = job_text(&analysis->job, offers.choices.typed);
    while (steps.length > 0 && steps.bytes[steps.length - 1] != '.') {
        steps.length--;
    }
    for (size_t i = 0; i < offers.choices.words.count && steps.length == 0; i++) {
        offer(&offers, text_of(offers.choices.words.items[i]), ITEM_KEYWORD, NULL, NULL);
    }
    if (offers.model) {
        offer_names(&offers, steps);
    }
    json_end(&offers.items);
}
