#include "base/memory.h"

#include <limits.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_SIZE = 32 * 1024, ALIGNMENT = 16 };

struct ArenaBlock {
    struct ArenaBlock *older;
    char *next, *end;
};

static char *aligned(char *address) {
    return address + (ALIGNMENT - (uintptr_t)address % ALIGNMENT) % ALIGNMENT;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (size && count > INT_MAX / size) return NULL;
    size_t needed = count * size + ALIGNMENT;
    struct ArenaBlock *block = arena->newest;
    if (!block || (size_t)(block->end - block->next) < needed) {
        size_t room = needed > BLOCK_SIZE ? needed : BLOCK_SIZE;
        block = calloc(1, sizeof *block + room);
        if (!block) return NULL;
        *block = (struct ArenaBlock){arena->newest, (char *)(block + 1), (char *)(block + 1) + room};
        arena->newest = block;
        arena->bytes += room;
    }
    char *memory = aligned(block->next);
    block->next = memory + count * size;
    return memory;
}

void arena_clear(Arena *arena) {
    while (arena->newest) {
        struct ArenaBlock *older = arena->newest->older;
        free(arena->newest);
        arena->newest = older;
    }
    arena->bytes = 0;
}

bool list_reserve(void *items, int *capacity, int needed, size_t size) {
    size_t room = (size_t)needed + (size_t)needed / 2 + 8;
    if (room > INT_MAX / size) return false;
    void *memory;
    memcpy(&memory, items, sizeof memory);
    memory = realloc(memory, room * size);
    if (!memory) return false;
    memcpy(items, &memory, sizeof memory);
    *capacity = (int)room;
    return true;
}
