/* Holds both batch functions against a matrix of outcomes, read as bytes from standard input.
 * Prints which path answered. It is C and C++ alike. */
#include "game.h"
#include "layerc_batch.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { FENCE_BYTES = 65536, ROOM_BYTES = 65536, MAX_LENGTH = 1000, MARGIN = 64, UNTOUCHED = 0xA5 };

static uint8_t expected[GAME_NUM_LAYERS][GAME_NUM_LAYERS];

/* Memory with a fence at each end, so that a read or a write past it crashes. */
typedef struct {
    char *a, *b, *out;
} Rooms;

typedef struct {
    size_t length, gap; /* the gap, in items, parts each array from its fence */
    bool at_end;
} Placing;

static void require(bool holds, const char *what, Placing placing) {
    if (!holds) {
        fprintf(stderr, "%s: length %zu, %zu from the %s\n", what, placing.length, placing.gap,
                placing.at_end ? "end" : "start");
        exit(1);
    }
}

static char *new_room(void) {
    int zeros = open("/dev/zero", O_RDONLY);
    void *all = mmap(NULL, ROOM_BYTES + 2 * FENCE_BYTES, PROT_NONE, MAP_PRIVATE, zeros, 0);
    if (all == MAP_FAILED ||
        mprotect((char *)all + FENCE_BYTES, ROOM_BYTES, PROT_READ | PROT_WRITE) != 0) {
        perror("mmap");
        exit(2);
    }
    close(zeros);
    return (char *)all + FENCE_BYTES;
}

static void *place(char *room, Placing placing, size_t gap, size_t item) {
    return placing.at_end ? room + ROOM_BYTES - (placing.length + gap) * item : room + gap * item;
}

/* Marks the bytes around an output, or checks that the marks are still there. */
static void watch_margins(char *room, Placing placing, size_t item, bool mark) {
    ptrdiff_t first = (char *)place(room, placing, placing.gap, item) - room;
    ptrdiff_t end = first + (ptrdiff_t)(placing.length * item);
    for (ptrdiff_t i = first - MARGIN; i < end + MARGIN; i++) {
        if (i >= 0 && i < ROOM_BYTES && mark) {
            room[i] = (char)UNTOUCHED;
        } else if (i >= 0 && i < ROOM_BYTES && (i < first || i >= end)) {
            require(room[i] == (char)UNTOUCHED, "wrote outside the output", placing);
        }
    }
}

static void check_batch(char *room, Placing placing, const uint16_t *a, const uint16_t *b) {
    uint8_t *outcomes = (uint8_t *)place(room, placing, placing.gap, sizeof *outcomes);
    watch_margins(room, placing, sizeof *outcomes, true);
    layerc_batch_outcomes(game_layer_matrix(), a, b, placing.length, outcomes);
    watch_margins(room, placing, sizeof *outcomes, false);
    for (size_t i = 0; i < placing.length; i++) {
        require(outcomes[i] == expected[a[i]][b[i]], "wrong outcome", placing);
    }

    uint32_t *indexes = (uint32_t *)place(room, placing, placing.gap, sizeof *indexes);
    watch_margins(room, placing, sizeof *indexes, true);
    size_t kept = layerc_batch_interacting(game_layer_matrix(), a, b, placing.length, indexes);
    watch_margins(room, placing, sizeof *indexes, false);
    size_t seen = 0;
    for (size_t i = 0; i < placing.length; i++) {
        if (expected[a[i]][b[i]] != LAYERC_NONE) {
            require(indexes[seen++] == i, "wrong index", placing);
        }
    }
    require(kept == seen, "wrong count", placing);
}

static uint16_t random_layer(uint32_t *state) {
    *state = *state * 1664525U + 1013904223U;
    return (uint16_t)((*state >> 12) % GAME_NUM_LAYERS);
}

static void check_placing(Rooms rooms, Placing placing, uint32_t *state) {
    uint16_t *a = (uint16_t *)place(rooms.a, placing, placing.gap, sizeof *a);
    uint16_t *b = (uint16_t *)place(rooms.b, placing, placing.gap * 3, sizeof *b);
    for (size_t i = 0; i < placing.length; i++) {
        a[i] = random_layer(state);
        b[i] = random_layer(state);
    }
    check_batch(rooms.out, placing, a, b);
}

static void check_lengths_and_alignments(Rooms rooms) {
    uint32_t state = 1;
    for (size_t length = 0; length <= MAX_LENGTH; length += length < 130 ? 1 : 290) {
        for (size_t gap = 0; gap < 32; gap++) {
            Placing at_start = {length, gap, false}, at_end = {length, gap, true};
            check_placing(rooms, at_start, &state);
            check_placing(rooms, at_end, &state);
        }
    }
}

/* A whole batch of one pair also shows that nothing overflows when every pair is kept. */
static void check_every_pair(Rooms rooms) {
    uint16_t *a = (uint16_t *)(void *)rooms.a, *b = (uint16_t *)(void *)rooms.b;
    for (unsigned pair = 0; pair < GAME_NUM_LAYERS * GAME_NUM_LAYERS; pair++) {
        Placing placing = {GAME_NUM_LAYERS <= 32 ? 32 + pair % 65 : 17, 0, true};
        for (size_t i = 0; i < placing.length; i++) {
            a[i] = (uint16_t)(pair / GAME_NUM_LAYERS);
            b[i] = (uint16_t)(pair % GAME_NUM_LAYERS);
        }
        check_batch(rooms.out, placing, a, b);
    }
}

/* Only the vector paths read the tiles, so false tiles give them away. */
static bool uses_vectors(void) {
    uint16_t layers[64] = {0};
    uint8_t tiles[144], outcomes[64];
    memset(tiles, expected[0][0] ^ 1, sizeof tiles);
    layerc_matrix matrix = game_layer_matrix();
    matrix.impl_tiles = tiles;
    layerc_batch_outcomes(matrix, layers, layers, 64, outcomes);
    return outcomes[0] != expected[0][0];
}

int main(void) {
    if (fread(expected, sizeof expected, 1, stdin) != 1) {
        return 2;
    }
    Rooms rooms = {new_room(), new_room(), new_room()};
    check_lengths_and_alignments(rooms);
    check_every_pair(rooms);
    layerc_batch_outcomes(game_layer_matrix(), NULL, NULL, 0, NULL);
    puts(uses_vectors() ? "vectors" : "portable");
    return layerc_batch_interacting(game_layer_matrix(), NULL, NULL, 0, NULL) != 0;
}
