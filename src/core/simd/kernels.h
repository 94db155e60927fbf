/* The hot loops, each compiled for every instruction set, and the choice between them. */
#ifndef QUEENS_KERNELS_H
#define QUEENS_KERNELS_H

#include "core/batch.h"
#include "core/complete/exact.h"
#include "core/complete/fill.h"
#include "core/count/block.h"

typedef struct {
    const char *name;
    bool (*supported)(void);
    batch_kernel *batch;
    block_kernel *count_block;
    fill_kernel *fill;
    exact_kernel *exact;
} kernel_set;

/* The set with this name, or the fastest if `name` is NULL. NULL if this processor lacks it. */
const kernel_set *qn_kernels(const char *name);

#endif
