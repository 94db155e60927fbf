/* The residual problem: what is left of a board once its queens have struck out all that they
 * attack. It is a list of free squares, each known by its four lines. A solution takes one square
 * in every row and column, and at most one on every diagonal. Nothing here depends on n, so the
 * engines that work on it are as quick on a large board as on a small one. */
#ifndef QUEENS_SOLVE_RESIDUAL_H
#define QUEENS_SOLVE_RESIDUAL_H

#include "core/mask.h"
#include "position.h"

typedef enum { ROW, COLUMN, UPPER_LEFT, UPPER_RIGHT, DIRECTIONS } direction;

typedef struct {
    uint32_t line[DIRECTIONS];
} free_square;

/* Lines are numbered from 0: the empty rows from the top, then the empty columns from the left,
 * and then the diagonals. All zeros to start. */
typedef struct {
    uint32_t n;            /* the size of the whole board */
    uint32_t rows;         /* the number of empty rows, and so of empty columns */
    uint32_t lines;        /* the number of lines in all */
    uint32_t *coordinates; /* where on the board each empty row and column is */
    free_square *squares;  /* by column, and then by row */
    uint32_t *starts;      /* of each column's squares, and then the end of the last */
    size_t count, room;
} residual;

/* A solution of a residual problem is an array with, for each row, the line of its queen's column.
 */
typedef uint16_t column_line;

/* Both reuse the memory that `r` holds. */
queens_status qn_residual_of_mask(residual *r, const mask *board);
queens_status qn_residual_of_position(residual *r, const position *p);

/* The steps of those two: start, set the coordinates, and list the squares. A column_lister writes
 * one column's squares at r.count, at most two for each row, and returns the new count. It takes
 * `r` by value, so that the compiler may keep it in registers. */
typedef size_t column_lister(residual r, uint32_t column, const void *board);
bool qn_residual_start(residual *r, uint32_t n, uint32_t rows);
queens_status qn_list_squares(residual *r, column_lister *list_column, const void *board);

/* Numbers the diagonals as if all 4n were in use. */
static inline free_square make_square(const residual *r, uint32_t row, uint32_t column)
{
    uint32_t y = r->coordinates[row];
    uint32_t x = r->coordinates[column];
    uint32_t first = 2 * r->rows;
    return (free_square){{row, column, first + r->n + y - x, first + 2 * r->n + y + x}};
}

void qn_release_residual(residual *r);

/* Sets columns[row] for the board's empty rows. */
void qn_copy_solution(const residual *r, const column_line *solution, uint32_t *columns);

/* Twice the distance of a row or column from the middle of the board. */
static inline uint32_t off_centre(uint32_t coordinate, uint32_t n)
{
    uint32_t twice = 2 * coordinate + 1;
    return twice > n ? twice - n : n - twice;
}

static inline bool share_a_line(const free_square *a, const free_square *b)
{
    return (a->line[ROW] == b->line[ROW]) | (a->line[COLUMN] == b->line[COLUMN]) |
           (a->line[UPPER_LEFT] == b->line[UPPER_LEFT]) |
           (a->line[UPPER_RIGHT] == b->line[UPPER_RIGHT]);
}

/* Moves the squares that share no line with `queen` to the front, in their order, and returns their
 * number. */
static inline size_t keep_survivors(free_square *squares, size_t count, free_square queen)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        free_square square = squares[i];
        squares[i] = squares[kept];
        squares[kept] = square;
        kept += !share_a_line(&square, &queen);
    }
    return kept;
}

#endif
