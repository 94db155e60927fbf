/* A piece of a listing: all the completions of one board, found on any thread and put in order. */
#ifndef QUEENS_JOB_H
#define QUEENS_JOB_H

#include "search.h"

typedef struct {
    mask board;
    uint32_t batch_rows; /* the last rows, for the batches; or 0 to use the exact search */
    size_t solutions;
} job;

/* How many of the last rows of this puzzle to search in batches. 0 if batches do not suit it. */
uint32_t qn_batch_rows(const mask *puzzle);

/* Whether a job with no batch rows could hold all the completions of this board. */
bool qn_fits_exact_job(const mask *board);

/* Sets j->solutions, and leaves them in `paths`. */
queens_status qn_run_job(job *j, const kernel_set *kernels, buffer *paths, worker *self);

/* Visits the solutions from the `first` on. False if `visit` stopped it. */
bool qn_visit_job(const job *j, const buffer *paths, size_t first, queens_visit *visit, void *user);

#endif
