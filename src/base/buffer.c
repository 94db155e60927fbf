/* Grows buffers by doubling, so that appending to one takes linear time in all. */
#include "buffer.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64, LARGE = 1 << 20 };

/* Aligned by hand because Windows has no aligned_alloc. */
static buffer aligned_in(char *allocation, size_t size)
{
    if (!allocation)
        return (buffer){0};
    return (buffer){allocation + (ALIGNMENT - (uintptr_t)allocation % ALIGNMENT), size, allocation};
}

bool qn_reserve(buffer *b, size_t size)
{
    if (b->data && size <= b->size)
        return true;
    if (size > SIZE_MAX / 2)
        return false;
    if (size < 2 * b->size)
        size = 2 * b->size;
    buffer larger = aligned_in(calloc(size + ALIGNMENT, 1), size);
    if (!larger.data)
        return false;
    if (b->data)
        memcpy(larger.data, b->data, b->size);
    free(b->allocation);
    *b = larger;
    return true;
}

/* Vectors read past what is written, which Valgrind reports unless the bytes were cleared. But to
 * clear a large buffer would make the pages that are never used take memory too. */
bool qn_reserve_scratch(buffer *b, size_t size)
{
    if (b->data && size <= b->size)
        return true;
    qn_release(b);
    if (size > SIZE_MAX / 2)
        return false;
    size += size / 4; /* so that slightly larger jobs fit too */
    *b = aligned_in(size < LARGE ? calloc(size + ALIGNMENT, 1) : malloc(size + ALIGNMENT), size);
    return b->data != NULL;
}

void qn_release(buffer *b)
{
    free(b->allocation);
    *b = (buffer){0};
}
