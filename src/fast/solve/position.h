/* A puzzle of any size, with the queens that stand on it so far. */
#ifndef QUEENS_SOLVE_POSITION_H
#define QUEENS_SOLVE_POSITION_H

#include "core/attacks.h"
#include "square_set.h"

typedef struct {
    const queens_puzzle *puzzle;
    square_set blocked;
    attacks taken;
    uint8_t *filled_rows; /* a bit for each row that has a queen */
    uint32_t empty_rows;

    /* The rows and columns that the puzzle leaves empty and mostly blocks. Column c is n + c here.
     */
    uint32_t *tight_lines, tight_count;
    queens_square *served; /* the queens that have been placed on them */
    uint32_t served_count;
} position;

/* Starts with the puzzle's own queens. False if there is no memory; call qn_position_end either
 * way. */
bool qn_position_start(position *p, const queens_puzzle *puzzle);
void qn_position_end(position *p);

/* Lifts every queen but the puzzle's own. */
void qn_position_reset(position *p);

/* Places a queen on an empty tight line. */
void qn_position_place(position *p, queens_square s);

/* Sets columns[row] for those queens and the puzzle's own. */
void qn_position_queens(const position *p, uint32_t *columns);

/* Whether a row or column, numbered as the tight lines are, has its queen. */
bool qn_is_filled(const position *p, uint32_t line);

/* Looks along a tight line, from its square number `from` and round the end, for up to `most` free
 * squares. Returns how many it found. */
uint32_t qn_find_free_squares(const position *p, uint32_t line, uint32_t from, queens_square *found,
                              uint32_t most);

/* An empty tight line with no free square, which proves that there is no solution; or NULL. */
const uint32_t *qn_find_dead_line(const position *p);

#endif
