/* Skipping by counting. The colour method counts a roomy branch many times sooner than the lister
 * could go through it. But estimates take time too, and a count that turns out larger than the
 * number to be skipped is wasted. Two rules keep skipping from ever being much slower than listing:
 *
 * - Everything is paid from an allowance, which is less than listing the skipped solutions takes.
 * - The colour method's lead shrinks with depth, so below a branch where it has too little, or that
 *   is itself soon listed, nothing more is tried. */
#include "skip.h"

#include "fast/count/count.h"

/* Times are measured in solutions listed. */
enum {
    LISTING_NANOSECONDS = 10, /* for a solution; well under the least that it takes */
    ESTIMATE_TIME = 20000,    /* for qn_estimate_board */
    LEAD_NEEDED = 4           /* over the exact search, to be ahead of the lister's batches */
};

static const queens_total not_counted = {UINT64_MAX, UINT64_MAX}; /* too many to skip */

/* Sets *count if the board is worth counting. */
static queens_status count_if_quick(skipper *s, const mask *board, uint32_t depth,
                                    queens_total *count)
{
    count_problem problem = {.board = *board};
    queens_status status = qn_estimate_board(&problem);
    uint64_t counting = qn_time_by(CUT_BY_COLOUR, &problem) / LISTING_NANOSECONDS;
    uint64_t listing = qn_time_by(CUT_BY_SEARCH, &problem) / LISTING_NANOSECONDS / LEAD_NEEDED;
    bool ahead = status == QUEENS_OK && counting < listing;
    s->allowance -= ESTIMATE_TIME;
    s->deepest = ahead && listing > (uint64_t)board->n * ESTIMATE_TIME ? depth + 1 : depth;
    if (ahead && counting <= s->allowance) {
        s->allowance -= counting;
        status = count_whole(s->run, &problem, count);
    }
    qn_release_residual(&problem.rest);
    return status;
}

queens_status qn_try_skipping(skipper *s, const mask *boards, uint32_t depth, uint64_t *skip)
{
    if (depth > s->deepest || s->allowance < ESTIMATE_TIME)
        return QUEENS_OK;
    if (!qn_workers_drain(s->run->outer)) /* earlier jobs take their solutions from *skip first */
        return QUEENS_STOPPED;
    if (*skip == 0) {
        s->allowance = 0;
        return QUEENS_OK;
    }

    /* On an empty board, a queen in the first row has as many completions as her mirror image. */
    bool mirrored = depth == 1 && qn_mask_is_empty(&boards[0]);
    uint32_t column = mirrored ? lowest_bit(boards[1].allowed[0]) : 0;
    uint64_t known = mirrored ? s->first_row_counts[boards[0].n - 1 - column] : 0;
    queens_total count = known ? (queens_total){0, known} : not_counted;
    queens_status status = QUEENS_OK;
    if (!known || known > *skip)
        status = count_if_quick(s, &boards[depth], depth, &count);
    if (status != QUEENS_OK || count.high > 0 || count.low > *skip)
        return status;

    if (mirrored)
        s->first_row_counts[column] = count.low;
    *skip -= count.low;
    return QUEENS_NONE;
}
