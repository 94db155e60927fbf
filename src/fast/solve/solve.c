/* Looks for one solution with three methods, as each is quick where the others stall. Matching
 * refutes boards whose lines cannot go round; repair solves loose boards; and the exact search
 * settles tight ones, and in the end any.
 *
 * Repair and the exact search take turns. The search's subproblems are jobs for any thread, and
 * after each comes back, in order, repair gets its share of the steps that the job took. Steps are
 * counted, never timed, so the same method wins with the same solution on every machine. */
#include "solve.h"

#include "base/random.h"
#include "exact.h"
#include "repair.h"

enum {
    STEPS_PER_NODE = 4,    /* the time of a table's node, in the steps of repair */
    FIRST_TURN = 8,        /* repair's steps for each square, before the search starts */
    BRIEF_SEARCH = 64,     /* the search's steps for each square, if it need not be thorough */
    LEAST_STEPS = 1 << 14, /* added to both of those */
    STEPS_PER_REPORT = 1 << 20,
    SOLO_JOBS = 8, /* fewer than this do not pay for a thread */
    BACKLOG = 64   /* jobs differ in size, so many must be free to pass a slow one */
};

typedef struct {
    settings *run;
    const residual *r;
    bool thorough;
    repair repair;
    uint64_t search_steps;
    double done;
    uint32_t *columns;
    bool found;
} question;

/* A subproblem, or a pause in the search. Its solution so far follows it in memory. */
typedef struct {
    exact_event event;
    uint64_t steps;
    double share;
    bool solved;
    uint32_t rows_left, count;
    free_square squares[TABLE_MAX_SQUARES];
    column_line solution[];
} job;

static bool stop_at_first(void *solved, const column_line *solution)
{
    (void)solution;
    *(bool *)solved = true;
    return false;
}

static queens_status run_job(const void *context, void *argument, buffer *output, worker *self)
{
    (void)output;
    const question *q = context;
    job *j = argument;
    if (j->event != FOR_TABLE)
        return QUEENS_OK;
    subproblem s = {j->rows_left, j->squares, j->count, j->solution};
    findings found = {.visit = stop_at_first, .user = &j->solved};
    exact_workspace *space = self->workspace;
    queens_status status =
        KERNEL_FOR(q->run->set, qn_search_table)(q->r, &s, &found, &space->table, self);
    j->steps += STEPS_PER_NODE * found.nodes;
    return j->solved ? QUEENS_OK : status;
}

static queens_status report(void *context)
{
    question *q = context;
    return qn_report(q->run, q->thorough ? q->done : 0);
}

/* The more rows, the less hope the exact search has, and the more steps go to repair: a thirtieth
 * as many as the search's at 40 rows, as many at 128, and at most eight times as many. */
static uint64_t repair_allowance(const question *q)
{
    enum { EVEN_ROWS = 128, PARTS = 1024, MOST = 8 * PARTS };
    uint64_t rows = q->r->rows;
    uint64_t share = PARTS * rows * rows * rows / ((uint64_t)EVEN_ROWS * EVEN_ROWS * EVEN_ROWS);
    return FIRST_TURN * (uint64_t)q->r->count + LEAST_STEPS +
           q->search_steps / PARTS * least(share, MOST);
}

/* QUEENS_STOPPED if it has found a solution, too. */
static queens_status give_repair_its_turn(question *q)
{
    queens_status status = QUEENS_OK;
    for (uint64_t allowed = repair_allowance(q);
         status == QUEENS_OK && q->repair.steps < allowed;) {
        uint64_t until = least(q->repair.steps + STEPS_PER_REPORT, allowed);
        q->found = qn_repair(&q->repair, until, q->columns);
        status = q->found ? QUEENS_STOPPED : report(q);
    }
    return status;
}

static queens_status take_job(void *context, const void *argument, const buffer *output)
{
    (void)output;
    question *q = context;
    const job *j = argument;
    if (j->solved) {
        qn_copy_solution(q->r, j->solution, q->columns);
        q->found = true;
        return QUEENS_STOPPED;
    }
    q->done = j->share;
    q->search_steps += j->steps;
    queens_status status = give_repair_its_turn(q);
    bool spent = q->search_steps > BRIEF_SEARCH * ((uint64_t)q->r->count + LEAST_STEPS);
    return status == QUEENS_OK && spent && !q->thorough ? QUEENS_NONE : status;
}

static void shuffle(subproblem *s, uint64_t random)
{
    for (size_t i = 1; i < s->count; i++) {
        size_t other = random_below(&random, (uint32_t)i + 1);
        free_square square = s->squares[i];
        s->squares[i] = s->squares[other];
        s->squares[other] = square;
    }
}

static void submit_jobs(workers *team, exact_search *search, job *j)
{
    const subproblem *s = &search->now;
    while ((j->event = qn_exact_next(search)) != FINISHED) {
        j->steps = search->steps;
        j->share = qn_exact_share(search);
        if (j->event == FOR_TABLE) {
            j->rows_left = s->rows_left;
            j->count = (uint32_t)s->count;
            memcpy(j->squares, s->squares, s->count * sizeof *s->squares);
            memcpy(j->solution, s->solution, search->r->rows * sizeof *s->solution);
        }
        if (!qn_workers_submit(team, j))
            return;
    }
}

static queens_status take_turns(question *q, uint64_t seed)
{
    size_t solution_words = q->r->rows * sizeof(column_line) / sizeof(uint64_t) + 1;
    work what = {.job_size = sizeof(job) + solution_words * sizeof(uint64_t),
                 .run = run_job,
                 .deliver = take_job,
                 .heartbeat = report,
                 .context = q,
                 .backlog = BACKLOG,
                 .solo_jobs = SOLO_JOBS,
                 .workspace_size = sizeof(exact_workspace),
                 .release = qn_release_exact,
                 .outer = q->run->outer};
    exact_workspace upper = {0};
    job *next = calloc(1, what.job_size);
    workers *team = next && qn_exact_start(&upper.search, q->r)
                        ? qn_workers_start(&what, q->run->threads)
                        : NULL;
    queens_status status = QUEENS_NO_MEMORY;
    if (team) {
        shuffle(&upper.search.now, seed);
        submit_jobs(team, &upper.search, next);
        status = qn_workers_finish(team);
    }
    qn_release_exact(&upper);
    free(next);
    return status == QUEENS_OK ? QUEENS_NONE : status;
}

queens_status qn_solve(settings *run, const residual *r, uint64_t seed, bool thorough,
                       uint32_t *columns)
{
    queens_status status = qn_match_lines(r, NULL);
    if (status != QUEENS_OK)
        return status;

    question q = {.run = run, .r = r, .thorough = thorough};
    q.columns = columns;
    bool started = qn_repair_start(&q.repair, r, random_next(&seed));
    status = started ? give_repair_its_turn(&q) : QUEENS_NO_MEMORY;
    if (status == QUEENS_OK)
        status = take_turns(&q, random_next(&seed));
    qn_repair_end(&q.repair);
    return q.found ? QUEENS_OK : status;
}
