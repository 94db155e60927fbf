/* Which lines hold a queen, on a board of any size: one bit for each column and diagonal. */
#ifndef QUEENS_CORE_ATTACKS_H
#define QUEENS_CORE_ATTACKS_H

#include "base/bit_array.h"
#include "queens.h"

#include <stdlib.h>

enum { SMALL_ATTACK_BYTES = 64 };

typedef struct {
    size_t n;
    uint8_t *bits; /* n columns, then 2n upper-left diagonals, then 2n upper-right ones */
    uint8_t small[SMALL_ATTACK_BYTES]; /* so that verifying a small board allocates nothing */
} attacks;

static inline size_t line_count(const attacks *a)
{
    return 5 * a->n;
}

static inline bool attacks_start(attacks *a, uint32_t n)
{
    *a = (attacks){.n = n};
    size_t bytes = bytes_for_bits(line_count(a));
    a->bits = bytes <= SMALL_ATTACK_BYTES ? a->small : calloc(bytes, 1);
    return a->bits != NULL;
}

static inline void attacks_clear(attacks *a)
{
    memset(a->bits, 0, bytes_for_bits(line_count(a)));
}

static inline void attacks_end(attacks *a)
{
    if (a->bits != a->small)
        free(a->bits);
}

static inline size_t upper_left_line(const attacks *a, queens_square s)
{
    return 2 * a->n + s.row - s.column;
}

static inline size_t upper_right_line(const attacks *a, queens_square s)
{
    return 3 * a->n + s.row + s.column;
}

static inline bool diagonal_attacked(const attacks *a, queens_square s)
{
    unsigned taken = bit_at(a->bits, upper_left_line(a, s)); /* no branch between the two loads */
    return taken | bit_at(a->bits, upper_right_line(a, s));
}

static inline bool attacked(const attacks *a, queens_square s)
{
    return bit_at(a->bits, s.column) || diagonal_attacked(a, s);
}

static inline void add_queen(attacks *a, queens_square s)
{
    set_bit(a->bits, s.column);
    set_bit(a->bits, upper_left_line(a, s));
    set_bit(a->bits, upper_right_line(a, s));
}

/* The line that two different squares share, or QUEENS_SAFE. */
static inline queens_reason shared_line(queens_square a, queens_square b)
{
    if (a.row == b.row)
        return QUEENS_ROW;
    if (a.column == b.column)
        return QUEENS_COLUMN;
    if (a.row - a.column == b.row - b.column)
        return QUEENS_UPPER_LEFT;
    return a.row + a.column == b.row + b.column ? QUEENS_UPPER_RIGHT : QUEENS_SAFE;
}

/* The clash of a square with the first of these queens that attacks it, or QUEENS_SAFE. */
static inline queens_clash first_attacker(queens_square at, const queens_square *queens,
                                          size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (shared_line(at, queens[i]) != QUEENS_SAFE)
            return (queens_clash){shared_line(at, queens[i]), at, queens[i]};
    return (queens_clash){QUEENS_SAFE, at, at};
}

#endif
