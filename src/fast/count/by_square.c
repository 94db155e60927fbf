/* How many solutions have a queen on each square. Where solutions are few, it lists them and keeps
 * a tally. Where the colour method is far quicker than that, it places a queen on each square in
 * turn and counts the completions. */
#include "base/total.h"
#include "count.h"

/* One more queen makes a count by colour about this many times quicker. */
enum { GAIN_OF_A_QUEEN = 6 };

typedef struct {
    settings run;
    const mask *board;
    uint32_t n;
    queens_total *totals;
} census;

static bool tally_solution(void *user, const uint32_t *columns)
{
    const census *c = user;
    queens_total *row = c->totals;
    for (uint32_t i = 0, n = c->n; i < n; i++, row += n)
        row[columns[i]].low++; /* no listing lasts for 2^64 solutions */
    return true;
}

static queens_status count_square(census *c, uint32_t row, uint32_t column)
{
    count_problem problem = {.board = *c->board};
    qn_mask_place(&problem.board, row, column);
    queens_status status = qn_estimate_board(&problem);
    if (status == QUEENS_OK)
        status = count_whole(&c->run, &problem, &c->totals[row * c->n + column]);
    qn_release_residual(&problem.rest);
    c->run.before += c->run.share;
    return status;
}

static queens_status count_each_square(census *c, uint32_t counts)
{
    c->run.share = 1.0 / counts;
    queens_status status = QUEENS_OK;
    for (uint32_t row = 0; row < c->n; row++)
        for (uint64_t free = c->board->allowed[row]; free && status == QUEENS_OK; free &= free - 1)
            status = count_square(c, row, lowest_bit(free));
    return status;
}

static queens_total sum_of_row(const census *c, uint32_t row)
{
    queens_total sum = {0, 0};
    for (uint32_t column = 0; column < c->n; column++)
        queens_total_add(&sum, c->totals[row * c->n + column]);
    return sum;
}

static void copy_to_images(census *c, uint32_t row, uint32_t column)
{
    queens_total total = c->totals[row * c->n + column];
    for (unsigned flips = 0; flips < 4; flips++) {
        uint32_t a = flips & 1 ? c->n - 1 - row : row;
        uint32_t b = flips & 2 ? c->n - 1 - column : column;
        c->totals[a * c->n + b] = total;
        c->totals[b * c->n + a] = total;
    }
}

/* On an empty board an eighth of the squares give the rest. And every row adds up to the same, so
 * below the first, the square on the diagonal has what the others leave. */
static queens_status count_an_eighth(census *c)
{
    uint32_t half = (c->n + 1) / 2;
    uint32_t counts = half * (half - 1) / 2 + 1;
    c->run.share = 1.0 / counts;
    for (uint32_t row = 0; row < half; row++) {
        for (uint32_t column = row ? row + 1 : 0; column < half; column++) {
            queens_status status = count_square(c, row, column);
            if (status != QUEENS_OK)
                return status;
            copy_to_images(c, row, column);
        }
        if (row > 0) {
            queens_total rest = sum_of_row(c, 0);
            total_subtract(&rest, sum_of_row(c, row));
            qn_total_divide(&rest, 2 * row + 1 == c->n ? 1 : 2);
            c->totals[row * c->n + row] = rest;
            copy_to_images(c, row, row);
        }
    }
    return QUEENS_OK;
}

static queens_status take_census(census *c, const count_problem *problem,
                                 const queens_puzzle *puzzle, const queens_options *options)
{
    uint32_t counts = (uint32_t)problem->rest.count + c->n - problem->rest.rows;
    uint64_t by_colour =
        saturated_product(qn_time_by(CUT_BY_COLOUR, problem), counts / GAIN_OF_A_QUEEN + 1);
    if (qn_mask_is_empty(c->board) && qn_quicker_cut(problem) == CUT_BY_COLOUR)
        return count_an_eighth(c);
    if (by_colour < qn_time_by(CUT_BY_SEARCH, problem))
        return count_each_square(c, counts);
    queens_status status = queens_list(puzzle, options, 0, NULL, tally_solution, c);
    return status == QUEENS_NONE ? QUEENS_OK : status;
}

queens_status queens_count_by_square(const queens_puzzle *puzzle, const queens_options *options,
                                     queens_total *totals)
{
    count_problem problem = {0};
    census c = {.board = &problem.board};
    queens_status status =
        totals ? qn_begin(puzzle, QUEENS_MAX_LIST_SIZE, options, &c.run) : QUEENS_INVALID;
    if (status != QUEENS_OK)
        return status;

    c.n = puzzle->n;
    c.totals = calloc((size_t)c.n * c.n, sizeof *c.totals);
    status = c.totals ? qn_estimate_puzzle(&problem, puzzle) : QUEENS_NO_MEMORY;
    if (status == QUEENS_OK)
        status = take_census(&c, &problem, puzzle, options);
    if (status == QUEENS_OK)
        memcpy(totals, c.totals, (size_t)c.n * c.n * sizeof *totals);
    free(c.totals);
    qn_release_residual(&problem.rest);
    return status;
}
