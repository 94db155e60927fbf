/* What the families of formats share, and what each gives to the table in format.c.
 *
 * A listing can be gigabytes, so no digit is worked out twice. `numerals` holds the text of 0, 1, 2
 * and so on, `endings` holds 000 to 999, and a long number is a numeral and an ending. In the same
 * way "Solution 12345" is the label "Solution 12", which lasts from solution `label_start` until
 * `label_end`, and the ending "345".
 *
 * Text is copied in pieces of a fixed size, which need no loop. What lands past its true end is
 * overwritten by whatever comes next. */
#ifndef QUEENS_WRITE_PRINTER_H
#define QUEENS_WRITE_PRINTER_H

#include "base/bits.h"
#include "format.h"
#include "output.h"

#include <string.h>

enum { THOUSAND = 1000 };

/* Each `put` writes at `to`, and returns where the text ends. */
#define PUT(to, literal) ((char *)memcpy(to, literal, sizeof(literal) - 1) + sizeof(literal) - 1)

static inline char *put_numeral(char *to, const numeral *number)
{
    uint64_t bytes = load_word((const uint8_t *)number);
    store_word((uint8_t *)to, bytes);
    return to + (bytes >> 56); /* the last byte is the length */
}

/* Any number up to n, and the separator. */
static inline char *put_number(char *to, const numeral *numerals, const numeral *endings,
                               uint32_t value)
{
    if (value < THOUSAND)
        return put_numeral(to, &numerals[value]);
    to = put_numeral(to, &numerals[value / THOUSAND]) - 1;
    memcpy(to, &endings[value % THOUSAND], sizeof "000");
    return to + sizeof "000";
}

/* The label, the solution's number and the separator. */
static inline char *put_label(char *to, const printer *p)
{
    const numeral *ending = &p->label_endings[p->number - p->label_start];
    size_t length = p->label_length;
    return put_numeral((char *)memcpy(to, p->label, sizeof p->label) + length, ending);
}

/* The line "Solution 3" or "Solution 3 (class of 8)". */
static inline char *put_heading(char *to, const printer *p)
{
    to = put_label(to, p);
    if (p->class_size) {
        to = PUT(to - 1, " (class of ");
        *to++ = (char)('0' + p->class_size);
        to = PUT(to, ")\n");
    }
    return to;
}

/* Does the rare work between solutions: a new label, or a full buffer. False if a write failed. */
bool printer_catch_up(printer *p);

/* Every format's `solution` ends by returning this. */
static inline bool end_solution(printer *p, char *end)
{
    out.end = end;
    if (++p->number == p->label_end || end >= out.full)
        return printer_catch_up(p);
    return true;
}

/* grid.c */
bool prepare_grid(printer *p);
bool prepare_dots(printer *p);
queens_visit grid_solution, dots_solution;
void dots_puzzle(printer *p);
void grid_totals(const printer *p, const queens_total *by_square);

/* line.c */
queens_visit cols_solution, json_solution, squares_solution, fen_solution;
void json_totals(const printer *p, const queens_total *by_square);

/* chess.c */
queens_visit chess_solution;
void chess_puzzle(printer *p);
void chess_totals(const printer *p, const queens_total *by_square);

/* svg.c and svg_tree.c */
queens_visit svg_solution;
void svg_finish(const printer *p);
void svg_puzzle(printer *p);
void svg_totals(const printer *p, const queens_total *by_square);
queens_status svg_tree(const printer *p, uint64_t limit);

#endif
