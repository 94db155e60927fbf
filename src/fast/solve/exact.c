/* The upper part of the exact search: backtracking on the most promising row or column, where the
 * plain recursion takes the rows in order. It fails as soon as some line has no free square.
 *
 * There is one list of squares. A queen's survivors are moved to its front, and the search goes on
 * with those, so there is nothing to undo. The stack is an array, as it can be thousands deep. */
#include "exact.h"

enum {
    STEPS_PER_SQUARE = 8, /* its time at a node, in the steps of repair.c */
    LOG_TABLE_NODES = 14, /* the size of search that suits a table, as a power of two */
    STEPS_PER_PAUSE = 1 << 17
};

/* A line that is being branched on. Its squares lie from `first` to `end`, after all the others. */
typedef struct {
    size_t first, next, end;
} level;

bool qn_exact_start(exact_search *search, const residual *r)
{
    if (!qn_reserve_scratch(&search->squares, r->count * sizeof(free_square)) ||
        !qn_reserve_scratch(&search->solution, r->rows * sizeof(column_line)) ||
        !qn_reserve_scratch(&search->lines, r->lines * sizeof(line_state)) ||
        !qn_reserve_scratch(&search->levels, r->rows * sizeof(level)))
        return false;
    memcpy(search->squares.data, r->squares, r->count * sizeof(free_square));
    search->r = r;
    search->now = (subproblem){r->rows, search->squares.data, r->count, search->solution.data};
    search->depth = 0;
    search->examined = false;
    return true;
}

/* A table takes as long to build as to search some thousand nodes, but a smaller subproblem has a
 * narrower one, with its lines in a better order. So tables should get searches of a middle size.
 */
static bool suits_table(const subproblem *s, line_summary summary)
{
    /* A least-squares fit over tables of CSPLib's boards and first boards, good to a factor of 3.
     */
    enum { PER_CHOICE = 7, PER_ROW = 400, SCALE = 512 };
    int log_nodes =
        (PER_CHOICE * (int)summary.log_choices - PER_ROW * (int)s->rows_left) / SCALE + 1;
    return s->rows_left <= TABLE_MAX_ROWS && summary.most <= TABLE_MAX_LINE &&
           log_nodes <= LOG_TABLE_NODES;
}

/* Returns true if the subproblem is one for a table. Else, unless it has failed, branches. */
static bool examine(exact_search *search)
{
    subproblem *s = &search->now;
    line_state *lines = search->lines.data;
    line_summary summary = qn_count_lines(search->r, s, lines);
    search->steps += STEPS_PER_SQUARE * s->count + search->r->rows;
    if (summary.open < 2 * s->rows_left)
        return false;
    if (suits_table(s, summary))
        return true;

    bool forced = lines[summary.shortest].size == 1;
    uint32_t line = forced ? summary.shortest : qn_rate_lines(search->r, s, lines);
    free_square only_this_line = {{line, line, UINT32_MAX, UINT32_MAX}};
    size_t others = keep_survivors(s->squares, s->count, only_this_line);
    ((level *)search->levels.data)[search->depth++] = (level){others, others, s->count};
    return false;
}

/* Places the next queen that is still to be tried. False if there is none. */
static bool advance(exact_search *search)
{
    level *levels = search->levels.data;
    while (search->depth > 0 && levels[search->depth - 1].next == levels[search->depth - 1].end)
        search->depth--;
    if (search->depth == 0)
        return false;

    subproblem *s = &search->now;
    level *deepest = &levels[search->depth - 1];
    free_square queen = s->squares[deepest->next++];
    s->solution[queen.line[ROW]] = (column_line)queen.line[COLUMN];
    s->rows_left = search->r->rows - search->depth;
    s->count = keep_survivors(s->squares, deepest->first, queen);
    return true;
}

exact_event qn_exact_next(exact_search *search)
{
    for (search->steps = 0; search->steps < STEPS_PER_PAUSE;) {
        if (search->examined && !advance(search))
            return FINISHED;
        search->examined = true;
        if (examine(search))
            return FOR_TABLE;
    }
    return PAUSED;
}

double qn_exact_share(const exact_search *search)
{
    const level *levels = search->levels.data;
    double share = 0;
    for (uint32_t depth = search->depth; depth-- > 0;) {
        const level *l = &levels[depth];
        size_t finished = l->next > l->first ? l->next - l->first - 1 : 0;
        share = ((double)finished + share) / (double)(l->end - l->first);
    }
    return share;
}

queens_status qn_exact_run(instruction_set set, exact_workspace *space, findings *found,
                           worker *self)
{
    exact_search *search = &space->search;
    queens_status status = QUEENS_OK;
    for (exact_event event; status == QUEENS_OK && (event = qn_exact_next(search)) != FINISHED;) {
        if (event == FOR_TABLE)
            status = KERNEL_FOR(set, qn_search_table)(search->r, &search->now, found, &space->table,
                                                      self);
        if (status == QUEENS_OK && !qn_worker_go_on(self))
            status = QUEENS_STOPPED;
    }
    return status;
}

void qn_release_exact(void *workspace)
{
    exact_workspace *space = workspace;
    qn_release(&space->search.squares);
    qn_release(&space->search.solution);
    qn_release(&space->search.lines);
    qn_release(&space->search.levels);
    qn_release(&space->table.table);
    qn_release(&space->table.lines);
    qn_release(&space->table.masks);
    qn_release(&space->table.stack);
    qn_release(&space->table.keys);
}
