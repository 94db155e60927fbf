/* Lists the free squares of a mask or a position, and numbers their lines. */
#include "residual.h"

#include "base/random.h"

bool qn_residual_start(residual *r, uint32_t n, uint32_t rows)
{
    r->n = n;
    r->rows = rows;
    r->count = 0;
    free(r->coordinates);
    r->coordinates = calloc(3 * rows + 1, sizeof *r->coordinates); /* the starts follow them */
    return r->coordinates != NULL;
}

/* On a huge board few of the diagonals are in use. Numbering only those, through a hash table,
 * keeps every array of lines in proportion to the squares. */
static queens_status number_diagonals(residual *r)
{
    r->lines = 2 * r->rows + 4 * r->n;
    if (r->n <= QUEENS_MAX_LIST_SIZE || r->n <= r->count)
        return QUEENS_OK;

    size_t last = 1;
    while (last < 3 * r->count)
        last = 2 * last + 1;
    struct {
        uint32_t old, new;
    } *numbers = calloc(last + 1, sizeof *numbers);
    if (!numbers)
        return QUEENS_NO_MEMORY;
    r->lines = 2 * r->rows;
    for (size_t i = 0; i < r->count; i++)
        for (direction d = UPPER_LEFT; d < DIRECTIONS; d++) {
            uint32_t *line = &r->squares[i].line[d];
            size_t at = (size_t)random_next(&(uint64_t){*line}) & last;
            while (numbers[at].old && numbers[at].old != *line)
                at = (at + 1) & last;
            if (!numbers[at].old)
                numbers[at].new = r->lines++;
            numbers[at].old = *line;
            *line = numbers[at].new;
        }
    free(numbers);
    return QUEENS_OK;
}

queens_status qn_list_squares(residual *r, column_lister *list_column, const void *board)
{
    r->starts = r->coordinates + 2 * r->rows;
    for (uint32_t i = 0;; i++) {
        if (r->count + 2 * r->rows >=
            r->room) { /* realloc moves a large array without copying it */
            size_t room = 2 * (r->count + r->rows) + 1;
            free_square *moved = realloc(r->squares, room * sizeof *moved);
            if (!moved)
                return QUEENS_NO_MEMORY;
            r->squares = moved;
            r->room = room;
        }
        r->starts[i] = (uint32_t)r->count;
        if (i == r->rows)
            return number_diagonals(r);
        r->count = list_column(*r, r->rows + i, board);
    }
}

static size_t column_of_mask(residual r, uint32_t column, const void *board)
{
    const mask *m = board;
    for (uint32_t row = 0; row < r.rows; row++) {
        r.squares[r.count] = make_square(&r, row, column);
        r.count += m->allowed[r.coordinates[row]] >> r.coordinates[column] & 1;
    }
    return r.count;
}

queens_status qn_residual_of_mask(residual *r, const mask *board)
{
    if (!qn_residual_start(r, board->n, count_bits(empty_rows_of(board))))
        return QUEENS_NO_MEMORY;
    list_bits(r->coordinates, empty_rows_of(board), 0);
    list_bits(r->coordinates + r->rows, qn_empty_columns_of(board), 0);
    return qn_list_squares(r, column_of_mask, board);
}

static void list_clear_bits(uint32_t *to, const uint8_t *bits, uint32_t count)
{
    for (uint32_t first = 0; first < count; first += 64)
        to = list_bits(to, ~load_word(bits + first / 8) & low_bits(count - first), first);
}

static size_t column_of_position(residual r, uint32_t column, const void *board)
{
    const position *p = board;
    const attacks taken = {.n = r.n, .bits = p->taken.bits};
    for (uint32_t row = 0; row < r.rows;) {
        queens_square top = {r.coordinates[row], r.coordinates[column]};
        uint64_t unfree = qn_squares_below(&p->blocked, top) |
                          stretch_at(taken.bits, upper_left_line(&taken, top)) |
                          stretch_at(taken.bits, upper_right_line(&taken, top));
        for (; row < r.rows && r.coordinates[row] - top.row < STRETCH; row++) {
            r.squares[r.count] = make_square(&r, row, column);
            r.count += ~unfree >> (r.coordinates[row] - top.row) & 1;
        }
    }
    return r.count;
}

queens_status qn_residual_of_position(residual *r, const position *p)
{
    if (p->empty_rows > QUEENS_MAX_SEARCH_ROWS)
        return QUEENS_TOO_LARGE;
    if (!qn_residual_start(r, p->puzzle->n, p->empty_rows))
        return QUEENS_NO_MEMORY;
    list_clear_bits(r->coordinates, p->filled_rows, r->n);
    list_clear_bits(r->coordinates + r->rows, p->taken.bits, r->n);
    return qn_list_squares(r, column_of_position, p);
}

void qn_release_residual(residual *r)
{
    free(r->coordinates);
    free(r->squares);
}

void qn_copy_solution(const residual *r, const column_line *solution, uint32_t *columns)
{
    for (uint32_t row = 0; row < r->rows; row++)
        columns[r->coordinates[row]] = r->coordinates[solution[row]];
}
