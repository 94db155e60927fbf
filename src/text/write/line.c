/* The formats that print a solution on one line:
 *
 *     cols      2 4 1 3
 *     json      {"solution":1,"columns":[2,4,1,3]}
 *     squares   b4,d3,a2,c1
 *     fen       1Q2/3Q/Q3/2Q1 w - - 0 1
 *
 * Each number is written with the separator after it, and the last separator is overwritten. */
#include "printer.h"

/* Hands the line to the output a thousand columns at a time. */
static inline char *put_columns(char *to, const printer *p, const uint32_t *columns)
{
    const numeral *numerals = p->numerals;
    const numeral *endings = p->endings;
    uint32_t base = p->base;
    for (uint32_t left = p->n; left > 0;) {
        output_advance(to);
        to = out.end;
        uint32_t count = left < THOUSAND ? left : THOUSAND;
        left -= count;
#pragma GCC unroll 4
        for (const uint32_t *end = columns + count; columns < end; columns++)
            to = put_number(to, numerals, endings, *columns + base);
    }
    return to;
}

bool cols_solution(void *user, const uint32_t *columns)
{
    char *to = put_columns(out.end, user, columns);
    return end_solution(user, PUT(to - 1, "\n"));
}

bool json_solution(void *user, const uint32_t *columns)
{
    printer *p = user;
    char *to = put_label(out.end, p);
    to = put_columns(PUT(to, "\"columns\":["), p, columns);
    to = PUT(to - 1, "]");
    if (p->class_size) {
        to = PUT(to, ",\"class\":");
        *to++ = (char)('0' + p->class_size);
    }
    return end_solution(p, PUT(to, "}\n"));
}

bool squares_solution(void *user, const uint32_t *columns)
{
    printer *p = user;
    char *to = out.end;
    for (uint32_t row = 0; row < p->n; row++) {
        output_advance(to);
        to = out.end;
        if (p->n <= LETTERED_FILES) {
            *to++ = (char)('a' + columns[row]);
            to = put_numeral(to, &p->numerals[p->n - row]);
        } else {
            to = put_number(to, p->numerals, p->endings, row + p->base);
            to[-1] = ':';
            to = put_number(to, p->numerals, p->endings, columns[row] + p->base);
        }
    }
    return end_solution(p, PUT(to - 1, "\n"));
}

/* FEN gives a run of empty squares by its length, and leaves out a run of none. */
static char *put_run(char *to, const printer *p, uint32_t length)
{
    return length ? put_number(to, p->numerals, p->endings, length) - 1 : to;
}

/* The fields after the position say: White to move, no castling, no en passant, move 1. */
bool fen_solution(void *user, const uint32_t *columns)
{
    printer *p = user;
    char *to = out.end;
    for (uint32_t row = 0; row < p->n; row++) {
        output_advance(to);
        to = put_run(out.end, p, columns[row]);
        *to++ = 'Q';
        to = put_run(to, p, p->n - 1 - columns[row]);
        *to++ = '/';
    }
    return end_solution(p, PUT(to - 1, " w - - 0 1\n"));
}

void json_totals(const printer *p, const queens_total *by_square)
{
    print("{\"solutions\":%s,\"rows\":[[", total_text(row_total(by_square, p->n)).text);
    for (uint32_t i = 0; i < p->n * p->n; i++) {
        const char *separator = i == 0 ? "" : i % p->n ? "," : "],[";
        print("%s%s", separator, total_text(by_square[i]).text);
    }
    print("]]}\n");
}
