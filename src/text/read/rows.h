/* The rows of a grid. Once a row is cut into signs, one for each square, all grids are alike. */
#ifndef QUEENS_READ_ROWS_H
#define QUEENS_READ_ROWS_H

#include "reader.h"

enum {
    MOST_MARGIN = 2,
    MOST_WIDTH = MAX_GRID_SIZE + 2 * MOST_MARGIN,
    GARBAGE = NUMBER_SIGN + UNUSABLE
};

typedef struct {
    sign *signs; /* room for MOST_WIDTH */
    uint32_t count;
    const token *end;
} row;

/* rows.c */
bool may_start(const reader *r, const token *t); /* whether a grid's first row may */
uint32_t label_before(const reader *r, const token *t);
row cut_row(const reader *r, const grid_form *f, const token *t, sign *signs);
row next_row(reader *r, const grid_form *f, const token **t, sign *signs);

/* grid_form.c: fills in a form that has its cut and its label. False if the rows have none. */
bool measure_grid(reader *r, grid_form *f, const token *t, bool with_margins);

#endif
