/* What the rules say of each pair of layers, a row at a time. */
#include "report/rulings.h"

typedef struct {
    Book *book;
    const Model *model;
    size_t layer;
    Decisions *decisions;
    Ruling *rulings; /* of `layer` with each layer */
    Map known;       /* RulingKey to its number in POOL_RULINGS */
} RowScan;

/* A cell's place becomes its row's, so that all the Ys of a row share one passage. */
static void scan_rules(RowScan *scan) {
    const Model *model = scan->model;
    scan->book->work += find_row_decisions(model, default_situation(model), scan->layer, FROM_LAYER,
                                           scan->decisions);
    for (size_t other = 0; other < model->layer_count; other++) {
        for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
            Decision decision = scan->decisions[other].of[relation];
            decision.at = decision.row ? model->mentions[decision.row->name] : decision.at;
            scan->rulings[other].decisions[relation] = decision;
        }
    }
}

/* [outcome, reasons, the outcome that an edit gives, that edit] */
static void add_verdict(Book *book, Buffer *item, const Ruling *ruling) {
    layerc_interaction outcome = ruling_outcome(ruling);
    layerc_interaction wish = outcome == LAYERC_NONE ? natural_outcome(ruling->flags) : LAYERC_NONE;
    tell_ruling(&book->story, ruling);
    unsigned reasons = keep_passage(book);
    advise_rule(&book->story, ruling, wish);
    unsigned edit = keep_passage(book);
    buffer_format(item, "[%u,%u,%u,%u]", (unsigned)outcome, reasons, (unsigned)wish, edit);
}

/* A verdict for each choice of flags that two shapes on these layers can add. */
static uint32_t keep_ruling(Book *book, Ruling ruling, unsigned shape_flags) {
    Buffer *item = &book->items[POOL_RULINGS];
    unsigned layer_flags = ruling.flags;
    buffer_add_char(item, '[');
    for (unsigned added = 0; added <= shape_flags; added++) {
        put_comma(item);
        ruling.flags = layer_flags | added;
        add_verdict(book, item, &ruling);
    }
    buffer_add_char(item, ']');
    return keep_item(book, POOL_RULINGS);
}

typedef struct {
    uint32_t decisions[RELATION_COUNT];
    uint32_t layer_flags, shape_flags;
} RulingKey;

static uint32_t ruling_number(RowScan *scan, size_t other) {
    const Layer *a = &scan->model->layers[scan->layer];
    const Layer *b = &scan->model->layers[other];
    Ruling *ruling = &scan->rulings[other];
    ruling->flags = a->flags | b->flags;
    RulingKey key = {.layer_flags = ruling->flags, .shape_flags = a->shape_flags | b->shape_flags};
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        Decision decision = ruling->decisions[relation];
        key.decisions[relation] = decision.at.start << 1 | decision.holds;
    }
    Text bytes = {(const char *)&key, sizeof key};
    uint32_t number = map_find(&scan->known, 0, bytes);
    if (number == NOT_FOUND) {
        bytes.bytes = arena_copy_text(scan->book->arena, bytes.bytes, bytes.length);
        number = keep_ruling(scan->book, *ruling, key.shape_flags);
        map_intern(&scan->known, 0, bytes, number);
    }
    return number;
}

const uint32_t *keep_rulings(Book *book) {
    const Model *model = book->model;
    RowScan scan = {.book = book,
                    .model = model,
                    .decisions = NEW_ARRAY(book->arena, Decisions, model->layer_count),
                    .rulings = NEW_ARRAY(book->arena, Ruling, model->layer_count),
                    .known = {.arena = book->arena}};
    uint32_t *rows = NEW_ARRAY(book->arena, uint32_t, model->layer_count);
    uint32_t *row = NEW_ARRAY(book->arena, uint32_t, model->layer_count);
    FOR_EACH_BIT (layer, model->used_layers, model->layer_words) {
        if (!book_has_room(book)) {
            break;
        }
        scan.layer = layer;
        scan_rules(&scan);
        FOR_EACH_BIT (other, model->used_layers, model->layer_words) {
            row[other] = ruling_number(&scan, other);
        }
        rows[layer] = keep_row(book, row, model->layer_count);
    }
    return rows;
}
