/* The exact search of a residual problem. Its upper part (exact.c) branches until a subproblem is
 * small enough for a strike table (table_kernel.c), which does nearly all of the work. */
#ifndef QUEENS_SOLVE_EXACT_H
#define QUEENS_SOLVE_EXACT_H

#include "base/simd/instruction_set.h"
#include "base/workers.h"
#include "residual.h"

/* A residual problem with some more queens placed. */
typedef struct {
    uint32_t rows_left;
    free_square *squares; /* those still free, in any order */
    size_t count;
    column_line *solution; /* filled in for the rows that have their queen */
} subproblem;

/* ---- Which line to branch on: branching.c ---- */

typedef struct {
    uint32_t size;   /* its free squares; kept for rows and columns */
    uint32_t value;  /* what the loss of one of them counts for */
    uint32_t damage; /* what a queen on this line does to the lines that cross it */
    uint16_t number; /* what a table calls it */
    uint64_t effort; /* the size of the search that branches on it, relative to other lines */
} line_state;

typedef struct {
    uint32_t open;        /* the rows and columns that have a free square */
    uint32_t shortest;    /* the first of those with the fewest */
    uint32_t most;        /* free squares in any */
    uint32_t log_choices; /* log2 of the product of their sizes, in sixteenths */
} line_summary;

/* Sets the size of each row and column, in an array with a state for every line of `r`. */
line_summary qn_count_lines(const residual *r, const subproblem *s, line_state *lines);

/* After that, sets their efforts. Returns the line with the least. */
uint32_t qn_rate_lines(const residual *r, const subproblem *s, line_state *lines);

/* ---- The upper part, which can stop and go on ---- */

/* All zeros to start; it keeps its memory for reuse. */
typedef struct {
    const residual *r;
    subproblem now;
    uint32_t depth;
    bool examined;  /* whether `now` has been dealt with */
    uint64_t steps; /* the work of the last qn_exact_next, in squares looked at */
    buffer squares, solution, lines, levels;
} exact_search;

/* Starts on a copy of all the squares, search->now, which the caller may then thin out or put in
 * another order. False if there is no memory. */
bool qn_exact_start(exact_search *search, const residual *r);

typedef enum {
    FOR_TABLE, /* search->now is the next subproblem for a table */
    PAUSED,    /* none has come for a while, and the caller may have other things to do */
    FINISHED
} exact_event;

exact_event qn_exact_next(exact_search *search);

/* The share of the tree that lies before search->now, taking branches to be of equal size. */
double qn_exact_share(const exact_search *search);

/* ---- The lower part ---- */

enum {
    TABLE_MAX_ROWS = 64,
    TABLE_MAX_LINE = 21, /* free squares in any row or column */
    TABLE_MAX_SQUARES = TABLE_MAX_ROWS * TABLE_MAX_LINE
};

typedef struct {
    /* Is shown each solution, and returns false to stop. NULL if they are only to be counted. */
    bool (*visit)(void *user, const column_line *solution);
    void *user;

    /* A search adds to these. They cannot wrap: 2^64 of either would take centuries. */
    uint64_t solutions, nodes;
} findings;

typedef struct {
    buffer table, lines, masks, stack, keys;
} table_workspace;

/* Every row and column that is left must have a free square. QUEENS_STOPPED if `visit` stops the
 * search, or the team of `self` has ended. The order of solutions is the same in every kernel. */
typedef queens_status table_kernel(const residual *r, const subproblem *s, findings *found,
                                   table_workspace *space, worker *self);
DECLARE_KERNEL(table_kernel, qn_search_table);

/* ---- Both parts on one thread ---- */

typedef struct {
    exact_search search;
    table_workspace table;
} exact_workspace;

/* Runs a search that has been started to its end. */
queens_status qn_exact_run(instruction_set set, exact_workspace *space, findings *found,
                           worker *self);

void qn_release_exact(void *workspace);

#endif
