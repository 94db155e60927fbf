/* From a request to a puzzle: its size, board file and lists of squares. */
#ifndef QUEENS_CLI_PUZZLE_H
#define QUEENS_CLI_PUZZLE_H

#include "message.h"
#include "options.h"

/* Says what is wrong, if anything, and that includes a size past the request's limits. */
bool read_puzzle(const request *r, puzzle_parts *parts, queens_puzzle *puzzle);

/* Its last two steps, for --check, which may find the size in its input. */
bool finish_puzzle(const request *r, uint32_t n, puzzle_parts *parts, queens_puzzle *puzzle);
bool is_within_limits(const request *r, const queens_puzzle *puzzle, problem *why);

/* Says why a search gave no result, if it gave none, and returns the exit status for that. */
exit_status explain(const request *r, queens_status status, const queens_puzzle *puzzle);

#endif
