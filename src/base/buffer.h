/* Memory that grows on demand and is aligned for vectors. */
#ifndef QUEENS_BASE_BUFFER_H
#define QUEENS_BASE_BUFFER_H

#include <stdbool.h>
#include <stddef.h>

/* All zeros is an empty buffer. */
typedef struct {
    void *data;
    size_t size;
    void *allocation; /* before alignment */
} buffer;

/* Makes room for `size` bytes and keeps the contents; new bytes are zero. False if no memory. */
bool qn_reserve(buffer *b, size_t size);

/* Makes room for `size` bytes that may hold anything, which saves holding and copying old ones. */
bool qn_reserve_scratch(buffer *b, size_t size);

void qn_release(buffer *b);

#endif
