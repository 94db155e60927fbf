/* Follows the plain recursion square by square, and prints it as lines. */
#ifndef QUEENS_WRITE_TRACE_H
#define QUEENS_WRITE_TRACE_H

#include "queens.h"

/* Prints the verdict on a square, after the way back from `last_row`, where the search was last. */
void trace_square(const queens_clash *tried, uint32_t last_row, uint32_t base);
void trace_end(uint32_t last_row, uint32_t base);

/* Roughly how much of the search lies behind it, from 0 to 1, when the first `rows` rows have their
 * queens in these columns. */
double share_searched(const queens_puzzle *puzzle, const uint32_t *columns, uint32_t rows);

#endif
