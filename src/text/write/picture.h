/* What a drawn board shows on each square, whether in a terminal (chess.c) or as SVG (svg.c). */
#ifndef QUEENS_WRITE_PICTURE_H
#define QUEENS_WRITE_PICTURE_H

#include "text/text.h"

enum { MAX_PICTURE_SIZE = 64 };

/* A square's marks. IN_CLASH covers two queens that attack each other and the squares between
 * them, or a queen on a blocked square. */
enum { MARK_BLOCKED = 1, MARK_PLACED = 2, MARK_ATTACKED = 4, MARK_IN_CLASH = 8 };

typedef struct {
    uint32_t n, base;
    bool colour;
    uint8_t marks[MAX_PICTURE_SIZE][MAX_PICTURE_SIZE];
} picture;

/* Marks the blocked squares and the placed queens, for n up to MAX_PICTURE_SIZE. */
void picture_start(picture *p, const queens_puzzle *puzzle, uint32_t base, bool colour);

/* Marks what the placed queens attack, and their clashes. Calls `clash`, unless it is NULL, for
 * each two that attack each other with no queen between them. */
void mark_attacks(picture *p, void (*clash)(queens_square a, queens_square b));

/* How many of a row's first `columns` squares are neither blocked nor attacked. */
unsigned open_squares(const picture *p, uint32_t row, uint32_t columns);

/* As on a real chessboard, the square at the bottom left is dark. */
static inline bool is_dark(const picture *p, uint32_t row, uint32_t column)
{
    return (p->n - row + column) % 2;
}

/* The edges' labels: as in chess if `lettered`, and else rows and columns from the base. */
phrase row_label(const picture *p, uint32_t row, bool lettered);
phrase column_label(const picture *p, uint32_t column, bool lettered);

/* `columns` is a queen for each row, or NULL for the placed queens alone. If `clash` is given,
 * marks its queens and the squares between them, and numbers the edges. */
void print_chessboard(const picture *p, const uint32_t *columns, const queens_clash *clash);

/* ---- Heat maps: n * n totals, one for each square ---- */

/* The least and the most above 0. Placed queens are left out, as they would dwarf the rest. */
typedef struct {
    queens_total least, most;
    int digits; /* of the longest total on the board */
} heat_scale;

heat_scale heat_scale_of(const picture *p, const queens_total *by_square);

/* 0 for a total of 0; else from 1 for the least to HEAT_LEVELS for the most. */
enum { HEAT_LEVELS = 7 };
unsigned heat_level(const heat_scale *scale, queens_total total);

/* Every solution has one queen in a row, so a row's totals add up to the count. */
queens_total row_total(const queens_total *by_square, uint32_t n);

#endif
