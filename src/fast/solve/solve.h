/* Has this residual problem a solution? */
#ifndef QUEENS_SOLVE_SOLVE_H
#define QUEENS_SOLVE_SOLVE_H

#include "fast/settings.h"
#include "residual.h"

/* QUEENS_OK, with columns[row] set for each empty row; or QUEENS_NONE, or an error. The solution
 * depends on the seed, and never on the threads or the kernel. If `thorough`, it searches until it
 * knows. If not, it soon gives up, and its QUEENS_NONE proves nothing. */
queens_status qn_solve(settings *run, const residual *r, uint64_t seed, bool thorough,
                       uint32_t *columns);

/* The quick part of that. QUEENS_NONE, with the reason in *obstacle, if some rows or columns cannot
 * each have a line of their own in another direction. QUEENS_OK proves nothing. `obstacle` may be
 * NULL. */
queens_status qn_match_lines(const residual *r, queens_obstacle *obstacle);

#endif
