/* Reads the boards in another program's output. reader.h tells how. */
#ifndef QUEENS_READ_BOARDS_H
#define QUEENS_READ_BOARDS_H

#include "queens.h"
#include "text/read/input.h"

typedef enum { AS_GRID, AS_COLUMNS, AS_DIGITS, AS_PAIRS, AS_SQUARES, AS_FEN } board_style;

#define NO_QUEEN UINT32_MAX
#define OFF_BOARD (UINT32_MAX - 1)

typedef struct {
    uint64_t line;
    uint32_t n;
    uint32_t expected_n; /* 0, unless the text gives no leave for a board of this size */
    board_style style;
    bool is_solved; /* no two queens attack; if false, that may not have been tested */
    bool is_twin;   /* it is the last board again, in another style, and does not count */
    bool is_absent; /* it is only a size that a heading has named, and no board */
    uint32_t base;  /* where the text counts rows and columns from */
    symbol queen;   /* of a grid */

    const uint32_t *columns;    /* of each row's first queen, from 0; or NO_QUEEN or OFF_BOARD */
    const queens_square *extra; /* the other queens */
    size_t extra_count;
    const char *flaw; /* NULL, or what is wrong with the text; `columns` may then be NULL */
} board;

/* The first n are those of the rows, and may be off the board or absent. */
static inline queens_square nth_queen(const board *b, size_t i)
{
    return i < b->n ? (queens_square){(uint32_t)i, b->columns[i]} : b->extra[i - b->n];
}

typedef struct {
    uint32_t n;   /* 0 if the text is to tell */
    symbol queen; /* the same */
    uint32_t base;
    bool base_is_given;
    bool (*take)(void *user, const board *b); /* false ends the reading */
    void *user;
} board_search;

/* False if `take` ended it, or with in->problem set. */
bool read_boards(input *in, const board_search *search);

/* Whether the whole input has too few digits, lines and characters for a board of n x n. Ask
 * before reading it. */
bool is_too_short(const input *in, uint32_t n);

#endif
