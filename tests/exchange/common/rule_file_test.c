/* An importer's matrix comes back from its rule file, which compiles with no warning. */
#include "cli/driver.h"
#include "exchange/common/rule_file.h"
#include "support/fixture.h"
#include "support/suite.h"

static const char *rules_of(const ImportMatrix *matrix) {
    Buffer out = {.arena = &fixture.arena};
    write_rule_file(&out, matrix);
    return buffer_string(&out);
}

static ImportMatrix *titled(const char *const *titles, size_t count) {
    ImportMatrix *matrix = import_matrix_new(&fixture.arena, count);
    for (size_t i = 0; i < count; i++) {
        matrix->layers[i].title = titles[i];
    }
    return matrix;
}

START_TEST(sets_shorten_one_way_rules) {
    static const char *const titles[] = {"hit box", "bat", "rat", "wall", "door", "with"};
    ImportMatrix *matrix = titled(titles, COUNT_OF(titles));
    matrix->heading = "A game.";
    matrix->layers[0].is_sensor = true;
    matrix->layers[0].doc = "res://a.tscn:.\nres://b.tscn:Sword";
    bits_add_range(add_imported_set(matrix, "foes", NULL, false), 1, 3);
    bits_add_range(add_imported_set(matrix, "wall", NULL, true), 1, 4);
    add_imported_set(matrix, "spare", NULL, false);
    set_response(matrix, 0, 1, LAYERC_SENSOR);
    set_response(matrix, 0, 2, LAYERC_SENSOR);
    ck_assert_str_eq(rules_of(matrix), "# A game.\n\n"
                                       "## res://a.tscn:.\n## res://b.tscn:Sword\n"
                                       "layer hit_box sensor\n\n"
                                       "layer bat\nlayer rat\nlayer wall\nlayer door\n"
                                       "layer with_5\n\n"
                                       "set foes = bat, rat\n"
                                       "query wall_query = foes, wall\n"
                                       "# The set 'spare' would hold no layer.\n\n"
                                       "# Nothing interacts but these pairs.\n"
                                       "ignore * with *\n"
                                       "allow hit_box -> foes\n");
}
END_TEST

static uint64_t state;

static unsigned below(unsigned limit) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (unsigned)(state >> 33) % limit;
}

/* Layers fall into kinds that behave alike, as they do in games. */
static void fill_responses(ImportMatrix *matrix, bool is_one_way) {
    enum { MOST_KINDS = 40 };
    unsigned kind_count = 1 + below(MOST_KINDS);
    unsigned density = 1 + below(9);
    bool sees[MOST_KINDS][MOST_KINDS];
    bool is_solid[MOST_KINDS][MOST_KINDS];
    for (unsigned a = 0; a < MOST_KINDS; a++) {
        for (unsigned b = 0; b <= a; b++) {
            sees[a][b] = below(10) < density;
            sees[b][a] = is_one_way && below(3) == 0 ? !sees[a][b] : sees[a][b];
            is_solid[a][b] = is_solid[b][a] = below(5) == 0;
        }
    }
    for (size_t a = 0; a < matrix->layer_count; a++) {
        for (size_t b = 0; b < matrix->layer_count; b++) {
            bool senses = (matrix->layers[a].is_sensor || matrix->layers[b].is_sensor) &&
                          !is_solid[a % kind_count][b % kind_count];
            set_response(matrix, a, b,
                         !sees[a % kind_count][b % kind_count] ? LAYERC_NONE
                         : senses                              ? LAYERC_SENSOR
                                                               : LAYERC_COLLISION);
        }
    }
}

static ImportMatrix *random_matrix(unsigned seed) {
    static const unsigned sizes[] = {1, 2, 3, 5, 9, 20, 33, 70, 130};
    state = seed;
    size_t count = sizes[seed / 2 % COUNT_OF(sizes)];
    ImportMatrix *matrix = import_matrix_new(&fixture.arena, count);
    for (size_t i = 0; i < count; i++) {
        matrix->layers[i].title = arena_format(&fixture.arena, "n%zu", i);
        matrix->layers[i].is_sensor = seed % 3 > 0 && below(4) == 0;
    }
    for (unsigned sets = below(6); sets > 0; sets--) {
        Word *members = add_imported_set(matrix, "some", NULL, below(3) == 0);
        for (size_t i = below(4), step = 1 + below(5); i < count; i += step) {
            bits_add(members, i);
        }
    }
    fill_responses(matrix, seed % 2 == 1);
    return matrix;
}

/* An `expect` for each layer and each of its three responses. */
static void add_expectations(Buffer *out, const ImportMatrix *matrix) {
    static const char *const verbs[] = {"ignore", "sense", "collide"};
    for (size_t i = 0; i < 3 * matrix->layer_count; i++) {
        size_t a = i / 3;
        const char *lead = arena_format(out->arena, "\nexpect %s n%zu ->", verbs[i % 3], a);
        for (size_t b = 0; b < matrix->layer_count; b++) {
            size_t verb =
                matrix_has(matrix->collides, a, b) ? 2 : matrix_has(matrix->responds, a, b);
            if (verb == i % 3) {
                buffer_format(out, "%s n%zu", lead, b);
                lead = ",";
            }
        }
    }
}

START_TEST(random_matrices_come_back) {
    static const char *const words[] = {"layerc", "check", "rules", "--strict"};
    for (unsigned seed = 0; seed < 108; seed++) {
        const ImportMatrix *matrix = random_matrix(seed);
        Buffer rules = {.arena = &fixture.arena};
        write_rule_file(&rules, matrix);
        add_expectations(&rules, matrix);
        put_file("rules", buffer_text(&rules));
        int status = run_layerc(&fixture.host, COUNT_OF(words), words);
        ck_assert_msg(status == 0, "seed %u: %.2000s", seed, buffer_string(&fixture.err));
    }
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, sets_shorten_one_way_rules);
    tcase_add_test(tests, random_matrices_come_back);
}
