/* The formats that print n rows of n squares: grid ("0 1 0 0") and dots (".Q.."). A solution is a
 * copy of the empty board's text, with the queens put in. */
#include "printer.h"

#include <stdlib.h>

enum { MAX_WHOLE_SIZE = 64 }; /* up to this size, a whole board fits OUTPUT_ROOM */

/* A row alternates the two characters of `pattern`, and ends in a newline. */
static bool prepare_empty_board(printer *p, size_t row_bytes, const char *pattern)
{
    p->row_bytes = row_bytes;
    p->empty_board = malloc(p->n * row_bytes);
    if (!p->empty_board)
        return false;
    for (size_t i = 0; i < row_bytes; i++)
        p->empty_board[i] = pattern[i % 2];
    p->empty_board[row_bytes - 1] = '\n';
    for (size_t row = 1; row < p->n; row++)
        memcpy(p->empty_board + row * row_bytes, p->empty_board, row_bytes);
    return true;
}

static void put_dots(const printer *p, const queens_square *squares, size_t count, char dot)
{
    for (size_t i = 0; i < count; i++)
        p->empty_board[squares[i].row * p->row_bytes + squares[i].column] = dot;
}

bool prepare_grid(printer *p)
{
    return prepare_empty_board(p, 2 * (size_t)p->n, "0 ");
}

bool prepare_dots(printer *p)
{
    if (!prepare_empty_board(p, (size_t)p->n + 1, ".."))
        return false;
    put_dots(p, p->puzzle->blocked, p->puzzle->blocked_count, '*');
    put_dots(p, p->puzzle->placed, p->puzzle->placed_count, 'Q');
    return true;
}

static char *copy_row(const printer *p, uint32_t row)
{
    return memcpy(out.end, p->empty_board + row * p->row_bytes, p->row_bytes);
}

static bool print_row_by_row(printer *p, const uint32_t *columns, size_t square_bytes, char queen)
{
    output_advance(put_heading(out.end, p));
    for (uint32_t row = 0; row < p->n; row++) {
        copy_row(p, row)[columns[row] * square_bytes] = queen;
        output_advance(out.end + p->row_bytes);
    }
    return end_solution(p, out.end);
}

static inline bool print_board(printer *p, const uint32_t *columns, size_t square_bytes, char queen)
{
    if (p->n > MAX_WHOLE_SIZE)
        return print_row_by_row(p, columns, square_bytes, queen);
    char *to = put_heading(out.end, p);
    to = memcpy(to, p->empty_board, p->n * p->row_bytes);
    size_t row_bytes = p->row_bytes;
    const uint32_t *end = columns + p->n;
#pragma GCC unroll 4
    for (; columns < end; columns++) {
        to[*columns * square_bytes] = queen;
        to += row_bytes;
    }
    return end_solution(p, to);
}

bool grid_solution(void *user, const uint32_t *columns)
{
    return print_board(user, columns, 2, '1');
}

bool dots_solution(void *user, const uint32_t *columns)
{
    return print_board(user, columns, 1, 'Q');
}

void dots_puzzle(printer *p)
{
    for (uint32_t row = 0; row < p->n; row++)
        output_advance(copy_row(p, row) + p->row_bytes);
}

void grid_totals(const printer *p, const queens_total *by_square)
{
    for (uint32_t i = 0; i < p->n * p->n; i++)
        print("%s%c", total_text(by_square[i]).text, (i + 1) % p->n ? ' ' : '\n');
}
