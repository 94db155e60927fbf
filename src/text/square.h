/* Squares in words: makes a puzzle of lists such as "b4, Qd5, 5:2", and tells of its clashes and
 * obstacles. */
#ifndef QUEENS_TEXT_SQUARE_H
#define QUEENS_TEXT_SQUARE_H

#include "array.h"
#include "queens.h"
#include "read/input.h"

/* A square as it was written. Which square that is depends on the board's size and on the base. */
typedef struct {
    const char *source; /* what messages call the text that it is from */
    uint32_t line;      /* 0 unless that is a file */
    uint32_t row;       /* after a letter, the rank */
    uint32_t column;
    char file;     /* a letter, as in b4; or 0, as in 5:2 */
    bool is_queen; /* else it is blocked */
} written_square;

typedef ARRAY_OF(written_square) square_list;
typedef ARRAY_OF(queens_square) square_array;

/* What a puzzle points into. All zeros to start; call free_puzzle whatever happens. */
typedef struct {
    square_array placed, blocked;
} puzzle_parts;

/* Reads squares to the end of the input. False, with in->problem set, at the first that is none. */
bool read_squares(input *in, bool are_queens, square_list *list);

/* Finds the squares on a board, and adds them. False, with the reason, if one is not on it. */
bool add_squares(puzzle_parts *parts, const square_list *list, uint32_t n, uint32_t base,
                 problem *why);

/* False if there is no memory. */
bool add_square(puzzle_parts *parts, queens_square square, bool is_queen);

queens_puzzle puzzle_of(const puzzle_parts *parts, uint32_t n);
void free_puzzle(puzzle_parts *parts);

static inline bool is_empty(const queens_puzzle *puzzle)
{
    return puzzle->placed_count == 0 && puzzle->blocked_count == 0;
}

/* Whether the text starts with something like b4 or 5:2. */
bool starts_with_square(const char *text);

/* How a message names a square: 2:4, d7, or d7 (2:4). */
typedef enum { BY_NUMBERS, AS_IN_CHESS, BOTH_WAYS } naming;

/* "the queens at 2:4 and 5:7 share a diagonal", and the like. Both squares are on the board. */
sentence describe_clash(const queens_clash *clash, naming way, uint32_t n, uint32_t base);

/* "rows 1 to 16 have only 15 columns between them", and the like. */
sentence describe_obstacle(const queens_obstacle *o, uint32_t base);

#endif
