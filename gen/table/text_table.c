/* A table for people to read, in the roomiest layout that fits the terminal. */
#include "table/formats.h"

#include "base/limits.h"
#include "base/map.h"
#include "base/sizes.h"
#include "base/terminal.h"
#include "base/unicode.h"

enum {
    USUAL_COLUMNS = 80,
    FEWEST_COLUMNS = 48,
    SHORTEST_HEADING = 3,
    TIGHT_RUN = 8, /* tight cells between two spaces */
    ROOM_FOR_32_CELLS = 32 + 32 / TIGHT_RUN
};

typedef enum {
    LAYOUT_NAMED,  /* names head the columns */
    LAYOUT_SHORT,  /* shortened names do, closer together */
    LAYOUT_SPACED, /* numbers do */
    LAYOUT_TIGHT   /* and there is no space between most cells */
} Layout;

typedef struct {
    Buffer *out;
    const Grid *grid;
    bool of_groups, colour;
    Text *titles; /* of each row: its name, and its label if it has one */
    size_t *title_widths;
    const char **short_names; /* for LAYOUT_SHORT */
    size_t digits;            /* in the highest number */
    size_t title_room;        /* a wider title takes a line of its own */
    size_t cell_width;
    Layout layout;
    size_t panel_columns;
} Page;

static const struct {
    const char *symbol, *style;
} looks[] = {[LAYERC_NONE] = {".", STYLE_DIM},
             [LAYERC_COLLISION] = {"#", STYLE_GREEN},
             [LAYERC_FLUID] = {"~", STYLE_BLUE},
             [LAYERC_SENSOR] = {"S", STYLE_YELLOW}};

static size_t count_digits(size_t number) {
    size_t digits = 1;
    for (; number >= 10; number /= 10) {
        digits++;
    }
    return digits;
}

static const char *name_at(const Page *page, size_t index) {
    return grid_entity(page->grid, page->grid->ids.items[index])->name;
}

static size_t number_at(const Grid *grid, size_t index) {
    return grid_entity(grid, grid->ids.items[index])->number;
}

static void make_titles(Page *page, size_t widest_allowed) {
    Arena *arena = page->out->arena;
    const Grid *grid = page->grid;
    page->titles = NEW_ARRAY(arena, Text, grid->ids.count);
    page->title_widths = NEW_ARRAY(arena, size_t, grid->ids.count);
    for (size_t i = 0; i < grid->ids.count; i++) {
        const Entity *entity = grid_entity(grid, grid->ids.items[i]);
        page->titles[i] =
            text_of(entity->label ? arena_format(arena, "%s \"%s\"", entity->name, entity->label)
                                  : entity->name);
        size_t width = page->title_widths[i] = display_width(page->titles[i]);
        page->title_room = larger(page->title_room, width <= widest_allowed ? width : 0);
    }
}

/* An MRCA is followed by a * if it has `ignore`. */
static size_t named_cell_width(const Page *page) {
    size_t width = 1;
    for (size_t i = 0; page->of_groups && i < page->grid->ids.count; i++) {
        width = larger(width, strlen(name_at(page, i)) + 1);
    }
    return width;
}

/* Empty if a number heads the column. */
static const char *column_name(const Page *page, size_t index) {
    return page->layout == LAYOUT_NAMED   ? name_at(page, index)
           : page->layout == LAYOUT_SHORT ? page->short_names[index]
                                          : "";
}

static bool has_column_names(const Page *page) {
    return page->layout == LAYOUT_NAMED || page->layout == LAYOUT_SHORT;
}

static size_t column_width(const Page *page, size_t index) {
    return larger(page->cell_width, strlen(column_name(page, index)));
}

/* The spaces before a cell that is this far into its panel. */
static size_t gap_before(const Page *page, size_t position) {
    return page->layout == LAYOUT_NAMED ? 2
                                        : page->layout != LAYOUT_TIGHT || position % TIGHT_RUN == 0;
}

/* Returns whether one panel holds every column. */
static bool try_layout(Page *page, Layout layout, size_t room) {
    size_t count = page->grid->ids.count;
    page->layout = layout;
    page->cell_width = layout == LAYOUT_NAMED ? named_cell_width(page)
                       : page->of_groups      ? page->digits + 1
                                              : 1;
    size_t fitted = 0;
    for (size_t used = 0; fitted < count; fitted++) {
        used += gap_before(page, fitted) + column_width(page, fitted);
        if (used > room) {
            break;
        }
    }
    page->panel_columns = fitted;
    return fitted == count;
}

static const char *last_step(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

/* Where `_shot` starts in enemy_shot, `Shot` in EnemyShot, or `12` in team12; else the length. */
static size_t last_word_start(const char *name) {
    for (size_t i = strlen(name) - 1; i > 0; i--) {
        bool is_hump = name[i] != ascii_lower(name[i]) && name[i - 1] != ascii_upper(name[i - 1]);
        if (name[i] == '_' || is_hump || (is_digit(name[i]) && !is_digit(name[i - 1]))) {
            return i;
        }
    }
    return strlen(name);
}

/* Names often differ only in their last word, so that gets half of the width. */
static const char *shorten(Arena *arena, const char *name, size_t width) {
    size_t split = last_word_start(name);
    size_t tail = smaller(strlen(name) - split, (width + 1) / 2);
    size_t head = smaller(split, width - tail);
    return arena_format(arena, "%.*s%.*s", (int)head, name, (int)(width - head), name + split);
}

static bool headings_fit(const Page *page, size_t widest, size_t room) {
    size_t used = 0;
    for (size_t i = 0; i < page->grid->ids.count && used <= room; i++) {
        used += 1 + smaller(strlen(last_step(name_at(page, i))), widest);
    }
    return used <= room;
}

/* Cuts names no more than it must. It fails if two would then read the same. */
static bool try_short_names(Page *page, size_t room) {
    if (page->of_groups || !headings_fit(page, SHORTEST_HEADING, room)) {
        return false;
    }
    size_t widest = SHORTEST_HEADING;
    while (widest < MAX_NAME_BYTES && headings_fit(page, widest + 1, room)) {
        widest++;
    }
    Arena *arena = page->out->arena;
    Map seen = {.arena = arena, .folds_case = true};
    page->short_names = NEW_ARRAY(arena, const char *, page->grid->ids.count);
    for (size_t i = 0; i < page->grid->ids.count; i++) {
        page->short_names[i] = shorten(arena, last_step(name_at(page, i)), widest);
        if (map_classify(&seen, 0, text_of(page->short_names[i])) != i) {
            return false;
        }
    }
    return try_layout(page, LAYOUT_SHORT, room);
}

static Page plan_page(Buffer *out, const Grid *grid, size_t columns, bool colour) {
    columns = columns ? larger(columns, FEWEST_COLUMNS) : USUAL_COLUMNS;
    Page page = {.out = out,
                 .grid = grid,
                 .of_groups = grid->request.subject == TABLE_OF_GROUPS,
                 .colour = colour,
                 .digits = count_digits(number_at(grid, grid->ids.count - 1))};
    size_t room = columns - page.digits - 1;
    make_titles(&page, room - ROOM_FOR_32_CELLS);
    room -= page.title_room;
    if (!try_layout(&page, LAYOUT_NAMED, room) && !try_short_names(&page, room) &&
        !try_layout(&page, LAYOUT_SPACED, room) && !page.of_groups &&
        !try_layout(&page, LAYOUT_TIGHT, room)) {
        page.panel_columns -= page.panel_columns % TIGHT_RUN;
    }
    return page;
}

/* Every line ends in a cell or a title, so only padding is lost. */
static void end_line(Buffer *out) {
    while (out->length > 0 && out->bytes[out->length - 1] == ' ') {
        out->length--;
    }
    buffer_add_char(out, '\n');
}

static void set_style(const Page *page, const char *style) {
    buffer_add(page->out, style_if(page->colour, style));
}

static void add_padded_number(Buffer *out, size_t number, size_t width) {
    buffer_repeat(out, ' ', width - count_digits(number));
    buffer_add_number(out, number);
}

/* Over cells of one character, a number is written downwards. `place` is 1 for its last digit. */
static void add_heading(const Page *page, size_t index, size_t place) {
    Buffer *out = page->out;
    size_t id = number_at(page->grid, index);
    if (has_column_names(page)) {
        buffer_format(out, "%-*s", (int)column_width(page, index), column_name(page, index));
    } else if (page->of_groups) {
        add_padded_number(out, id, page->digits);
        buffer_add_char(out, ' ');
    } else {
        buffer_add_char(out, (char)(id < place && place > 1 ? ' ' : '0' + id / place % 10));
    }
}

static void write_headings(const Page *page, Range panel) {
    size_t place = 1;
    size_t highest = number_at(page->grid, panel.end - 1);
    while (!has_column_names(page) && !page->of_groups && place * 10 <= highest) {
        place *= 10;
    }
    for (; place > 0; place /= 10) {
        buffer_repeat(page->out, ' ', page->digits + 1 + page->title_room);
        for (size_t i = panel.first; i < panel.end; i++) {
            buffer_repeat(page->out, ' ', gap_before(page, i - panel.first));
            add_heading(page, i, place);
        }
        end_line(page->out);
    }
}

/* This and add_mrca return the width of what they add. */
static size_t add_outcome(const Page *page, layerc_interaction outcome) {
    set_style(page, looks[outcome].style);
    buffer_add(page->out, looks[outcome].symbol);
    set_style(page, STYLE_RESET);
    return 1;
}

static size_t add_mrca(const Page *page, size_t mrca) {
    Buffer *out = page->out;
    const Group *group = &page->grid->solution->model->groups[mrca];
    bool is_named = page->layout == LAYOUT_NAMED;
    if (mrca == 0) {
        size_t padding = is_named ? 0 : page->digits - 1;
        buffer_repeat(out, ' ', padding);
        return padding + add_outcome(page, LAYERC_NONE);
    }
    set_style(page, group->ignore ? STYLE_RED : STYLE_GREEN);
    size_t start = out->length;
    if (is_named) {
        buffer_add(out, group->entity.name);
    } else {
        add_padded_number(out, group->entity.number, page->digits);
    }
    buffer_add(out, group->ignore ? "*" : "");
    size_t width = out->length - start;
    set_style(page, STYLE_RESET);
    return width;
}

static void add_title(const Page *page, size_t row) {
    Buffer *out = page->out;
    add_padded_number(out, number_at(page->grid, row), page->digits);
    buffer_add_char(out, ' ');
    add_printable(out, page->titles[row]);
    if (page->title_widths[row] <= page->title_room) {
        buffer_repeat(out, ' ', page->title_room - page->title_widths[row]);
    } else {
        end_line(out);
        buffer_repeat(out, ' ', page->digits + 1 + page->title_room);
    }
}

static void write_row(const Page *page, size_t row, Range panel) {
    const Grid *grid = page->grid;
    size_t a = grid->ids.items[row];
    add_title(page, row);
    for (size_t i = panel.first; i < panel.end; i++) {
        size_t b = grid->ids.items[i];
        buffer_repeat(page->out, ' ', gap_before(page, i - panel.first));
        size_t width = page->of_groups ? add_mrca(page, group_mrca(grid->solution, a, b, false))
                                       : add_outcome(page, grid_outcome(grid, a, b));
        buffer_repeat(page->out, ' ', column_width(page, i) - width);
    }
    end_line(page->out);
}

/* Says which situation and direction this is, or that there are others. */
static void write_situation(Buffer *out, const Grid *grid) {
    const Solution *solution = grid->solution;
    if (!is_unconditional(grid->request.condition)) {
        buffer_format(out, "This holds%s.\n",
                      condition_text(out->arena, solution->model, grid->request.condition));
    } else if (solution->has_conditions) {
        buffer_add(out, "This is the default situation; --if shows the others.\n");
    }
    if (grid->request.responses) {
        buffer_add(out, "Each cell is the response of its row to its column.\n");
    } else if (solution->has_one_way) {
        buffer_add(out, "Some layers respond in one direction only; --responses shows which.\n");
    }
}

static void write_legend(const Page *page) {
    static const layerc_interaction order[] = {LAYERC_COLLISION, LAYERC_SENSOR, LAYERC_FLUID,
                                               LAYERC_NONE};
    const GridRequest *request = &page->grid->request;
    if (page->of_groups) {
        buffer_add(page->out, "* the MRCA has 'ignore'   . no common ancestor\n");
        return;
    }
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        add_outcome(page, order[i]);
        buffer_format(page->out, " %s   ", outcome_name(order[i]));
    }
    end_line(page->out);
    write_situation(page->out, page->grid);
    if (request->subject == TABLE_OF_SHAPES) {
        buffer_format(page->out, "Shapes of one prefab are in %s.\n",
                      request->apart ? "two instances" : "one instance");
    }
    if (request->subject == TABLE_OF_SHAPES && !request->apart) {
        buffer_add(page->out,
                   "So a shape with itself is one body, and none; --apart shows two instances.\n");
    }
}

void write_text_table(Buffer *out, const Grid *grid, unsigned columns, bool colour) {
    size_t count = grid->ids.count;
    if (count == 0) {
        buffer_format(out, "The rules declare no %s.\n",
                      grid->request.subject == TABLE_OF_GROUPS ? "group" : "shape");
        return;
    }
    Page page = plan_page(out, grid, columns, colour);
    for (size_t first = 0; first < count && buffer_drain(out); first += page.panel_columns) {
        size_t end = smaller(first + page.panel_columns, count);
        Range panel = {(uint32_t)first, (uint32_t)end};
        write_headings(&page, panel);
        for (size_t row = 0; row < count && buffer_drain(out); row++) {
            write_row(&page, row, panel);
        }
        buffer_add_char(out, '\n');
    }
    write_legend(&page);
}
