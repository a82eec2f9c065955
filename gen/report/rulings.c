/* find_decision reads all the rules for one pair. Here one reading settles a layer's whole row. */
#include "report/rulings.h"

#include "model/selection.h"

typedef struct {
    Book *book;
    const Model *model;
    size_t layer;
    BitMatrix undecided; /* for each relation */
    size_t undecided_count;
    Ruling *rulings; /* of `layer` with each layer */
    Word *others;
    Map known; /* RulingKey to its number in POOL_RULINGS */
} RowScan;

static void decide(RowScan *scan, size_t other, Decision decision, unsigned relations) {
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        if ((relations >> relation & 1) && matrix_has(scan->undecided, relation, other)) {
            bits_remove(matrix_row(scan->undecided, relation), other);
            scan->undecided_count--;
            scan->rulings[other].decisions[relation] = decision;
        }
    }
}

static void scan_side(RowScan *scan, const Rule *rule, Selection own, Selection opposite) {
    const Model *model = scan->model;
    scan->book->work += own.included + own.excluded;
    if (!selection_has_layer(model, own, scan->layer)) {
        return;
    }
    scan->book->work += (uint64_t)(opposite.included + opposite.excluded) * model->layer_words;
    select_layers(model, opposite, scan->others);
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        const Word *undecided = matrix_row(scan->undecided, relation);
        for (size_t i = 0; i < model->layer_words && (rule->relations >> relation & 1); i++) {
            for (Word hits = scan->others[i] & undecided[i]; hits != 0; hits &= hits - 1) {
                decide(scan, i * 64 + word_lowest_bit(hits),
                       (Decision){rule, rule->pairs.at, rule->holds}, 1U << relation);
            }
        }
    }
}

/* The place is the row's, not the cell's, so that all the Ys of a row share one passage. */
static void scan_cell(RowScan *scan, const Rule *rule, const MatrixRow *row, uint32_t column,
                      size_t other) {
    char letter = cell_letter(scan->model, row->first_cell + column);
    if (letter != '.') {
        Span at = scan->model->syntax->names.items[row->name];
        decide(scan, other, (Decision){rule, at, letter == 'y'}, ALL_RELATIONS);
    }
}

static void scan_matrix(RowScan *scan, const Rule *rule) {
    const Model *model = scan->model;
    const Matrix *matrix = &model->syntax->matrices.items[rule->matrix];
    const MatrixRow *rows = model->syntax->rows.items;
    const uint32_t *columns = model->terms + matrix->first_column;
    uint32_t end = matrix->first_row + matrix->rows;
    scan->book->work += 1 + matrix->rows + matrix->columns;
    for (uint32_t r = matrix->first_row; r < end; r++) {
        for (uint32_t c = 0; c < rows[r].cells && model->terms[rows[r].name] == scan->layer; c++) {
            scan_cell(scan, rule, &rows[r], c, columns[c]);
        }
    }
    for (uint32_t c = 0; c < matrix->columns; c++) {
        for (uint32_t r = matrix->first_row; r < end && columns[c] == scan->layer; r++) {
            if (c < rows[r].cells) {
                scan_cell(scan, rule, &rows[r], c, model->terms[rows[r].name]);
            }
        }
    }
}

static void scan_rules(RowScan *scan) {
    const Model *model = scan->model;
    for (Relation relation = 0; relation < RELATION_COUNT; relation++) {
        bits_copy(matrix_row(scan->undecided, relation), model->used_layers, model->layer_words);
        for (size_t other = 0; other < model->layer_count; other++) {
            scan->rulings[other].decisions[relation] = (Decision){NULL, NOWHERE, true};
        }
    }
    scan->undecided_count = RELATION_COUNT * bits_count(model->used_layers, model->layer_words);
    for (size_t i = model->syntax->rules.count; i-- > 0 && scan->undecided_count > 0;) {
        const Rule *rule = &model->syntax->rules.items[i];
        if (rule->matrix != NO_MATRIX) {
            scan_matrix(scan, rule);
        } else {
            scan_side(scan, rule, rule->pairs.left, rule->pairs.right);
            scan_side(scan, rule, rule->pairs.right, rule->pairs.left);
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
                    .undecided = matrix_new(book->arena, RELATION_COUNT, model->layer_count),
                    .rulings = NEW_ARRAY(book->arena, Ruling, model->layer_count),
                    .others = bits_new(book->arena, model->layer_words),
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
