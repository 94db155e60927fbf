/* Local search for a solution of a residual problem. It can never prove that there is none. */
#ifndef QUEENS_SOLVE_REPAIR_H
#define QUEENS_SOLVE_REPAIR_H

#include "residual.h"

typedef struct {
    uint32_t queens; /* on the line now */
    uint32_t weight; /* what each of them costs a newcomer, less 1 */
} line_load;

typedef struct {
    const residual *r;
    uint64_t random;
    uint64_t steps; /* squares looked at so far */

    const free_square **queens; /* one for each column; NULL until it is first placed */
    line_load *loads;
    uint32_t *costs;      /* for each line, what a newcomer pays: its queens times their weight */
    uint32_t next_column; /* whose turn it is */
    uint32_t safe_in_a_row;
} repair;

/* Every column must have a free square. False if there is no memory; call qn_repair_end either
 * way. */
bool qn_repair_start(repair *s, const residual *r, uint64_t seed);
void qn_repair_end(repair *s);

/* Goes on until s->steps reaches `until`, or it has a solution. Then it sets columns[row] for each
 * empty row, and returns true. */
bool qn_repair(repair *s, uint64_t until, uint32_t *columns);

#endif
