/* Burnside's lemma counts the classes. For n > 1 no solution is its own reflection, so
 *     8 * classes = all + those unchanged by a half turn + 2 * those unchanged by a quarter turn.
 * A half turn leaves only half the queens free, which makes those a small search. */
#include "base/bits.h"
#include "base/total.h"
#include "fast/settings.h"

enum {
    JOB_ROWS = 7, /* a job fills this many rows, which takes a millisecond or so */
    SOLO_JOBS = 8 /* no more than this do not pay for a thread */
};

typedef struct {
    uint64_t columns, sums, differences;
} lines;

/* The queens of the upper half; each stands for its image in the lower half too. */
typedef struct {
    uint32_t n;
    uint8_t columns[QUEENS_MAX_COUNT_SIZE / 2];
    lines taken; /* by the queens that a job is given */
    uint32_t rows_left;
    uint64_t weight; /* found so far; at n = 32, far below 2^64 */
} half_board;

typedef struct {
    settings *run;
    queens_total sum;
} symmetric_count;

static uint64_t safe_squares(uint32_t n, lines taken, uint32_t row)
{
    return low_bits(n) & ~(taken.columns | taken.sums >> row | taken.differences >> (n - 1 - row));
}

static lines with_pair(uint32_t n, lines taken, uint32_t row, uint32_t column)
{
    uint32_t sum = row + column;
    uint32_t difference = n - 1 - row + column;
    return (lines){taken.columns | bit(column) | bit(n - 1 - column),
                   taken.sums | bit(sum) | bit(2 * n - 2 - sum),
                   taken.differences | bit(difference) | bit(2 * n - 2 - difference)};
}

static bool survives_quarter_turn(const half_board *b)
{
    uint32_t last = b->n - 1;
    for (uint32_t row = 0; row < b->n / 2; row++) {
        uint32_t turned = b->columns[row]; /* the queen at (r, c) turns to (c, last - r) */
        if ((turned < b->n / 2 ? b->columns[turned] : last - b->columns[last - turned]) !=
            last - row)
            return false;
    }
    return true;
}

/* From the middle up, where squares run out soonest. */
static void fill(half_board *b, lines taken, uint32_t rows_left)
{
    if (rows_left == 0) {
        b->weight += survives_quarter_turn(b) ? 1 + 2 : 1; /* as in the formula above */
        return;
    }
    uint32_t row = rows_left - 1;
    for (uint64_t safe = safe_squares(b->n, taken, row); safe; safe &= safe - 1) {
        b->columns[row] = (uint8_t)lowest_bit(safe);
        fill(b, with_pair(b->n, taken, row, lowest_bit(safe)), row);
    }
}

static queens_status run_job(const void *context, void *job, buffer *output, worker *self)
{
    (void)context;
    (void)output;
    (void)self;
    half_board *b = job;
    fill(b, b->taken, b->rows_left);
    return QUEENS_OK;
}

static queens_status add_job(void *context, const void *job, const buffer *output)
{
    (void)output;
    total_add_small(&((symmetric_count *)context)->sum, 2 * ((const half_board *)job)->weight);
    return QUEENS_OK;
}

static queens_status report(void *context)
{
    return qn_report(((symmetric_count *)context)->run, 0);
}

/* The first queen keeps to the left half; add_job doubles for its mirror image. */
static bool submit_jobs(workers *team, half_board b, uint64_t allowed)
{
    uint32_t row = --b.rows_left;
    lines taken = b.taken;
    for (uint64_t safe = safe_squares(b.n, taken, row) & allowed; safe; safe &= safe - 1) {
        b.columns[row] = (uint8_t)lowest_bit(safe);
        b.taken = with_pair(b.n, taken, row, lowest_bit(safe));
        if (!(row > JOB_ROWS ? submit_jobs(team, b, UINT64_MAX) : qn_workers_submit(team, &b)))
            return false;
    }
    return true;
}

static queens_status count_classes(settings *run, uint32_t n, queens_total all,
                                   queens_total *classes)
{
    if (n == 1) {
        *classes = all;
        return QUEENS_OK;
    }
    symmetric_count count = {.run = run, .sum = all};
    work what = {.job_size = sizeof(half_board),
                 .run = run_job,
                 .deliver = add_job,
                 .heartbeat = report,
                 .context = &count,
                 .solo_jobs = SOLO_JOBS};
    workers *team = qn_workers_start(&what, run->threads);
    if (!team)
        return QUEENS_NO_MEMORY;

    /* No pair can stand on a long diagonal or the middle column. An odd board has a queen there. */
    lines centre = {n % 2 ? bit(n / 2) : 0, bit(n - 1), bit(n - 1)};
    submit_jobs(team, (half_board){.n = n, .taken = centre, .rows_left = n / 2}, low_bits(n / 2));
    queens_status status = qn_workers_finish(team);
    if (status != QUEENS_OK)
        return status;
    if (qn_total_divide(&count.sum, 8) != 0)
        return QUEENS_INVALID; /* `all` cannot be this board's count */
    *classes = count.sum;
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
    run.reported = 1; /* the symmetric search is the shorter by far */
    status = count_classes(&run, n, all, total);
    return status == QUEENS_INVALID ? QUEENS_INTERNAL : status;
}
