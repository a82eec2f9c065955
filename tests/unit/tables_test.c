/* How tables are laid out. tests/language/property checks the answers that compiled code reads from
 * them. */
#include "stages.h"

#include "layout/cost.h"

/* `head`, then `line` for each number below `count` with the number at each @, then `tail`. */
static const Tables *tables_of(const char *head, const char *line, unsigned count,
                               const char *tail) {
    Buffer rules = {.arena = &fixture.arena};
    buffer_add(&rules, head);
    for (unsigned i = 0; i < count; i++) {
        for (Text rest = text_of(line); rest.length > 0;) {
            buffer_add_text(&rules, text_split(&rest, '@'));
            if (rest.length > 0) {
                buffer_add_number(&rules, i);
            }
        }
    }
    buffer_add(&rules, tail);
    return tabled(buffer_string(&rules));
}

START_TEST(a_layer_cell_has_an_outcome_for_each_choice_of_flags) {
    const Tables *tables = tabled("layer a, b, c\nno sense a with b\nignore c with c");
    const Table *cells = &tables->tables[LAYER_CELLS];
    ck_assert_uint_eq(cells->row, 4);
    unsigned common = LAYERC_COLLISION | LAYERC_FLUID << 2;
    ck_assert_uint_eq(table_cell(cells, 0), common | LAYERC_SENSOR << 4 | LAYERC_SENSOR << 6);
    ck_assert_uint_eq(table_cell(cells, 4), common | LAYERC_COLLISION << 4 | LAYERC_FLUID << 6);
    ck_assert_uint_eq(table_cell(cells, 2 * 4 + 2), 0);
}
END_TEST

static unsigned keyed_outcome(const Tables *tables, size_t a, size_t b, uint32_t instance_b) {
    uint64_t sum = tables->row_keys[a] + tables->column_keys[b];
    return table_cell(&tables->tables[KEYED_CELLS], layerc_impl_key_cell(sum, 1, instance_b));
}

START_TEST(twelve_thousand_shapes_are_factored) {
    const Tables *tables =
        tables_of("layer l; layer coin sensor\n",
                  "compound c@ { group own ignore\n"
                  "  body a in own { shape s : l }; body b in own { shape s : l }\n"
                  "  body c { shape s : coin } }\n",
                  4000, "");
    ck_assert_int_eq(tables->shape_layout, SHAPES_COMBINED);
    ck_assert_uint_lt(tables_cost(tables).total, (size_t)1024 * 1024);
    ck_assert_uint_eq(keyed_outcome(tables, 11998, 11999, 1), LAYERC_NONE);
    ck_assert_uint_eq(keyed_outcome(tables, 11998, 11999, 2), LAYERC_COLLISION);
    ck_assert_uint_eq(keyed_outcome(tables, 1, 11999, 1), LAYERC_COLLISION);
    ck_assert_uint_eq(keyed_outcome(tables, 11998, 12000, 1), LAYERC_SENSOR);
    ck_assert_uint_eq(keyed_outcome(tables, 0, 12000, 1), LAYERC_NONE);
}
END_TEST

START_TEST(many_classes_of_shape_split_the_lookup) {
    const Tables *tables = tables_of("", "layer l@; shape s@ : l@\n", 300, "");
    ck_assert_int_eq(tables->shape_layout, SHAPES_SPLIT);
    ck_assert_uint_lt(tables->tables[KEYED_CELLS].count, 1000);
}
END_TEST

START_TEST(a_huge_prefab_gets_no_keys) {
    const Tables *tables =
        tables_of("layer l; compound c {", "body b@ { shape s : l }\n", 1500, "}");
    ck_assert_int_eq(tables->shape_layout, SHAPES_AS_OBJECTS);
    ck_assert_uint_eq(tables->tables[KEYED_CELLS].count, 0);
}
END_TEST

START_TEST(cells_widen_when_a_group_number_needs_it) {
    const Tables *tables = tables_of("layer l\n", "group g@\n", 255 + (unsigned)_i, "");
    const Table *mrcas = &tables->tables[OWN_MRCAS];
    ck_assert_int_eq(mrcas->width, 1 + _i);
    ck_assert_int_eq(table_cell(mrcas, mrcas->count - 1), 255 + _i);
}
END_TEST

START_TEST(a_thousand_teams_do_not_take_their_square) {
    const Tables *tables = tabled("layer a, b; group all; team t[1000] in all\n"
                                  "ignore a with b if same team");
    ck_assert_uint_lt(tables_cost(tables).total, (size_t)64 * 1024);
}
END_TEST

START_TEST(options_cost_only_what_differs) {
    const Tables *tables = tables_of("", "layer l@\n", 100,
                                     "option a; option b; option c; option d; option e; option f\n"
                                     "option g; option h; ignore l1 with * if a and not h");
    ck_assert_uint_eq(tables->tables[SITUATED_CELLS].count, (size_t)(1 + 2 * 2) * KINSHIPS);
    ck_assert_uint_lt(tables_cost(tables).total, (size_t)48 * 1024);
}
END_TEST

START_TEST(masks_go_by_the_highest_number) {
    ck_assert(has_masks(modelled("layer a = 63")));
    ck_assert(!has_masks(modelled("layer a = 64")));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, a_layer_cell_has_an_outcome_for_each_choice_of_flags);
    tcase_add_test(tests, twelve_thousand_shapes_are_factored);
    tcase_add_test(tests, many_classes_of_shape_split_the_lookup);
    tcase_add_test(tests, a_huge_prefab_gets_no_keys);
    tcase_add_loop_test(tests, cells_widen_when_a_group_number_needs_it, 0, 2);
    tcase_add_test(tests, a_thousand_teams_do_not_take_their_square);
    tcase_add_test(tests, options_cost_only_what_differs);
    tcase_add_test(tests, masks_go_by_the_highest_number);
}
