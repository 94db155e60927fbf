/* A few tight lines can doom a roomy board, or defeat a greedy start, as when twenty rows are free
 * only in the same twenty columns. A search of the whole board would drag millions of other squares
 * through every step. So this makes a small residual problem of just those lines.
 *
 * Say that they are columns, and cross k more rows than there are of them. A residual problem wants
 * a queen in every row, so k columns are added whose squares are all free and share no diagonal
 * with any other column's. Tight rows are handled as columns, by transposing.
 *
 * Tight lines that this leaves out have more squares, and each simply takes one at random. */
#include "base/random.h"
#include "huge.h"
#include "solve.h"

enum { MOST_LINES = 256, MOST_SQUARES = 128 };

typedef struct {
    uint32_t count, crossing_count;
    uint32_t crossings[MOST_LINES]; /* the rows that the tight columns cross */
    struct {
        uint32_t coordinate, size;
        uint16_t crossings[MOST_SQUARES]; /* its free squares, as indices of those */
    } lines[MOST_LINES];
} relaxation;

/* Adds a line if it is empty and has few enough free squares. False if the relaxation would grow
 * too large. */
static bool add_line(relaxation *x, const position *p, uint32_t line)
{
    queens_square squares[MOST_SQUARES + 1];
    uint32_t n = p->puzzle->n;
    uint32_t size = qn_find_free_squares(p, line, 0, squares, MOST_SQUARES + 1);
    if (size > MOST_SQUARES || qn_is_filled(p, line))
        return true;
    for (uint32_t i = 0; i < size; i++) {
        uint32_t along = line < n ? squares[i].column : squares[i].row;
        uint16_t at = 0;
        while (at < x->crossing_count && x->crossings[at] != along)
            at++;
        if (at == MOST_LINES)
            return false;
        x->crossings[at] = along;
        x->crossing_count += at == x->crossing_count;
        x->lines[x->count].crossings[i] = at;
    }
    x->lines[x->count].coordinate = line % n;
    x->lines[x->count++].size = size;
    return true;
}

static size_t list_column(residual r, uint32_t column, const void *board)
{
    const relaxation *x = board;
    uint32_t i = column - r.rows;
    uint32_t spare = 2 * r.rows + 4 * r.n - 2 * i - 2;
    for (uint32_t k = 0; k < (i < x->count ? x->lines[i].size : r.rows); k++)
        r.squares[r.count++] = i < x->count ? make_square(&r, x->lines[i].crossings[k], column)
                                            : (free_square){{k, column, spare, spare + 1}};
    return r.count;
}

/* Sets, for each crossing, the index of the line that has its queen. */
static queens_status solve_relaxation(settings *run, const relaxation *x, uint32_t n, uint64_t seed,
                                      uint32_t *chosen)
{
    uint32_t rows = x->crossing_count;
    if (rows < x->count)
        return QUEENS_NONE;
    residual r = {0};
    if (!qn_residual_start(&r, n + MOST_LINES, rows)) /* the larger n leaves diagonals to spare */
        return QUEENS_NO_MEMORY;
    for (uint32_t i = 0; i < rows; i++) {
        r.coordinates[i] = x->crossings[i];
        r.coordinates[rows + i] = x->lines[i].coordinate;
    }
    queens_status status = qn_list_squares(&r, list_column, x);
    for (uint32_t line = 0; line < 2 * rows; line++) /* so that the answer comes as indices */
        r.coordinates[line] = line % rows;
    if (status == QUEENS_OK)
        status = qn_solve(run, &r, seed, true, chosen);
    qn_release_residual(&r);
    return status;
}

/* Solves the tightest rows, or columns, as if the other lines needed no queen, and places their
 * queens. It does nothing if there are too many. */
static queens_status serve_tightest(settings *run, position *p, direction kind, uint64_t seed)
{
    if (p->tight_count == 0 || p->tight_count > MOST_LINES)
        return QUEENS_OK;
    relaxation *x = calloc(1, sizeof *x);
    if (!x)
        return QUEENS_NO_MEMORY;
    bool small = true;
    for (uint32_t i = 0; i < p->tight_count && small; i++)
        if ((p->tight_lines[i] < p->puzzle->n) == (kind == ROW))
            small = add_line(x, p, p->tight_lines[i]);

    uint32_t chosen[MOST_LINES];
    queens_status status = small ? solve_relaxation(run, x, p->puzzle->n, seed, chosen) : QUEENS_OK;
    for (uint32_t i = 0; small && status == QUEENS_OK && i < x->crossing_count; i++) {
        uint32_t own = x->lines[chosen[i]].coordinate;
        if (chosen[i] < x->count)
            qn_position_place(p, kind == ROW ? (queens_square){own, x->crossings[i]}
                                             : (queens_square){x->crossings[i], own});
    }
    free(x);
    return status;
}

queens_status qn_serve_tight_lines(settings *run, position *p, uint32_t keep, uint64_t *random)
{
    for (direction kind = ROW; kind <= COLUMN; kind++) {
        queens_status status = serve_tightest(run, p, kind, random_next(random));
        bool only_bad_luck = status == QUEENS_NONE && p->served_count > 0; /* those were guesses */
        if (status != QUEENS_OK && !only_bad_luck)
            return status;
    }
    for (uint32_t i = 0; i < p->tight_count && p->empty_rows > keep; i++) {
        queens_square s;
        uint32_t from = random_below(random, p->puzzle->n);
        if (qn_find_free_squares(p, p->tight_lines[i], from, &s, 1) > 0)
            qn_position_place(p, s);
    }
    return QUEENS_OK;
}
