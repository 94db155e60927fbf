/* Names the first missing solutions by listing, and finds how many there are by counting. */
#include "tally.h"

#include "text/write/picture.h"

#include <string.h>

/* Up to this size a count is quicker than a listing that finds nothing missing. */
enum { QUICK_COUNT_SIZE = 17 };

static const double most_expected_solutions = 1e6;

/* Choose one of the open squares in each empty row. About this share of the choices, for each row,
 * escapes the other queens: an empty board has about (0.143 n)^n solutions. */
static const double safe_share = 0.143;

/* Depends on the puzzle alone, so that the report is the same on every machine. */
static bool count_is_in_reach(const queens_puzzle *puzzle)
{
    picture p;
    picture_start(&p, puzzle, 0, false);
    mark_attacks(&p, NULL);
    double expected = 1;
    for (uint32_t row = 0; row < p.n; row++)
        if (!memchr(p.marks[row], MARK_PLACED, p.n))
            expected *= safe_share * open_squares(&p, row, p.n);
    return p.n <= MAX_ALL_SIZE || expected <= most_expected_solutions;
}

queens_status count_missing(tally *t, const queens_options *options)
{
    if (t->missing_is_counted || !count_is_in_reach(&t->puzzle))
        return QUEENS_OK;
    queens_status status = t->unique ? queens_count_unique(t->puzzle.n, options, &t->missing)
                                     : queens_count(&t->puzzle, options, &t->missing);
    t->missing.high -= t->missing.low < t->solutions.keys.count;
    t->missing.low -= t->solutions.keys.count;
    t->missing_is_counted = true;
    return status;
}

static bool name_if_missing(void *user, const uint32_t *columns)
{
    tally *t = user;
    uint32_t n = t->puzzle.n;
    if ((t->unique && !queens_class(n, columns, NULL)) ||
        seen_has(&t->solutions, solution_key(n, columns)))
        return true;
    memcpy(t->missing_boards[t->missing_named++], columns, n * sizeof *columns);
    return t->missing_named < MOST_NAMED &&
           !(t->missing_is_counted && t->missing_named == t->missing.low);
}

queens_status name_missing(tally *t, const queens_options *options)
{
    queens_status status = t->puzzle.n <= QUICK_COUNT_SIZE ? count_missing(t, options) : QUEENS_OK;
    if (status != QUEENS_OK || (t->missing_is_counted && t->missing.low == 0))
        return status;
    status = queens_list(&t->puzzle, options, 0, NULL, name_if_missing, t);
    if (status == QUEENS_OK || status == QUEENS_NONE) { /* it has seen them all */
        t->missing = (queens_total){0, t->missing_named};
        t->missing_is_counted = true;
    }
    return status == QUEENS_NONE || status == QUEENS_STOPPED ? QUEENS_OK : status;
}
