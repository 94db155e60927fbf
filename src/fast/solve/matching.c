/* Every empty row needs a column of its own, and a diagonal of its own in each direction; so does
 * every column. Each of these is a bipartite matching, with the free squares as its edges.
 *
 * Rows take their partners one by one. If all of a row's columns are taken, their owners are asked
 * to move, and so on outwards, until one finds a spare column: an augmenting path. If none can, the
 * k rows that were asked have only k - 1 columns between them, and that is the proof (Hall). */
#include "solve.h"

static const uint32_t nobody = UINT32_MAX;

typedef struct {
    uint32_t partner;  /* the line that it is matched with, or nobody */
    uint32_t asked_by; /* of a scarce line: the line that wants it in the present search */
    uint32_t search;   /* the last search that reached it, by the line that began it */
    uint32_t passed;   /* of a needy line: how many of its squares are known to lead to no spare */
} vertex;

typedef struct {
    const residual *r;
    direction needy, scarce;
    vertex *lines;
    uint32_t *by_row;     /* the indices of the squares, sorted by row */
    uint32_t *row_starts; /* in by_row, as r->starts are for the columns */
    uint32_t *queue;
} matching;

/* A counting sort, in which each row's entry moves from its start to the start of the next. */
static void sort_by_row(const matching *m)
{
    const residual *r = m->r;
    uint32_t *next = m->row_starts + 1;
    for (size_t i = 0; i < r->count; i++)
        next[r->squares[i].line[ROW] + 1]++;
    for (uint32_t row = 1; row < r->rows; row++)
        next[row] += next[row - 1];
    for (size_t i = 0; i < r->count; i++)
        m->by_row[next[r->squares[i].line[ROW]]++] = (uint32_t)i;
}

static const uint32_t *start_of(const matching *m, uint32_t needy)
{
    return m->needy == ROW ? &m->row_starts[needy] : &m->r->starts[needy - m->r->rows];
}

static uint32_t scarce_line_at(const matching *m, uint32_t place)
{
    return m->r->squares[m->needy == ROW ? m->by_row[place] : place].line[m->scarce];
}

/* Looks first at the diagonals that later lines are least able to reach, which leaves few owners to
 * be moved. A line that has a partner never loses it for good, so no square is looked at twice. */
static uint32_t find_spare(const matching *m, uint32_t needy)
{
    uint32_t first = start_of(m, needy)[0];
    uint32_t count = start_of(m, needy)[1] - first;
    uint32_t k = m->lines[needy].passed;
    uint32_t spare = nobody;
    for (; k < count && spare == nobody; k++) {
        uint32_t line = scarce_line_at(m, first + (m->scarce == UPPER_LEFT ? count - 1 - k : k));
        spare = m->lines[line].partner == nobody ? line : nobody;
    }
    m->lines[needy].passed = k;
    return spare;
}

/* If `taker` can move to a spare line, it does, and each line on the path that led to it takes the
 * one that it asked for. */
static bool try_augmenting(const matching *m, uint32_t taker)
{
    uint32_t spare = find_spare(m, taker);
    if (spare == nobody)
        return false;
    m->lines[spare].asked_by = taker;
    while (spare != nobody) {
        taker = m->lines[spare].asked_by;
        uint32_t given_up = m->lines[taker].partner;
        m->lines[taker].partner = spare;
        m->lines[spare].partner = taker;
        spare = given_up;
    }
    return true;
}

static bool find_partner(const matching *m, uint32_t start)
{
    if (try_augmenting(m, start))
        return true;
    uint32_t queued = 1;
    m->queue[0] = start;
    for (uint32_t i = 0; i < queued; i++) {
        uint32_t asker = m->queue[i];
        uint32_t end = start_of(m, asker)[1];
        for (uint32_t place = start_of(m, asker)[0]; place < end; place++) {
            vertex *wanted = &m->lines[scarce_line_at(m, place)];
            if (wanted->search == start)
                continue;
            wanted->search = start;
            wanted->asked_by = asker;
            if (try_augmenting(m, wanted->partner))
                return true;
            m->queue[queued++] = wanted->partner;
        }
    }
    return false;
}

/* The lines to blame are `start`, which found no partner, and the owners of all that it reached. */
static queens_obstacle describe(const matching *m, uint32_t first, uint32_t start)
{
    queens_obstacle obstacle = {.needy = (queens_reason)(QUEENS_ROW + (int)m->needy),
                                .scarce = (queens_reason)(QUEENS_ROW + (int)m->scarce)};
    for (uint32_t line = first; line <= start; line++) {
        if (line < start && m->lines[m->lines[line].partner].search != start)
            continue;
        obstacle.last = m->r->coordinates[line];
        if (obstacle.count < QUEENS_OBSTACLE_LINES)
            obstacle.first[obstacle.count] = obstacle.last;
        obstacle.count++;
    }
    return obstacle;
}

/* Returns an obstacle, whose count is 0 if every needy line gets a partner. */
static queens_obstacle match(matching *m, direction needy, direction scarce)
{
    m->needy = needy;
    m->scarce = scarce;
    for (uint32_t line = 0; line < m->r->lines; line++)
        m->lines[line] = (vertex){nobody, nobody, nobody, 0};
    uint32_t first = needy == ROW ? 0 : m->r->rows;
    for (uint32_t line = first; line < first + m->r->rows; line++)
        if (!find_partner(m, line))
            return describe(m, first, line);
    return (queens_obstacle){.count = 0};
}

static queens_obstacle match_all(matching *m)
{
    /* If columns lack rows, then rows lack columns. The clearer reason names fewer lines. */
    queens_obstacle obstacle = match(m, COLUMN, ROW);
    if (obstacle.count > 0) {
        queens_obstacle other_way = match(m, ROW, COLUMN);
        return obstacle.count < other_way.count ? obstacle : other_way;
    }
    for (direction needy = ROW; needy <= COLUMN; needy++)
        for (direction scarce = UPPER_LEFT; scarce < DIRECTIONS && obstacle.count == 0; scarce++)
            obstacle = match(m, needy, scarce);
    return obstacle;
}

queens_status qn_match_lines(const residual *r, queens_obstacle *obstacle)
{
    matching m = {.r = r,
                  .lines = calloc(r->lines + 1, sizeof *m.lines),
                  .by_row = calloc(r->count + 1, sizeof *m.by_row),
                  .row_starts = calloc(r->rows + 2, sizeof *m.row_starts),
                  .queue = calloc(r->rows + 1, sizeof *m.queue)};
    queens_status status = QUEENS_NO_MEMORY;
    if (m.lines && m.by_row && m.row_starts && m.queue) {
        sort_by_row(&m);
        queens_obstacle found = match_all(&m);
        status = found.count > 0 ? QUEENS_NONE : QUEENS_OK;
        if (obstacle && status == QUEENS_NONE)
            *obstacle = found;
    }
    free(m.lines);
    free(m.by_row);
    free(m.row_starts);
    free(m.queue);
    return status;
}

queens_status queens_find_obstacle(const queens_puzzle *puzzle, queens_obstacle *obstacle)
{
    queens_status status = obstacle ? queens_validate(puzzle, NULL) : QUEENS_INVALID;
    if (status != QUEENS_OK)
        return status;

    position p;
    residual r = {0};
    status = qn_position_start(&p, puzzle) ? QUEENS_OK : QUEENS_NO_MEMORY;
    const uint32_t *dead = status == QUEENS_OK ? qn_find_dead_line(&p) : NULL;
    if (dead) {
        bool is_row = *dead < puzzle->n;
        uint32_t at = *dead % puzzle->n;
        *obstacle = (queens_obstacle){
            is_row ? QUEENS_ROW : QUEENS_COLUMN, is_row ? QUEENS_COLUMN : QUEENS_ROW, 1, {at}, at};
        status = QUEENS_NONE;
    }
    if (status == QUEENS_OK)
        status = qn_residual_of_position(&r, &p);
    if (status == QUEENS_OK)
        status = qn_match_lines(&r, obstacle);
    qn_release_residual(&r);
    qn_position_end(&p);
    return status;
}
