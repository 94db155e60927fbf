/* Cuts a residual problem into numbered pieces, which between them hold each solution once. */
#ifndef QUEENS_COUNT_SPLIT_H
#define QUEENS_COUNT_SPLIT_H

#include "fast/solve/exact.h"

/* Thins out the squares of a whole problem of up to 64 rows, given in their first order, to those
 * of one piece. False if that piece is known to hold no solution. */
bool qn_keep_piece(const residual *r, subproblem *s, uint64_t piece, uint64_t pieces);

#endif
