/* Runs a job of a listing in one of two ways. Batches are the quicker while a row fits a vector
 * lane and the last rows are mostly empty; otherwise the exact search does it. Both find solutions
 * out of order, so they are kept as paths, and sorted. */
#include "job.h"

enum {
    BATCH_MAX_SIZE = 32, /* a row is one 32-bit lane */
    MOST_PLACED = 4,     /* in the batch rows; with more, the exact search is the quicker */
    WAYS_BITS = 40       /* see qn_fits_exact_job */
};

void qn_release_job(void *workspace)
{
    job_workspace *space = workspace;
    qn_release(&space->queues);
    qn_release(&space->sorting);
    qn_release_residual(&space->rest);
    qn_release_exact(&space->exact);
}

/* ---- In batches (batch_kernel.c): a path holds the columns of the last rows. ---- */

/* As many as give a job a few thousand solutions in the richest parts of the listing: enough to
 * fill vectors. Each further row would take about seven times the memory. */
uint32_t qn_batch_rows(const mask *puzzle)
{
    enum { FEWEST_ROWS = 11 };
    static const uint32_t one_more_from[] = {14, 17, 19, 24, 29}; /* these sizes */
    uint32_t n = puzzle->n;
    uint32_t rows = FEWEST_ROWS;
    for (size_t i = 0; i < sizeof one_more_from / sizeof *one_more_from; i++)
        rows += n >= one_more_from[i];
    rows = (uint32_t)least(rows, n - 1);
    bool suits =
        n <= BATCH_MAX_SIZE && count_bits(puzzle->placed_rows >> (n - rows)) <= MOST_PLACED;
    return suits ? rows : 0;
}

/* ---- By the exact search: a path holds, for each empty row, which of the empty columns. ---- */

/* Counts the ways to pick a free square in each row. Columns and diagonals rule out nearly all, so
 * that a job under this limit has some thousands of solutions. */
bool qn_fits_exact_job(const mask *board)
{
    if (count_bits(empty_rows_of(board)) > PATH_ROWS)
        return false;
    uint64_t ways = 1;
    for (uint32_t row = 0; row < board->n; row++)
        ways = saturated_product(ways, count_bits(board->allowed[row]));
    return ways <= bit(WAYS_BITS);
}

typedef struct {
    job *job;
    uint32_t rows;
    buffer *paths;
} collector;

static bool keep_path(void *user, const column_line *solution)
{
    collector *c = user;
    if (!qn_reserve(c->paths, (c->job->solutions + 1) * sizeof(path)))
        return false;
    path p = {{0}};
    for (uint32_t row = 0; row < c->rows; row++)
        p.word[row / ROWS_PER_WORD] |= (solution[row] - c->rows) << path_shift(row);
    ((path *)c->paths->data)[c->job->solutions++] = p;
    return true;
}

static queens_status run_exact(job *j, instruction_set set, buffer *paths, worker *self)
{
    job_workspace *space = self->workspace;
    if (qn_residual_of_mask(&space->rest, &j->board) != QUEENS_OK ||
        !qn_exact_start(&space->exact.search, &space->rest))
        return QUEENS_NO_MEMORY;
    collector c = {j, space->rest.rows, paths};
    findings found = {.visit = keep_path, .user = &c};
    queens_status status = qn_exact_run(set, &space->exact, &found, self);
    /* Unless the team has ended, only keep_path can have stopped it. */
    return status == QUEENS_STOPPED ? QUEENS_NO_MEMORY : status;
}

/* ---- Either way ---- */

queens_status qn_run_job(job *j, instruction_set set, buffer *paths, worker *self)
{
    job_workspace *space = self->workspace;
    queens_status status = j->batch_rows ? KERNEL_FOR(set, qn_run_batches)(j, &space->queues, paths)
                                         : run_exact(j, set, paths, self);
    if (status == QUEENS_OK && !qn_sort_paths(paths->data, (uint32_t)j->solutions, &space->sorting))
        return QUEENS_NO_MEMORY;
    return status;
}

/* Writes whole words, so up to PATH_ROWS numbers. */
static inline void unpack(path p, uint32_t rows, uint32_t *to)
{
    for (unsigned word = 0; word < PATH_WORDS && word * ROWS_PER_WORD < rows; word++)
        for (unsigned row = 0; row < ROWS_PER_WORD; row++)
            *to++ = p.word[word] >> path_shift(row) & (uint32_t)low_bits(COLUMN_BITS);
}

bool qn_visit_job(const job *j, const path *paths, size_t first, queens_visit *visit, void *user)
{
    uint32_t columns[QUEENS_MAX_LIST_SIZE];
    uint32_t ranks[PATH_ROWS];
    uint32_t empty_rows[QUEENS_MAX_LIST_SIZE];
    uint32_t empty_columns[QUEENS_MAX_LIST_SIZE];
    uint32_t empty = (uint32_t)(list_bits(empty_rows, empty_rows_of(&j->board), 0) - empty_rows);
    list_bits(empty_columns, qn_empty_columns_of(&j->board), 0);
    qn_mask_queens(&j->board, columns);

    for (size_t i = first; i < j->solutions; i++) {
        if (j->batch_rows) {
            unpack(paths[i], j->batch_rows, columns + j->board.n - j->batch_rows);
        } else {
            unpack(paths[i], empty, ranks);
            for (uint32_t row = 0; row < empty; row++)
                columns[empty_rows[row]] = empty_columns[ranks[row]];
        }
        if (!visit(user, columns))
            return false;
    }
    return true;
}
