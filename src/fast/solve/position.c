/* Keeps track of the lines that are taken on a board of any size, and of those that are tight. */
#include "position.h"

static void mark_queen(position *p, queens_square s)
{
    p->empty_rows -= !bit_at(p->filled_rows, s.row); /* a puzzle may name a queen twice */
    set_bit(p->filled_rows, s.row);
    add_queen(&p->taken, s);
}

void qn_position_place(position *p, queens_square s)
{
    p->served[p->served_count++] = s;
    mark_queen(p, s);
}

void qn_position_queens(const position *p, uint32_t *columns)
{
    for (size_t i = 0; i < p->puzzle->placed_count; i++)
        columns[p->puzzle->placed[i].row] = p->puzzle->placed[i].column;
    for (size_t i = 0; i < p->served_count; i++)
        columns[p->served[i].row] = p->served[i].column;
}

static void place_given_queens(position *p)
{
    p->empty_rows = p->puzzle->n;
    for (size_t i = 0; i < p->puzzle->placed_count; i++)
        mark_queen(p, p->puzzle->placed[i]);
}

void qn_position_reset(position *p)
{
    p->served_count = 0;
    attacks_clear(&p->taken);
    memset(p->filled_rows, 0, bytes_for_bits(p->puzzle->n));
    place_given_queens(p);
}

bool qn_is_filled(const position *p, uint32_t line)
{
    uint32_t n = p->puzzle->n;
    return line < n ? bit_at(p->filled_rows, line) : bit_at(p->taken.bits, line - n);
}

static bool list_tight_lines(position *p)
{
    const queens_puzzle *puzzle = p->puzzle;
    uint32_t n = puzzle->n;
    if (puzzle->blocked_count <= n / 2)
        return true;
    uint32_t *blocked = calloc(2 * (size_t)n, sizeof *blocked);
    if (!blocked)
        return false;
    for (size_t i = 0; i < puzzle->blocked_count; i++) {
        blocked[puzzle->blocked[i].row]++;
        blocked[n + puzzle->blocked[i].column]++;
    }

    p->tight_lines = blocked; /* the list overwrites counts that have been read */
    for (uint32_t line = 0; line < 2 * n; line++)
        if (blocked[line] > n / 2 && !qn_is_filled(p, line))
            p->tight_lines[p->tight_count++] = line;
    p->served = calloc((size_t)p->tight_count + 1, sizeof *p->served);
    return p->served != NULL;
}

bool qn_position_start(position *p, const queens_puzzle *puzzle)
{
    *p = (position){.puzzle = puzzle, .filled_rows = calloc(bytes_for_bits(puzzle->n), 1)};
    if (!p->filled_rows || !attacks_start(&p->taken, puzzle->n) ||
        !qn_square_set(&p->blocked, puzzle->n, puzzle->blocked, puzzle->blocked_count))
        return false;
    place_given_queens(p);
    return list_tight_lines(p);
}

void qn_position_end(position *p)
{
    attacks_end(&p->taken);
    free(p->filled_rows);
    free(p->blocked.runs);
    free(p->tight_lines);
    free(p->served);
}

uint32_t qn_find_free_squares(const position *p, uint32_t line, uint32_t from, queens_square *found,
                              uint32_t most)
{
    uint32_t n = p->puzzle->n;
    uint32_t count = 0;
    for (uint32_t i = from; i < from + n && count < most; i++) {
        uint32_t along = i < n ? i : i - n;
        queens_square s =
            line < n ? (queens_square){line, along} : (queens_square){along, line - n};
        if (!bit_at(p->filled_rows, s.row) && !attacked(&p->taken, s) &&
            !(qn_squares_below(&p->blocked, s) & 1))
            found[count++] = s;
    }
    return count;
}

const uint32_t *qn_find_dead_line(const position *p)
{
    for (uint32_t i = 0; i < p->tight_count; i++)
        if (!qn_is_filled(p, p->tight_lines[i]) &&
            qn_find_free_squares(p, p->tight_lines[i], 0, &(queens_square){0, 0}, 1) == 0)
            return &p->tight_lines[i];
    return NULL;
}
