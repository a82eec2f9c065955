#include "report/pools.h"

#include "base/escape.h"
#include "host/files.h"
#include "report/page.h"

/* A step is charged for the memory that its text takes, so both stay bounded. */
enum { MAX_WORK = 1 << 29, STEP_WORK = 256 };

Book book_start(Buffer *out, const Solution *solution) {
    Arena *arena = out->arena;
    Book book = {.arena = arena,
                 .solution = solution,
                 .model = solution->model,
                 .out = out,
                 .story = {.arena = arena, .solution = solution}};
    for (PoolKind kind = 0; kind < POOLS; kind++) {
        book.pools[kind] = (Pool){.numbers = {.arena = arena}, .json = {.arena = arena}};
        book.items[kind] = (Buffer){.arena = arena};
        buffer_add(&book.items[kind], kind == POOL_TEXTS ? "\"\"" : "[]");
        keep_item(&book, kind);
    }
    return book;
}

bool book_has_room(const Book *book) {
    size_t bytes = book->out->length;
    for (PoolKind kind = 0; kind < POOLS; kind++) {
        bytes += book->pools[kind].json.length;
    }
    return bytes <= MAX_REPORT_BYTES && book->work <= MAX_WORK;
}

uint32_t keep_item(Book *book, PoolKind kind) {
    Pool *pool = &book->pools[kind];
    Text item = buffer_text(&book->items[kind]);
    uint32_t number = map_find(&pool->numbers, 0, item);
    if (number == NOT_FOUND) {
        item.bytes = arena_copy_text(book->arena, item.bytes, item.length);
        number = map_classify(&pool->numbers, 0, item);
        buffer_add(&pool->json, number > 0 ? "," : "");
        buffer_add_text(&pool->json, item);
    }
    book->items[kind].length = 0;
    return number;
}

static uint32_t keep_text(Book *book, const char *text) {
    add_json_string(&book->items[POOL_TEXTS], text_of(text ? text : ""));
    return keep_item(book, POOL_TEXTS);
}

const char *portable_path(const Model *model, const char *path) {
    Text folder = path_directory(root_path(model));
    if (strncmp(path, folder.bytes, folder.length) == 0) {
        path += folder.length;
    }
    bool is_absolute = is_path_separator(path[0]) || (path[0] != '\0' && path[1] == ':');
    return is_absolute ? path_file_name(path) : path;
}

static uint32_t keep_place(Book *book, Span at) {
    if (at.start == 0) {
        return 0;
    }
    Place place = span_place(book->model->sources, at);
    book->work += place.offset / 2; /* finding its column reads the line so far */
    unsigned path = keep_text(book, portable_path(book->model, place.path));
    unsigned quote = keep_text(book, quote_source(book->arena, book->model->sources, at));
    buffer_format(&book->items[POOL_PLACES], "[%u,%zu,%u]", path, place.line, quote);
    return keep_item(book, POOL_PLACES);
}

uint32_t keep_passage(Book *book) {
    Buffer *item = &book->items[POOL_PASSAGES];
    buffer_add_char(item, '[');
    for (size_t i = 0; i < book->story.steps.count; i++) {
        Step step = book->story.steps.items[i];
        unsigned text = keep_text(book, step.text);
        unsigned place = keep_place(book, step.at);
        unsigned line = keep_text(book, step.line);
        put_comma(item);
        buffer_format(item, "[%u,%u,%u]", text, place, line);
        book->work += STEP_WORK + strlen(step.text);
    }
    buffer_add_char(item, ']');
    book->story.steps.count = 0;
    return keep_item(book, POOL_PASSAGES);
}

uint32_t keep_row(Book *book, const uint32_t *values, size_t count) {
    Buffer *item = &book->items[POOL_ROWS];
    buffer_add_char(item, '[');
    for (size_t i = 0, end = 0; i < count; i = end) {
        while (end < count && values[end] == values[i]) {
            end++;
        }
        put_comma(item);
        buffer_add_number(item, values[i]);
        if (end - i > 1) {
            buffer_add(item, ",-");
            buffer_add_number(item, end - i - 1);
        }
    }
    buffer_add_char(item, ']');
    return keep_item(book, POOL_ROWS);
}

void add_pools(Book *book) {
    static const char *const keys[POOLS] = {[POOL_TEXTS] = "texts",
                                            [POOL_PLACES] = "places",
                                            [POOL_PASSAGES] = "passages",
                                            [POOL_ROWS] = "rows",
                                            [POOL_RULINGS] = "rulings"};
    for (PoolKind kind = 0; kind < POOLS; kind++) {
        put_key(book->out, keys[kind]);
        buffer_add_char(book->out, '[');
        buffer_add_text(book->out, buffer_text(&book->pools[kind].json));
        buffer_add_char(book->out, ']');
    }
}

void put_comma(Buffer *out) {
    char last = out->bytes[out->length - 1];
    buffer_add(out, last == '[' || last == '{' ? "" : ",");
}

void put_key(Buffer *out, const char *key) {
    put_comma(out);
    buffer_format(out, "\"%s\":", key);
}

void put_number(Buffer *out, const char *key, size_t value) {
    if (value != 0) {
        put_key(out, key);
        buffer_add_number(out, value);
    }
}

void put_text(Buffer *out, const char *key, const char *text) {
    if (text) {
        put_key(out, key);
        add_json_string(out, text_of(text));
    }
}
