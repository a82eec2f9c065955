/* The file has four parts: the layers, the sets, the rules that say which pairs meet at all, and
 * those that make a sensor solid to some of what it meets. */
#include "exchange/common/rule_file.h"

#include "exchange/common/cover.h"
#include "exchange/common/names.h"
#include "format/printer.h"

/* With more, and known patches to use, a search is not worth its cubic time. */
enum { MOST_LAYERS_SEARCHED = 200 };

typedef struct {
    const ImportMatrix *matrix;
    RulePrinter *printer;
    Speller speller;
    const char **names; /* by term */
} RuleFile;

static void write_remark(const RuleFile *file, const char *remark) {
    print_gap(file->printer);
    print_comment(file->printer, "#", text_of(remark));
}

/* A documented declaration stands apart from its neighbours. */
static void begin_declaration(const RuleFile *file, const char *keyword, size_t term,
                              const char *doc) {
    if (doc) {
        print_gap(file->printer);
        print_comment(file->printer, "##", text_of(doc));
    }
    print_word(file->printer, keyword);
    print_word(file->printer, file->names[term]);
}

static void end_declaration(const RuleFile *file, const char *doc) {
    end_line(file->printer);
    if (doc) {
        print_gap(file->printer);
    }
}

static void write_layer(const RuleFile *file, size_t index) {
    const ImportedLayer *layer = &file->matrix->layers[index];
    begin_declaration(file, "layer", index, layer->doc);
    if (layer->keeps_title && strcmp(layer->title, file->names[index]) != 0) {
        print_label(file->printer, text_of(layer->title));
    }
    if (layer->is_pinned) {
        print_word(file->printer, "=");
        print_word(file->printer, arena_format(file->matrix->arena, "%u", layer->number));
    }
    if (layer->is_sensor) {
        print_word(file->printer, "sensor");
    }
    end_declaration(file, layer->doc);
}

static void write_selection(const RuleFile *file, const Word *members, bool may_use_sets) {
    Spelling spelling = spell_selection(&file->speller, members, may_use_sets);
    if (spelling.has_star) {
        print_word(file->printer, "*");
    }
    for (size_t i = 0; i < spelling.count; i++) {
        if (i > 0) {
            print_comma(file->printer);
        } else if (spelling.has_star) {
            print_word(file->printer, "except");
        }
        print_word(file->printer, file->names[spelling.terms[i]]);
    }
}

static void write_set(const RuleFile *file, size_t index) {
    const ImportMatrix *matrix = file->matrix;
    const ImportedSet *set = &matrix->sets.items[index];
    const char *keyword = set->is_query ? "query" : "set";
    if (bits_is_empty(set->members, matrix->words)) {
        const char *remark =
            arena_format(matrix->arena, "The %s '%s' would hold no layer.", keyword, set->title);
        print_comment(file->printer, "#", text_of(remark));
        return;
    }
    begin_declaration(file, keyword, matrix->layer_count + index, set->doc);
    print_word(file->printer, "=");
    write_selection(file, set->members, set->is_query);
    end_declaration(file, set->doc);
}

static void write_rule(const RuleFile *file, const char *verb, Patch patch) {
    print_word(file->printer, verb);
    write_selection(file, patch.left, true);
    print_word(file->printer, patch.is_one_way ? "->" : "with");
    write_selection(file, patch.right, true);
    end_line(file->printer);
}

static BitMatrix complement(const RuleFile *file, BitMatrix pairs) {
    const ImportMatrix *matrix = file->matrix;
    BitMatrix others = matrix_new(matrix->arena, matrix->layer_count, matrix->layer_count);
    for (size_t layer = 0; layer < matrix->layer_count; layer++) {
        bits_copy(matrix_row(others, layer), file->speller.all, matrix->words);
        bits_subtract(matrix_row(others, layer), matrix_row(pairs, layer), matrix->words);
    }
    return others;
}

/* A deny-list or an allow-list, whichever is shorter. Returns whether it is the latter. */
static bool choose_cover(const RuleFile *file, RuleCover *cover) {
    const ImportMatrix *matrix = file->matrix;
    bool is_known = matrix->known_patches.count > 0;
    *cover = known_cover(&file->speller);
    BitMatrix ignored = complement(file, matrix->responds);
    if (is_known && matrix->layer_count > MOST_LAYERS_SEARCHED &&
        !bits_is_empty(ignored.cells, matrix->layer_count * matrix->words)) {
        return true;
    }
    RuleCover deny = find_cover(&file->speller, ignored);
    RuleCover found = find_cover(&file->speller, matrix->responds);
    RuleCover allow = is_known && cover->length < found.length ? *cover : found;
    bool is_allow_list =
        allow.patches.count < matrix->layer_count && RULE_LENGTH + 2 + allow.length < deny.length;
    *cover = is_allow_list ? allow : deny;
    return is_allow_list;
}

static void write_who_meets(const RuleFile *file, bool has_sensors) {
    const ImportMatrix *matrix = file->matrix;
    RuleCover cover;
    bool is_allow_list = choose_cover(file, &cover);
    write_remark(file, arena_format(matrix->arena, "%s %s%s.",
                                    is_allow_list        ? "Nothing"
                                    : matrix->is_partial ? "Every layer above"
                                                         : "Everything",
                                    has_sensors ? "interacts" : "collides",
                                    cover.patches.count > 0 ? " but these pairs" : ""));
    if (is_allow_list) {
        write_rule(file, "ignore", (Patch){file->speller.all, file->speller.all, false});
    }
    for (size_t i = 0; i < cover.patches.count; i++) {
        write_rule(file, is_allow_list ? "allow" : "ignore", cover.patches.items[i]);
    }
}

/* `no sense` makes a pair solid, and `collide` says that this is meant. */
static void write_solid_sensors(const RuleFile *file, const Word *sensors) {
    const ImportMatrix *matrix = file->matrix;
    BitMatrix solid = matrix_new(matrix->arena, matrix->layer_count, matrix->layer_count);
    for (size_t layer = 0; layer < matrix->layer_count; layer++) {
        bits_copy(matrix_row(solid, layer), matrix_row(matrix->collides, layer), matrix->words);
        if (!bits_has(sensors, layer)) {
            bits_intersect(matrix_row(solid, layer), sensors, matrix->words);
        }
    }
    RuleCover cover = find_cover(&file->speller, solid);
    if (cover.patches.count > 0) {
        write_remark(file, "These pairs are solid, though one side is a sensor.");
    }
    for (size_t i = 0; i < cover.patches.count; i++) {
        write_rule(file, "no sense", cover.patches.items[i]);
        write_rule(file, "collide", cover.patches.items[i]);
    }
}

void write_rule_file(Buffer *out, const ImportMatrix *matrix) {
    RulePrinter printer = rule_printer(out);
    RuleFile file = {.matrix = matrix, .printer = &printer, .speller = speller_new(matrix)};
    file.names = choose_names(matrix);
    write_remark(&file, matrix->heading ? matrix->heading : "");
    print_gap(&printer);
    Word *sensors = bits_new(matrix->arena, matrix->words);
    for (size_t layer = 0; layer < matrix->layer_count; layer++) {
        write_layer(&file, layer);
        bits_set_range(sensors, layer, layer + 1, matrix->layers[layer].is_sensor);
    }
    print_gap(&printer);
    for (size_t set = 0; set < matrix->sets.count; set++) {
        write_set(&file, set);
    }
    write_who_meets(&file, !bits_is_empty(sensors, matrix->words));
    write_solid_sensors(&file, sensors);
}
