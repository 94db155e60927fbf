/* Reads the puzzle that a person typed or saved: n rows of n squares, or a position in FEN. */
#ifndef QUEENS_READ_BOARD_FILE_H
#define QUEENS_READ_BOARD_FILE_H

#include "input.h"
#include "text/square.h"

typedef struct {
    symbol queen, blocked; /* besides the usual symbols; or 0 */
    puzzle_parts *parts;   /* gets its queens and blocked squares */
} board_file;

/* False with in->problem set. */
bool read_board(input *in, const board_file *file, uint32_t *n);

#endif
