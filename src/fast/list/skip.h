/* Leaves out the first solutions of a listing by counting whole branches of them. */
#ifndef QUEENS_LIST_SKIP_H
#define QUEENS_LIST_SKIP_H

#include "core/mask.h"
#include "fast/settings.h"

typedef struct {
    settings *run;      /* its `outer` is the lister's team */
    uint64_t allowance; /* the time left, in solutions listed; it starts as the number to skip */
    uint32_t deepest;   /* no branch below this depth is worth a look */
    uint64_t first_row_counts[QUEENS_MAX_LIST_SIZE]; /* by column; 0 until known */
} skipper;

/* The lister calls this before it enters boards[depth]. If counting that board's completions is
 * quick, and finds no more than *skip, it takes them from *skip and returns QUEENS_NONE. QUEENS_OK
 * if the board has to be entered. */
queens_status qn_try_skipping(skipper *s, const mask *boards, uint32_t depth, uint64_t *skip);

#endif
