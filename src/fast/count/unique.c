/* Burnside's lemma counts the classes. For n > 1 no solution is its own reflection, so
 *     8 * classes = all + those unchanged by a half turn + 2 * those unchanged by a quarter turn.
 *
 * Both kinds are counted on the board folded into its upper left quarter. There each row, column
 * and diagonal stands for its opposite too, and a diagonal is known by its distance from the long
 * one beside it. The square (r, c) lies on the diagonals |r - c| and n - 1 - r - c, and its mirror
 * image (r, n - 1 - c) on the same two with their directions exchanged. A queen on a long diagonal
 * would attack her own image, unless she stands in the centre, as one must on an odd board. */
#include "base/total.h"
#include "count.h"

/* A queen and her image under a half turn take one folded line of each direction, so this is a
 * residual problem like any other. The first row has no mirror images, which halves the count. */
static size_t list_folded_column(residual r, uint32_t column, const void *board)
{
    (void)board;
    uint32_t c = column - r.rows;
    uint32_t left = 2 * r.rows;
    uint32_t right = left + r.n;
    for (uint32_t row = 0; row < r.rows; row++) {
        uint32_t near = row > c ? row - c : c - row;
        uint32_t far = r.n - 1 - row - c;
        if (near > 0)
            r.squares[r.count++] = (free_square){{row, column, left + near, right + far}};
        if (near > 0 && row > 0)
            r.squares[r.count++] = (free_square){{row, column, left + far, right + near}};
    }
    return r.count;
}

static queens_status count_half_turns(settings *run, uint32_t n, queens_total *half_of_them)
{
    run->share = 0; /* this is far shorter than a count of all solutions */
    count_problem problem = {0};
    queens_status status = qn_residual_start(&problem.rest, n, n / 2)
                               ? qn_list_squares(&problem.rest, list_folded_column, NULL)
                               : QUEENS_NO_MEMORY;
    if (status == QUEENS_OK)
        status = qn_estimate_search(&problem);
    if (status == QUEENS_OK)
        status = count_whole(run, &problem, half_of_them);
    qn_release_residual(&problem.rest);
    return status;
}

/* Quarter turns make four queens of one on (r, c), or on its mirror image. They take the folded
 * rows r and c, the same columns, and their two diagonals in both directions. */
static uint64_t count_quarter_turns(uint32_t n, uint64_t empty_rows, uint64_t diagonals_taken)
{
    if (empty_rows == 0)
        return 1;
    uint32_t r = lowest_bit(empty_rows);
    uint64_t count = 0;
    for (uint64_t others = empty_rows ^ bit(r); others; others &= others - 1) {
        uint32_t c = lowest_bit(others);
        uint64_t diagonals = bit(c - r) | bit(n - 1 - r - c);
        if (!(diagonals & diagonals_taken))
            count += 2 * count_quarter_turns(n, empty_rows ^ bit(r) ^ bit(c),
                                             diagonals_taken | diagonals);
    }
    return count;
}

static queens_status count_classes(settings *run, uint32_t n, queens_total all,
                                   queens_total *classes)
{
    if (n > 1) {
        queens_total half;
        queens_status status = count_half_turns(run, n, &half);
        if (status != QUEENS_OK)
            return status;
        /* Even at n = 32, both are far below 2^64. */
        total_add_small(&all, 2 * half.low + 2 * count_quarter_turns(n, low_bits(n / 2), 0));
        if (qn_total_divide(&all, 8) != 0)
            return QUEENS_INVALID; /* `all` cannot be this board's count */
    }
    *classes = all;
    return QUEENS_OK;
}

queens_status queens_classes_of_count(uint32_t n, const queens_options *options, queens_total all,
                                      queens_total *classes)
{
    settings run;
    queens_status status =
        classes ? qn_begin(&(queens_puzzle){.n = n}, QUEENS_MAX_COUNT_SIZE, options, &run)
                : QUEENS_INVALID;
    return status == QUEENS_OK ? count_classes(&run, n, all, classes) : status;
}

queens_status queens_count_unique(uint32_t n, const queens_options *options, queens_total *total)
{
    const queens_puzzle empty = {.n = n};
    settings run;
    queens_total all;
    queens_status status =
        total ? qn_begin(&empty, QUEENS_MAX_COUNT_SIZE, options, &run) : QUEENS_INVALID;
    if (status == QUEENS_OK)
        status = queens_count(&empty, options, &all);
    if (status != QUEENS_OK)
        return status;
    run.before = 1; /* where the count left it */
    status = count_classes(&run, n, all, total);
    return status == QUEENS_INVALID ? QUEENS_INTERNAL : status;
}
