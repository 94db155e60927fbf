/* queens --stats: count the steps of the plain recursion. */
#include "commands.h"
#include "text/write/trace.h"

enum { SQUARES_BETWEEN_REPORTS = 1 << 20 };

typedef struct {
    const queens_puzzle *puzzle;
    uint64_t limit;
    uint64_t solutions, tried, placed;
    uint32_t columns[QUEENS_MAX_LIST_SIZE]; /* the square last tried in each row */
} stats;

static bool count_square(void *user, const queens_clash *tried)
{
    stats *s = user;
    s->columns[tried->at.row] = tried->at.column;
    s->placed += tried->reason == QUEENS_SAFE;
    if (++s->tried % SQUARES_BETWEEN_REPORTS != 0)
        return true;
    double done = share_searched(s->puzzle, s->columns, tried->at.row);
    return report_progress(NULL, share_of_listing(done, s->solutions, s->limit));
}

static bool count_solution(void *user, const uint32_t *columns)
{
    (void)columns;
    stats *s = user;
    return ++s->solutions < s->limit;
}

exit_status run_stats(const request *r, const queens_puzzle *puzzle)
{
    stats s = {.puzzle = puzzle, .limit = r->number[OPTION_LIMIT]};
    start_progress(r);
    queens_status status =
        s.limit > 0 ? queens_trace(puzzle, count_square, count_solution, &s) : QUEENS_OK;
    end_progress();
    if (status != QUEENS_OK && status != QUEENS_NONE && status != QUEENS_STOPPED)
        return explain(r, status, puzzle);
    print("solutions %" PRIu64 "\nsquares tried %" PRIu64 "\nqueens placed %" PRIu64 "\n",
          s.solutions, s.tried, s.placed);
    return EXIT_DONE;
}
