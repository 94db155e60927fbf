/* Knight's moves down the even columns, then down the odd ones, counting from 1: for n = 7 that is
 * 2 4 6 1 3 5 7. Where n leaves 2 or 3 when divided by 6, two queens would share a diagonal, and a
 * few change places: 2 4 6 8 3 1 7 5 for n = 8, and 4 6 8 2 5 7 9 1 3 for n = 9. */
#include "core/symmetry.h"
#include "huge.h"

enum { SMALLEST = 4 };

static inline uint32_t pattern_column(uint32_t n, uint32_t row)
{
    uint32_t evens = n / 2;
    if (row < evens)
        return n % 6 != 3 ? 2 * row + 1 : row + 1 < evens ? 2 * row + 3 : 1;

    uint32_t odd = 2 * (row - evens);
    if (n % 6 == 2)
        return odd == 2 ? 0 : row + 1 == n ? 4 : odd + 2;
    if (n % 6 == 3)
        return odd + 4 < n ? odd + 4 : odd + 3 - n;
    return odd;
}

static bool has_queen(uint32_t n, unsigned symmetry, queens_square s)
{
    uint32_t row = symmetry & UPSIDE_DOWN ? n - 1 - s.row : s.row;
    uint32_t column = symmetry & MIRROR ? n - 1 - s.column : s.column;
    return symmetry & TRANSPOSE ? pattern_column(n, column) == row
                                : pattern_column(n, row) == column;
}

bool qn_find_pattern(const queens_puzzle *puzzle, unsigned *symmetry)
{
    for (*symmetry = 0; *symmetry < SYMMETRIES && puzzle->n >= SMALLEST; ++*symmetry) {
        bool fits = true;
        for (size_t i = 0; fits && i < puzzle->placed_count; i++)
            fits = has_queen(puzzle->n, *symmetry, puzzle->placed[i]);
        for (size_t i = 0; fits && i < puzzle->blocked_count; i++)
            fits = !has_queen(puzzle->n, *symmetry, puzzle->blocked[i]);
        if (fits)
            return true;
    }
    return false;
}

void qn_write_pattern(uint32_t n, unsigned symmetry, uint32_t *columns)
{
    if (symmetry == 0) { /* as on every empty board; this loop is three times as fast */
        for (uint32_t row = 0; row < n; row++)
            columns[row] = pattern_column(n, row);
        return;
    }
    for (uint32_t i = 0; i < n; i++) {
        uint32_t row = symmetry & TRANSPOSE ? pattern_column(n, i) : i;
        uint32_t column = symmetry & TRANSPOSE ? i : pattern_column(n, i);
        columns[symmetry & UPSIDE_DOWN ? n - 1 - row : row] =
            symmetry & MIRROR ? n - 1 - column : column;
    }
}
