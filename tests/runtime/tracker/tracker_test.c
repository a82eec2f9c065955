/* The contact tracker alone, against a plain matrix of what touches. No engine is needed. */
#include "layerc_tracker.h"
#include "support/suite.h"

#include <pthread.h>
#include <string.h>

enum { SHAPES = 24, ROOMY = SHAPES * SHAPES * 4 };

static layerc_impl_tracker tracker;
static layerc_impl_pair_slot table[ROOMY];
static unsigned kinds[SHAPES];
static bool touches[SHAPES][SHAPES];
static unsigned open_events[SHAPES][SHAPES]; /* by the order in which they were delivered */
static uint32_t seed;

static unsigned below(unsigned limit) {
    seed = seed * 1664525U + 1013904223U;
    return (seed >> 8) % limit;
}

static layerc_impl_key key(unsigned shape) {
    return (layerc_impl_key){shape, 0};
}

/* Kind 0 is not tracked. The lower kind comes first, and is the one that responds. */
static layerc_impl_terms judge(const void *adapter, layerc_impl_key a, layerc_impl_key b) {
    unsigned first = kinds[a.shape];
    unsigned second = kinds[b.shape];
    unsigned order = first > second ? LAYERC_IMPL_TERMS_SWAPPED | LAYERC_IMPL_TERMS_B_RESPONDS
                                    : LAYERC_IMPL_TERMS_A_RESPONDS;
    (void)adapter;
    return first && second ? LAYERC_SENSOR | order | first * second << LAYERC_IMPL_TERMS_EVENT_SHIFT
                           : 0;
}

static void start(size_t count, bool sorts) {
    memset(table, 0xA5, sizeof table);
    memset(touches, 0, sizeof touches);
    memset(open_events, 0, sizeof open_events);
    for (unsigned shape = 0; shape < SHAPES; shape++) {
        kinds[shape] = 1 + shape % 3;
    }
    layerc_impl_track(&tracker, table, count, judge, NULL);
    tracker.sorts = sorts;
}

/* Returns how many it read. */
static unsigned read_contacts(unsigned most) {
    layerc_impl_contact contact;
    unsigned count = 0;
    for (; count < most && layerc_impl_next_contact(&tracker, &contact); count++) {
        unsigned *event = &open_events[contact.a.shape][contact.b.shape];
        if (*event != (contact.began ? 0 : contact.event) ||
            open_events[contact.b.shape][contact.a.shape] || !contact.a_responds ||
            contact.b_responds || contact.outcome != LAYERC_SENSOR) {
            ck_abort_msg("a contact does not follow from those before it");
        }
        *event = contact.began ? contact.event : 0;
    }
    return count;
}

static void change_something(void) {
    unsigned a = below(SHAPES);
    unsigned b = (a + 1 + below(SHAPES - 1)) % SHAPES;
    unsigned choice = below(40);
    if (choice == 0) {
        layerc_impl_forget(&tracker, a);
        for (b = 0; b < SHAPES; b++) {
            touches[a][b] = touches[b][a] = false;
        }
    } else if (choice < 3) {
        kinds[a] = below(4);
        layerc_impl_rejudge(&tracker, a);
        for (b = 0; b < SHAPES; b++) {
            if (touches[a][b]) {
                layerc_impl_touch(&tracker, key(a), key(b));
            }
        }
    } else if (choice < 22) {
        touches[a][b] = touches[b][a] = true;
        layerc_impl_touch(&tracker, key(a), key(b));
    } else {
        touches[a][b] = touches[b][a] = false;
        layerc_impl_part(&tracker, key(a), key(b));
    }
}

static void compare(bool may_miss) {
    for (unsigned a = 0; a < SHAPES; a++) {
        for (unsigned b = 0; b < SHAPES; b++) {
            unsigned seen = open_events[a][b] | open_events[b][a];
            bool is_right =
                seen == (touches[a][b] ? kinds[a] * kinds[b] : 0) || (may_miss && !seen);
            if (!is_right || (open_events[a][b] && kinds[a] > kinds[b])) {
                ck_abort_msg("shapes %u and %u are open as event %u", a, b, seen);
            }
        }
    }
}

START_TEST(open_pairs_follow_the_truth) {
    const size_t sizes[] = {ROOMY, 40, 1};
    size_t count = sizes[_i / 2];
    unsigned delivered = 0;
    seed = (uint32_t)_i;
    start(count, _i % 2);
    for (int round = 0; round < 2000; round++) {
        for (unsigned changes = below(60); changes; changes--) {
            change_something();
            delivered += read_contacts(below(8) == 0);
        }
        delivered += read_contacts(UINT32_MAX);
        compare(count < ROOMY);
    }
    ck_assert_uint_gt(delivered, 100);
    ck_assert_int_eq(tracker.missed > 0, count < ROOMY);
}
END_TEST

START_TEST(a_touch_between_two_reads_is_delivered_unless_forgotten) {
    start(2, false);
    layerc_impl_touch(&tracker, key(1), key(2));
    layerc_impl_part(&tracker, key(2), key(1));
    ck_assert_uint_eq(read_contacts(9), 2);
    layerc_impl_touch(&tracker, key(1), key(2));
    layerc_impl_touch(&tracker, key(1), key(3));
    ck_assert_uint_eq(read_contacts(1), 1);
    layerc_impl_forget(&tracker, 1);
    ck_assert_uint_eq(read_contacts(9), 1);
    compare(false);
}
END_TEST

START_TEST(a_new_shape_with_an_old_handle_begins_anew) {
    start(2, true);
    layerc_impl_touch(&tracker, key(1), key(2));
    ck_assert_uint_eq(read_contacts(9), 1);
    layerc_impl_part(&tracker, key(1), key(2));
    layerc_impl_touch(&tracker, key(1), key(2));
    ck_assert_uint_eq(read_contacts(9), 0);
    layerc_impl_forget(&tracker, 1);
    layerc_impl_touch(&tracker, key(1), key(2));
    ck_assert_uint_eq(read_contacts(9), 2);
}
END_TEST

static void *touch_all(void *backwards) {
    for (unsigned i = 0; i < SHAPES * SHAPES; i++) {
        unsigned pair = backwards ? SHAPES * SHAPES - 1 - i : i;
        if (pair / SHAPES != pair % SHAPES) {
            layerc_impl_lock(&tracker);
            layerc_impl_touch(&tracker, key(pair / SHAPES), key(pair % SHAPES));
            layerc_impl_unlock(&tracker);
        }
    }
    return NULL;
}

START_TEST(threads_do_not_change_the_order) {
    pthread_t worker;
    layerc_impl_contact contact;
    start(ROOMY, true);
    ck_assert_int_eq(pthread_create(&worker, NULL, touch_all, &tracker), 0);
    touch_all(NULL);
    pthread_join(worker, NULL);
    for (unsigned a = 0; a < SHAPES; a++) {
        for (unsigned b = a + 1; b < SHAPES; b++) {
            ck_assert(layerc_impl_next_contact(&tracker, &contact));
            ck_assert_uint_eq(contact.a.shape, kinds[a] > kinds[b] ? b : a);
            ck_assert_uint_eq(contact.b.shape, kinds[a] > kinds[b] ? a : b);
        }
    }
    ck_assert(!layerc_impl_next_contact(&tracker, &contact));
}
END_TEST

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, open_pairs_follow_the_truth, 0, 6);
    tcase_add_test(tests, a_touch_between_two_reads_is_delivered_unless_forgotten);
    tcase_add_test(tests, a_new_shape_with_an_old_handle_begins_anew);
    tcase_add_test(tests, threads_do_not_change_the_order);
}
