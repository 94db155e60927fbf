/* One function for each thing that the command can do, and what they share. */
#ifndef QUEENS_CLI_COMMANDS_H
#define QUEENS_CLI_COMMANDS_H

#include "message.h"
#include "options.h"
#include "system.h"
#include "text/read/shards.h"
#include "text/write/output.h"

/* These print boards. They are given a printer that is ready, and that holds the puzzle. */
typedef exit_status board_command(const request *r, printer *p);
board_command run_list, run_any, run_by_square, run_show;

exit_status run_count(const request *r, const queens_puzzle *puzzle);
exit_status run_stats(const request *r, const queens_puzzle *puzzle);
exit_status run_check(const request *r);
exit_status run_merge(const request *r);

/* Counts all of the puzzle's solutions. QUEENS_STOPPED if the file cannot be used, or can no
 * longer be written; it has then said why. */
queens_status count_with_checkpoint(const request *r, const queens_puzzle *puzzle,
                                    const queens_options *options, queens_total *total);

/* For --merge and --checkpoint alike. False with set->problem filled. */
bool read_shard_files(shard_set *set, const char *const *paths, size_t count);
void name_damaged_lines(const shard_set *set);

/* ---- The puzzle: its size, board file and lists of squares ---- */

/* Says what is wrong, if anything, and that includes a size past the request's limits. */
bool read_puzzle(const request *r, puzzle_parts *parts, queens_puzzle *puzzle);

/* Its last two steps, for --check, which may find the size in its input. */
bool finish_puzzle(const request *r, uint32_t n, puzzle_parts *parts, queens_puzzle *puzzle);
bool is_within_limits(const request *r, const queens_puzzle *puzzle, problem *why);

/* Says why a search gave no result, if it gave none, and returns the exit status for that. */
exit_status explain(const request *r, queens_status status, const queens_puzzle *puzzle);

/* ---- Progress: the share done and the time left, on standard error ---- */

/* Returns the request's options, with report_progress as their callback. */
queens_options start_progress(const request *r);
bool report_progress(void *unused, double done);
double seconds_so_far(void);
void end_progress(void);

/* Says this only once, and not under --quiet. */
void advise(const char *advice);

/* The share done of a search that stops at `limit` solutions; 0 while there is no telling. */
double share_of_listing(double searched, uint64_t found, uint64_t limit);

#endif
