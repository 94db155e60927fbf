/* Turns the squares that the recursion tries into the lines of a trace. */
#include "trace.h"

#include "output.h"
#include "picture.h"

#include <inttypes.h>

static const char *direction(const queens_clash *tried)
{
    bool below = tried->by.row > tried->at.row; /* only a placed queen can be */
    if (tried->reason == QUEENS_ROW)
        return "row";
    if (tried->reason == QUEENS_COLUMN)
        return "column";
    if (tried->reason == QUEENS_UPPER_LEFT)
        return below ? "lower right" : "upper left";
    return below ? "lower left" : "upper right";
}

static void print_retreat(uint32_t from, uint32_t to)
{
    for (uint32_t row = from; row > to; row--)
        print("row %" PRIu32 ": no column left, back to row %" PRIu32 "\n", row, row - 1);
}

void trace_square(const queens_clash *tried, uint32_t last_row, uint32_t base)
{
    uint32_t row = tried->at.row + base;
    uint32_t column = tried->at.column + base;
    print_retreat(last_row + base, row);
    if (tried->reason == QUEENS_SAFE)
        print("row %" PRIu32 ": place column %" PRIu32 "\n", row, column);
    else if (tried->reason == QUEENS_BLOCKED)
        print("row %" PRIu32 ": column %" PRIu32 " blocked\n", row, column);
    else
        print("row %" PRIu32 ": column %" PRIu32 " attacked by row %" PRIu32 " (%s)\n", row, column,
              tried->by.row + base, direction(tried));
}

void trace_end(uint32_t last_row, uint32_t base)
{
    print_retreat(last_row + base, base);
    print("row %" PRIu32 ": no column left\n", base);
}

/* Takes the branches of a row to be equal. In the second of 4 open columns, and below it in the
 * third of 5, the search has done 1/4 + 2/20. */
double share_searched(const queens_puzzle *puzzle, const uint32_t *columns, uint32_t rows)
{
    picture p;
    picture_start(&p, puzzle, 0, false);
    double share = 0;
    double branch = 1;
    for (uint32_t row = 0; row < rows; row++) {
        mark_attacks(&p, NULL);
        branch /= open_squares(&p, row, p.n);
        share += branch * open_squares(&p, row, columns[row]);
        p.marks[row][columns[row]] |= MARK_PLACED;
    }
    return share;
}
