/* Hands out small pieces from large chunks, and gives each large piece a block of its own. */
#include "base/arena.h"

#include <string.h>

enum { ALIGNMENT = 16 };

/* Doubly linked, so that a block can be resized in place of being copied and left behind. */
struct ArenaBlock {
    ArenaBlock *next;
    ArenaBlock *previous;
};

static bool needs_own_block(const Arena *arena, size_t size) {
    return size >= arena->host->chunk_bytes / 4;
}

/* Resizes the block that holds `data`, or adds a new one if that is NULL. */
static void *resize_block(Arena *arena, void *data, size_t size) {
    if (size > SIZE_MAX - ALIGNMENT) {
        return NULL;
    }
    void *old = data ? (char *)data - ALIGNMENT : NULL;
    ArenaBlock *block = arena->host->resize(arena->host, old, ALIGNMENT + size);
    if (!block) {
        return NULL;
    }
    if (!data) {
        *block = (ArenaBlock){.next = arena->blocks};
    }
    *(block->previous ? &block->previous->next : &arena->blocks) = block;
    if (block->next) {
        block->next->previous = block;
    }
    return (char *)block + ALIGNMENT;
}

static void *try_allocate(Arena *arena, size_t size) {
    if (needs_own_block(arena, size)) {
        return resize_block(arena, NULL, size);
    }
    size_t padded = (size / ALIGNMENT + 1) * ALIGNMENT;
    if (padded > arena->spare_bytes) {
        char *chunk = resize_block(arena, NULL, arena->host->chunk_bytes);
        if (!chunk) {
            return NULL;
        }
        arena->spare = chunk;
        arena->spare_bytes = arena->host->chunk_bytes;
    }
    arena->spare += padded;
    arena->spare_bytes -= padded;
    return arena->spare - padded;
}

void *arena_allocate(Arena *arena, size_t count, size_t item_size) {
    void *data = count <= SIZE_MAX / item_size ? try_allocate(arena, count * item_size) : NULL;
    if (!data) {
        arena_give_up(arena);
    }
    return memset(data, 0, count * item_size);
}

void *arena_try_grow(Arena *arena, void *block, size_t old_size, size_t new_size) {
    if (block && needs_own_block(arena, old_size)) {
        return resize_block(arena, block, new_size);
    }
    void *grown = try_allocate(arena, new_size);
    return grown && block ? memcpy(grown, block, old_size) : grown;
}

bool arena_try(Arena *arena, void (*work)(void *context), void *context) {
    jmp_buf exhausted;
    jmp_buf *outer = arena->exhausted;
    arena->exhausted = &exhausted;
    if (setjmp(exhausted) != 0) {
        arena->exhausted = outer;
        return false;
    }
    work(context);
    arena->exhausted = outer;
    return true;
}

void arena_give_up(Arena *arena) {
    while (arena->parent) {
        arena = arena->parent;
    }
    longjmp(*arena->exhausted, 1);
}

Arena *arena_branch(Arena *parent) {
    Arena *branch = NEW(parent, Arena);
    *branch = (Arena){parent->host, .parent = parent, .next_branch = parent->branches};
    parent->branches = branch;
    return branch;
}

void arena_free(Arena *arena) {
    for (; arena->branches; arena->branches = arena->branches->next_branch) {
        arena_free(arena->branches);
    }
    while (arena->blocks) {
        ArenaBlock *block = arena->blocks;
        arena->blocks = block->next;
        arena->host->resize(arena->host, block, 0);
    }
    arena->spare_bytes = 0;
}

char *arena_copy_text(Arena *arena, const char *bytes, size_t length) {
    return memcpy(NEW_ARRAY(arena, char, length + 1), bytes, length);
}

void *arena_make_room(Arena *arena, void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count < *capacity) {
        return items;
    }
    size_t wanted = count + count / 2 + 4;
    void *grown = wanted <= SIZE_MAX / item_size
                      ? arena_try_grow(arena, items, *capacity * item_size, wanted * item_size)
                      : NULL;
    if (!grown) {
        arena_give_up(arena);
    }
    *capacity = wanted;
    return grown;
}
