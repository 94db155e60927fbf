/* queens --check: judge the boards that other programs printed, file by file and size by size. */
#include "commands.h"
#include "files.h"
#include "text/judge/tally.h"

/* The work on one file. */
typedef struct {
    const request *r;
    const queens_puzzle *given; /* its n is 0 if the file is to tell the size */
    input in;                   /* its problem names the file */
    problem general;            /* one that does not, such as a limit */
    report report;
    ARRAY_OF(tally) sizes;
    uint64_t boards;

    board last; /* for --last */
    void *last_store;
} judgement;

static bool add_size(judgement *j, uint32_t n)
{
    const request *r = j->r;
    if (!PUSH(j->sizes, (tally){.puzzle = *j->given, .base = r->base}))
        return FAIL(&j->general, "out of memory");
    tally *t = &j->sizes.items[j->sizes.count - 1];
    t->all = r->given[OPTION_ALL];
    t->unique = r->given[OPTION_UNIQUE];
    t->by_column = r->given[OPTION_BY_COLUMN];
    if (j->given->n == 0 && !finish_puzzle(r, n, &t->parts, &t->puzzle))
        return FAIL(&j->in.problem,
                    "the puzzle does not fit the %" PRIu32 " x %" PRIu32 " boards in %s", n, n,
                    j->in.name);
    return is_within_limits(r, &t->puzzle, &j->general);
}

static bool judge(judgement *j, const board *b)
{
    if (b->expected_n)
        return FAIL(&j->in.problem,
                    "%s, line %" PRIu64 ": a board of %" PRIu32 " x %" PRIu32 ", where %" PRIu32
                    " x %" PRIu32 " is expected; %s",
                    j->in.name, b->line, b->n, b->n, b->expected_n, b->expected_n,
                    j->given->n ? "that is the size given"
                                : "if the size is meant to change, print it first, as in 'n = 8'");
    size_t i = j->sizes.count; /* the latest size is the likeliest */
    while (i > 0 && j->sizes.items[i - 1].puzzle.n != b->n)
        i--;
    if (b->is_absent)
        return i > 0 || !j->r->given[OPTION_ALL] || add_size(j, b->n);
    if (i == 0 && !add_size(j, b->n))
        return false;
    tally *t = &j->sizes.items[(i > 0 ? i : j->sizes.count) - 1];
    size_t named = t->fault_count;
    if (!judge_board(t, b, j->boards))
        return FAIL(&j->general, "out of memory");
    if (t->fault_count > named)
        report_fault(&j->report, t, b);
    return !out.error;
}

static bool take_each(void *user, const board *b)
{
    judgement *j = user;
    j->boards += !b->is_twin && !b->is_absent;
    return judge(j, b);
}

static bool take_last(void *user, const board *b)
{
    judgement *j = user;
    if (b->is_twin || b->is_absent)
        return true;
    j->boards++;
    j->last = *b;
    return keep_board(&j->last, &j->last_store) || FAIL(&j->general, "out of memory");
}

static bool find_missing(judgement *j, tally *t)
{
    queens_status status = name_missing(t, &j->r->running);
    if (status == QUEENS_OK) {
        report_missing(&j->report, t);
        queens_options options = start_progress(j->r);
        status = count_missing(t, &options);
        end_progress();
    }
    return status == QUEENS_OK || FAIL(&j->general, "%s", queens_status_text(status));
}

/* No board passes --all if there is no solution, and fails it if the output is too short to hold
 * one. Otherwise it may be that we cannot read it. */
static bool judge_no_board(judgement *j, bool too_short)
{
    const request *r = j->r;
    uint32_t n = j->given->n;
    if (r->given[OPTION_ALL] && n > 0) {
        uint32_t columns[QUEENS_MAX_LIST_SIZE];
        queens_status status =
            too_short ? QUEENS_NONE : queens_any(j->given, &r->running, NULL, columns);
        if (status == QUEENS_NONE)
            return add_size(j, n);
        if (status != QUEENS_OK)
            return FAIL(&j->general, "%s", queens_status_text(status));
    }
    return FAIL(&j->in.problem, "no board in %s; a board is a grid or a list of its queens%s",
                j->in.name, n ? "" : " (for one below 4 x 4, give -n)");
}

static bool judge_file(judgement *j)
{
    const request *r = j->r;
    bool last = r->given[OPTION_LAST];
    board_search search = {.n = j->given->n,
                           .queen = r->queen,
                           .base = r->base,
                           .base_is_given = r->given[OPTION_BASE],
                           .take = last ? take_last : take_each,
                           .user = j};
    bool too_short = r->given[OPTION_ALL] && is_too_short(&j->in, search.n);
    if (!read_boards(&j->in, &search) || (j->boards == 0 && !judge_no_board(j, too_short)) ||
        (last && j->boards > 0 && !judge(j, &j->last)))
        return false;
    for (size_t i = 0; r->given[OPTION_ALL] && i < j->sizes.count; i++)
        if (!find_missing(j, &j->sizes.items[i]))
            return false;
    return true;
}

static exit_status check_file(const request *r, const queens_puzzle *given, const char *path)
{
    judgement j = {.r = r, .given = given};
    bool opened = open_input(&j.in, path);
    const char *name = r->file_count > 1 ? j.in.name : NULL;
    j.report =
        (report){path, name, r->format != NULL, system_is_terminal(stdout), system_wants_colour()};
    bool judged = opened && judge_file(&j);
    const char *why = *j.general.text ? j.general.text : j.in.problem.text;
    if (!judged && !out.error) {
        report_trouble(&j.report, why);
        say(name && *j.general.text ? "%s (in %s)" : "%s", why, name);
    }

    exit_status status = judged ? EXIT_DONE : EXIT_TROUBLE;
    for (size_t i = 0; i < j.sizes.count; i++) {
        tally *t = &j.sizes.items[i];
        if (judged)
            report_summary(&j.report, t);
        status = judged && !has_passed(t) ? EXIT_NO : status;
        tally_free(t);
    }
    free(j.sizes.items);
    free(j.last_store);
    output_flush();
    close_input(&j.in);
    return status;
}

exit_status run_check(const request *r)
{
    puzzle_parts parts = {0};
    queens_puzzle given = {0};
    bool sized = r->given[OPTION_SIZE] || r->given[OPTION_BOARD];
    bool fine = !sized || read_puzzle(r, &parts, &given);
    exit_status worst = fine ? EXIT_DONE : EXIT_TROUBLE;
    for (size_t i = 0; fine && !out.error && i < r->file_count; i++) {
        exit_status status = check_file(r, &given, r->files[i]);
        worst = status > worst ? status : worst;
    }
    free_puzzle(&parts);
    return worst;
}
