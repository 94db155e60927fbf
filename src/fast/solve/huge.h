/* The methods for a board that is too large to search: the regular pattern, and the greedy start.
 *
 * A large board has room to spare: all but the last hundred or so of its queens can go on any safe
 * square, and the rest still fit. So the greedy start serves the tight lines first, before others
 * take their few squares, and then fills the bulk. */
#ifndef QUEENS_SOLVE_HUGE_H
#define QUEENS_SOLVE_HUGE_H

#include "fast/settings.h"
#include "residual.h"

/* Looks among the pattern's rotations and reflections, the pattern itself first, for one that has
 * the puzzle's queens and none on a blocked square. */
bool qn_find_pattern(const queens_puzzle *puzzle, unsigned *symmetry);

void qn_write_pattern(uint32_t n, unsigned symmetry, uint32_t *columns);

/* Gives queens to the tight lines of a position that has only the puzzle's, or to enough of them
 * that `keep` rows are empty. QUEENS_NONE proves that the puzzle has no solution. */
queens_status qn_serve_tight_lines(settings *run, position *p, uint32_t keep, uint64_t *random);

/* Adds queens until `keep` rows are empty, or more if some would take no column. Sets columns[row]
 * for the rows that it fills, and spoils the rest. For n > 16. */
typedef queens_status fill_kernel(settings *run, position *p, uint32_t keep, uint64_t random,
                                  uint32_t *columns);
DECLARE_KERNEL(fill_kernel, qn_fill);

#endif
