/* Memory that is freed all at once.
 *
 * Allocation never returns NULL: when memory runs out it jumps back to arena_try. So no stage
 * checks for failure, and none may allocate while it holds an open file or anything else that the
 * arena does not own. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/compiler.h"
#include "base/host.h"

#include <setjmp.h>
#include <stdbool.h>

typedef struct ArenaBlock ArenaBlock;

typedef struct Arena {
    Host *host;
    jmp_buf *exhausted; /* unused in a branch */
    ArenaBlock *blocks;
    char *spare;
    size_t spare_bytes;
    struct Arena *parent, *branches, *next_branch;
} Arena;

/* Zeroed memory for `count` items. */
void *arena_allocate(Arena *arena, size_t count, size_t item_size);
#define NEW(arena, Type) ((Type *)arena_allocate(arena, 1, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, count, sizeof(Type)))

/* Grows `block`, which is NULL or from an earlier call, to `new_size`. New bytes are not zeroed.
 * Unlike the rest, it returns NULL when memory runs out. */
void *arena_try_grow(Arena *arena, void *block, size_t old_size, size_t new_size);

#define OUT_OF_MEMORY_MESSAGE "layerc: error: out of memory\n"

/* Calls `work`, and returns false if that ran out of memory. The arena can then only be freed. */
bool arena_try(Arena *arena, void (*work)(void *context), void *context);
NO_RETURN void arena_give_up(Arena *arena);
/* Leaves the arena empty, and ready for more. */
void arena_free(Arena *arena);

/* An arena for memory that is needed only for a while. It is freed with its parent at the latest.
 */
Arena *arena_branch(Arena *parent);

char *arena_copy_text(Arena *arena, const char *bytes, size_t length);

/* A growing array. All zeros is an empty one. Adding to it may move the items. */
#define LIST(Type)                                                                                 \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses) */                                      \
        size_t count, capacity;                                                                    \
    }

#define LIST_ADD(arena, list, ...)                                                                 \
    ((list).items = arena_make_room(arena, (list).items, (list).count, &(list).capacity,           \
                                    sizeof *(list).items),                                         \
     (list).items[(list).count] = (__VA_ARGS__), (void)(list).count++)

void *arena_make_room(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size);

#endif
