/* One solution, on a board of any size. This file only chooses the method: the regular pattern, a
 * fair pick on a small board, a greedy start on a large one, or a search of the whole puzzle. */
#include "base/random.h"
#include "exact.h"
#include "huge.h"
#include "solve.h"

enum {
    FAIR_ROWS = 12,    /* so few leave at most some thousands of solutions to go through */
    FIRST_KEEP = 128,  /* with fewer rows left, the greedy queens often leave one no square */
    BRIEF_ROWS = 1024, /* the most that are searched while the pattern waits as a last resort */
    SHARE_KEPT = 4     /* where the whole puzzle can be searched, keeping over 1 in 4 is no gain */
};

typedef struct {
    settings run;
    position position;
    residual rest;
    uint64_t random;
    uint32_t *columns;
    bool refuted;  /* by the puzzle's tight lines alone */
    uint32_t seen; /* solutions, in a fair pick */
} finder;

/* Reservoir sampling: the k-th solution replaces the choice so far with a chance of 1 in k. */
static bool consider(void *user, const column_line *solution)
{
    finder *f = user;
    if (random_below(&f->random, ++f->seen) == 0)
        qn_copy_solution(&f->rest, solution, f->columns);
    return true;
}

static queens_status pick_fairly(finder *f)
{
    exact_workspace space = {0};
    findings found = {.visit = consider, .user = f};
    queens_status status = qn_exact_start(&space.search, &f->rest)
                               ? qn_exact_run(f->run.set, &space, &found, NULL)
                               : QUEENS_NO_MEMORY;
    qn_release_exact(&space);
    return status == QUEENS_OK && f->seen == 0 ? QUEENS_NONE : status;
}

/* Starts greedily, again and again, leaving twice as many rows to the search each time. The greedy
 * queens are guesses, so QUEENS_NONE proves nothing unless it sets f->refuted, and no search is
 * worth much time. */
static queens_status solve_greedily(finder *f, uint32_t most_rows)
{
    position *p = &f->position;
    uint64_t squares = (uint64_t)p->puzzle->n * p->puzzle->n;
    uint32_t most = p->empty_rows > most_rows ? most_rows : p->empty_rows / SHARE_KEPT;
    if (p->puzzle->blocked_count > squares / 2) /* it has no room to spare */
        return QUEENS_NONE;

    for (uint32_t keep = FIRST_KEEP; keep <= most;) {
        uint64_t random = random_next(&f->random);
        queens_status status = qn_serve_tight_lines(&f->run, p, keep, &random);
        f->refuted = status == QUEENS_NONE;
        if (status == QUEENS_OK)
            status = KERNEL_FOR(f->run.set, qn_fill)(&f->run, p, keep, random, f->columns);
        if (status != QUEENS_OK)
            return status;
        uint32_t left = p->empty_rows;
        bool hopeless = left > most || qn_find_dead_line(p);
        status = hopeless ? QUEENS_NONE : qn_residual_of_position(&f->rest, p);
        if (status == QUEENS_OK)
            status = qn_solve(&f->run, &f->rest, random_next(&f->random), false, f->columns);
        if (status != QUEENS_NONE)
            return status;
        qn_position_reset(p);
        keep = 2 * left;
    }
    return QUEENS_NONE;
}

static queens_status solve_whole(finder *f, bool fair, bool thorough)
{
    queens_status status = qn_residual_of_position(&f->rest, &f->position);
    if (status != QUEENS_OK)
        return status;
    if (fair && f->rest.rows <= FAIR_ROWS)
        return pick_fairly(f);
    return qn_solve(&f->run, &f->rest, random_next(&f->random), thorough, f->columns);
}

static queens_status find(finder *f, bool seeded)
{
    const queens_puzzle *puzzle = f->position.puzzle;
    unsigned symmetry;
    if (!qn_find_pattern(puzzle, &symmetry)) {
        if (qn_find_dead_line(&f->position))
            return QUEENS_NONE;
        queens_status status = solve_greedily(f, QUEENS_MAX_SEARCH_ROWS);
        return status == QUEENS_NONE && !f->refuted ? solve_whole(f, seeded, true) : status;
    }

    /* A seed asks for a random board, so the pattern is then only the last resort. */
    queens_status status = seeded ? solve_greedily(f, BRIEF_ROWS) : QUEENS_NONE;
    if (status == QUEENS_NONE && seeded && f->position.empty_rows <= BRIEF_ROWS)
        status = solve_whole(f, true, false);
    if (status != QUEENS_NONE)
        return status;
    qn_write_pattern(puzzle->n, symmetry, f->columns);
    return QUEENS_OK;
}

queens_status queens_any(const queens_puzzle *puzzle, const queens_options *options,
                         const uint64_t *seed, uint32_t *columns)
{
    finder f = {.random = seed ? *seed : 0};
    f.columns = columns;
    queens_status status =
        columns ? qn_begin(puzzle, QUEENS_MAX_SIZE, options, &f.run) : QUEENS_INVALID;
    if (status != QUEENS_OK)
        return status;

    status = qn_position_start(&f.position, puzzle) ? find(&f, seed != NULL) : QUEENS_NO_MEMORY;
    if (status == QUEENS_OK)
        qn_position_queens(&f.position, columns);
    qn_position_end(&f.position);
    qn_release_residual(&f.rest);
    if (status != QUEENS_OK)
        return status;
    status = queens_verify(puzzle, columns, NULL);
    return status == QUEENS_NONE ? QUEENS_INTERNAL : status;
}
