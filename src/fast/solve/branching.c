/* Rates the lines to branch on. The usual rule takes the line with the fewest free squares. But a
 * queen who strikes many squares, above all in lines that have few, leaves a much smaller search
 * than one who does not. So a square is rated by the damage that a queen there would do, and a line
 * by the sum over its squares. All is in integers, so that every machine makes the same choice. */
#include "exact.h"

enum { ONE = 256 }; /* in fixed point */

/* log2 in sixteenths, with straight lines between the powers of two. */
static uint32_t rough_log(uint32_t number)
{
    unsigned power = highest_bit(number);
    return 16 * power + (16 * number >> power) - 16;
}

/* 2^(40 - exponent / ONE), in the same way, and never 0. */
static uint64_t rough_power(uint32_t exponent)
{
    uint32_t halvings = exponent / ONE < 39 ? exponent / ONE : 39;
    return (uint64_t)(2 * ONE - exponent % ONE) << 31 >> halvings;
}

line_summary qn_count_lines(const residual *r, const subproblem *s, line_state *lines)
{
    memset(lines, 0, 2 * sizeof *lines * r->rows);
    for (size_t i = 0; i < s->count; i++) {
        lines[s->squares[i].line[ROW]].size++;
        lines[s->squares[i].line[COLUMN]].size++;
    }

    line_summary summary = {0};
    uint32_t fewest = UINT32_MAX;
    for (uint32_t line = 0; line < 2 * r->rows; line++) {
        uint32_t size = lines[line].size;
        summary.open += size > 0;
        summary.shortest = size - 1 < fewest ? line : summary.shortest;
        fewest = size - 1 < fewest ? size - 1 : fewest; /* a closed line wraps round */
        summary.most = size > summary.most ? size : summary.most;
        summary.log_choices += rough_log(size + !size);
    }
    return summary;
}

uint32_t qn_rate_lines(const residual *r, const subproblem *s, line_state *lines)
{
    /* Losing one of k squares counts for about 0.7 / (k - 0.9) halvings of the search. Both numbers
     * are fitted, on CSPLib's boards and first boards in order. */
    enum { VALUE_TENTHS = 7, OFFSET_TENTHS = 9 };
    for (uint32_t line = 0; line < 2 * r->rows; line++)
        lines[line].value = VALUE_TENTHS * ONE / (10 * lines[line].size - OFFSET_TENTHS);
    const free_square *end = s->squares + s->count;
    for (const free_square *square = s->squares; square < end; square++) {
        lines[square->line[UPPER_LEFT]].damage = 0;
        lines[square->line[UPPER_RIGHT]].damage = 0;
    }

    for (const free_square *square = s->squares; square < end; square++) {
        line_state *row = &lines[square->line[ROW]];
        line_state *column = &lines[square->line[COLUMN]];
        uint32_t both = row->value + column->value;
        row->damage += column->value;
        column->damage += row->value;
        lines[square->line[UPPER_LEFT]].damage += both;
        lines[square->line[UPPER_RIGHT]].damage += both;
    }

    for (const free_square *square = s->squares; square < end; square++) {
        line_state *row = &lines[square->line[ROW]];
        line_state *column = &lines[square->line[COLUMN]];
        uint32_t own = 3 * (row->value + column->value); /* a queen does not strike herself */
        uint64_t effort = rough_power(row->damage + column->damage - own +
                                      lines[square->line[UPPER_LEFT]].damage +
                                      lines[square->line[UPPER_RIGHT]].damage);
        row->effort += effort;
        column->effort += effort;
    }

    uint32_t easiest = 0;
    for (uint32_t line = 1; line < 2 * r->rows; line++)
        if (lines[line].effort - 1 < lines[easiest].effort - 1) /* a closed line wraps round */
            easiest = line;
    return easiest;
}
