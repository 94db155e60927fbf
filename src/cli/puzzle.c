/* Puts a puzzle together from the board file and the lists of squares, and says what is wrong with
 * it: that it is too large for the job, that its queens clash, or that it has no solution. */
#include "commands.h"
#include "files.h"
#include "text/judge/tally.h"
#include "text/read/board_file.h"

/* *n is the size that -n gave, and becomes the board's. */
static bool read_board_file(const request *r, puzzle_parts *parts, uint32_t *n)
{
    uint32_t given = *n;
    board_file file = {r->queen, r->blocked, parts};
    input in;
    bool fine = open_input(&in, r->given[OPTION_BOARD]) && read_board(&in, &file, n);
    close_input(&in);
    if (!fine)
        return REFUSE("%s", in.problem.text);
    if (r->given[OPTION_SIZE] && given != *n)
        return REFUSE("-n says %" PRIu32 ", but the board in %s is %" PRIu32 " x %" PRIu32
                      "; drop -n",
                      given, in.name, *n, *n);
    return true;
}

/* EXIT_NO, with a message, if its queens clash. */
static exit_status judge_puzzle(const request *r, const queens_puzzle *puzzle)
{
    queens_clash clash;
    queens_status status = queens_validate(puzzle, &clash);
    if (status != QUEENS_INVALID)
        return explain(r, status, puzzle);
    naming way = BY_NUMBERS;
    for (size_t i = 0; i < r->squares.count; i++)
        if (r->squares.items[i].file)
            way = BOTH_WAYS;
    say("%s", describe_clash(&clash, way, puzzle->n, r->base).text);
    return EXIT_NO;
}

/* queens --show prints the puzzle even if its queens clash, and judges it only afterwards. */
exit_status run_show(const request *r, printer *p)
{
    r->format->puzzle(p);
    output_flush();
    return judge_puzzle(r, p->puzzle);
}

bool finish_puzzle(const request *r, uint32_t n, puzzle_parts *parts, queens_puzzle *puzzle)
{
    problem why;
    if (!add_squares(parts, &r->squares, n, r->base, &why))
        return REFUSE("%s", why.text);
    *puzzle = puzzle_of(parts, n);
    if (r->given[OPTION_UNIQUE] && !is_empty(puzzle))
        return REFUSE("--unique does not go with a --board that has queens or blocked squares");
    return r->mode == MODE_SHOW || judge_puzzle(r, puzzle) == EXIT_DONE;
}

bool is_within_limits(const request *r, const queens_puzzle *puzzle, problem *why)
{
    uint32_t n = puzzle->n;
    if (r->mode & (MODE_LIST | MODE_STATS) && n > QUEENS_MAX_LIST_SIZE)
        return FAIL(why, "listing goes up to n = %d; for one solution of a larger board, use --any",
                    QUEENS_MAX_LIST_SIZE);
    if ((r->given[OPTION_SHARD] || r->given[OPTION_CHECKPOINT]) && n > QUEENS_MAX_LIST_SIZE)
        return FAIL(why,
                    "--shard and --checkpoint go up to n = %d; without them, a puzzle of any size "
                    "can be counted if it has at most %d empty rows",
                    QUEENS_MAX_LIST_SIZE, QUEENS_MAX_LIST_SIZE);
    if (r->given[OPTION_BY_SQUARE] &&
        n > (is_empty(puzzle) ? QUEENS_MAX_COUNT_SIZE : QUEENS_MAX_LIST_SIZE))
        return FAIL(why, "--by-square goes up to n = %d, or %d with placed or blocked squares",
                    QUEENS_MAX_COUNT_SIZE, QUEENS_MAX_LIST_SIZE);
    if (r->given[OPTION_ALL] && n > (is_empty(puzzle) ? MAX_ALL_SIZE : QUEENS_MAX_LIST_SIZE))
        return FAIL(
            why, "--all goes up to n = %d, or %d with placed or blocked squares; check without it",
            MAX_ALL_SIZE, QUEENS_MAX_LIST_SIZE);
    if (r->mode == MODE_CHECK && r->given[OPTION_UNIQUE] && n > QUEENS_MAX_LIST_SIZE)
        return FAIL(why, "--unique goes up to n = %d; check without it", QUEENS_MAX_LIST_SIZE);

    const char *advice = r->mode != MODE_SHOW ? "; use -f cols"
                         : n <= MAX_GRID_SIZE ? "; use -f dots"
                                              : "";
    if (r->format && n > r->format->max_size)
        return FAIL(why, "the %s format shows boards up to n = %" PRIu32 "%s", r->format->name,
                    r->format->max_size, advice);
    return true;
}

bool read_puzzle(const request *r, puzzle_parts *parts, queens_puzzle *puzzle)
{
    uint32_t n = (uint32_t)r->number[OPTION_SIZE];
    problem why;
    return (!r->given[OPTION_BOARD] || read_board_file(r, parts, &n)) &&
           finish_puzzle(r, n, parts, puzzle) &&
           (is_within_limits(r, puzzle, &why) || REFUSE("%s", why.text));
}

exit_status explain(const request *r, queens_status status, const queens_puzzle *puzzle)
{
    if (status != QUEENS_NONE)
        return status == QUEENS_OK ? EXIT_DONE : TROUBLE("%s", queens_status_text(status));
    queens_obstacle obstacle;
    if (is_empty(puzzle))
        say("there is no solution for n = %" PRIu32, puzzle->n);
    else if (queens_find_obstacle(puzzle, &obstacle) == QUEENS_NONE)
        say("there is no solution to this puzzle: %s", describe_obstacle(&obstacle, r->base).text);
    else
        say("there is no solution to this puzzle");
    return EXIT_NO;
}
