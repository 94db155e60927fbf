/* The exact search on a strike table. In a tight puzzle each row and column has few free squares.
 * So give every line a byte, with a bit for each of its own squares and a top bit that says "still
 * needs a queen". A board is then a few vectors, whatever n is. The table has, for each square, a
 * mask of what survives a queen there, so placing her is one AND:
 *
 *                    her row     her column  another row
 *     board          1 0001011   1 0000110   1 0010110
 *     her mask       0 0000010   0 0000100   1 1111011
 *     AND            0 0000010   0 0000100   1 0010010
 *
 * The search always branches on the open line with the fewest squares, and drops a board when that
 * is none. Lines of more than seven squares come last, and their vectors are repeated once or twice
 * to hold the rest. */
#include "base/simd/vector.h"
#include "exact.h"

enum {
    PER_BYTE = 7,
    OPEN = 0x80,
    MOST_LINES = 2 * TABLE_MAX_ROWS,
    MOST_PLANES = TABLE_MAX_LINE / PER_BYTE,

    /* Boards are expanded this many at a time, so that no step waits for the one before. */
    BATCH = 16,
    MOST_MOVES = BATCH * TABLE_MAX_LINE,
    BATCHES_PER_POLL = 1 << 12,

    /* The key of a board names its shortest line. From the top, it has a bit that is set if all
     * lines are closed, four bits for the line's size, three for its vector, eight for its lane. */
    SOLVED = 0x8000,
    SIZE_SHIFT = 11,
    VECTOR_SHIFT = 8,
    MOST_EXTRA = 8 /* of a line's squares past its first byte, so many count towards its key */
};

typedef struct {
    unsigned vectors;      /* that give each line a byte */
    unsigned long_vectors; /* the last of those, which are repeated... */
    unsigned planes;       /* ...until there are this many copies */
} layout;

typedef struct {
    uint16_t byte;
    uint8_t bit;
} place;

/* A free square: its lines by the table's numbers, and its bits in its row and in its column. */
typedef struct {
    uint16_t line[DIRECTIONS];
    place place[2];
} entry;

typedef struct {
    uint16_t board, square;
} move;

typedef struct {
    layout layout;
    unsigned first_line, end_line;                   /* the bytes before the first are unused */
    uint16_t square_at[MOST_LINES][8 * MOST_PLANES]; /* for each of a line's bits */
    entry entries[TABLE_MAX_SQUARES];

    /* The batch in hand. */
    vec8 parents[BATCH * MOST_PLANES * MOST_LINES / VECTOR_BYTES];
    move moves[MOST_MOVES];
} table;

static inline size_t board_vectors(layout l)
{
    return l.vectors + (l.planes - 1) * l.long_vectors;
}

/* ---- Building the table ---- */

/* Long lines go last, so that few vectors are repeated. Then the easiest go first, to win ties. */
static bool goes_before(const line_state *a, const line_state *b)
{
    bool a_is_long = a->size > PER_BYTE;
    bool b_is_long = b->size > PER_BYTE;
    return a_is_long == b_is_long ? a->effort < b->effort : b_is_long;
}

/* Numbers each open row and column by its byte. */
static void lay_out(table *t, const residual *r, line_state *lines)
{
    uint32_t order[MOST_LINES];
    unsigned count = 0;
    for (uint32_t line = 0; line < 2 * r->rows; line++) {
        if (lines[line].size == 0)
            continue;
        unsigned at = count++;
        for (; at > 0 && goes_before(&lines[line], &lines[order[at - 1]]); at--)
            order[at] = order[at - 1];
        order[at] = line;
    }

    layout l = {.vectors = count ? (count - 1) / VECTOR_BYTES + 1 : 1, .planes = 1};
    t->end_line = l.vectors * VECTOR_BYTES;
    t->first_line = t->end_line - count;
    for (unsigned i = count; i-- > 0;) {
        unsigned planes = (lines[order[i]].size + PER_BYTE - 1) / PER_BYTE;
        lines[order[i]].number = (uint16_t)(t->first_line + i);
        l.planes = planes > l.planes ? planes : l.planes;
        if (planes > 1)
            l.long_vectors = l.vectors - (t->first_line + i) / VECTOR_BYTES;
    }
    if (l.planes > 2 || l.long_vectors > 2) /* to need fewer copies of the search */
        l.long_vectors = l.vectors;
    t->layout = l;
}

/* Numbers the diagonals after those, and returns the end of all the numbers. */
static unsigned number_diagonals(const table *t, const subproblem *s, line_state *lines)
{
    unsigned end = t->end_line;
    for (direction d = UPPER_LEFT; d < DIRECTIONS; d++) {
        for (size_t i = 0; i < s->count; i++)
            lines[s->squares[i].line[d]].number = 0;
        for (size_t i = 0; i < s->count; i++) {
            uint16_t *number = &lines[s->squares[i].line[d]].number;
            bool fresh = *number == 0;
            *number = fresh ? (uint16_t)end : *number;
            end += fresh;
        }
    }
    return end;
}

/* Gives each square a bit in its row and one in its column, and sets them on the first board. */
static void enter_squares(table *t, subproblem s, const line_state *lines, uint8_t *board)
{
    uint8_t used[MOST_LINES] = {0};
    unsigned plane_bytes = t->layout.long_vectors * VECTOR_BYTES;
    memset(board, OPEN, board_vectors(t->layout) * VECTOR_BYTES);
    memset(board, 0, t->first_line);
    for (size_t i = 0; i < s.count; i++) {
        entry *e = &t->entries[i];
        for (direction d = ROW; d < DIRECTIONS; d++)
            e->line[d] = lines[s.squares[i].line[d]].number;
        for (direction d = ROW; d <= COLUMN; d++) {
            unsigned line = e->line[d];
            unsigned plane = used[line] / PER_BYTE;
            unsigned index = used[line]++ % PER_BYTE;
            e->place[d] = (place){(uint16_t)(line + plane * plane_bytes), (uint8_t)bit(index)};
            t->square_at[line][8 * plane + index] = (uint16_t)i;
            board[e->place[d].byte] |= e->place[d].bit;
        }
    }
}

/* A queen strikes all four of her lines, so her mask is the AND of theirs. Then she gets her own
 * bits back, by which a solution can be read, and her row and column close. */
static void fill_masks(const table *t, size_t count, vec8 *line_masks, vec8 *strikes)
{
    size_t width = board_vectors(t->layout);
    for (size_t i = 0; i < count; i++) {
        entry e = t->entries[i];
        for (direction d = ROW; d < DIRECTIONS; d++) {
            uint8_t *bytes = (uint8_t *)(line_masks + e.line[d] * width);
            bytes[e.place[ROW].byte] ^= e.place[ROW].bit;
            bytes[e.place[COLUMN].byte] ^= e.place[COLUMN].bit;
        }
    }
    for (size_t i = 0; i < count; i++, strikes += width) {
        const entry *e = &t->entries[i];
        const vec8 *masks[DIRECTIONS];
        for (direction d = ROW; d < DIRECTIONS; d++)
            masks[d] = line_masks + e->line[d] * width;
        for (size_t v = 0; v < width; v++)
            strikes[v] =
                masks[ROW][v] & masks[COLUMN][v] & masks[UPPER_LEFT][v] & masks[UPPER_RIGHT][v];
        for (direction d = ROW; d <= COLUMN; d++) {
            ((uint8_t *)strikes)[e->line[d]] &= (uint8_t)~OPEN;
            ((uint8_t *)strikes)[e->place[d].byte] |= e->place[d].bit;
        }
    }
}

/* Leaves the squares' masks at the start of space->masks, and the first board at the bottom of the
 * stack. NULL if there is no memory. */
static table *build_table(const residual *r, const subproblem *s, table_workspace *space)
{
    if (!qn_reserve(&space->table, sizeof(table)) ||
        !qn_reserve_scratch(&space->lines, r->lines * sizeof(line_state)))
        return NULL;
    table *t = space->table.data;
    line_state *lines = space->lines.data;
    qn_count_lines(r, s, lines);
    qn_rate_lines(r, s, lines);
    lay_out(t, r, lines);

    size_t board_bytes = board_vectors(t->layout) * sizeof(vec8);
    size_t numbered = number_diagonals(t, s, lines);
    if (!qn_reserve_scratch(&space->masks, (s->count + numbered) * board_bytes) ||
        !qn_reserve_scratch(&space->stack, board_bytes) ||
        !qn_reserve_scratch(&space->keys, sizeof(uint16_t)))
        return NULL;
    enter_squares(t, *s, lines, space->stack.data);
    vec8 *strikes = space->masks.data;
    vec8 *line_masks = strikes + s->count * board_vectors(t->layout);
    memset(line_masks, 0xff, numbered * board_bytes);
    fill_masks(t, s->count, line_masks, strikes);
    return t;
}

/* ---- Searching. The layout is a constant in each copy of the search, so its loops unroll. ---- */

SPECIALISED vec8 strike_vector(const vec8 *board, const vec8 *survivors, vec8 *to, unsigned v)
{
    vec8 left = board[v] & survivors[v];
    to[v] = left;
    return weigh8(left);
}

/* Copies a board through a mask, and returns the key of the copy. */
SPECIALISED unsigned strike(const vec8 *board, const vec8 *survivors, vec8 *to, layout l)
{
    vec8 lowest = {0};
    for (unsigned v = 0; v < l.vectors; v++) {
        vec8 extra = {0};
        for (unsigned plane = 1; plane < l.planes && v + l.long_vectors >= l.vectors; plane++)
            extra += strike_vector(board, survivors, to, v + plane * l.long_vectors);
        if (l.planes > 2)
            extra = min8(extra, (vec8){0} + (MOST_EXTRA << (SIZE_SHIFT - VECTOR_SHIFT)));
        vec8 keys = strike_vector(board, survivors, to, v) + extra + (uint8_t)v;
        lowest = v == 0 ? keys : min8(lowest, keys);
    }
    return least_byte(lowest);
}

/* The bits of a line's squares, which index square_at. */
SPECIALISED unsigned squares_of(const vec8 *board, unsigned line, layout l)
{
    const uint8_t *bytes = (const uint8_t *)board + line;
    unsigned extra = 0;
    for (unsigned plane = 1; plane < l.planes; plane++)
        extra |= (unsigned)bytes[plane * l.long_vectors * VECTOR_BYTES] << 8 * plane;
    bool is_long = line >= (l.vectors - l.long_vectors) * VECTOR_BYTES;
    return (bytes[0] | (extra & -(unsigned)is_long)) & ~(OPEN * 0x010101U);
}

OUT_OF_LINE bool show_solution(const table *t, const subproblem *s, const vec8 *board,
                               findings *found)
{
    for (unsigned line = t->first_line; line < t->end_line; line++) {
        unsigned bit_left = lowest_bit(squares_of(board, line, t->layout));
        const free_square *queen = &s->squares[t->square_at[line][bit_left]];
        s->solution[queen->line[ROW]] = (column_line)queen->line[COLUMN];
    }
    return found->visit(found->user, s->solution);
}

/* Writes a move for each square of the line that `key` names, and returns their number. Most lines
 * have one or two, so two are written whatever the size, which spares a branch. */
SPECIALISED unsigned list_moves(const table *t, const vec8 *board, uint16_t index, unsigned key,
                                move *moves, layout l)
{
    enum { USUAL = 2, SPARE_BIT = 1 << (8 * MOST_PLANES - 1) };
    unsigned line = key % (1 << SIZE_SHIFT) / (1 << VECTOR_SHIFT) * VECTOR_BYTES + (uint8_t)key;
    unsigned squares = squares_of(board, line, l);
    unsigned count = key < SOLVED ? key >> SIZE_SHIFT : 0;
    for (unsigned i = 0; i < USUAL; i++, squares &= squares - 1)
        moves[i] = (move){index, t->square_at[line][lowest_bit(squares | SPARE_BIT)]};
    for (unsigned i = USUAL; squares; squares &= squares - 1) {
        moves[i++] = (move){index, t->square_at[line][lowest_bit(squares)]};
        count = i;
    }
    return count;
}

SPECIALISED queens_status search(table *t, const subproblem *s, findings *found,
                                 table_workspace *space, worker *self, layout l)
{
    size_t width = board_vectors(l);
    vec8 *parents = t->parents;
    move *moves = t->moves;
    vec8 *stack = space->stack.data;
    uint16_t *keys = space->keys.data;
    keys[0] = (uint16_t)strike(stack, stack, stack, l);

    for (size_t top = 1, room = 0, batches = 1; top > 0; batches++) {
        if (top + MOST_MOVES > room) {
            room = 2 * top + MOST_MOVES;
            if (!qn_reserve(&space->stack, room * width * sizeof *stack) ||
                !qn_reserve(&space->keys, room * sizeof *keys))
                return QUEENS_NO_MEMORY;
            stack = space->stack.data;
            keys = space->keys.data;
        }
        if (batches % BATCHES_PER_POLL == 0 && !qn_worker_go_on(self))
            return QUEENS_STOPPED;

        size_t taken = top < BATCH ? top : BATCH;
        unsigned count = 0;
        unsigned solutions = 0;
        top -= taken;
        for (size_t i = 0; i < taken; i++) {
            const vec8 *board = stack + (top + i) * width;
            unsigned key = keys[top + i];
            for (size_t v = 0; v < width; v++)
                parents[i * width + v] = board[v];
            count += list_moves(t, board, (uint16_t)(i * width), key, moves + count, l);
            solutions += key >= SOLVED;
        }
        for (size_t i = 0; solutions && found->visit && i < taken; i++)
            if (keys[top + i] >= SOLVED && !show_solution(t, s, parents + i * width, found))
                return QUEENS_STOPPED;
        found->solutions += solutions;
        found->nodes += count;

        const vec8 *strikes = space->masks.data;
        for (unsigned i = 0; i < count; i++) {
            unsigned key = strike(parents + moves[i].board, strikes + moves[i].square * width,
                                  stack + top * width, l);
            keys[top] = (uint16_t)key;
            top += key >> SIZE_SHIFT != 0;
        }
    }
    return QUEENS_OK;
}

SPECIALISED queens_status search_vectors(table *t, const subproblem *s, findings *found,
                                         table_workspace *space, worker *self, unsigned vectors)
{
    if (t->layout.planes == 1)
        return search(t, s, found, space, self, (layout){vectors, 0, 1});
    if (t->layout.planes == 3)
        return search(t, s, found, space, self, (layout){vectors, vectors, 3});
    if (t->layout.long_vectors == vectors)
        return search(t, s, found, space, self, (layout){vectors, vectors, 2});
    if (t->layout.long_vectors == 1)
        return search(t, s, found, space, self, (layout){vectors, 1, 2});
    return search(t, s, found, space, self, (layout){vectors, 2, 2});
}

queens_status KERNEL(qn_search_table)(const residual *r, const subproblem *s, findings *found,
                                      table_workspace *space, worker *self)
{
    table *t = build_table(r, s, space);
    if (!t)
        return QUEENS_NO_MEMORY;
    switch (t->layout.vectors) {
    case 1:
        return search_vectors(t, s, found, space, self, 1);
    case 2:
        return search_vectors(t, s, found, space, self, 2);
    case 3:
        return search_vectors(t, s, found, space, self, 3);
    case 4:
        return search_vectors(t, s, found, space, self, 4);
    default:
        return search_vectors(t, s, found, space, self, t->layout.vectors);
    }
}
