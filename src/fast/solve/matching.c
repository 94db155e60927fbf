/* Every empty row needs a column of its own, and a diagonal of its own in each direction; so does
 * every column. Each of these is a bipartite matching, with the free squares as its edges.
 *
 * Rows take their partners one by one. If all of a row's columns are taken, their owners are asked
 * to move, and so on outwards, until one finds a spare column: an augmenting path. If none can, the
 * k rows that were asked have only k - 1 columns between them, and that is the proof (Hall). */
#include "solve.h"

#include "base/random.h"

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
    uint32_t *first;  /* for each row and column, where its squares start: see square_at */
    uint32_t *by_row; /* the indices of the squares, sorted by row */
    uint32_t *queue;
} matching;

/* Counts through the squares row by row, and then again column by column, as they are stored. */
static const free_square *square_at(const matching *m, uint32_t place)
{
    return &m->r->squares[m->needy == ROW ? m->by_row[place] : place - m->r->count];
}

/* A counting sort. `first` holds each line's size, then its end, and at last its start: a row's as
 * its squares are dealt out backwards, and a column's as the end of the line before. */
static void sort_squares(const matching *m)
{
    const residual *r = m->r;
    uint32_t *ends = m->first;
    for (size_t i = 0; i < r->count; i++) {
        ends[r->squares[i].line[ROW]]++;
        ends[r->squares[i].line[COLUMN]]++;
    }
    for (uint32_t line = 1; line <= 2 * r->rows; line++)
        ends[line] += ends[line - 1];
    for (uint32_t line = 2 * r->rows; line-- > r->rows;)
        m->first[line] = ends[line - 1];
    for (size_t i = r->count; i-- > 0;)
        m->by_row[--ends[r->squares[i].line[ROW]]] = (uint32_t)i;
}

/* A line that has a partner never loses it for good, so no square is looked at twice. Each needy
 * line starts at another place; from the same end, all would find the same partners taken. */
static uint32_t find_spare(const matching *m, uint32_t needy)
{
    uint32_t first = m->first[needy];
    uint32_t count = m->first[needy + 1] - first;
    uint32_t offset = random_below(&(uint64_t){needy}, count);
    for (uint32_t k = offset + m->lines[needy].passed; k < offset + count; k++) {
        uint32_t line = square_at(m, first + (k < count ? k : k - count))->line[m->scarce];
        if (m->lines[line].partner == nobody) {
            m->lines[needy].passed = k - offset;
            return line;
        }
    }
    m->lines[needy].passed = count;
    return nobody;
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

/* Returns 0 if `start` gets a partner; else the number of lines in the queue, which all failed. */
static uint32_t find_partner(const matching *m, uint32_t start)
{
    if (try_augmenting(m, start))
        return 0;
    uint32_t queued = 1;
    m->queue[0] = start;
    for (uint32_t i = 0; i < queued; i++) {
        uint32_t asker = m->queue[i];
        for (uint32_t place = m->first[asker]; place < m->first[asker + 1]; place++) {
            vertex *wanted = &m->lines[square_at(m, place)->line[m->scarce]];
            if (wanted->search == start)
                continue;
            wanted->search = start;
            wanted->asked_by = asker;
            if (try_augmenting(m, wanted->partner))
                return 0;
            m->queue[queued++] = wanted->partner;
        }
    }
    return queued;
}

static int ascending(const void *a, const void *b)
{
    return (*(const uint32_t *)a > *(const uint32_t *)b) -
           (*(const uint32_t *)a < *(const uint32_t *)b);
}

static queens_obstacle describe(matching *m, uint32_t count)
{
    const uint32_t *coordinates = m->r->coordinates;
    qsort(m->queue, count, sizeof *m->queue, ascending);
    queens_obstacle obstacle = {.needy = (queens_reason)(QUEENS_ROW + (int)m->needy),
                                .scarce = (queens_reason)(QUEENS_ROW + (int)m->scarce),
                                .count = count,
                                .last = coordinates[m->queue[count - 1]]};
    for (uint32_t i = 0; i < count && i < QUEENS_OBSTACLE_LINES; i++)
        obstacle.first[i] = coordinates[m->queue[i]];
    return obstacle;
}

/* Returns the number of lines that cannot all be matched, which are then in the queue; or 0. */
static uint32_t match(matching *m, direction needy, direction scarce)
{
    m->needy = needy;
    m->scarce = scarce;
    for (uint32_t line = 0; line < m->r->lines; line++)
        m->lines[line] = (vertex){nobody, nobody, nobody, 0};
    uint32_t first = needy == ROW ? 0 : m->r->rows;
    uint32_t failed = 0;
    for (uint32_t line = first; line < first + m->r->rows && !failed; line++)
        failed = find_partner(m, line);
    return failed;
}

/* Whether all the rows together lack diagonals of one direction, which one pass can tell. */
static bool lacks_diagonals(const matching *m, direction d)
{
    uint32_t diagonals = 0;
    for (size_t i = 0; i < m->r->count && diagonals < m->r->rows; i++) {
        vertex *diagonal = &m->lines[m->r->squares[i].line[d]];
        diagonals += diagonal->passed == 0;
        diagonal->passed = 1;
    }
    return diagonals < m->r->rows;
}

static bool can_match_all(matching *m, queens_obstacle *obstacle)
{
    if (!obstacle && (lacks_diagonals(m, UPPER_LEFT) || lacks_diagonals(m, UPPER_RIGHT)))
        return false;
    uint32_t failed = 0;
    for (direction needy = ROW; needy <= COLUMN && !failed; needy++)
        for (direction scarce = needy + 1; scarce < DIRECTIONS && !failed; scarce++)
            failed = match(m, needy, scarce);
    if (!failed || !obstacle)
        return !failed;

    /* If rows lack columns, then columns lack rows. The clearer reason names fewer lines. */
    *obstacle = describe(m, failed);
    uint32_t other_way = m->scarce == COLUMN ? match(m, COLUMN, ROW) : failed;
    if (other_way < failed)
        *obstacle = describe(m, other_way);
    return false;
}

queens_status qn_match_lines(const residual *r, queens_obstacle *obstacle)
{
    matching m = {.r = r,
                  .lines = calloc(r->lines + 1, sizeof *m.lines),
                  .first = calloc(2 * r->rows + 1, sizeof *m.first),
                  .by_row = calloc(r->count + 1, sizeof *m.by_row),
                  .queue = calloc(r->rows + 1, sizeof *m.queue)};
    queens_status status = QUEENS_NO_MEMORY;
    if (m.lines && m.first && m.by_row && m.queue) {
        sort_squares(&m);
        status = can_match_all(&m, obstacle) ? QUEENS_OK : QUEENS_NONE;
    }
    free(m.lines);
    free(m.first);
    free(m.by_row);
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
