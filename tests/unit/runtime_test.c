/* The public part of layerc.h, with LAYERC_ASSERT defined. */
static int failed_assertions;
#define LAYERC_ASSERT(condition) (failed_assertions += !(condition))
#include "layerc.h"

#include "support/suite.h"

START_TEST(masks_reach_all_64_layers) {
    layerc_mask expected = 1;
    for (unsigned layer = 0; layer < 64; layer++, expected *= 2) {
        ck_assert_uint_eq(layerc_bit(layer), expected);
        ck_assert_uint_eq(layerc_with(expected, layer), expected);
        ck_assert_uint_eq(layerc_without(UINT64_MAX, layer), ~expected);
        ck_assert_uint_eq(layerc_without(~expected, layer), ~expected);
        ck_assert(layerc_has(expected, layer) && !layerc_has(~expected, layer));
        ck_assert(layerc_intersects(expected, UINT64_MAX) &&
                  !layerc_intersects(expected, ~expected));
    }
    ck_assert_uint_eq(layerc_without(layerc_with(layerc_with(1, 2), 4), 0), 0x14);
    ck_assert_int_eq(failed_assertions, 0);
}
END_TEST

START_TEST(a_layer_past_63_trips_the_assertion_and_is_in_no_mask) {
    failed_assertions = 0;
    ck_assert_uint_eq(layerc_with(0, 64), 0);
    ck_assert(!layerc_has(UINT64_MAX, 1000));
    ck_assert_int_eq(failed_assertions, 2);
}
END_TEST

START_TEST(default_filters_collide) {
    layerc_filter filter = layerc_default_filter();
    const layerc_channel channels[] = {filter.collide, filter.sense, filter.flow};
    for (size_t i = 0; i < 3; i++) {
        ck_assert(channels[i].category == 1 && channels[i].mask == UINT64_MAX);
    }
    ck_assert(!filter.sensor && !filter.fluid);
    ck_assert_int_eq(layerc_filter_pair(&filter, &filter), LAYERC_COLLISION);
}
END_TEST

enum {
    ACCEPTS_COLLIDE = 1,
    ACCEPTS_SENSE = 2,
    ACCEPTS_FLOW = 4,
    IS_SENSOR = 8,
    IS_FLUID = 16,
    CHOICES = 32
};

static layerc_channel channel(unsigned own, unsigned other, bool accepts) {
    return (layerc_channel){layerc_bit(own), accepts ? layerc_bit(other) : ~layerc_bit(other)};
}

/* Each channel has bits of its own, so that mixing two of them up shows. */
static layerc_filter filter_of(unsigned choice, unsigned own, unsigned other) {
    return (layerc_filter){.collide = channel(own, other, choice & ACCEPTS_COLLIDE),
                           .sense = channel(own + 1, other + 1, choice & ACCEPTS_SENSE),
                           .flow = channel(own + 2, other + 2, choice & ACCEPTS_FLOW),
                           .sensor = choice & IS_SENSOR,
                           .fluid = choice & IS_FLUID};
}

static layerc_interaction expected_outcome(unsigned both, unsigned either) {
    if ((either & IS_SENSOR) && (both & ACCEPTS_SENSE)) {
        return LAYERC_SENSOR;
    }
    if ((either & IS_FLUID) && (both & ACCEPTS_FLOW)) {
        return LAYERC_FLUID;
    }
    return both & ACCEPTS_COLLIDE ? LAYERC_COLLISION : LAYERC_NONE;
}

START_TEST(every_pair_of_filters_follows_steps_4_to_7) {
    for (unsigned a = 0; a < CHOICES; a++) {
        for (unsigned b = 0; b < CHOICES; b++) {
            layerc_filter first = filter_of(a, 0, 61);
            layerc_filter second = filter_of(b, 61, 0);
            ck_assert_int_eq(layerc_filter_pair(&first, &second), expected_outcome(a & b, a | b));
        }
    }
}
END_TEST

START_TEST(promised_numbers_and_field_order_hold) {
    const int numbers[] = {LAYERC_NONE, LAYERC_COLLISION, LAYERC_FLUID, LAYERC_SENSOR};
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(numbers[i], i);
    }
    layerc_object zeros = {0};
    ck_assert(zeros.shape == LAYERC_NO_SHAPE && zeros.group == LAYERC_NO_GROUP);
    layerc_object object = {1, 2, 3, true, false, UINT32_MAX, 5};
    ck_assert(object.shape == 1 && object.layer == 2 && object.group == 3 && object.sensor);
    ck_assert(object.instance == UINT32_MAX && object.owner == 5);
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_test(tests, masks_reach_all_64_layers);
    tcase_add_test(tests, a_layer_past_63_trips_the_assertion_and_is_in_no_mask);
    tcase_add_test(tests, default_filters_collide);
    tcase_add_test(tests, every_pair_of_filters_follows_steps_4_to_7);
    tcase_add_test(tests, promised_numbers_and_field_order_hold);
}
