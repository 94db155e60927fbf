/* Runs the recursion on a puzzle: keeps it off the squares that the puzzle rules out, and shows its
 * steps to anyone who is watching. */
#include "plain.h"

#include "attacks.h"
#include "backtrack.h"
#include "mask.h"

typedef struct {
    const queens_puzzle *puzzle;
    mask board;
    queens_watch *watch;
    queens_visit *visit;
    void *user;
    bool found;
} listing;

/* The recursion knows only its own queens, so this says what the puzzle has against a square. */
static queens_clash why_not_allowed(const queens_puzzle *puzzle, queens_square at)
{
    queens_clash clash = first_attacker(at, puzzle->placed, puzzle->placed_count);
    return clash.reason == QUEENS_SAFE ? (queens_clash){QUEENS_BLOCKED, at, at} : clash;
}

static next_step try_square(void *user, const queens_clash *verdict)
{
    listing *l = user;
    bool allowed = l->board.allowed[verdict->at.row] & bit(verdict->at.column);
    if (l->watch) {
        queens_clash shown = *verdict;
        if (shown.reason == QUEENS_SAFE && !allowed)
            shown = why_not_allowed(l->puzzle, shown.at);
        if (!l->watch(l->user, &shown))
            return STOP;
    }
    return allowed ? DESCEND : PASS_OVER;
}

static bool take_solution(void *user, const uint32_t *columns)
{
    listing *l = user;
    l->found = true;
    return l->visit(l->user, columns);
}

queens_status qn_list_plainly(const queens_puzzle *puzzle, queens_watch *watch, queens_visit *visit,
                              void *user)
{
    listing l = {.puzzle = puzzle, .watch = watch, .visit = visit, .user = user};
    qn_mask_of(puzzle, &l.board);
    if (!qn_backtrack(puzzle->n, &(visitor){try_square, take_solution, &l}))
        return QUEENS_STOPPED;
    return l.found ? QUEENS_OK : QUEENS_NONE;
}

queens_status queens_trace(const queens_puzzle *puzzle, queens_watch *watch, queens_visit *visit,
                           void *user)
{
    if (!puzzle || !watch || !visit)
        return QUEENS_INVALID;
    if (puzzle->n > QUEENS_MAX_LIST_SIZE)
        return QUEENS_TOO_LARGE;
    queens_status status = queens_validate(puzzle, NULL);
    return status == QUEENS_OK ? qn_list_plainly(puzzle, watch, visit, user) : status;
}
