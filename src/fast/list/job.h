/* A piece of a listing: all the completions of one board, found on any thread and put in order. */
#ifndef QUEENS_LIST_JOB_H
#define QUEENS_LIST_JOB_H

#include "fast/solve/exact.h"
#include "path.h"

typedef struct {
    mask board;
    uint32_t batch_rows; /* the last rows, for the batches; or 0 to use the exact search */
    double share_before; /* of the whole listing */
    size_t solutions;
} job;

typedef struct {
    buffer queues, sorting;
    residual rest;
    exact_workspace exact;
} job_workspace;

void qn_release_job(void *workspace);

/* How many of the last rows of this puzzle to search in batches. 0 if batches do not suit it. */
uint32_t qn_batch_rows(const mask *puzzle);

/* Whether a job with no batch rows could hold all the completions of this board. */
bool qn_fits_exact_job(const mask *board);

/* Sets j->solutions, and leaves them in `paths`. */
queens_status qn_run_job(job *j, instruction_set set, buffer *paths, worker *self);

/* Visits the solutions from the `first` on. False if `visit` stopped it. */
bool qn_visit_job(const job *j, const path *paths, size_t first, queens_visit *visit, void *user);

/* The search of a job that has batch rows. It leaves the paths in no order. */
typedef queens_status batch_kernel(job *j, buffer *queues, buffer *paths);
DECLARE_KERNEL(batch_kernel, qn_run_batches);

#endif
