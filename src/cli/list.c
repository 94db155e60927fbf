/* queens: list the solutions in order. queens_list calls a function for each, and in a plain
 * listing that is the format's own. --unique, --limit and --trace put `filter` in front of it. */
#include "commands.h"
#include "text/write/trace.h"

enum { MAX_QUICK_SIZE = 20 };
static const double seconds_between_flushes = 0.02;
static const double seconds_before_hint = 10;

typedef struct {
    printer *printer;
    bool unique, traced;
    uint64_t limit;
    uint64_t to_walk; /* the part of --skip that is done here, not by the library */
    uint32_t row;     /* where a trace was last */
    double last_flush;
} listing;

static bool filter(void *user, const uint32_t *columns)
{
    listing *l = user;
    printer *p = l->printer;
    if (l->unique) {
        /* From the right half on, every board has a mirror image that came earlier. */
        if (2 * columns[0] >= p->n && !l->traced)
            return false;
        p->class_size = queens_class(p->n, columns, NULL);
        if (p->class_size == 0)
            return true;
    }
    if (l->to_walk > 0) {
        l->to_walk--;
        return true;
    }
    return p->format->solution(p, columns) && solutions_printed(p) < l->limit;
}

static bool heartbeat(void *user, double done)
{
    listing *l = user;
    double now = seconds_so_far();
    if (now - l->last_flush > seconds_between_flushes) { /* rare boards must not wait for more */
        output_flush();
        l->last_flush = now;
    }
    uint64_t printed = solutions_printed(l->printer);
    if (now > seconds_before_hint && printed == 0)
        advise("the first board in order may take very long; --any finds one quickly");
    done = share_of_listing(l->unique ? 2 * done : done, printed, l->limit);
    return report_progress(NULL, done) && !out.error;
}

static bool print_step(void *user, const queens_clash *tried)
{
    listing *l = user;
    if (l->to_walk == 0)
        trace_square(tried, l->row, l->printer->base);
    l->row = tried->at.row;
    return !out.error;
}

/* Sets *skipped to how many solutions --skip passed over, if none was left to print. */
static queens_status search(const request *r, listing *l, uint64_t *skipped)
{
    printer *p = l->printer;
    uint64_t skip = r->number[OPTION_SKIP];
    queens_options options = start_progress(r);
    options.progress = heartbeat;
    options.user = l;
    if (!l->unique && !l->traced) {
        if (l->limit == NO_LIMIT)
            return queens_list(p->puzzle, &options, skip, skipped, p->format->solution, p);
        return queens_list(p->puzzle, &options, skip, skipped, filter, l);
    }

    l->to_walk = skip;
    queens_status status = l->traced ? queens_trace(p->puzzle, print_step, filter, l)
                                     : queens_list(p->puzzle, &options, 0, NULL, filter, l);
    if (l->traced && (status == QUEENS_OK || status == QUEENS_NONE) && !l->to_walk)
        trace_end(l->row, p->base);
    *skipped = skip - l->to_walk;
    return status;
}

static exit_status draw_tree(const request *r, const printer *p)
{
    queens_status status = p->format->tree(p, r->number[OPTION_LIMIT]);
    if (status == QUEENS_TOO_LARGE)
        return TROUBLE("the tree holds up to %d queens, and this search places more; use a smaller "
                       "board, --first or --place, or --stats for the numbers",
                       MAX_TREE_QUEENS);
    return explain(r, status, p->puzzle);
}

static exit_status refuse_too_many(const format *f)
{
    return TROUBLE("the %s format holds up to %" PRIu32 " boards; add --limit %" PRIu32, f->name,
                   f->max_boards, f->max_boards);
}

exit_status run_list(const request *r, printer *p)
{
    const format *f = p->format;
    listing l = {.printer = p,
                 .unique = r->given[OPTION_UNIQUE],
                 .traced = r->given[OPTION_TRACE],
                 .limit = r->number[OPTION_LIMIT]};
    if (l.limit == 0)
        return EXIT_DONE;
    if (l.traced && f->tree)
        return draw_tree(r, p);
    if (f->max_boards && l.limit > f->max_boards) {
        /* On smaller boards the search itself finds one too many at once. */
        if (is_empty(p->puzzle) && p->n > MAX_QUICK_SIZE && r->number[OPTION_SKIP] == 0)
            return refuse_too_many(f);
        l.limit = f->max_boards + 1;
    }

    uint64_t skipped = 0;
    queens_status status = search(r, &l, &skipped);
    if (status == QUEENS_OK || status == QUEENS_STOPPED)
        status = solutions_printed(p) > 0 || out.error ? QUEENS_OK : QUEENS_NONE;
    output_flush();
    end_progress();

    if (status == QUEENS_NONE && skipped > 0) {
        say("--skip %" PRIu64 " goes past the end: there %s only %" PRIu64 " %ssolution%s",
            r->number[OPTION_SKIP], skipped == 1 ? "is" : "are", skipped, l.unique ? "unique " : "",
            skipped == 1 ? "" : "s");
        return EXIT_NO;
    }
    bool too_many = f->max_boards && solutions_printed(p) > f->max_boards;
    return too_many ? refuse_too_many(f) : explain(r, status, p->puzzle);
}
