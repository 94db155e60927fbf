/* Listing a large board. The recursion of src/core places the top rows, as it would anyway. Each
 * board that it reaches there becomes a job for any thread, and the jobs come back in order.
 *
 * Row order can waste hours under a doomed start. So while many rows are empty, the lister looks
 * ahead: it enters a branch only if a solver, which may fill the rows in any order, finds a
 * solution there. That solution is kept as a witness, and answers for every branch on the way down
 * to it. */
#include "lister.h"

#include "core/backtrack.h"
#include "fast/solve/solve.h"
#include "job.h"
#include "skip.h"

/* With fewer empty rows than this, running the batches is quicker than looking ahead. */
enum { LOOK_AHEAD_ROWS = 17 };

typedef struct {
    settings *run;
    recipient *to;
    double done;
    queens_status trouble; /* why the recursion was stopped */

    uint32_t batch_rows;
    mask boards[QUEENS_MAX_LIST_SIZE + 1]; /* boards[k]: with the recursion's first k queens */
    workers *team;
    settings inner; /* for the searches that look ahead or skip */
    skipper skipper;

    residual question;
    bool has_witness;
    uint32_t witness[QUEENS_MAX_LIST_SIZE];
} lister;

/* ---- Looking ahead ---- */

static bool witness_fits(const lister *l, const mask *board)
{
    for (uint32_t row = 0; row < board->n; row++)
        if (!(board->allowed[row] & bit(l->witness[row])))
            return false;
    return l->has_witness;
}

/* QUEENS_NONE if the board has no completion. */
static queens_status look_ahead(lister *l, const mask *board)
{
    bool worth_it = l->batch_rows == 0 || count_bits(empty_rows_of(board)) >= LOOK_AHEAD_ROWS;
    if (!worth_it || witness_fits(l, board))
        return QUEENS_OK;
    queens_status status = qn_residual_of_mask(&l->question, board);
    if (status == QUEENS_OK)
        status = qn_solve(&l->inner, &l->question, 0, true, l->witness);
    if (status == QUEENS_OK) {
        qn_mask_queens(board, l->witness);
        l->has_witness = true;
    }
    return status;
}

/* While an inner search is busy, finished jobs must still reach the caller. */
static bool keep_delivering(void *team, double done)
{
    (void)done;
    return qn_workers_poll(team);
}

/* ---- Jobs ---- */

/* The share of the listing that comes before a board, taking branches to be of equal size. */
static double share_before(const mask *boards, uint32_t depth)
{
    double share = 0;
    for (uint32_t row = depth; row-- > 0;) {
        uint64_t choices = boards[row].allowed[row];
        uint64_t queen = boards[depth].allowed[row];
        share = (count_bits(choices & (queen - 1)) + share) / count_bits(choices);
    }
    return share;
}

static queens_status run_job(const void *context, void *j, buffer *paths, worker *self)
{
    return qn_run_job(j, ((const lister *)context)->run->set, paths, self);
}

static queens_status deliver_job(void *context, const void *argument, const buffer *paths)
{
    lister *l = context;
    recipient *to = l->to;
    const job *j = argument;
    l->done = j->share_before;
    size_t skipped = (size_t)least(to->skip, j->solutions);
    to->skip -= skipped;
    to->visited |= skipped < j->solutions;
    return qn_visit_job(j, paths->data, skipped, to->visit, to->user) ? QUEENS_OK : QUEENS_STOPPED;
}

static queens_status report(void *context)
{
    lister *l = context;
    return qn_report(l->run, l->done);
}

/* ---- Steering the recursion ---- */

/* QUEENS_OK to enter the board at this depth, QUEENS_NONE to pass over it. */
static queens_status examine(lister *l, uint32_t depth)
{
    queens_status status = look_ahead(l, &l->boards[depth]);
    if (status == QUEENS_OK)
        status = qn_try_skipping(&l->skipper, l->boards, depth, &l->to->skip);
    return status;
}

static next_step steer(void *user, const queens_clash *verdict)
{
    lister *l = user;
    uint32_t row = verdict->at.row;
    if (!(l->boards[row].allowed[row] & bit(verdict->at.column)))
        return PASS_OVER;

    mask *next = &l->boards[row + 1];
    *next = l->boards[row];
    qn_mask_place(next, row, verdict->at.column);
    if (l->batch_rows ? row + 1 + l->batch_rows == next->n : qn_fits_exact_job(next)) {
        job j = {*next, l->batch_rows, share_before(l->boards, row + 1), 0};
        return qn_workers_submit(l->team, &j) ? PASS_OVER : STOP;
    }

    queens_status status = examine(l, row + 1);
    if (status == QUEENS_NONE)
        return PASS_OVER;
    l->trouble = status;
    return status == QUEENS_OK && qn_workers_poll(l->team) ? DESCEND : STOP;
}

static queens_status search(lister *l)
{
    l->inner = (settings){.threads = l->run->threads,
                          .set = l->run->set,
                          .progress = keep_delivering,
                          .user = l->team,
                          .outer = l->team};
    l->skipper = (skipper){.run = &l->inner, .allowance = l->to->skip};

    /* A board with no solution is refuted sooner as a whole than square by square. The recursion
     * hands every board to a job before the last row, so it needs no visitor for solutions. */
    l->trouble = examine(l, 0);
    if (l->trouble == QUEENS_OK)
        qn_backtrack(l->boards[0].n, &(visitor){steer, NULL, l});
    queens_status status = qn_workers_finish(l->team);
    qn_release_residual(&l->question);
    return status == QUEENS_OK ? l->trouble : status;
}

queens_status qn_list_in_jobs(settings *run, const queens_puzzle *puzzle, recipient *to)
{
    lister *l = calloc(1, sizeof *l);
    if (!l)
        return QUEENS_NO_MEMORY;
    l->run = run;
    l->to = to;
    qn_mask_of(puzzle, &l->boards[0]);
    l->batch_rows = qn_batch_rows(&l->boards[0]);
    work what = {.job_size = sizeof(job),
                 .run = run_job,
                 .deliver = deliver_job,
                 .heartbeat = report,
                 .context = l,
                 .workspace_size = sizeof(job_workspace),
                 .release = qn_release_job};
    l->team = qn_workers_start(&what, run->threads);
    queens_status status = l->team ? search(l) : QUEENS_NO_MEMORY;
    free(l);
    return status;
}
