/* Works out what a picture shows: the marks on its squares, the labels on its edges, and the scale
 * of a heat map. */
#include "picture.h"

#include <string.h>

void picture_start(picture *p, const queens_puzzle *puzzle, uint32_t base, bool colour)
{
    *p = (picture){.n = puzzle->n, .base = base, .colour = colour};
    for (size_t i = 0; i < puzzle->blocked_count; i++)
        p->marks[puzzle->blocked[i].row][puzzle->blocked[i].column] |= MARK_BLOCKED;
    for (size_t i = 0; i < puzzle->placed_count; i++)
        p->marks[puzzle->placed[i].row][puzzle->placed[i].column] |= MARK_PLACED;
}

/* Marks the squares from `at` to the edge, or up to the next queen, and says where that is. */
static bool mark_ray(picture *p, queens_square *at, int down, int right, uint8_t mark)
{
    for (;;) {
        at->row += (uint32_t)down;
        at->column += (uint32_t)right;
        if (at->row >= p->n || at->column >= p->n)
            return false;
        p->marks[at->row][at->column] |= mark;
        if (p->marks[at->row][at->column] & MARK_PLACED)
            return true;
    }
}

void mark_attacks(picture *p, void (*clash)(queens_square a, queens_square b))
{
    /* The first four lead on in reading order, so each clash is met once among them. */
    static const int steps[][2] = {{0, 1},  {1, -1}, {1, 0},  {1, 1},
                                   {0, -1}, {-1, 1}, {-1, 0}, {-1, -1}};
    for (uint32_t i = 0; i < p->n * p->n; i++) {
        queens_square queen = {i / p->n, i % p->n};
        uint8_t *marks = &p->marks[queen.row][queen.column];
        if (!(*marks & MARK_PLACED))
            continue;
        if (*marks & MARK_BLOCKED)
            *marks |= MARK_IN_CLASH;
        for (size_t s = 0; s < COUNT_OF(steps); s++) {
            queens_square other = queen;
            if (!mark_ray(p, &other, steps[s][0], steps[s][1], MARK_ATTACKED))
                continue;
            other = queen;
            mark_ray(p, &other, steps[s][0], steps[s][1], MARK_IN_CLASH);
            if (clash && s < COUNT_OF(steps) / 2)
                clash(queen, other);
        }
    }
}

unsigned open_squares(const picture *p, uint32_t row, uint32_t columns)
{
    unsigned open = 0;
    for (uint32_t column = 0; column < columns; column++)
        open += !(p->marks[row][column] & (MARK_BLOCKED | MARK_ATTACKED));
    return open;
}

static phrase number_label(uint32_t number)
{
    char ones = (char)('0' + number % 10);
    return number < 10 ? (phrase){{ones}} : (phrase){{(char)('0' + number / 10), ones}};
}

phrase row_label(const picture *p, uint32_t row, bool lettered)
{
    return number_label(lettered ? p->n - row : row + p->base);
}

phrase column_label(const picture *p, uint32_t column, bool lettered)
{
    return lettered ? (phrase){{(char)('a' + column)}} : number_label(column + p->base);
}

static double magnitude(queens_total total)
{
    return (double)total.high * 0x1p64 + (double)total.low;
}

heat_scale heat_scale_of(const picture *p, const queens_total *by_square)
{
    heat_scale scale = {.digits = 1};
    for (uint32_t i = 0; i < p->n * p->n; i++) {
        int digits = (int)strlen(total_text(by_square[i]).text);
        if (digits > scale.digits)
            scale.digits = digits;
        double size = magnitude(by_square[i]);
        if (size == 0 || p->marks[i / p->n][i % p->n] & MARK_PLACED)
            continue;
        if (size < magnitude(scale.least) || magnitude(scale.least) == 0)
            scale.least = by_square[i];
        if (size > magnitude(scale.most))
            scale.most = by_square[i];
    }
    return scale;
}

/* Totals below 2^50 are exact in these sums and products, so every platform picks the same level.
 */
unsigned heat_level(const heat_scale *scale, queens_total total)
{
    double above_least = magnitude(total) - magnitude(scale->least);
    double range = magnitude(scale->most) - magnitude(scale->least);
    unsigned level = 0;
    while (magnitude(total) > 0 && level < HEAT_LEVELS &&
           above_least * (double)HEAT_LEVELS >= range * level)
        level++;
    return level;
}

queens_total row_total(const queens_total *by_square, uint32_t n)
{
    queens_total sum = {0, 0};
    for (uint32_t column = 0; column < n; column++)
        queens_total_add(&sum, by_square[column]);
    return sum;
}
