/* The model has resolved every name already. But what a term means depends on the statement that
 * its mention is in, so the statements are gone through once more to tell the kinds apart. */
#include "model/references.h"

#include "model/part_index.h"
#include "model/selection.h"

#include <stdlib.h>

const Entity *symbol_entity(const Model *model, Symbol symbol) {
    switch (symbol.kind) {
    case SYMBOL_LAYER:
        return &model->layers[symbol.index].entity;
    case SYMBOL_SET:
        return &model->sets[symbol.index].entity;
    case SYMBOL_GROUP:
        return &model->groups[symbol.index].entity;
    case SYMBOL_PART:
        return &model->parts[symbol.index].entity;
    case SYMBOL_EVENT:
        return &model->events[symbol.index].entity;
    default:
        return &model->options[symbol.index].entity;
    }
}

const char *symbol_keyword(const Model *model, Symbol symbol) {
    switch (symbol.kind) {
    case SYMBOL_LAYER:
        return "layer";
    case SYMBOL_SET:
        return model->sets[symbol.index].is_query ? "query" : "set";
    case SYMBOL_GROUP:
        return is_team(model, symbol.index) ? "team" : "group";
    case SYMBOL_PART:
        return part_word(model->parts[symbol.index].kind);
    default:
        return symbol.kind == SYMBOL_EVENT ? "event" : "option";
    }
}

typedef struct {
    Arena *arena;
    const Model *model;
    References all;
    size_t mention_count;
    Word *is_listed; /* by mention */
} Listing;

static void add(Listing *listing, Span at, SymbolKind kind, uint32_t index) {
    if (at.start != 0 && index != NOT_FOUND) {
        LIST_ADD(listing->arena, listing->all, (Reference){at, {kind, index}});
    }
}

static void add_declarations(Listing *listing, SymbolKind kind, size_t count) {
    Span last = NOWHERE;
    for (uint32_t i = 0; i < count; i++) {
        Span at = symbol_entity(listing->model, (Symbol){kind, i})->at;
        add(listing, at.start == last.start ? NOWHERE : at, kind, i);
        last = at;
    }
}

static void add_term(Listing *listing, Span at, uint32_t term) {
    if (!is_star(term)) {
        add(listing, at, is_set(term) ? SYMBOL_SET : SYMBOL_LAYER,
            is_set(term) ? term - FIRST_SET_TERM : term);
    }
}

/* Takes the last step off a path, and returns it. */
static Span take_last_step(const Listing *listing, Span *path) {
    Text text = span_text(listing->model->sources, *path);
    uint32_t start = path->length;
    while (start > 0 && text.bytes[start - 1] != '.') {
        start--;
    }
    Span step = {path->start + start, path->length - start};
    path->length = start > 0 ? start - 1 : 0;
    return step;
}

static void add_part_path(Listing *listing, Span path, uint32_t part) {
    for (; path.length > 0 && part != NO_PART; part = listing->model->parts[part].parent) {
        add(listing, take_last_step(listing, &path), SYMBOL_PART, part);
    }
}

/* A local group may have its prefab's name before it. */
static void add_group_path(Listing *listing, Span path, uint32_t prefab) {
    const Model *model = listing->model;
    uint32_t group = find_group(model, span_text(model->sources, path), prefab);
    if (group != NOT_FOUND) {
        add(listing, take_last_step(listing, &path), SYMBOL_GROUP, group);
        add_part_path(listing, path, model->prefabs[prefab].part);
    }
}

static void add_memberships(Listing *listing) {
    const Model *model = listing->model;
    for (size_t i = 1; i < model->group_count; i++) {
        Range parents = model->groups[i].parent_mentions;
        for (uint32_t j = parents.first; j < parents.end && !bits_has(listing->is_listed, j); j++) {
            bits_add(listing->is_listed, j);
            add_group_path(listing, model->mentions[j], model->groups[i].prefab);
        }
    }
    for (size_t i = 0; i < model->part_count; i++) {
        if (model->parts[i].group_at.start != 0) {
            add_group_path(listing, model->parts[i].group_at, model->parts[i].prefab);
        }
    }
    for (size_t i = 1; i < model->shape_count; i++) {
        Span at = model->shape_layers[i];
        add_term(listing, at, map_find(&model->layer_names, 0, span_text(model->sources, at)));
    }
}

/* The mentions that follow a pairing's own, within its statement. */
static void add_options(Listing *listing, Pairing pairs) {
    const Model *model = listing->model;
    for (uint32_t i = pairing_mentions(pairs).end;
         i < listing->mention_count && model->mentions[i].start - pairs.at.start < pairs.at.length;
         i++) {
        bits_add(listing->is_listed, i);
        add(listing, model->mentions[i], SYMBOL_OPTION, model->terms[i]);
    }
}

static void add_parts(Listing *listing, Pairing pairs, bool layers_win) {
    const Model *model = listing->model;
    Range names = pairing_mentions(pairs);
    for (uint32_t i = names.first; i < names.end; i++) {
        Text name = span_text(model->sources, model->mentions[i]);
        if (!is_star(model->terms[i]) &&
            !(layers_win && map_find(&model->layer_names, 0, name) != NOT_FOUND)) {
            bits_add(listing->is_listed, i);
            add_part_path(listing, model->mentions[i], model->terms[i]);
        }
    }
}

/* The rest are among layers. One in a broken statement has not been looked up, so it is now. */
static void add_other_mentions(Listing *listing) {
    const Model *model = listing->model;
    for (size_t i = 0; i < listing->mention_count; i++) {
        if (!bits_has(listing->is_listed, i)) {
            Span at = model->mentions[i];
            add_term(listing, at, map_find(&model->layer_names, 0, span_text(model->sources, at)));
        }
    }
}

static int compare_places(const void *a, const void *b) {
    uint32_t first = ((const Reference *)a)->at.start;
    uint32_t second = ((const Reference *)b)->at.start;
    return (first > second) - (first < second);
}

References list_references(Arena *arena, const Model *model) {
    Listing listing = {.arena = arena, .model = model};
    for (size_t i = 0; i < model->file_count; i++) {
        listing.mention_count += range_size(model->files[i].mentions);
    }
    listing.is_listed = bits_new(arena, words_for(listing.mention_count));
    add_declarations(&listing, SYMBOL_LAYER, model->layer_count);
    add_declarations(&listing, SYMBOL_SET, model->set_count);
    add_declarations(&listing, SYMBOL_GROUP, model->group_count);
    add_declarations(&listing, SYMBOL_PART, model->part_count);
    add_declarations(&listing, SYMBOL_EVENT, model->event_count);
    add_declarations(&listing, SYMBOL_OPTION, model->option_count);
    add_memberships(&listing);
    for (size_t i = 0; i < model->rule_count; i++) {
        if (model->rules[i].matrix == NO_MATRIX) {
            add_options(&listing, model->rules[i].pairs);
        }
    }
    for (size_t i = 0; i < model->joint_count; i++) {
        add_parts(&listing, model->joints[i].pairs, false);
    }
    for (size_t i = 0; i < model->expectation_count; i++) {
        add_parts(&listing, model->expectations[i].pairs, true);
        add_options(&listing, model->expectations[i].pairs);
    }
    add_other_mentions(&listing);
    if (listing.all.count > 0) {
        qsort(listing.all.items, listing.all.count, sizeof(Reference), compare_places);
    }
    return listing.all;
}

const Reference *reference_at(References references, uint32_t place) {
    for (size_t i = 0; i < references.count; i++) {
        if (place - references.items[i].at.start <= references.items[i].at.length) {
            return &references.items[i];
        }
    }
    return NULL;
}

Map unpinned_numbers(Arena *arena, const Model *model, size_t *counts) {
    static const Kind kinds[] = {KIND_LAYER, KIND_GROUP, KIND_SHAPE};
    Map numbers = {.arena = arena};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const Numbering *numbering = &model->numbers[kinds[i]];
        for (uint32_t number = 0; number < numbering->count; number++) {
            const Entity *entity = numbering->entities[number];
            if (entity && !entity->is_pinned) {
                map_intern(&numbers, entity->at.start, NO_TEXT, number);
                counts[file_at(model, entity->at) - model->files]++;
            }
        }
    }
    return numbers;
}
