// Arenas, for things that share a lifetime, and growing lists. Both report failure and neither exits.
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct Arena {
    struct ArenaBlock *newest;
    size_t bytes;
} Arena;

// Zeroed, and aligned for any type.
void *arena_alloc(Arena *arena, size_t count, size_t size);

// Frees everything. The arena can be used again.
void arena_clear(Arena *arena);

#define LIST(Type)                                                                                                     \
    struct {                                                                                                           \
        Type *items;                                                                                                   \
        int count, capacity;                                                                                           \
    }

// `items` is the address of the list's pointer.
bool list_reserve(void *items, int *capacity, int needed, size_t size);

#define LIST_RESERVE(list, needed)                                                                                     \
    ((needed) <= (list).capacity || list_reserve(&(list).items, &(list).capacity, (needed), sizeof *(list).items))

// Appends a value, and is false if memory has run out.
#define LIST_ADD(list, ...)                                                                                            \
    (LIST_RESERVE(list, (list).count + 1) && ((list).items[(list).count] = (__VA_ARGS__), ++(list).count))

#define LIST_BYTES(list) ((size_t)(list).capacity * sizeof *(list).items)

#endif
