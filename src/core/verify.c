/* Is this puzzle well formed? Does this board solve it? If not, which queens are to blame? */
#include "attacks.h"
#include "base/bits.h"

static const queens_clash no_clash = {QUEENS_SAFE, {0, 0}, {0, 0}};

static bool find_outside(uint32_t n, const queens_square *squares, size_t count,
                         queens_clash *clash)
{
    for (size_t i = 0; i < count; i++)
        if (squares[i].row >= n || squares[i].column >= n) {
            *clash = (queens_clash){QUEENS_OUTSIDE, squares[i], squares[i]};
            return true;
        }
    return false;
}

/* Returns `status`, having given a reason that concerns no square. */
static queens_status refuse(queens_status status, queens_reason reason, queens_clash *clash)
{
    *clash = (queens_clash){.reason = reason};
    return status;
}

static queens_status check_squares(const queens_puzzle *puzzle, queens_clash *clash)
{
    if (!puzzle || (puzzle->placed_count && !puzzle->placed) ||
        (puzzle->blocked_count && !puzzle->blocked))
        return refuse(QUEENS_INVALID, QUEENS_MISSING, clash);
    if (puzzle->n == 0 || puzzle->n > QUEENS_MAX_SIZE)
        return refuse(puzzle->n ? QUEENS_TOO_LARGE : QUEENS_INVALID, QUEENS_BAD_SIZE, clash);
    *clash = no_clash;
    if (find_outside(puzzle->n, puzzle->placed, puzzle->placed_count, clash) ||
        find_outside(puzzle->n, puzzle->blocked, puzzle->blocked_count, clash))
        return QUEENS_INVALID;
    return QUEENS_OK;
}

static int by_row_and_column(const void *left, const void *right)
{
    const queens_square *a = left, *b = right;
    if (a->row != b->row)
        return a->row < b->row ? -1 : 1;
    return (a->column > b->column) - (a->column < b->column);
}

/* `placed` is sorted, so queens that share a row are neighbours. One named twice counts once. */
static queens_clash clash_of_placed(const queens_puzzle *puzzle, const queens_square *placed,
                                    attacks *taken)
{
    for (size_t i = 0; i < puzzle->placed_count; i++) {
        if (i > 0 && by_row_and_column(&placed[i - 1], &placed[i]) == 0)
            continue;
        if (attacked(taken, placed[i]) || (i > 0 && placed[i - 1].row == placed[i].row))
            return first_attacker(placed[i], placed, i);
        add_queen(taken, placed[i]);
    }
    for (size_t i = 0; i < puzzle->blocked_count; i++) {
        queens_square s = puzzle->blocked[i];
        if (bit_at(taken->bits, s.column) &&
            bsearch(&s, placed, puzzle->placed_count, sizeof s, by_row_and_column))
            return (queens_clash){QUEENS_BLOCKED, s, s};
    }
    return no_clash;
}

queens_status queens_validate(const queens_puzzle *puzzle, queens_clash *clash)
{
    queens_clash unwanted;
    clash = clash ? clash : &unwanted;
    queens_status status = check_squares(puzzle, clash);
    if (status != QUEENS_OK || puzzle->placed_count == 0)
        return status;

    attacks taken;
    queens_square *placed = calloc(puzzle->placed_count, sizeof *placed);
    if (!placed || !attacks_start(&taken, puzzle->n)) {
        free(placed);
        return refuse(QUEENS_NO_MEMORY, QUEENS_UNCHECKED, clash);
    }
    memcpy(placed, puzzle->placed, puzzle->placed_count * sizeof *placed);
    qsort(placed, puzzle->placed_count, sizeof *placed, by_row_and_column);
    *clash = clash_of_placed(puzzle, placed, &taken);
    attacks_end(&taken);
    free(placed);
    return clash->reason == QUEENS_SAFE ? QUEENS_OK : QUEENS_INVALID;
}

/* Up to n = 32 each direction's lines fit a word. That takes a quarter off checking a listing. */
static bool is_small_solution(uint32_t n, const uint32_t *columns)
{
    uint64_t straight = 0, left = 0, right = 0, shared = 0;
    for (uint32_t row = 0; row < n; row++) {
        if (columns[row] >= n)
            return false;
        uint64_t queen = bit(columns[row]);
        shared |= (left & queen << (n - 1 - row)) | (right & queen << row);
        straight |= queen;
        left |= queen << (n - 1 - row);
        right |= queen << row;
    }
    return straight == low_bits(n) && !shared;
}

/* Safe queens take three lines each. Counting these is much quicker than testing every queen. */
static bool all_safe(const uint32_t *columns, const attacks *empty)
{
    attacks taken = {.n = empty->n, .bits = empty->bits};
    for (uint32_t row = 0; row < taken.n; row++) {
        if (columns[row] >= taken.n)
            return false;
        add_queen(&taken, (queens_square){row, columns[row]});
    }
    size_t lines = 0;
    for (size_t byte = 0; 8 * byte < line_count(&taken); byte += sizeof(uint64_t))
        lines += count_bits(load_word(taken.bits + byte));
    return lines == 3 * taken.n;
}

static queens_clash first_attack(const uint32_t *columns, attacks *taken)
{
    attacks_clear(taken);
    for (uint32_t row = 0; row < taken->n; row++) {
        queens_square at = {row, columns[row]};
        if (at.column >= taken->n)
            return (queens_clash){QUEENS_OUTSIDE, at, at};
        if (attacked(taken, at))
            for (uint32_t above = 0; above < row; above++) {
                queens_square by = {above, columns[above]};
                if (shared_line(at, by) != QUEENS_SAFE)
                    return (queens_clash){shared_line(at, by), at, by};
            }
        add_queen(taken, at);
    }
    return no_clash;
}

static queens_clash clash_with_puzzle(const queens_puzzle *puzzle, const uint32_t *columns)
{
    for (size_t i = 0; i < puzzle->placed_count; i++) {
        queens_square s = puzzle->placed[i];
        if (columns[s.row] != s.column)
            return (queens_clash){QUEENS_MISPLACED, {s.row, columns[s.row]}, s};
    }
    for (size_t i = 0; i < puzzle->blocked_count; i++) {
        queens_square s = puzzle->blocked[i];
        if (columns[s.row] == s.column)
            return (queens_clash){QUEENS_BLOCKED, s, s};
    }
    return no_clash;
}

queens_status queens_verify(const queens_puzzle *puzzle, const uint32_t *columns,
                            queens_clash *clash)
{
    queens_clash unwanted;
    clash = clash ? clash : &unwanted;
    queens_status status = check_squares(puzzle, clash);
    if (status != QUEENS_OK)
        return status;
    if (!columns)
        return refuse(QUEENS_INVALID, QUEENS_MISSING, clash);

    if (puzzle->n > 32 || !is_small_solution(puzzle->n, columns)) {
        attacks taken;
        if (!attacks_start(&taken, puzzle->n))
            return refuse(QUEENS_NO_MEMORY, QUEENS_UNCHECKED, clash);
        *clash = all_safe(columns, &taken) ? no_clash : first_attack(columns, &taken);
        attacks_end(&taken);
    }
    if (clash->reason == QUEENS_SAFE)
        *clash = clash_with_puzzle(puzzle, columns);
    return clash->reason == QUEENS_SAFE ? QUEENS_OK : QUEENS_NONE;
}
