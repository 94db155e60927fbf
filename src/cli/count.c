/* queens --count: the whole count, with or without a checkpoint, one shard of it, or the count on
 * each square. */
#include "commands.h"

static const double long_count_seconds = 600; /* with more left, a count mentions --checkpoint */
static const double settling_seconds = 3;     /* any sooner, the time left is a wild guess */

static bool watch_count(void *unused, double done)
{
    double elapsed = seconds_so_far();
    if (elapsed > settling_seconds && elapsed * (1 - done) > long_count_seconds * done)
        advise("this is a long count; with --checkpoint FILE, it could be stopped and continued");
    return report_progress(unused, done);
}

static queens_status count(const request *r, const queens_puzzle *puzzle, queens_shard *result)
{
    queens_options options = start_progress(r);
    queens_total *total = &result->total;
    bool unique = r->given[OPTION_UNIQUE];
    if (r->given[OPTION_SHARD])
        return queens_count_shard(puzzle, &options, r->shard - 1, r->shards, result);
    if (r->given[OPTION_CHECKPOINT]) {
        queens_status status = count_with_checkpoint(r, puzzle, &options, total);
        return status == QUEENS_OK && unique
                   ? queens_classes_of_count(puzzle->n, &options, *total, total)
                   : status;
    }
    if (puzzle->n <= QUEENS_MAX_LIST_SIZE) /* so it could have a checkpoint */
        options.progress = watch_count;
    return unique ? queens_count_unique(puzzle->n, &options, total)
                  : queens_count(puzzle, &options, total);
}

exit_status run_count(const request *r, const queens_puzzle *puzzle)
{
    queens_shard result;
    queens_status status = count(r, puzzle, &result);
    end_progress();
    if (status == QUEENS_TOO_LARGE)
        return TROUBLE("counting takes an empty board up to n = %d, or a puzzle with at most %d "
                       "empty rows; place more queens or, for one solution, use --any",
                       QUEENS_MAX_COUNT_SIZE, QUEENS_MAX_LIST_SIZE);
    if (status == QUEENS_STOPPED) /* the cause has been named */
        return EXIT_TROUBLE;

    if (status == QUEENS_OK && r->given[OPTION_SHARD]) {
        shard_line line = {puzzle->n, puzzle_fingerprint(puzzle), r->shard, r->shards, result};
        print("%s\n", shard_text(&line).text);
    } else if (status == QUEENS_OK) {
        print("%s\n", total_text(result.total).text);
    }
    return explain(r, status, puzzle);
}

exit_status run_by_square(const request *r, printer *p)
{
    queens_options options = start_progress(r);
    queens_total *totals = malloc(sizeof *totals * p->n * p->n);
    queens_status status =
        totals ? queens_count_by_square(p->puzzle, &options, totals) : QUEENS_NO_MEMORY;
    end_progress();

    if (status == QUEENS_OK)
        r->format->totals(p, totals);
    free(totals);
    return explain(r, status, p->puzzle);
}
