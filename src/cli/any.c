/* queens --any: one solution, on a board of any size. */
#include "commands.h"

exit_status run_any(const request *r, printer *p)
{
    queens_options options = start_progress(r);
    const uint64_t *seed = r->given[OPTION_SEED] ? &r->number[OPTION_SEED] : NULL;
    uint32_t *columns = malloc(p->n * sizeof *columns);
    queens_status status =
        columns ? queens_any(p->puzzle, &options, seed, columns) : QUEENS_NO_MEMORY;
    end_progress();

    if (status == QUEENS_OK)
        r->format->solution(p, columns);
    free(columns);
    if (status == QUEENS_TOO_LARGE)
        return TROUBLE(
            "this puzzle needs an exact search over more than %d rows, which is past the limit",
            QUEENS_MAX_SEARCH_ROWS);
    return explain(r, status, p->puzzle);
}
