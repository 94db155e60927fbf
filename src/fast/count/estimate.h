/* A board that is to be counted, and how much work that would be by each of the two methods. */
#ifndef QUEENS_COUNT_ESTIMATE_H
#define QUEENS_COUNT_ESTIMATE_H

#include "fast/solve/residual.h"

/* The ways to cut a count into jobs. Shard lines carry these numbers, and only shards of one cut
 * add up. So if the solutions that a part holds ever change, the cut needs a new number. Cut 2 was
 * the search of releases up to 1.1. */
typedef enum { CUT_BY_COLOUR = 3, CUT_BY_SEARCH = 4 } cut_id;

/* All zeros to start. Call qn_release_residual on `rest` at the end. */
typedef struct {
    mask board; /* only up to n = 64 */
    residual rest;
    bool refuted; /* matching shows that the count is 0 */

    /* Integers that depend on the board alone. UINT64_MAX if a method is out of the question. */
    uint64_t search_nodes, colour_cost;
} count_problem;

/* Fills in a problem whose `rest` is set, for the exact search alone. */
queens_status qn_estimate_search(count_problem *problem);

/* Fills in a problem whose `board` is set. */
queens_status qn_estimate_board(count_problem *problem);

/* Fills in a problem from a valid puzzle. QUEENS_TOO_LARGE past the limits of counting. */
queens_status qn_estimate_puzzle(count_problem *problem, const queens_puzzle *puzzle);

/* A rough time on one core, in nanoseconds. */
uint64_t qn_time_by(cut_id cut, const count_problem *problem);

cut_id qn_quicker_cut(const count_problem *problem);

/* The cut that queens_count_shard uses, which is the same in every release. */
cut_id qn_shard_cut(const count_problem *problem);

#endif
